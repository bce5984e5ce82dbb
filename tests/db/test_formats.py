"""Stores of every format open whole, and the migrations own the tables of what users add."""

import gzip
import shutil
from pathlib import Path

import duckdb
import pytest

from analytics import catalogue
from analytics.openings import read_games, stored
from analytics.openings.dataset import Dataset
from analytics.shop import Game
from analytics.shop.stored import keep, optimal_tree
from analytics.shop.strategy_check import check
from db import Store, migrations
from tests.db.test_store import change
from tests.support.pages import answer, text, visit

FORMATS = Path(__file__).with_name("formats")
NO_REPEATS = Game(2, 3, repeats=False)
every_format = pytest.mark.parametrize("version", range(1, len(migrations.SCRIPTS) + 1))


@pytest.fixture
def store(small_store):
    return small_store


def sample(version, folder):
    """Each file was written by a release of that format: add one, and never remake one."""
    path = folder / "old.duckdb"
    path.write_bytes(gzip.decompress((FORMATS / f"{version}.duckdb.gz").read_bytes()))
    return Store(path)


def shapes(store):
    return {table.name: store.columns(table.name).to_dict() for table in catalogue.USER_TABLES}


def check_what_users_stored(store):
    club = stored.dataset(store, "club")
    assert (club.games, club.counts.wins.sum(), club.players) == (2, 1.5, ["player1", "plâyer2"])
    assert club.rows["first_rating"].tolist() == [1510.5, 1390]
    assert len(optimal_tree(store, Game(2, 3))) >= 9


@pytest.fixture(params=[0o644, 0o444], ids=["writable", "read-only"])
def opened(request, version, tmp_path, monkeypatch):
    """A sample that commands and pages find. If it is read-only, the test must not change it."""
    store = sample(version, tmp_path)
    store.path.chmod(request.param)
    monkeypatch.setenv("TABLETOP_ODDS_STORE", str(store.path))
    monkeypatch.setattr(catalogue, "ARTEFACTS", stored.ARTEFACTS)
    before = store.path.read_bytes()
    yield store
    if store.is_read_only():
        assert store.path.read_bytes() == before and not list(tmp_path.glob("old.duckdb.*"))
    else:
        assert store.is_current()


def users_rows(path):
    """Every value that is not null, as plain DuckDB reads it."""
    with duckdb.connect(path, read_only=True) as connection:
        tables = [connection.sql(f"FROM {table.name}").df() for table in catalogue.USER_TABLES]
    return [rows.dropna(axis=1, how="all").to_csv() for rows in tables]


@every_format
def test_every_format_opens_with_what_users_stored(version, opened):
    assert opened.format_version() == version
    before = users_rows(opened.path)
    check_what_users_stored(opened)
    assert users_rows(opened.buildable().path) == before
    assert all(opened.content_hash(name) == r.content_hash for name, r in opened.records().items())
    club = stored.dataset(opened, "club")
    assert stored.find(opened, "club") == stored.Kept("club", 2, club.fingerprint)
    assert not stored.keep(opened, "club", club) and not stored.replace(opened, "club", club)


@pytest.mark.slow
@every_format
def test_commands_read_every_format(version, opened, cli, tmp_path):
    shown = version if opened.is_read_only() else len(migrations.SCRIPTS)
    assert cli.json("info")["format_version"] == shown
    assert cli.json("openings list")["datasets"][0]["name"] == "club"
    assert cli.json("openings analyse --dataset club --model independent")["games"] == 2
    proven = cli.json("shop optimise --features 2 --colours 3")
    assert (proven["total_guesses"], proven["seconds"]) == (21, 0)
    missing = {artefact.name: "missing" for artefact in stored.ARTEFACTS}
    assert cli.json("verify", code=1)["problems"] == missing
    cli.json("export", tmp_path / "out")
    assert "plâyer2" in (tmp_path / "out" / "opening_games.csv").read_text("utf-8")


@pytest.mark.slow
@every_format
def test_pages_read_every_format(version, opened):
    assert answer(visit("openings"))
    assert "plâyer2" in text(visit("openings-players?data=club"))
    assert f"{9 if version < 4 else 15} rows" in text(visit("data?table=shop_proven_trees"))
    assert catalogue.verify(opened) == {}


@pytest.mark.slow
@every_format
def test_a_build_gives_every_format_todays_tables(version, small_built, tmp_path, monkeypatch):
    store = sample(version, tmp_path)
    monkeypatch.setattr(catalogue, "ARTEFACTS", stored.ARTEFACTS)
    catalogue.build(store)
    assert store.is_current() and catalogue.verify(store) == {}
    check_what_users_stored(store)
    assert shapes(store) == shapes(small_built)


@pytest.mark.slow
@every_format
def test_every_format_takes_more_games(version, games, cli, tmp_path):
    store = sample(version, tmp_path)
    cli.json("openings import", games, "--name", "more", "--store", store.path)
    assert store.is_current() and stored.dataset(store, "more").games == 2
    check_what_users_stored(store)


@every_format
@pytest.mark.slow
def test_every_format_takes_additions_and_removals(version, games, tmp_path, monkeypatch):
    store = sample(version, tmp_path)
    more = Dataset(read_games(games).rows.assign(date="2025-04-04", game_id=["a", "b"]))
    assert stored.add(store, "club", more).new == 2
    assert stored.dataset(store, "club").rows["game_id"].fillna("").tolist() == ["", "", "a", "b"]
    monkeypatch.setattr(catalogue, "ARTEFACTS", ())
    assert catalogue.verify(store) == {}
    store = sample(version, tmp_path)
    assert stored.remove(store, "club").games == 2
    assert "club" not in stored.imported(store) and catalogue.verify(store) == {}
    assert len(optimal_tree(store, Game(2, 3))) >= 9


