"""The folder of datasets, at a build and at a start."""

import os
import shutil

import pytest

from analytics.openings import read_games, stored
from tests.support.pages import answer, visit
from tests.support.processes import ROOT, posix_only, serving, streamlit_run
from tests.support.seasons import transcript, write_days
from tests.support.visitor import ask


@pytest.fixture
def store(small_store):
    return small_store


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "games").mkdir()
    write_days(tmp_path / "games" / "club.csv", 1, 10)
    return tmp_path / "games"


def held(store):
    return {each.name: each.games for each in stored.datasets(store)}


def test_each_file_or_folder_is_a_dataset(store, folder, cli):
    (folder / "spring.2025").mkdir()
    for number in (1, 2):
        (folder / "spring.2025" / f"{number}.raw").write_text(transcript(number))
    for name in ("README.md", "LICENSE", ".gitkeep", "Thumbs.db", "~$club.xlsx"):
        (folder / name).write_text("No games here.")
    assert cli.json("build --datasets", folder)["datasets"] == ["club", "spring.2025"]
    assert held(store) == {"club": 10, "spring.2025": 2}


def test_only_a_change_is_written(store, folder, cli, monkeypatch):
    monkeypatch.chdir(folder.parent)
    monkeypatch.setenv("TABLETOP_ODDS_DATASETS", "games")
    assert "Imported “club”" in cli("build").out
    before = store.stamp
    assert "Nothing to do" in cli("build").out and store.stamp == before
    write_days(folder / "club.csv", 8, 11)
    assert cli.json("build")["datasets"] == ["club"] and held(store) == {"club": 4}


@pytest.mark.parametrize("flag", ["--add", "--replace --force"])
@pytest.mark.slow
def test_a_dataset_changed_by_hand_is_no_longer_the_folders(store, folder, games, cli, flag):
    cli.json("build --datasets", folder)
    by_hand = cli.json(f"openings import --name club {flag}", games)["games"]
    write_days(folder / "club.csv", 1, 20)
    done = cli("build --datasets", folder)
    assert done.code == 0 and "“club”" in done.err and "by hand" in done.err
    assert held(store) == {"club": by_hand}
    cli.json("openings remove club")
    assert cli.json("build --datasets", folder)["datasets"] == ["club"]


def test_imports_and_fetched_games_are_never_overwritten(store, folder, games, cli):
    cli.json("openings import --name club", games)
    stored.keep_fetched(store, "sdg", read_games(games), "A credit")
    write_days(folder / "sdg.csv", 1, 5)
    before = store.stamp
    done = cli("build --datasets", folder)
    assert "by hand" in done.err and "“sdg” was fetched" in done.err and store.stamp == before


def test_a_dataset_outlives_its_file(store, folder, cli):
    cli.json("build --datasets", folder)
    assert "bring it back" in cli("openings remove club").err
    cli.json("build --datasets", folder)
    (folder / "club.csv").unlink()
    assert "no longer" in cli("build --datasets", folder).err
    assert held(store) == {"club": 10}


def test_bad_files_are_named_and_hold_up_no_other(store, folder, cli):
    cli.json("build --datasets", folder)
    (folder / "club.csv").write_text("first,second,first_score\nSM,XX,1\n")
    for name in ("good.csv", "twin.csv", "twin.txt", f"{'long' * 16}.csv"):
        write_days(folder / name, 1, 3)
    said = cli.refused("build --datasets", folder)
    assert all(part in said for part in ("club.csv", "Line 2", "twin.csv", "twin.txt"))
    assert "longlong.csv" in said and held(store) == {"club": 10, "good": 3}


@posix_only
def test_a_pipe_or_a_broken_link_is_a_bad_file(store, folder, cli):
    os.mkfifo(folder / "pipe.csv")
    (folder / "link.csv").symlink_to(folder / "absent")
    assert cli.refused("build --datasets", folder).count("neither") == 2


def test_a_missing_folder_is_named(store, tmp_path, cli):
    assert str(tmp_path / "absent") in cli.refused("build --datasets", tmp_path / "absent")


def test_a_start_reads_the_folder_once(store, folder, monkeypatch, caplog):
    (folder / "bad.csv").write_text("Not games.")
    monkeypatch.setenv("TABLETOP_ODDS_DATASETS", str(folder))
    assert answer(visit("data?table=opening_counts")) and held(store) == {"club": 10}
    assert answer(visit("data?table=opening_counts")) and caplog.text.count("bad.csv") == 1


def test_a_start_survives_a_missing_folder(store, tmp_path, monkeypatch, caplog):
    monkeypatch.setenv("TABLETOP_ODDS_DATASETS", str(tmp_path / "absent"))
    assert answer(visit("data?table=opening_counts")) and "cannot be read" in caplog.text


def test_a_start_leaves_a_read_only_store_as_it_is(store, folder, monkeypatch, caplog):
    store.path.chmod(0o444)
    monkeypatch.setenv("TABLETOP_ODDS_DATASETS", str(folder))
    assert (
        answer(visit("data?table=opening_counts"))
        and "read-only" in caplog.text
        and held(store) == {}
    )


@pytest.mark.slow
def test_a_fork_carries_its_games_through_a_secret_and_a_restart(store, folder):
    """As on Community Cloud: no store at first, and a path from where Streamlit runs."""
    store.path.unlink()
    secrets = folder.parent / ".streamlit" / "secrets.toml"
    secrets.parent.mkdir()
    secrets.write_text('TABLETOP_ODDS_DATASETS = "games"\n')
    command = streamlit_run(ROOT / "dashboard" / "app.py", "--browser.gatherUsageStats=false")
    for games in (10, 12):
        write_days(folder / "club.csv", 1, games)
        with serving(store.path, command, cwd=folder.parent) as server:
            said, alerts = ask(server.url, "snakes")
        assert said and alerts == [] and held(store) == {"club": games}


@pytest.mark.slow
def test_serve_reads_the_folder_before_any_visit(store, built, folder):
    shutil.copy(built.path, store.path)
    with serving(store.path, env={"TABLETOP_ODDS_DATASETS": str(folder)}) as server:
        assert held(store) == {"club": 10} and "Imported “club”" in server.printed()
