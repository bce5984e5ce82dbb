"""An older store is migrated when it is opened: in place, or else as a temporary copy."""

import pickle
import subprocess
import sys
import tempfile
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from types import ModuleType

import pytest
from filelock import FileLock

from analytics import catalogue
from analytics.openings import stored
from db import StoreError, migrations, replacing
from tests.db.test_formats import check_what_users_stored, sample
from tests.db.test_store import change
from tests.db.test_trust import stopped_after
from tests.support.processes import COMMAND, ROOT, posix_only, run, run_unprivileged


@pytest.fixture(autouse=True)
def temporary(tmp_path, monkeypatch):
    """The temporary folder, of this process and of those that it starts."""
    folder = tmp_path / "temporary"
    folder.mkdir()
    monkeypatch.setenv("TMPDIR", str(folder))
    monkeypatch.setattr(tempfile, "tempdir", str(folder))
    monkeypatch.setattr(catalogue, "ARTEFACTS", stored.ARTEFACTS)
    return folder


@pytest.fixture
def old(tmp_path, monkeypatch):
    (tmp_path / "home").mkdir()
    store = sample(2, tmp_path / "home")
    monkeypatch.setenv("TABLETOP_ODDS_STORE", str(store.path))
    return store


@pytest.fixture
def read_only(old):
    old.path.chmod(0o444)
    return old


@pytest.fixture
def store(small_store):
    return small_store


def copies(temporary):
    return list(temporary.glob("*/*.duckdb"))


def test_a_migration_is_told_once_and_makes_no_copy(old, temporary, caplog):
    check_what_users_stored(old)
    assert caplog.text.count(f"format 2 to {len(migrations.SCRIPTS)}") == 1
    assert old.is_current() and not any(temporary.iterdir())


@pytest.mark.parametrize("mode", [0o644, 0o444])
def test_threads_that_open_it_at_once_migrate_it_once(old, mode, monkeypatch):
    old.path.chmod(mode)
    versions, migrate = [], migrations.migrate

    def counted(connection, version):
        versions.append(version)
        migrate(connection, version)

    monkeypatch.setattr(migrations, "migrate", counted)
    with ThreadPoolExecutor(6) as pool:
        list(pool.map(check_what_users_stored, [old] * 6))
    assert versions == [2]


@pytest.mark.slow
def test_processes_that_open_it_at_once_lose_nothing(old, games):
    lines = [["openings", "list"], ["openings", "import", games, "--name", "more"], ["info"]]
    started = [subprocess.Popen([*COMMAND, *line], cwd=ROOT) for line in lines]
    assert [each.wait() for each in started] == [0, 0, 0]
    assert old.is_current() and list(stored.imported(old)) == ["club", "more"]
    check_what_users_stored(old)


@pytest.mark.slow
@pytest.mark.parametrize("step", ["db.migrations.migrate", "db.access.hand_down"])
def test_a_killed_migration_loses_nothing(old, step):
    before = old.path.read_bytes()
    with stopped_after(step, "info") as reader:
        reader.kill()
    assert old.path.read_bytes() == before
    check_what_users_stored(old)
    assert old.is_current() and not list(old.path.parent.glob("*.new*"))


def test_a_migration_that_fails_loses_nothing(old, tmp_path, temporary, monkeypatch):
    script, before = tmp_path / "next.sql", old.path.read_bytes()
    script.write_text("DELETE FROM opening_games; SELECT error('It broke')")
    with monkeypatch.context() as patch:
        patch.setattr(migrations, "SCRIPTS", [*migrations.SCRIPTS, script])
        with pytest.raises(StoreError, match="upgrading") as caught:
            old.records()
    assert caught.value.path == old.path and "It broke" in caught.value.detail
    assert old.path.read_bytes() == before and not copies(temporary)
    check_what_users_stored(old)


def test_a_store_that_another_writer_holds_is_read_as_a_copy(old, monkeypatch):
    monkeypatch.setattr(replacing, "LOCK_SECONDS", 0.1)
    with FileLock(f"{old.path}.lock"):
        check_what_users_stored(old)
    assert old.format_version() == 2
    stored.keep(old, "again", stored.dataset(old, "club"))
    assert old.is_current() and list(stored.imported(old)) == ["again", "club"]


@pytest.mark.slow
@posix_only
def test_a_store_in_a_read_only_folder_is_read_as_a_copy(old, temporary):
    old.path.parent.chmod(0o555)
    done = run_unprivileged("openings", "list")
    old.path.parent.chmod(0o755)
    assert (done.returncode, done.stderr) == (0, "") and "club" in done.stdout
    assert old.format_version() == 2 and not any(temporary.iterdir())


