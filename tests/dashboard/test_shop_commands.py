"""The four games, their rules and their strategy files on the command line."""

import gzip
import io
import json
import os
import subprocess
import sys

import click
import pytest

from dashboard.shop.cli.shop import shop
from tests.analytics.shop.test_strategy_file import SAMPLE
from tests.support.processes import ROOT
from tests.support.wording import says

SOLVE = "shop solve --strategy entropy"


def test_bulls_and_cows(cli):
    assert cli.json(f"{SOLVE} --level bulls-and-cows --clue 1234=1,1")["remaining"] == 720
    asked = f"{SOLVE} --level bulls-and-cows --clue 7130=3A0B --clue '7139=3 bulls'"
    left = ["7132", "7134", "7135", "7136", "7138"]
    assert cli.json(asked)["candidates"] == [list(number) for number in left]
    said = cli(asked).out
    assert says(said, "5 numbers left", "1 in 5") and "\n  7132\n  7134\n" in said


@pytest.mark.parametrize(
    ("game", "clue", "remaining"),
    [
        ("--level mastermind", "1122=none", 4**4),
        ("--level super-mastermind", "12345=none", 3**5),
        ("--level super", "rpybg=0,0", 3**5),
        ("--level classic --no-repeats", "rpyb=WWWW", 9),
        ("--features 5 --colours 10 --no-repeats", "01234=0,0", 120),
        ("--level advanced", "'pink pink pink pink pink=4,0'", 20),
    ],
)
def test_games_by_name_and_rule(cli, game, clue, remaining):
    assert cli.json(f"{SOLVE} {game} --clue {clue}")["remaining"] == remaining


def test_many_codes_are_not_listed(cli):
    assert cli(f"{SOLVE} --level classic").out.startswith("1,296 codes left.\nGuess next:")


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--level classic --clue 'pink r r r=1,0'", "6 with --names"),
        ("--clue zzz=1,0", "“red purple yellow blue green” or “rpybg”"),
        ("--clue zzz=1,0", "--names"),
        ("--names a,b", "has 5 colours"),
        ("--level classic --no-repeats --clue rpbb=1,1", "repeats blue"),
        ("--level classic --no-repeats --clue rpyb=0,1", "share at least 2"),
        ("--level bulls-and-cows --clue 1234=1B", "could mean two things"),
        ("--features 5 --colours 4 --no-repeats", "at least 5 colours"),
        ("--level cows", "bulls-and-cows"),
    ],
)
def test_errors_say_what_to_type(cli, options, cause):
    assert cause in cli.refused(f"shop solve {options}")


def test_when_nothing_fits_repeats_are_explained(cli):
    done = cli(f"{SOLVE} --level classic --names a,b,c,d,e,f --clue aabb=1,0 --clue aabb=2,0")
    assert done.code == 1 and says(done.out, "c a a a", "0 black, 1 white")
    done = cli(f"{SOLVE} --level bulls-and-cows --clue 1234=1,0 --clue 1234=2,0")
    assert done.out.startswith("No number fits") and "repeated" not in done.out


def test_tries(cli):
    assert "12 tries left." in cli(f"{SOLVE} --clue rrppy=2,1").out
    risky = "--level intermediate --strategy likely"
    assert says(cli(f"shop solve {risky} --clue rrrr=1").out, "6 tries left", "could run out")
    assert says(cli(f"shop evaluate {risky}").out, "7 tries", "runs out", "6 secrets")
    assert "tries" not in cli("shop evaluate --level intermediate").out
    for game in ("--level classic", "--features 4 --colours 4", "--no-repeats"):
        assert "tries" not in cli(f"{SOLVE} {game}").out


def test_bulls_and_cows_turn_by_turn(cli, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.StringIO("1b\nnone\nfix 1 1b1c\n0392=4 bulls\n"))
    done = cli(f"{SOLVE} --level bulls-and-cows --interactive")
    assert says(done.out, "Bulls and Cows", "4 places", "10 digits", "no repeats")
    assert "could mean two things" in done.err and "0123 got 0 bulls, 0 cows." in done.out
    assert "720 numbers left" in done.out and "colour" not in done.out.lower()
    assert "0392 got 4 bulls, 0 cows." in done.out


@pytest.mark.slow
@pytest.mark.parametrize(
    "command",
    [
        "evaluate --level classic --strategy minimax",
        "evaluate --level beginner --first rpy",
        "evaluate --level bulls-and-cows",
        "evaluate --level classic --strategy optimal",
        pytest.param("evaluate --level super --strategy best", marks=pytest.mark.slow),
        "optimise --level intermediate",
        "optimise --level bulls-and-cows",
        "optimise --level classic --no-repeats",
        "optimise --features 3 --colours 4 --fresh",
    ],
)
def test_a_written_strategy_passes_the_check(cli, store, tmp_path, command):
    file = tmp_path / "strategy.json"
    file.write_text("replaced")
    made = cli.json(f"shop {command} --output", file)
    expected = {"total_guesses": made["total_guesses"], "worst": made["worst"]}
    assert cli.json("shop check", file) == expected | {"ok": True, "missed": []}
    assert json.loads(file.read_text()).keys() >= json.loads(SAMPLE).keys()


