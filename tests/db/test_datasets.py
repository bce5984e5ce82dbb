"""A season in the store: list, remove, --add and --replace."""

import io
import shutil
import subprocess
import sys
import tarfile
from functools import partial

import pytest

from analytics import catalogue
from analytics.openings import read_games, season, stored
from db import Store, StoreError
from tests.db.test_store import change
from tests.support.pages import answer, text, visit
from tests.support.processes import COMMAND, ROOT
from tests.support.seasons import write_days
from tests.support.tables import TWO_GAMES

RELEASE = "c47edea"


@pytest.fixture
def store(small_store):
    return small_store


def names(cli):
    return {each["name"]: each["games"] for each in cli.json("openings list")["datasets"]}


def is_sound(store):
    """As `verify` checks the users' tables, without its recomputing the others."""
    return all(store.content_hash(name) == r.content_hash for name, r in store.records().items())


@pytest.mark.slow
def test_a_season_grows_is_replaced_and_goes(store, cli, tmp_path):
    assert names(cli) == {} and "no datasets" in cli("openings list").out
    first, second = write_days(tmp_path / "1.csv", 1, 10), write_days(tmp_path / "2.csv", 6, 15)
    assert cli.json("openings import --name club --add", first)["imported"] == 10
    assert cli.json("openings import --name other --replace", first)["imported"] == 10
    assert "--add" in cli.refused("openings import --name club", second)
    said = cli("openings import --name club --add", second).out
    assert "5 new" in said and "has 15" in said and "had 5" in said and "by day" in said
    whole = read_games(write_days(tmp_path / "all.csv", 1, 15))
    assert stored.imported(store)["club"] == stored.dataset(store, "club").fingerprint
    assert stored.imported(store)["club"] == whole.fingerprint
    assert names(cli) == {"club": 15, "other": 10}
    assert "in place of 15" in cli("openings import --name club --replace", second).out
    assert cli.json("openings remove other") == {"removed": 10, "name": "other"}
    assert names(cli) == {"club": 10} and len(store.read("FROM opening_games")) == 10
    assert is_sound(store)


@pytest.mark.parametrize("flag", ["", "--add", "--replace"])
def test_the_same_games_again_write_nothing(store, games, cli, flag):
    cli.json("openings import --name club", games)
    before = store.stamp
    again = cli.json(f"openings import --name club {flag}", games)
    assert (again["imported"], again["games"], store.stamp) == (0, 2, before)


def test_replacing_brings_ids_that_the_store_lacks(store, tmp_path):
    plain = read_games(write_days(tmp_path / "plain.csv", 1, 3))
    labelled = read_games(write_days(tmp_path / "labelled.csv", 1, 3, ids=True))
    assert stored.keep(store, "club", plain) and not stored.keep(store, "club", labelled)
    assert stored.replace(store, "club", labelled) and not stored.replace(store, "club", labelled)
    assert stored.dataset(store, "club").has("game_id")


def test_refusals_change_nothing(store, games, cli, tmp_path):
    cli.json("openings import --name club", games)
    (tmp_path / "bad.csv").write_text(TWO_GAMES + "2025-04-04,player1,player2,B1 Y2 G3,XX,1,9\n")
    (tmp_path / "counts.csv").write_text("first,second,games,wins\nSM,SL,10,4\n")
    (tmp_path / "mended.csv").write_text(TWO_GAMES.replace(",1,18", ",0,18"))
    before = store.path.read_bytes()
    line = "openings import --name club"
    assert "only one" in cli.refused(f"{line} --add --replace", games)
    assert "Line 4" in cli.refused(f"{line} --add", tmp_path / "bad.csv")
    assert "Line 4" in cli.refused(f"{line} --replace", tmp_path / "bad.csv")
    assert "--replace" in cli.refused(f"{line} --add", tmp_path / "counts.csv")
    assert "--mend" in cli(f"{line} --add", tmp_path / "mended.csv").err
    assert "“club”" in cli.refused("openings remove Club")
    assert store.path.read_bytes() == before


def test_nothing_is_made_where_there_is_no_store(cli, tmp_path):
    path = tmp_path / "none.duckdb"
    assert cli.json("openings list --store", path) == {"datasets": []}
    assert "no dataset" in cli.refused("openings remove club --store", path)
    assert list(tmp_path.iterdir()) == []


@pytest.mark.slow
@pytest.mark.parametrize("step", ["db.writer.Writer.add", "db.replacing._repack"])
@pytest.mark.parametrize("act", [stored.add, stored.mend, partial(stored.replace, force=True)])
def test_a_change_that_fails_midway_loses_nothing(store, games, tmp_path, monkeypatch, step, act):
    stored.keep(store, "club", read_games(games))
    before = store.path.read_bytes()

    def fail(*arguments):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(step, fail)
    with pytest.raises(StoreError, match="disk is full"):
        act(store, "club", read_games(write_days(tmp_path / "more.csv", 1, 3)))
    assert store.path.read_bytes() == before


