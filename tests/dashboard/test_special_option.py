"""--special, a built-in board's own rules, and --from on a square that stops a token."""

import json

import pytest

from analytics.snakes import BOARDS, Game, Rules, analyse
from tests.support.wording import says

GOOSE = BOARDS["goose"]
SMALL = "snakes analyse --squares 30 --finish bounce --players 1"


def special_of(figures):
    return dict(figures["board"]["special"])


@pytest.mark.parametrize(
    "options",
    [
        ["--jumps", "4>13 17>6", "--special", "9:miss 22:miss2 26:again 7:repeat 27:repeat"],
        ["--jumps", "4>13 17>6 9:miss", "--special", "22:Miss2, 26: again,7:repeat, 27:repeat"],
        ["--jumps", "4>13 17>6 9:miss 22 miss two turns, 26 roll again, 7:repeat 27:repeat"],
    ],
)
def test_the_reference_board(cli, options):
    assert cli.json(SMALL, *options)["mean_rounds"] == pytest.approx(14.308788826, abs=1e-8)


def test_it_may_be_given_twice(cli):
    figures = cli.json(f"{SMALL} --jumps none --special 9:miss --special 7:hold")
    assert special_of(figures) == {7: "hold", 9: "miss"}


def test_a_blank_board_needs_jumps_none(cli):
    assert special_of(cli.json(f"{SMALL} --jumps none --special 9:miss")) == {9: "miss"}
    assert says(cli.refused(f"{SMALL} --special 9:miss"), "past", "last square")


def test_it_adds_to_a_board_and_wins_with_a_notice(cli):
    done = cli("snakes analyse goose --players 1 --json --special 19:miss2,20:again,31:hold")
    assert special_of(json.loads(done.out)) == dict(GOOSE.special) | {19: "miss2", 20: "again"}
    assert says(done.err, "--special", "19", "in place of") and "31" not in done.err


def test_it_adds_to_a_file_or_clears_it(cli, tmp_path):
    file = tmp_path / "board.txt"
    file.write_text("4 13\n9 miss a turn")
    assert special_of(cli.json(f"{SMALL} --special 7:repeat", file)) == {7: "repeat", 9: "miss"}
    assert special_of(cli.json(f"{SMALL} --special none", file)) == {}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("9:swap", ["--special", "repeat", "hold", "“swap”"]),
        ("9", ["--special", "9:miss"]),
        ("x:miss", ["--special", "“x”"]),
        ("9:miss,9:hold", ["9", "both"]),
        ("19:miss", ["19", "snake"]),
        ("60:miss", ["60", "finish"]),
    ],
)
def test_refusals(cli, text, cause):
    assert says(cli.refused("snakes analyse --special", text), *cause)


@pytest.mark.parametrize(
    ("options", "rules"),
    [
        ("", Rules(dice=2)),
        ("--no-saved-rules", Rules(dice=2)),
        ("--roll-again", Rules(dice=2, roll_again=True)),
        ("--dice 1", Rules(dice=1)),
    ],
)
def test_a_built_in_board_brings_its_dice(cli, options, rules):
    done = cli(f"snakes analyse goose --players 1 --json {options}")
    assert json.loads(done.out)["mean_rounds"] == analyse(Game(GOOSE, rules, 1)).length.mean
    assert ("first throws" in done.err) == (rules.dice == 1)


def test_the_printed_board_loads_as_a_file(cli, tmp_path):
    figures = cli.json("snakes analyse goose --players 1")
    (tmp_path / "goose.json").write_text(json.dumps(figures["board"]))
    assert cli.json("snakes analyse --players 1", tmp_path / "goose.json") == figures


def test_an_unknown_board_lists_them_all(cli):
    assert says(cli.refused("snakes analyse ludo"), *BOARDS)


@pytest.mark.parametrize(
    ("squares", "notices"),
    [
        ("3,7", []),
        ("9,15", [["9", "just landed", "miss 2 turns"], ["15", "held"]]),
        ("15,15", [["15", "freed"], ["15", "held"]]),
    ],
)
def test_a_token_that_waits_is_told_of(cli, squares, notices):
    board = "--squares 20 --jumps none --special 7:again,9:miss2,15:hold"
    told = cli(f"snakes analyse {board} --from {squares}").err.splitlines()
    assert all(says(line, *words) for line, words in zip(told, notices, strict=True))
