"""What can go wrong with the store."""

from pathlib import Path


class StoreError(Exception):
    """The store cannot be used. The message holds no path, so a visitor may read it."""

    def __init__(self, message: str, path: Path) -> None:
        super().__init__(message)
        self.path = path
