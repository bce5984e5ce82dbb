"""The file that a command's `--output` names."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from analytics import InputError
from analytics.phrases import quoted


def check_writable(file: Path) -> None:
    """Raise InputError now, not after long work, if `write` could not write there."""
    with _writing(file):
        if file.is_dir():
            raise _refusal(file, "it is a folder")
        if file.exists() and not os.access(file, os.W_OK):
            raise _refusal(file, "it is read-only")
        if not _is_a_stream(file):
            _draft(file).touch()
            _draft(file).unlink()


def write(file: Path, content: bytes) -> None:
    """A file that is there is replaced whole, or not at all."""
    with _writing(file):
        if _is_a_stream(file):
            file.write_bytes(content)
        else:
            _replace(file, content)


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
    return file.resolve().with_name(f".output-{os.getpid()}.part")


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