@pytest.mark.slow
def test_an_addition_is_worked_out_again_if_another_writer_gets_in(store, tmp_path, monkeypatch):
    start, ours, theirs = (
        read_games(write_days(tmp_path / "week.csv", *days)) for days in ((1, 2), (3, 6), (5, 8))
    )
    stored.keep(store, "club", start)

    def overtaken(held, more, even_so):
        monkeypatch.undo()
        stored.add(store, "club", theirs)
        return season.added(held, more)

    monkeypatch.setattr(season, "added", overtaken)
    assert stored.add(store, "club", ours).new == 2
    assert stored.dataset(store, "club").games == 8


@pytest.mark.slow
def test_additions_at_once_all_count(store, tmp_path):
    files = [write_days(tmp_path / f"{day}.csv", day, day + 5) for day in (1, 4, 7)]
    lines = [[*COMMAND, "openings", "import", file, "--name", "club", "--add"] for file in files]
    writers = [subprocess.Popen(line, cwd=ROOT, stdout=subprocess.DEVNULL) for line in lines]
    assert [writer.wait() for writer in writers] == [0, 0, 0]
    assert stored.dataset(store, "club").games == 12 and is_sound(store)


def test_a_name_is_only_text(store, games, cli):
    odd = "'; DELETE FROM opening_games; -- [red]%"
    for name in (odd, "club"):
        cli.json("openings import", games, "--name", name)
    assert odd in cli("openings list").out
    cli.json("openings remove", odd)
    assert names(cli) == {"club": 2} and stored.dataset(store, "club").games == 2


def test_removing_leaves_no_name_in_the_file_and_keeps_an_analysts_work(store, games, cli):
    cli.json("openings import --name other", games)
    games.write_text(TWO_GAMES.replace("player1", "Zqxjkv"))
    cli.json("openings import --name Wvkjxq", games)
    change(store, "CREATE TABLE mine AS SELECT 7 AS x; CREATE VIEW ours AS FROM opening_games")
    assert b"Zqxjkv" in store.path.read_bytes()
    cli.json("openings remove Wvkjxq")
    assert b"Zqxjkv" not in store.path.read_bytes() and b"Wvkjxq" not in store.path.read_bytes()
    assert store.read("FROM mine")["x"].tolist() == [7] and len(store.read("FROM ours")) == 2


@pytest.mark.slow
def test_removing_the_last_dataset_leaves_the_store_as_new(store, built, games, cli, tmp_path):
    shutil.copy(built.path, store.path)
    cli.json("openings import --name club", games)
    cli.json("openings remove club")
    before = store.stamp
    assert catalogue.build(store) == [] and store.stamp == before  # Even its comments are right.
    assert store.records() == built.records() and is_sound(store)
    assert len(cli.json("info")["artefacts"]) == len(built.records())
    assert len(cli.json("export", tmp_path / "out")["files"]) == len(built.records()) + 2
    assert answer(visit("data")) and "opening_games" not in text(visit("data"))
    assert answer(visit("data?table=opening_games"))


@pytest.fixture
def released(tmp_path):
    """Runs a command of the first release."""
    line = ["git", "archive", RELEASE, "analytics", "dashboard", "db"]
    archive = shutil.which("git") and subprocess.run(line, cwd=ROOT, capture_output=True).stdout
    if not archive:
        pytest.skip("this checkout has no history")
    with tarfile.open(fileobj=io.BytesIO(archive)) as files:
        files.extraction_filter = getattr(tarfile, "data_filter", None)
        files.extractall(tmp_path / "release")
    start = [sys.executable, "-m", "dashboard.cli"]
    return lambda *words: subprocess.run([*start, *words], cwd=tmp_path / "release", check=True)


@pytest.mark.slow
def test_a_released_store_opens_whole_and_takes_a_season(
    released, shared, cli, tmp_path, monkeypatch
):
    store = Store(tmp_path / "released.duckdb")
    monkeypatch.setenv("TABLETOP_ODDS_STORE", str(store.path))
    table = write_days(tmp_path / "club.csv", 1, 10, ids=True)
    transcripts = shared / "outside" / "sdg_transcripts.zip"
    released("openings", "import", table, "--name", "club")
    released("openings", "import", transcripts, "--name", "old")
    assert store.format_version() == 1
    held = names(cli)
    assert held["club"] == 10 and stored.dataset(store, "old").games == held["old"]
    assert cli.json("openings import --name club", table)["imported"] == 0
    assert "--add" in cli.refused("openings import --name old", transcripts)
    added = cli.json("openings import --name old --add", transcripts)  # 256.raw was skipped then.
    assert (added["imported"], added["games"]) == (1, held["old"] + 1)
    assert cli.json("openings import --name old --add", transcripts)["imported"] == 0
    assert cli.json("openings remove old")["removed"] == held["old"] + 1
    assert store.is_current() and is_sound(store) and names(cli) == {"club": 10}
