"""A write keeps the file's owner, group and mode, and shuts nobody out."""

import os
import stat
from pathlib import Path

import pytest

from tests.support.processes import posix_only, run_unprivileged

pytestmark = posix_only
root_only = pytest.mark.skipif(
    os.name == "nt" or os.geteuid() != 0, reason="only root can give a file away"
)
OWNER, GROUP = 4321, 8765


@pytest.fixture
def store(small_store):
    return small_store


def rights(path):
    status = Path(path).stat()
    return status.st_uid, status.st_gid, stat.S_IMODE(status.st_mode)


@pytest.mark.slow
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
    ("owner", "mode", "is_written"),
    [(OWNER, 0o666, False), (0, 0o660, False), (0, 0o640, False), (0, 0o644, True)],
)
def test_a_write_that_could_shut_someone_out_is_refused(
    store, games, cli, monkeypatch, owner, mode, is_written
):
    def refuse(*arguments, **options):
        raise PermissionError

    os.chown(store.path, owner, GROUP)
    store.path.chmod(mode)
    before = store.stamp
    monkeypatch.setattr(os, "chown", refuse)
    done = cli("openings import", games, "--name", "a")
    assert (done.code == 0) == (store.stamp != before) == is_written
    assert is_written or ("owner" in done.err and rights(store.path) == (owner, GROUP, mode))


@pytest.mark.slow
def test_a_read_only_store_refuses_writers(store, games):
    store.path.chmod(0o444)
    done = run_unprivileged("openings", "import", games, "--name", "a")
    assert done.returncode == 2 and "read-only" in done.stderr


@pytest.mark.slow
def test_a_lock_that_cannot_be_taken_is_named(store, games):
    Path(f"{store.path}.lock").touch(0o444)
    done = run_unprivileged("openings", "import", games, "--name", "a")
    assert done.returncode == 2 and ".lock file" in done.stderr
