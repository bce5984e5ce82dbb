"""Who may use the store. A write replaces the file, and must shut nobody out by that."""

import logging
import os
import shutil
import stat
import sys
from contextlib import suppress
from pathlib import Path

from db.errors import StoreError

OWNER_ONLY = 0o600
READ_AND_WRITE = 0o6
UNCHANGED = -1  # For chown.


def check_writable(path: Path, lock: Path) -> None:
    if _is_shut(path):
        raise StoreError("The store is read-only, so nothing was changed.", path)
    if _is_shut(lock):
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
    """Give the copy the store's owner, group and mode, or refuse if anyone would lose by it."""
    if not path.exists():
        return
    old = path.stat()
    _give(copy, old)
    shutil.copystat(path, copy)  # On Linux this brings any access list too.
    os.utime(copy)
    new = copy.stat()
    if (new.st_uid, new.st_gid) == (old.st_uid, old.st_gid):
        return
    if _changes_rights(old, new):
        raise StoreError(
            "The store's owner or group could not be kept, and others would lose the use of it, "
            "so nothing was changed; run this as its owner and in its group, or as root.",
            path,
        )
    logging.getLogger("tabletop-odds").warning(
        "The store's owner or group could not be kept; its mode still lets them use it."
    )


def _is_shut(file: Path) -> bool:
    return os.access(file, os.F_OK) and not os.access(file, os.W_OK)


def _give(file: Path, like: os.stat_result) -> None:
    """Any member may give a file to a group, but only root may give it to another user."""
    if sys.platform == "win32":
        return
    with suppress(OSError):
        os.chown(file, UNCHANGED, like.st_gid, follow_symlinks=False)
    with suppress(OSError):
        os.chown(file, like.st_uid, UNCHANGED, follow_symlinks=False)


def _changes_rights(old: os.stat_result, new: os.stat_result) -> bool:
    group_may = (old.st_mode >> 3) & READ_AND_WRITE
    others_may = old.st_mode & READ_AND_WRITE
    if new.st_gid != old.st_gid and group_may != others_may:
        return True
    if old.st_uid in (new.st_uid, 0):  # Modes do not bind root.
        return False
    former_owner_may = group_may if _is_member(old.st_uid, new.st_gid) else others_may
    return former_owner_may != READ_AND_WRITE


def _is_member(user: int, group: int) -> bool:
    import pwd  # Windows has none, and never comes here.

    try:
        account = pwd.getpwuid(user)
    except KeyError:
        return False
    return group in os.getgrouplist(account.pw_name, account.pw_gid)
