"""The store's promises, with real processes and real files."""

import sqlite3
import subprocess
import sys
from contextlib import closing, contextmanager
from dataclasses import replace
from pathlib import Path

import duckdb
import pytest
from filelock import FileLock, Timeout

from analytics import catalogue
from analytics.openings import stored
from analytics.snakes import stored as snakes
from db import Store, StoreError
from tests.db.test_store import change
from tests.support.processes import COMMAND, ROOT, posix_only, run
from tests.support.tables import TWO_GAMES


def start(*arguments):
    return subprocess.Popen([*COMMAND, *map(str, arguments)], cwd=ROOT, stderr=subprocess.DEVNULL)


def is_whole(store):
    return all(store.content_hash(name) == r.content_hash for name, r in store.records().items())


@pytest.mark.slow
def test_two_builds_have_the_same_hashes(built, tmp_path):
    assert run("build", "--store", tmp_path / "again.duckdb").returncode == 0
    assert Store(tmp_path / "again.duckdb").records() == built.records()


@pytest.mark.parametrize("artefact", catalogue.ARTEFACTS, ids=lambda artefact: artefact.name)
@pytest.mark.slow
def test_verify_catches_one_changed_value(built, store, artefact, monkeypatch):
    rows = built.read(f"FROM {artefact.name}")
    monkeypatch.setattr(catalogue, "ARTEFACTS", [replace(artefact, from_scratch=lambda: rows)])
    assert catalogue.verify(store) == {}
    column, (kind, _) = list(artefact.table.columns.items())[-1]
    others = {
        "VARCHAR": "@ || 'x'",
        "BOOLEAN": "NOT @",
        "DOUBLE": "@ * 1.000001",
        "UTINYINT[]": "[9] || @[2:]",
    }
    value = others.get(kind, "@ + 1").replace("@", f'"{column}"')
    change(store, f'UPDATE {artefact.name} SET "{column}" = {value} WHERE rowid = {len(rows) - 1}')
    assert list(catalogue.verify(store)) == [artefact.name]


@pytest.mark.slow
def test_verify_allows_last_digits_but_not_a_forged_hash(store, cli, monkeypatch):
    monkeypatch.setattr(catalogue, "ARTEFACTS", [snakes.LENGTH_TABLE])
    change(store, "UPDATE snake_lengths SET exactly = exactly * (1 + 1e-13)")
    assert cli.json("verify")["ok"]
    change(store, "UPDATE snake_lengths SET exactly = 0.5 WHERE rowid = 9")
    change(store, f"UPDATE artefacts SET content_hash = '{store.content_hash('snake_lengths')}'")
    assert list(cli.json("verify", code=1)["problems"]) == ["snake_lengths"]
    cli("build --fresh")
    assert cli.json("verify")["ok"]


@pytest.mark.parametrize("edit", [{"version": 2}, {"inputs": {"rarest": 1}}])
@pytest.mark.slow
def test_a_change_rebuilds_only_what_depends_on_it(store, monkeypatch, edit):
    lengths = replace(snakes.LENGTH_TABLE, **edit)
    changed = {
        "snake_lengths": lengths,
        "snake_seats": replace(snakes.SEAT_TABLE, needs=(lengths,)),
    }
    monkeypatch.setattr(
        catalogue, "ARTEFACTS", [changed.get(a.name, a) for a in catalogue.ARTEFACTS]
    )
    assert catalogue.build(store) == list(changed)


@pytest.mark.slow
def test_writers_at_once_all_succeed(store, games):
    change(store, "DROP TABLE snake_jumps")
    writers = [start("openings", "import", games, "--name", name) for name in "ab"] + [
        start("build")
    ]
    assert [writer.wait() for writer in writers] == [0, 0, 0]
    assert list(stored.imported(store)) == ["a", "b"] and not catalogue.stale(store)


def test_a_writer_that_waits_too_long_is_told_to_try_again(small_store, games, cli, monkeypatch):
    store = small_store
    monkeypatch.setattr("db.replacing.LOCK_SECONDS", 0.1)
    with FileLock(f"{store.path}.lock"):
        assert "try again" in cli.refused("openings import", games, "--name", "a")


# A command that stands still after the first call of one function, and says so.
STOPPING = """
import pkgutil, sys
owner, name = sys.argv.pop(1).rsplit(".", 1)
owner = pkgutil.resolve_name(owner)
step = getattr(owner, name)
def step_and_stop(*arguments):
    step(*arguments)
    print("stopped", flush=True)
    sys.stdin.read()
setattr(owner, name, step_and_stop)
from dashboard.cli import main
main()
"""


@contextmanager
def stopped_after(step, *line):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([sys.executable, "-c", STOPPING, step, *line], cwd=ROOT, **pipes) as one:
        assert one.stdout.readline() == "stopped\n"
        yield one


