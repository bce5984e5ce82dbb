"""Who may use the store. A write replaces the file, and must shut nobody out by that."""

import os
import shutil
import stat
import sys
from contextlib import suppress
from pathlib import Path

from db.errors import StoreError

OWNER_ONLY = 0o600
UNCHANGED = -1  # For chown.

READ_ONLY = "The store is read-only, so nothing was changed; make it writable and try again."


def check_writable(path: Path, lock: Path) -> None:
    if is_shut(path):
        raise StoreError(READ_ONLY, path)
    if is_shut(lock):
        raise StoreError(
            "There is no permission to use the .lock file beside the store, so nothing was "
            "changed; give it the store's owner and mode, or delete it while no command runs.",
            path,
        )


def share_lock(path: Path, lock: Path) -> None:
    """The lock file stays, so whoever may write to the store must be able to take it next."""
    with suppress(OSError):  # There is no store yet, or the lock is another user's.
        store = path.stat()
        lock.chmod(stat.S_IMODE(store.st_mode) | OWNER_ONLY)
        _give(lock, store)


def hand_down(path: Path, copy: Path) -> None:
    """Give the copy the store's owner, group and mode, or refuse."""
    if not path.exists():
        return
    old = path.stat()
    _give(copy, old)
    shutil.copystat(path, copy)  # On Linux this brings any access list too.
    os.utime(copy)
    new = copy.stat()
    group_matters = (old.st_mode & stat.S_IRWXG) >> 3 != old.st_mode & stat.S_IRWXO
    if new.st_uid != old.st_uid or (group_matters and new.st_gid != old.st_gid):
        raise StoreError(
            "The store's owner or group could not be kept, so nothing was changed; run this as "
            "its owner and in its group, or as root.",
            path,
        )


def is_shut(file: Path) -> bool:
    """Whether the file is there, and we may not write to it."""
    return os.access(file, os.F_OK) and not os.access(file, os.W_OK)


def _give(file: Path, like: os.stat_result) -> None:
    """Any member may give a file to a group, but only root may give it to another user."""
    if sys.platform == "win32":
        return
    with suppress(OSError):
        os.chown(file, UNCHANGED, like.st_gid, follow_symlinks=False)
    with suppress(OSError):
        os.chown(file, like.st_uid, UNCHANGED, follow_symlinks=False)
