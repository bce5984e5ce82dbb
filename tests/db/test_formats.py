"""Stores of every format open whole, and the migrations own the tables of what users add."""

import gzip
import os
from pathlib import Path

import pytest

from analytics import catalogue
from analytics.openings import read_games, stored
from analytics.openings.dataset import Dataset
from analytics.shop import Game
from analytics.shop.stored import keep, optimal_tree
from analytics.shop.strategy_check import check
from db import Store, migrations
from tests.db.test_store import change
from tests.support.pages import answer, visit

FORMATS = Path(__file__).with_name("formats")
NO_REPEATS = Game(2, 3, repeats=False)
every_format = pytest.mark.parametrize("version", range(1, len(migrations.SCRIPTS) + 1))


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


@pytest.fixture
def format_one(store):
    """A full store as format 1 had it, before anyone added to it."""
    steps = [f"DROP TABLE {table.name}" for table in catalogue.USER_TABLES]
    steps += [
        f"UPDATE artefacts SET recipe = '{former}' WHERE recipe = '{present}'"
        for former, present in migrations.FORMER_RECIPES.items()
    ]
    change(store, ";".join([*steps, "UPDATE store_format SET version = 1"]))
    assert store.records()["shop_levels"].recipe in migrations.FORMER_RECIPES
    return store


@every_format
def test_every_format_opens_with_what_users_stored(version, built, tmp_path, monkeypatch):
    store = sample(version, tmp_path)
    assert store.format_version() == version
    check_what_users_stored(store)
    hashes = {name: store.content_hash(name) for name in store.records()}
    monkeypatch.setattr(catalogue, "ARTEFACTS", stored.ARTEFACTS)
    catalogue.build(store, fresh=True)
    assert store.is_current() and catalogue.verify(store) == {}
    check_what_users_stored(store)
    assert hashes == {name: store.content_hash(name) for name in hashes}
    assert shapes(store) == shapes(built)


@every_format
def test_every_format_takes_more_games(version, games, cli, tmp_path):
    store = sample(version, tmp_path)
    cli.json("openings import", games, "--name", "more", "--store", store.path)
    assert store.is_current() and stored.dataset(store, "more").games == 2
    check_what_users_stored(store)


@every_format
def test_every_format_is_read_without_a_write(version, tmp_path):
    store = sample(version, tmp_path)
    store.path.chmod(0o444)
    before = store.stamp
    club = stored.datasets(store)[0]
    assert club == stored.Kept("club", 2, stored.dataset(store, "club").fingerprint)
    assert not stored.keep(store, "club", stored.dataset(store, "club"))
    assert store.stamp == before


@every_format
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
    before, with_repeats = store.stamp, optimal_tree(store, Game(2, 3))
    assert optimal_tree(store, NO_REPEATS) is None and optimal_tree(store, NO_REPEATS, 9) is None
    assert store.stamp == before
    keep(store, NO_REPEATS, None, tree)
    assert store.is_current() and optimal_tree(store, NO_REPEATS) == tree
    assert optimal_tree(store, Game(2, 3)) == with_repeats
    monkeypatch.setattr(catalogue, "ARTEFACTS", ())
    assert catalogue.verify(store) == {}


def test_a_tree_with_no_repeats_is_never_taken_for_one_with(store, tmp_path):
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


def test_format_two_migrates_with_its_tables_dropped(built, games, tmp_path):
    store = sample(2, tmp_path)
    change(store, "DROP TABLE opening_games; DROP TABLE opening_datasets")
    assert stored.keep(store, "new", read_games(games))
    assert shapes(store)["opening_games"] == shapes(built)["opening_games"]


def test_format_one_without_users_tables_gains_them_and_recomputes_nothing(format_one, built):
    assert catalogue.build(format_one) == []
    assert format_one.is_current() and shapes(format_one) == shapes(built)
    assert format_one.records().keys() == built.records().keys()


def test_pages_read_format_one_without_writing(format_one):
    before = format_one.stamp
    for link in ("snakes", "openings", "data"):
        assert answer(visit(link))
    assert "Proven best" in answer(visit("shop-strategies"))
    assert format_one.stamp == before


def test_a_build_leaves_a_read_only_format_one_as_it_is(format_one):
    format_one.path.chmod(0o444)
    before = format_one.stamp
    assert catalogue.build(format_one) == [] and format_one.stamp == before


def test_an_upgrade_that_cannot_be_written_fails_no_build(format_one, monkeypatch, caplog):
    monkeypatch.setattr("os.access", lambda path, mode: mode != os.W_OK)  # As root, too.
    assert catalogue.build(format_one) == [] and format_one.format_version() == 1
    assert "was not upgraded" in caplog.text


def test_a_build_tells_of_an_upgrade(format_one, cli):
    assert f"from format 1 to {len(migrations.SCRIPTS)}" in cli("build").err


def test_a_later_migration_keeps_the_tables(store, tmp_path, monkeypatch):
    script, records = tmp_path / "next.sql", store.records()
    script.write_text("CREATE TABLE later (x INTEGER);")
    monkeypatch.setattr(migrations, "SCRIPTS", [*migrations.SCRIPTS, script])
    assert catalogue.build(store) == []
    assert store.format_version() == len(migrations.SCRIPTS)
    assert store.query("FROM later").empty and store.records() == records


@pytest.mark.parametrize("table", catalogue.USER_TABLES, ids=lambda table: table.name)
def test_the_code_names_the_columns_that_the_migrations_make(built, table):
    assert set(built.columns(table.name)["name"]) == set(table.columns)


def test_users_tables_dropped_by_hand_come_back_empty(store, built, games, cli):
    cli.json("openings import", games, "--name", "old")
    change(store, "DROP TABLE opening_games; DROP TABLE opening_datasets")
    assert catalogue.build(store) == []
    assert store.records() == built.records() and shapes(store) == shapes(built)
    cli.json("openings import", games, "--name", "new")
    assert list(stored.imported(store)) == ["new"]
