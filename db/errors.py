"""What can go wrong with the store."""

from pathlib import Path


class StoreError(Exception):
    """The store cannot be used.

    The message holds no path, so a visitor may read it. `path` and `detail`, which is DuckDB's own
    account of an error that we do not recognise, are for the terminal and the server's log.
    """

    def __init__(self, message: str, path: Path, detail: str = "") -> None:
        super().__init__(message)
        self.path = path
        self.detail = detail

    def __reduce__(self) -> tuple[type["StoreError"], tuple[str, Path, str]]:
        """So that it can come back from a worker process."""
        return type(self), (str(self), self.path, self.detail)

    def in_full(self) -> str:
        account = f" DuckDB says: {self.detail}" if self.detail else ""
        return f"{self} ({self.path}){account}"