def test_format_three_keeps_ids_origins_and_credit(tmp_path):
    store = sample(3, tmp_path)
    found = [(each.name, each.origin, each.credit) for each in stored.datasets(store)[1:]]
    assert found == [("public", "fetched", "A credit"), ("spring", "folder", "")]
    assert stored.dataset(store, "spring").rows["game_id"].tolist() == ["sdg:1", "007"]


def test_format_five_keeps_times_and_habits(tmp_path):
    games = stored.dataset(sample(5, tmp_path), "evening")
    assert games.rows["time"].tolist() == ["19:05", "21:10"]
    assert games.habits == ("day-first", "windows-1250") and "Łódź" in games.players


@every_format
@pytest.mark.slow
def test_every_format_is_mended_and_learns_its_times(version, tmp_path):
    store = sample(version, tmp_path)
    rows = stored.dataset(store, "club").rows
    assert stored.add(store, "club", Dataset(rows.assign(time="19:05"))).new == 0
    assert stored.dataset(store, "club").rows["time"].tolist() == ["19:05"] * 2
    assert len(stored.mend(store, "club", Dataset(rows.assign(turns=[99, 98]))).removed) == 2
    assert stored.dataset(store, "club").rows["turns"].tolist() == [99, 98]


def test_format_four_keeps_a_tree_for_each_rule_on_repeats(tmp_path):
    store = sample(4, tmp_path)
    for game, total in ((Game(2, 3), 21), (NO_REPEATS, 13)):
        assert check(game, optimal_tree(store, game)).total_guesses == total


@pytest.mark.parametrize("version", [1, 2, 3])
def test_an_older_tree_is_never_taken_for_one_with_no_repeats(version, tmp_path, monkeypatch):
    tree = optimal_tree(sample(4, tmp_path), NO_REPEATS)
    store = sample(version, tmp_path)
    with_repeats = optimal_tree(store, Game(2, 3))
    assert optimal_tree(store, NO_REPEATS) is None and optimal_tree(store, NO_REPEATS, 9) is None
    keep(store, NO_REPEATS, None, tree)
    assert store.is_current() and optimal_tree(store, NO_REPEATS) == tree
    assert optimal_tree(store, Game(2, 3)) == with_repeats
    monkeypatch.setattr(catalogue, "ARTEFACTS", ())
    assert catalogue.verify(store) == {}


def test_a_tree_with_no_repeats_is_never_taken_for_one_with(store, built, tmp_path):
    shutil.copy(built.path, store.path)
    keep(store, NO_REPEATS, None, optimal_tree(sample(4, tmp_path), NO_REPEATS))
    assert optimal_tree(store, Game(2, 3)) is None
    assert optimal_tree(store, Game(4, 6, repeats=False)) is None  # Nor is a level's.


def test_a_migration_hides_no_change_by_hand(tmp_path, monkeypatch):
    store = sample(2, tmp_path)
    change(store, "UPDATE opening_games SET wins = 0")
    monkeypatch.setattr(catalogue, "ARTEFACTS", ())
    catalogue.build(store)
    assert store.is_current() and list(catalogue.verify(store)) == ["opening_games"]
    change(store, "UPDATE opening_datasets SET origin = 'folder'")
    assert "opening_datasets" in catalogue.verify(store)


def test_format_two_migrates_with_its_tables_dropped(small_built, games, tmp_path):
    store = sample(2, tmp_path)
    change(store, "DROP TABLE opening_games; DROP TABLE opening_datasets")
    assert stored.keep(store, "new", read_games(games))
    assert shapes(store)["opening_games"] == shapes(small_built)["opening_games"]


def test_format_one_without_users_tables_gains_them(tmp_path):
    store = sample(1, tmp_path)
    change(store, ";".join(f"DROP TABLE {table.name}" for table in catalogue.USER_TABLES))
    assert store.records() == {} and store.read("FROM opening_games").empty


def test_a_later_migration_keeps_the_tables(store, tmp_path, monkeypatch):
    script, records = tmp_path / "next.sql", store.records()
    script.write_text("CREATE TABLE later (x INTEGER);")
    monkeypatch.setattr(migrations, "SCRIPTS", [*migrations.SCRIPTS, script])
    assert catalogue.build(store) == []
    assert store.format_version() == len(migrations.SCRIPTS)
    assert store.query("FROM later").empty and store.records() == records


@pytest.mark.parametrize("table", catalogue.USER_TABLES, ids=lambda table: table.name)
def test_the_code_names_the_columns_that_the_migrations_make(small_built, table):
    assert set(small_built.columns(table.name)["name"]) == set(table.columns)


def test_users_tables_dropped_by_hand_come_back_empty(store, small_built, games, cli):
    cli.json("openings import", games, "--name", "old")
    change(store, "DROP TABLE opening_games; DROP TABLE opening_datasets")
    assert catalogue.build(store) == []
    assert store.records() == small_built.records() and shapes(store) == shapes(small_built)
    cli.json("openings import", games, "--name", "new")
    assert list(stored.imported(store)) == ["new"]
