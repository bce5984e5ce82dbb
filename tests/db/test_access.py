"""A write keeps the file's owner, group and mode, and shuts nobody out."""

import os
import stat
from pathlib import Path

import pytest

from db import access
from tests.support.processes import posix_only, run_unprivileged

pytestmark = posix_only
root_only = pytest.mark.skipif(
    os.name == "nt" or os.geteuid() != 0, reason="only root can give a file away"
)
OWNER, GROUP = 4321, 8765


def rights(path):
    status = Path(path).stat()
    return status.st_uid, status.st_gid, stat.S_IMODE(status.st_mode)


@pytest.mark.parametrize("mode", [0o600, 0o640, 0o664])
@pytest.mark.parametrize("is_anothers", [False, pytest.param(True, marks=root_only)])
@pytest.mark.parametrize("is_empty", [False, True])
def test_a_write_keeps_owner_group_and_mode(store, games, cli, mode, is_anothers, is_empty):
    if is_empty:
        store.path.write_bytes(b"")
    if is_anothers:
        os.chown(store.path, OWNER, GROUP)
    store.path.chmod(mode)
    before = rights(store.path)
    cli.json("openings import", games, "--name", "a")
    assert rights(store.path) == rights(f"{store.path}.lock") == before


@root_only
@pytest.mark.parametrize(
    ("mode", "is_member", "is_written"),
    [(0o660, True, True), (0o660, False, False), (0o664, False, False), (0o666, False, True)],
)
def test_a_writer_who_cannot_keep_the_owner(
    store, games, cli, monkeypatch, caplog, mode, is_member, is_written
):
    def chown_as_a_member(file, user, group, **options):
        if user != access.UNCHANGED:
            raise PermissionError
        chown(file, user, group, **options)

    chown = os.chown
    chown(store.path, OWNER, GROUP)
    store.path.chmod(mode)
    before = store.stamp
    monkeypatch.setattr(os, "chown", chown_as_a_member)
    monkeypatch.setattr(access, "_is_member", lambda user, group: is_member)
    done = cli("openings import", games, "--name", "a")
    assert (done.code == 0) == (store.stamp != before) == is_written
    assert rights(store.path) == (0 if is_written else OWNER, GROUP, mode)
    assert "could not be kept" in (caplog.text if is_written else done.err)


@root_only
@pytest.mark.parametrize(("mode", "code"), [(0o644, 0), (0o640, 2)])
def test_a_writer_who_cannot_keep_the_group(store, games, mode, code):
    os.chown(store.path, 0, GROUP)
    store.path.chmod(mode)
    done = run_unprivileged("openings", "import", games, "--name", "a")
    assert done.returncode == code and "could not be kept" in done.stderr


def test_membership_is_the_systems():
    import pwd

    root = pwd.getpwuid(0)
    assert access._is_member(0, root.pw_gid)
    assert not access._is_member(0, GROUP) and not access._is_member(OWNER, root.pw_gid)


def test_a_read_only_store_refuses_writers(store, games):
    store.path.chmod(0o444)
    done = run_unprivileged("openings", "import", games, "--name", "a")
    assert done.returncode == 2 and "read-only" in done.stderr


def test_a_lock_that_cannot_be_taken_is_named(store, games):
    Path(f"{store.path}.lock").touch(0o444)
    done = run_unprivileged("openings", "import", games, "--name", "a")
    assert done.returncode == 2 and ".lock file" in done.stderr