@pytest.mark.parametrize(
    ("is_import", "step", "is_published"),
    [
        (True, "db.replacing._copy", False),
        (True, "db.writer.Writer.add", False),  # The games are in, and their dataset is not.
        (True, "db.access.hand_down", False),  # The copy is whole.
        (True, "db.replacing._publish", True),
        (False, "db.writer.fill", False),
    ],
)
@pytest.mark.slow
def test_a_killed_writer_loses_nothing(store, games, cli, is_import, step, is_published):
    cli.json("openings import", games, "--name", "before")
    change(store, "DROP TABLE snake_jumps")
    before = store.path.read_bytes()
    line = ["openings", "import", games, "--name", "killed"] if is_import else ["build"]
    with stopped_after(step, *line) as writer:
        with pytest.raises(Timeout):  # It holds the lock.
            FileLock(f"{store.path}.lock").acquire(timeout=0)
        assert writer.poll() is None
        writer.kill()
        assert writer.wait() != 0
    assert Path(f"{store.path}.new").exists() != is_published  # It had no time to tidy up.
    assert (store.path.read_bytes() != before) == is_published
    assert cli.json("openings import", games, "--name", "after")["imported"] == 2
    names = ["after", "before", "killed"] if is_published else ["after", "before"]
    assert list(stored.imported(store)) == names and is_whole(store)
    assert all(stored.dataset(store, name).games == 2 for name in names)


@posix_only
@pytest.mark.parametrize("room", [0.5, 1.0])
@pytest.mark.slow
def test_a_full_disk_loses_nothing(store, games, room):
    """A limit on file size stands in for the disk: it stops the copy, or the writing after it."""
    import resource

    before = store.path.read_bytes()
    most = int(len(before) * room)
    limit = {"preexec_fn": lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (most, most))}
    done = run("openings", "import", games, "--name", "a", **limit)
    assert done.returncode == 2 and "nothing was changed" in done.stderr
    assert store.path.read_bytes() == before and not list(store.path.parent.glob("*.new*"))


def spoil_the_middle(store):
    data = bytearray(store.path.read_bytes())
    data[len(data) // 3 : len(data) // 2] = bytes(len(data) // 2 - len(data) // 3)
    store.path.write_bytes(data)


def another_duckdb(store):
    store.path.unlink()
    change(store, "CREATE TABLE theirs AS SELECT 1 AS x")


def sqlite(store):
    store.path.unlink()
    with closing(sqlite3.connect(store.path)) as connection:
        connection.execute("CREATE TABLE theirs (x)")


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda store: store.path.write_text("a,b\n1,2\n"), "damaged or is not"),
        (lambda store: store.path.write_bytes(store.path.read_bytes()[:300_000]), "damaged"),
        (spoil_the_middle, "damaged"),
        (sqlite, "not a DuckDB file"),
        (another_duckdb, "not a Tabletop Odds store"),
        (lambda store: change(store, "UPDATE store_format SET version = 99"), "format 99, newer"),
    ],
)
def test_a_file_that_is_not_a_sound_store_is_left_untouched(store, games, cli, spoil, cause):
    spoil(store)
    before = store.path.read_bytes()
    for line in ("build", "verify", f"openings import '{games}' --name a"):
        assert cause in cli.refused(line)
    assert store.path.read_bytes() == before


@pytest.mark.slow
def test_an_analysts_open_connection_and_unsaved_log(small_store, games, cli):
    store = small_store
    with duckdb.connect(store.path) as connection:
        connection.execute("PRAGMA disable_checkpoint_on_shutdown; CREATE TABLE notes AS SELECT 7")
        assert "open for writing" in run("info").stderr
    assert Path(f"{store.path}.wal").exists()
    assert cli.json("openings import", games, "--name", "a")["imported"] == 2
    assert store.read("FROM notes").iloc[0, 0] == 7


def test_the_rename_waits_for_a_reader_as_on_windows(small_store, games, cli, monkeypatch):
    refusals, rename = iter(range(3)), Path.replace

    def busy(source, target):
        if next(refusals, None) is not None:
            raise PermissionError
        return rename(source, target)

    monkeypatch.setattr(Path, "replace", busy)
    assert cli.json("openings import", games, "--name", "a")["imported"] == 2


def test_exported_names_are_not_formulas(small_store, games, cli, tmp_path):
    store = small_store
    games.write_text(TWO_GAMES.replace("player1", "=1+1"))
    cli("openings import", games, "--name", "@club")
    exported = store.export(tmp_path, "csv", "opening_games")[0].read_text()
    assert "'@club," in exported and ",'=1+1" in exported and ",=" not in exported


def test_messages_for_visitors_hold_no_path(tmp_path):
    with pytest.raises(StoreError) as caught:
        Store(tmp_path / "missing.duckdb").records()
    assert str(tmp_path) not in str(caught.value)