@pytest.mark.parametrize("mode", [0o644, 0o444])
def test_an_analysts_work_and_unsaved_log_are_migrated_too(old, mode):
    change(
        old,
        "PRAGMA disable_checkpoint_on_shutdown; CREATE TABLE notes AS SELECT 7; "
        "CREATE VIEW ours AS FROM opening_games; CREATE INDEX quick ON opening_games (dataset)",
    )
    assert Path(f"{old.path}.wal").exists()
    old.path.chmod(mode)
    assert old.read("FROM notes").iloc[0, 0] == 7 and len(old.read("FROM ours")) == 2


@pytest.mark.parametrize("mode", [0o644, 0o444])
def test_a_newer_format_is_refused(old, mode, temporary, cli):
    change(old, "UPDATE store_format SET version = 99")
    old.path.chmod(mode)
    before = old.path.read_bytes()
    assert "format 99" in cli.refused("openings list")
    assert old.path.read_bytes() == before and not any(temporary.iterdir())


@posix_only
def test_the_copy_is_private_and_follows_the_original(read_only, tmp_path, temporary):
    assert list(stored.imported(read_only)) == ["club"]
    [first] = copies(temporary)
    assert first.parent.stat().st_mode & 0o077 == 0
    other = sample(3, tmp_path)
    other.path.chmod(0o444)
    other.path.replace(read_only.path)
    assert list(stored.imported(read_only)) == ["club", "public", "spring"]
    assert len(copies(temporary)) == 1 and not first.exists()


def test_a_copy_that_is_deleted_is_made_again(read_only, temporary):
    catalogue.build(read_only.buildable())
    copies(temporary)[0].unlink()
    check_what_users_stored(read_only)
    assert catalogue.stale(read_only) == list(stored.ARTEFACTS)


def test_no_change_goes_into_the_copy(read_only, games, cli, monkeypatch):
    monkeypatch.setattr("db.access.is_shut", lambda file: file == read_only.path)  # As root, too.
    assert "read-only" in cli.refused("openings import --name more", games)
    assert "writable" in cli.refused("build")
    assert list(stored.imported(read_only)) == ["club"] and catalogue.stale(read_only)


def test_a_build_leaves_a_read_only_store_that_is_up_to_date(store):
    change(store, "UPDATE store_format SET version = 4; ALTER TABLE opening_games DROP time")
    store.path.chmod(0o444)
    assert catalogue.build(store) == [] and store.format_version() == 4


def test_a_read_only_store_that_is_out_of_date_is_built_as_a_copy(store):
    change(store, "UPDATE opening_counts SET wins = 0; UPDATE artefacts SET recipe = 'former'")
    store.path.chmod(0o444)
    before = store.path.read_bytes()
    assert catalogue.build(store.buildable()) == ["opening_counts", "opening_posteriors"]
    assert stored.built_in(store).counts.wins.sum() > 0 and not catalogue.stale(store)
    assert store.path.read_bytes() == before


def test_only_an_older_store_needs_a_temporary_folder(read_only, built, tmp_path, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "absent"))
    built.check_sound()
    with pytest.raises(StoreError, match="TMPDIR"):
        read_only.records()


def test_a_store_and_its_error_pickle(read_only):
    check_what_users_stored(read_only)
    assert {pickle.loads(pickle.dumps(read_only))} == {read_only}
    error = StoreError("It failed.", read_only.path, "Why")
    assert pickle.loads(pickle.dumps(error)).in_full() == error.in_full()


@pytest.mark.slow
def test_a_worker_reads_the_copy_that_its_program_built(read_only, temporary, monkeypatch):
    # A page's test leaves the app as `__main__`, which a spawned process would run.
    monkeypatch.setitem(sys.modules, "__main__", ModuleType("__main__"))
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        assert list(pool.submit(stored.imported, read_only).result()) == ["club"]
        catalogue.build(read_only.buildable())
        assert (
            pool.submit(stored.posteriors, read_only).result().equals(stored.posteriors(read_only))
        )
    assert len(copies(temporary)) == 1


@pytest.mark.slow
def test_a_killed_programs_copy_is_removed_and_a_running_ones_is_not(read_only, temporary):
    with stopped_after("db.store.Store._make_copy", "info") as reader:
        [theirs] = copies(temporary)
        assert run("info").returncode == 0 and copies(temporary) == [theirs]
        reader.kill()
    check_what_users_stored(read_only)
    assert not theirs.parent.exists()