def test_a_gzipped_strategy(cli, tmp_path):
    for name in ("a.json", "a.json.gz"):
        cli.json("shop evaluate --level beginner --output", tmp_path / name)
    packed = tmp_path / "a.json.gz"
    assert gzip.decompress(packed.read_bytes()) == (tmp_path / "a.json").read_bytes()
    assert "Purble Shop, beginner level" in cli("shop check", packed).out
    assert len(list(tmp_path.iterdir())) == 2


@pytest.mark.parametrize("command", ["evaluate", "optimise --fresh"])
def test_a_file_that_cannot_be_written_stops_the_work(cli, tmp_path, monkeypatch, command):
    monkeypatch.setattr("dashboard.terminal.working", None)
    asked = f"shop {command} --output"
    assert "no such folder" in cli.refused(asked, tmp_path / "nowhere" / "a.json")
    assert "it is a folder" in cli.refused(asked, tmp_path)
    (tmp_path / "a.json").touch()
    monkeypatch.setattr("os.access", lambda path, mode: mode != os.W_OK)  # As root, too.
    assert "read-only" in cli.refused(asked, tmp_path / "a.json")


def test_with_no_strategy_nothing_is_written(cli, tmp_path):
    done = cli("shop optimise --level beginner --max-guesses 2 --fresh --output", tmp_path / "a")
    assert (done.code, list(tmp_path.iterdir())) == (1, []) and "nothing was written" in done.err


def test_a_check_names_a_secret_that_is_never_found(cli, tmp_path):
    file = tmp_path / "gap.json"
    file.write_text(SAMPLE.replace(', "next": {"0,0": {"guess": [1, 1]}}', ""))
    found = cli.json("shop check", file, code=1)
    assert found == {"total_guesses": None, "worst": None, "ok": False, "missed": [["purple"] * 2]}
    assert says(cli("shop check", file).out, "secret purple purple", "[1, 1]", "after 2")


def test_a_check_repeats_no_claim(cli, tmp_path):
    file = tmp_path / "boast.json"
    file.write_text(SAMPLE.replace('"tree"', '"proven": true, "total_guesses": 1, "tree"'))
    assert cli.json("shop check", file) == {
        "total_guesses": 8,
        "worst": 3,
        "ok": True,
        "missed": [],
    }
    assert "proven" not in cli("shop check", file).out.lower()


def test_a_bad_file_is_one_line(cli, tmp_path):
    file = tmp_path / "bad.json"
    assert "Cannot read" in cli.refused("shop check", file)
    file.write_text(SAMPLE.replace("[1, 1]", "[1, 7]"))
    assert says(cli.refused("shop check", file), "guess 3", "1,0", "0,0")


def test_a_check_needs_neither_the_store_nor_the_fast_code(tmp_path):
    file = tmp_path / "sample.json"
    file.write_text(SAMPLE)
    command = [sys.executable, "-X", "importtime", "-m", "dashboard.cli", "shop", "check", file]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=True)
    imported = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert "numpy" in imported and not imported & {"numba", "pandas", "duckdb"}


def test_best_says_what_it_rests_on(cli, store):
    assert cli.json("shop evaluate --level classic --strategy best")["basis"] == "proven best"
    assert "best known, but not proven" in cli("shop evaluate --level super --strategy best").out
    advice = cli.json("shop solve --level bulls-and-cows --strategy best --clue 1234=1,1")
    assert (advice["remaining"], advice["basis"]) == (720, "proven best")


@pytest.mark.slow
def test_a_short_search_never_reports_less_than_is_known_unless_it_is_fresh(cli, store, tmp_path):
    known = cli.json("shop evaluate --level super --strategy best")["total_guesses"]
    file = tmp_path / "strategy.json"
    found = cli.json("shop optimise --level super --time-limit 0.1 --output", file)
    notes = json.loads(file.read_text())
    assert (found["total_guesses"], found["proven"]) == (known, False)
    assert (notes["total_guesses"], notes["proven"]) == (known, False)
    assert cli.json("shop optimise --level super --time-limit 0.1 --fresh")["total_guesses"] > known


@pytest.mark.slow
def test_a_proof_with_no_repeats_is_kept_apart_from_the_game_with_them(cli, store):
    size = "--features 3 --colours 5"
    totals = [cli.json(f"shop optimise {size} {rule}") for rule in ("--no-repeats", "") * 2]
    assert [each["seconds"] > 0 for each in totals] == [True, True, False, False]
    assert totals[0]["mean"] == totals[2]["mean"] != totals[1]["mean"] == totals[3]["mean"]


@pytest.mark.parametrize("command", ["", *shop.commands])
def test_every_help_has_an_example_and_explains_each_option(cli, command):
    assert f"Example: tabletop-odds shop {command}" in cli(f"shop {command} --help").out
    options = shop.commands.get(command, shop).params
    assert [each.name for each in options if isinstance(each, click.Option) and not each.help] == []
