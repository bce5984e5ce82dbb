"""The store is called damaged when it is, and only then."""

import json
import shutil
from pathlib import Path

import duckdb
import pytest

from analytics import catalogue
from analytics.openings import stored
from db import Store, StoreError, connection, diagnosis
from tests.db.test_store import change
from tests.support.pages import messages, visit
from tests.support.processes import posix_only, run_unprivileged

HEADER_BYTES = 12_288


def refusal(store):
    with pytest.raises(StoreError) as caught:
        store.check_sound()
    return str(caught.value)


def fail_with(monkeypatch, words, kind="IO"):
    """Make DuckDB fail as it cannot be made to here."""

    def fail():
        report = {"exception_type": kind, "exception_message": words}
        raise duckdb.IOException(f"{kind} Error: {json.dumps(report)}")

    monkeypatch.setattr(connection, "_borrowed", fail)


@pytest.mark.parametrize("size", [5, 20, 4096, HEADER_BYTES, 300_000, -diagnosis.BLOCK_BYTES, -1])
def test_a_file_cut_short_is_damaged(store, size):
    store.path.write_bytes(store.path.read_bytes()[:size])
    assert "store is damaged" in refusal(store)


@pytest.mark.parametrize("place", [0, 9, 12, 4100, 8200, HEADER_BYTES + 100, 500_000])
def test_one_flipped_bit_is_damage(store, place):
    data = bytearray(store.path.read_bytes())
    data[place] ^= 1
    store.path.write_bytes(data)
    assert "store is damaged" in refusal(store)


def test_an_export_does_not_take_the_blame_for_damage(store, cli, tmp_path):
    store.path.write_bytes(store.path.read_bytes()[:-1])
    assert "store is damaged" in cli.refused("export", tmp_path / "out")
    assert not (tmp_path / "out").exists()


def test_a_damaged_log_is_not_a_damaged_store(small_store):
    store = small_store
    change(store, "PRAGMA disable_checkpoint_on_shutdown; CREATE TABLE notes AS SELECT 7")
    log = Path(f"{store.path}.wal")
    data = bytearray(log.read_bytes())
    data[len(data) // 2] ^= 1
    log.write_bytes(data)
    assert refusal(store) == diagnosis.DAMAGED_LOG
    log.unlink()
    store.check_sound()


def test_running_out_of_memory_is_not_damage(store):
    with pytest.raises(StoreError, match="not enough memory"):
        store.read("SET memory_limit = '300KB'; SELECT list(snake_moves) FROM snake_moves")
    store.check_sound()


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ('Cannot open file "@": Access is denied.', diagnosis.UNKNOWN),
        ('Cannot open file "@": Zugriff verweigert', diagnosis.UNKNOWN),
        ('Cannot open file "/corrupt/no space left/@": アクセスできません', diagnosis.UNKNOWN),
        ('Could not read file "@" (error in ReadFile(location: 12288, ...', diagnosis.UNKNOWN),
        ("Trying to read a database file with storage version number 99", diagnosis.UNKNOWN),
        ('Cannot open file "@": Refusé.\nFile is already open in \nduckdb.exe', diagnosis.IN_USE),
        ('Could not read file "@" (error in ReadFile(location: 999999999, ...', diagnosis.DAMAGED),
        ('Could not read all bytes from file "@": wanted=262144 read=7', diagnosis.DAMAGED),
    ],
)
def test_the_systems_words_are_no_evidence(built, monkeypatch, words, cause):
    fail_with(monkeypatch, words.replace("@", str(built.path)))
    assert refusal(built) == cause


def test_a_refusal_is_known_by_opening_the_file_ourselves(built, monkeypatch):
    def refuse(*_):
        raise PermissionError(13, "Zugriff verweigert")

    fail_with(monkeypatch, "Cannot open file: Zugriff verweigert")
    with monkeypatch.context() as patch:
        patch.setattr(Path, "open", refuse)
        assert refusal(built) == diagnosis.NO_PERMISSION


def test_a_full_disk_is_known_by_its_free_space(tmp_path, monkeypatch):
    error = duckdb.IOException("Could not write file: Espace insuffisant sur le disque.")
    usage = shutil.disk_usage(tmp_path)
    for free, cause in ((10**9, diagnosis.UNKNOWN), (0, diagnosis.DISK_FULL)):
        monkeypatch.setattr(shutil, "disk_usage", lambda _, free=free: usage._replace(free=free))
        assert str(diagnosis.diagnose(error, tmp_path / "a", write=True, is_open=True)) == cause


@posix_only
@pytest.mark.parametrize("is_folder", [False, True])
@pytest.mark.slow
def test_no_permission_is_called_that(store, is_folder):
    shut = store.path.parent if is_folder else store.path
    shut.chmod(0)
    done = run_unprivileged("info")
    shut.chmod(0o700)
    assert done.returncode == 2 and diagnosis.NO_PERMISSION in done.stderr


def test_an_unknown_error_is_given_whole_to_the_host_alone(store, cli, monkeypatch, caplog):
    words = f'Cannot open file "{store.path}": Quelque chose'
    fail_with(monkeypatch, words)
    assert words in cli.refused("info")
    shown = messages(visit("data").error)
    assert "does not recognise" in shown and "untouched" in shown
    assert store.path.name not in shown and "damaged" not in shown
    assert words in caplog.text


def test_ctrl_c_in_a_query_is_no_error(built):
    with pytest.raises(KeyboardInterrupt), connection.attached(built.path):
        raise RuntimeError("Query interrupted")


@pytest.mark.slow
@posix_only
@pytest.mark.parametrize("name", ["why?/odds.duckdb", "why?.duckdb", "a?b=1/c?d", "*[1] #%20'é"])
def test_odd_paths_work(name, games, cli, tmp_path, monkeypatch):
    monkeypatch.setattr(catalogue, "ARTEFACTS", stored.ARTEFACTS)
    home = tmp_path / "home"
    store = Store(home / name)
    assert cli.json("build --store", store.path)["built"]
    assert cli.json("openings import", games, "--name", "a", "--store", store.path)["imported"]
    assert cli.json("verify --store", store.path)["ok"]
    files = {file for file in home.rglob("*") if file.is_file()}
    assert files - {Path(f"{store.path}.lock")} == {store.path}
    assert all(file.exists() for file in store.export(Path(f"{store.path} out"), "csv"))


@posix_only
def test_an_analysts_log_is_found_when_the_name_has_a_question_mark(small_store, games, cli):
    store = small_store
    odd = Store(store.path.rename(store.path.with_name("why?.duckdb")))
    change(odd, "PRAGMA disable_checkpoint_on_shutdown; CREATE TABLE notes AS SELECT 7")
    assert connection.log_of(odd.path).exists()
    cli.json("openings import", games, "--name", "a", "--store", odd.path)
    assert odd.read("FROM notes").iloc[0, 0] == 7
    assert not connection.log_of(odd.path).exists()


@posix_only
def test_a_backslash_never_leads_to_another_file(store, games, cli, tmp_path):
    (tmp_path / "a").mkdir()
    path = tmp_path / "a\\b.duckdb"
    assert "backslash" in cli.refused("openings import", games, "--name", "a", "--store", path)
    assert not any((tmp_path / "a").iterdir())
