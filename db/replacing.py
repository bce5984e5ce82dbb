"""Changing the store: take a lock, change a copy, and rename the copy into place.

Readers are never shut out, and a crash at any moment leaves the old file whole.
"""

import errno
import logging
import os
import shutil
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from db import access, migrations
from db.connection import STORAGE_VERSION, attached, literal, log_of, read_through
from db.errors import StoreError
from db.writer import Writer

LOCK_SECONDS = 30
RENAME_SECONDS = 10

log = logging.getLogger("tabletop-odds")


@contextmanager
def writing(path: Path) -> Iterator[Writer]:
    with _locked(path), _rewriting(path, path) as writer:
        yield writer


def upgrade(source: Path, path: Path) -> None:
    """Put the store at `source`, in the current format, at `path`, which may be the same place."""
    with _locked(path):
        if _is_there(path) and migrations.is_current(format_of(path)):
            return  # Another thread or process did it while we waited.
        with _rewriting(source, path):
            pass


def format_of(path: Path) -> int:
    with attached(path) as connection:
        return migrations.format_version(connection, path)


def check_writable(path: Path) -> None:
    access.check_writable(path, _beside(path, "lock"))


@contextmanager
def _locked(path: Path) -> Iterator[None]:
    """Hold the writers' lock. Whatever fails meanwhile is a StoreError about `path`."""
    lock = _beside(path, "lock")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        check_writable(path)
        with FileLock(lock, timeout=LOCK_SECONDS):
            access.share_lock(path, lock)
            yield
    except StoreError as error:
        error.path = path
        raise
    except Timeout:
        raise StoreError("Another command is writing to the store; try again.", path) from None
    except OSError as error:
        cause = "the disk is full" if error.errno == errno.ENOSPC else error.strerror
        raise StoreError(
            f"The store could not be written ({cause}), so nothing was changed.", path
        ) from error


@contextmanager
def _rewriting(source: Path, path: Path) -> Iterator[Writer]:
    """Migrate a copy of `source`, let the caller change it, and put it at `path`."""
    is_in_place = source == path
    with _replacement(path) as copy, _within_reach(copy) as draft:
        version = _copy(source, draft, is_in_place) if _is_there(source) else 0
        with attached(draft, write=True) as connection:
            migrations.migrate(connection, version)
            writer = Writer(connection)
            yield writer
            connection.execute("CHECKPOINT store")
        if writer.has_removed:
            _repack(draft)
    if is_in_place and version and not migrations.is_current(version):
        log.warning(
            "The store went from format %d to %d, which older releases do not open.",
            version,
            len(migrations.SCRIPTS),
        )


@contextmanager
def _replacement(path: Path) -> Iterator[Path]:
    """A name beside the store. If all goes well, the file made there takes the store's place."""
    copy = _beside(path, "new")
    _discard(copy)
    try:
        yield copy
        _publish(copy, path)
    finally:
        _discard(copy)


@contextmanager
def _within_reach(copy: Path) -> Iterator[Path]:
    """Where DuckDB can make the copy. With a `?` in a folder's name, its log has nowhere to go."""
    if log_of(copy).parent == copy.parent:
        yield copy
        return
    with tempfile.TemporaryDirectory() as folder:
        draft = Path(folder) / "draft.duckdb"
        yield draft
        shutil.move(draft, copy)


def _is_there(path: Path) -> bool:
    return path.exists() and path.stat().st_size > 0


def _beside(path: Path, suffix: str) -> Path:
    return path.with_name(f"{path.name}.{suffix}")


def _discard(copy: Path) -> None:
    copy.unlink(missing_ok=True)
    log_of(copy).unlink(missing_ok=True)


def _copy(path: Path, copy: Path, is_in_place: bool) -> int:
    """Copy the store, if it is one and is sound, and give its format version."""
    with attached(path) as connection:
        version = migrations.format_version(connection, path)
        read_through(connection)
    if log_of(path).exists():  # Plain DuckDB left changes there, which the copy must have too.
        if is_in_place:  # The log goes before the rename, so the old file must be whole without it.
            with attached(path, write=True) as connection:
                connection.execute("CHECKPOINT store")
        else:
            shutil.copyfile(log_of(path), log_of(copy))
    copy.touch(mode=access.OWNER_ONLY)
    shutil.copyfile(path, copy)
    return version


def _repack(draft: Path) -> None:
    """Write the file out afresh, since DuckDB leaves deleted rows in the blocks that held them."""
    with tempfile.TemporaryDirectory() as folder:
        packed = Path(folder) / "packed.duckdb"
        options = f"TYPE duckdb, STORAGE_VERSION '{STORAGE_VERSION}'"
        with attached(draft, write=True) as connection:
            connection.execute(f"ATTACH {literal(str(packed))} AS packed ({options})")
            connection.execute("COPY FROM DATABASE store TO packed; CHECKPOINT packed")
        shutil.copyfile(packed, draft)


def _publish(copy: Path, path: Path) -> None:
    with copy.open("rb+") as file:
        access.hand_down(path, copy)
        os.fsync(file.fileno())
    log_of(path).unlink(missing_ok=True)  # A log left by a deleted file would spoil this.
    deadline = time.monotonic() + RENAME_SECONDS
    while True:
        try:
            copy.replace(path)
            return
        except PermissionError:  # Windows refuses while a reader has the file open.
            if time.monotonic() > deadline:
                raise
            time.sleep(0.05)
