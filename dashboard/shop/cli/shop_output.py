"""The shop commands' `--output`: a strategy, written safely to a file."""

import gzip
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from analytics import InputError
from analytics.phrases import quoted
from analytics.shop import Game, strategy_file
from analytics.shop.trees import Tree
from dashboard import terminal


def check_writable(file: Path) -> None:
    """Raise InputError now, not after a long search, if `save` could not write there."""
    with _writing(file):
        if file.is_dir():
            raise _refusal(file, "it is a folder")
        if file.exists() and not os.access(file, os.W_OK):
            raise _refusal(file, "it is read-only")
        if not _is_a_stream(file):
            _draft(file).touch()
            _draft(file).unlink()


def save(file: Path, game: Game, tree: Tree, notes: dict[str, object] | None = None) -> None:
    """Gzipped if the name ends in .gz. A file that is there is replaced whole, or not at all."""
    content = strategy_file.write(game, tree, notes).encode()
    if file.suffix.lower() == ".gz":
        content = gzip.compress(content, mtime=0)
    with _writing(file):
        if _is_a_stream(file):
            file.write_bytes(content)
        else:
            _replace(file, content)
    terminal.notice(f"Saved the strategy as {file}.")


def _is_a_stream(file: Path) -> bool:
    """A pipe or a device is written to, never replaced."""
    return file.exists() and not file.is_file()


def _replace(file: Path, content: bytes) -> None:
    draft = _draft(file)
    try:
        draft.write_bytes(content)
        draft.replace(file.resolve())
    finally:
        draft.unlink(missing_ok=True)


def _draft(file: Path) -> Path:
    return file.resolve().with_name(f".strategy-{os.getpid()}.part")


@contextmanager
def _writing(file: Path) -> Iterator[None]:
    try:
        yield
    except FileNotFoundError:
        raise _refusal(file, "there is no such folder") from None
    except OSError as error:
        raise _refusal(file, (error.strerror or "the system refused").lower()) from None


def _refusal(file: Path, cause: str) -> InputError:
    return InputError(f"Cannot write {quoted(file, longest=200)}: {cause}.")
