"""Where the temporary copies of read-only stores are kept, and when they are removed.

A program and its worker processes share one folder, so a worker reads the program's copy and leaves
none of its own. The program removes the folder as it ends. If it is killed, the next one does.
"""

import atexit
import hashlib
import multiprocessing
import shutil
import tempfile
from contextlib import suppress
from pathlib import Path

from filelock import FileLock, Timeout

PREFIX = "tabletop-odds-copies-"
IN_USE = "in-use.lock"
OWNER_ONLY = 0o700


def copy_of(path: Path) -> Path:
    """The name for a copy of the file that is at `path` now. There may be no such copy yet."""
    status = path.stat()
    state = (status.st_ino, status.st_mtime_ns, status.st_size, status.st_mode)
    return _folder() / f"{_digest(path)}-{_digest(state)}.duckdb"


def make_room(path: Path) -> Path:
    """As `copy_of`, with its folder made, and with the copies that nobody needs removed."""
    copy = copy_of(path)
    copy.parent.mkdir(mode=OWNER_ONLY, exist_ok=True)
    if multiprocessing.parent_process() is None:
        _hold_until_exit(copy.parent)
        _remove_abandoned_folders()
    for file in copy.parent.glob(f"{_digest(path)}-*"):
        if not file.name.startswith(copy.name):  # It is of a store that has been replaced.
            with suppress(OSError):  # Windows refuses while it is being read.
                file.unlink()
    return copy


def _folder() -> Path:
    """Named after a random key that each program has, and that its workers inherit."""
    key = bytes(multiprocessing.current_process().authkey)
    return Path(tempfile.gettempdir()) / f"{PREFIX}{_digest(key)}"


def _digest(value: object) -> str:
    return hashlib.sha256(repr(value).encode()).hexdigest()[:16]


def _hold_until_exit(folder: Path) -> None:
    lock = FileLock(folder / IN_USE, thread_local=False)
    with suppress(Timeout):  # We hold it already.
        lock.acquire(blocking=False)
        atexit.register(_remove, folder, lock)


def _remove_abandoned_folders() -> None:
    """A program locks its folder before it copies, so a copy with a free lock is nobody's."""
    copies = Path(tempfile.gettempdir()).glob(f"{PREFIX}*/*.duckdb*")
    for folder in {copy.parent for copy in copies}:
        lock = FileLock(folder / IN_USE)
        with suppress(Timeout, OSError):  # It is in use, or is another user's.
            lock.acquire(blocking=False)
            _remove(folder, lock)


def _remove(folder: Path, lock: FileLock) -> None:
    lock.release()
    shutil.rmtree(folder, ignore_errors=True)
