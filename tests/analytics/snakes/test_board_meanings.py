"""What a board's file says of the game is used or refused, and never misread."""

import csv
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from analytics import InputError
from analytics.snakes import Board, Game, Rules, analyse, read_board, read_game
from tests.analytics.snakes.test_properties import games
from tests.support.wording import phrase, says

JUMPS = "\n3>17\n25>8"
SMALL = Board(30, {3: 17, 25: 8})
# Each file, and one player's mean rounds or the cause of its refusal.
VARIANTS = {
    "move_column.csv": ("square,move\n3,17\n8,21\n", ["distance", "or", "square"]),
    "zero_for_no_jump.csv": (
        "from,to\n2,0\n3,17\n4,0\n8,21\n12,24\n19,5\n26,10\n28,14\n",
        ["0", "no jump"],
    ),
    "two_dice.json": (
        '{"squares": 50, "dice": 2, "ladders": [[6, 20]], "snakes": [[44, 15]]}\n',
        8.038926657,
    ),
    "comments_repeat_jumps.py.txt": (
        "squares = 30\njumps = {\n    3: 17,  # 3 climbs to 17\n    25: 8,  # 25 slides to 8\n}\n",
        10.079492051,
    ),
    "effects.csv": (
        "square,effect\n4,+9\n9,miss a turn\n17,-11\n22,miss a turn\n26,roll again\n",
        9.901685395,
    ),
    "go_back.txt": ("squares: 30\n4 13\n17 6\n22 go back 3\n", 9.921366562),
}


@pytest.fixture
def file(tmp_path):
    def holding(text):
        (tmp_path / "board").write_text(text, "utf-8")
        return tmp_path / "board"

    return holding


@pytest.mark.parametrize(("text", "outcome"), VARIANTS.values(), ids=VARIANTS)
def test_the_reference_variants(cli, file, text, outcome):
    command = "snakes analyse --players 1" + ("" if "squares" in text else " --squares 30")
    if isinstance(outcome, list):
        assert says(cli.refused(command, file(text)), *outcome)
        return
    game = read_game(file(text), None if "squares" in text else 30)
    assert cli.json(command, file(text))["mean_rounds"] == pytest.approx(outcome, abs=1e-9)
    assert analyse(Game(game.board, game.rules, 1)).length.mean == pytest.approx(outcome, abs=1e-9)


def test_those_are_all_the_reference_variants(shared):
    folder = shared / "board_variants"
    for row in csv.DictReader((folder / "expected.csv").read_text().splitlines()):
        text, outcome = VARIANTS[row["file"]]
        assert (folder / row["file"]).read_text() == text
        if isinstance(outcome, list):
            assert "refuse" in row["must"]
        else:
            assert outcome == float(row["mean_rounds"])


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(
    ("text", "rules"),
    [
        ("Dice: 2" + JUMPS, Rules(dice=2)),
        ("# dice: 2" + JUMPS, Rules(dice=2)),
        ("dice: 2d4  # two dice" + JUMPS, Rules(4, 2)),
        ('{"die": "D8", "jumps": [[3, 17], [25, 8]]}', Rules(die=8)),
        ("Die sides;8\nfrom;to\n3;17\n25;8", Rules(die=8)),
        ("from,to,dice\n3,17,2\n25,8,", Rules(dice=2)),
        ("NUM_DICE = 2  # 2 dice\nJUMPS = {3: 17, 25: 8}", Rules(dice=2)),
        ("rules:\n  dice: 4\n  die: 3\njumps:\n  3: 17\n  25: 8", Rules(3, 4)),
        (JUMPS + "\nRoll again: yes\nthree sixes = void", Rules(6, 1, True, "void")),
        ('{"knockOff": true, "jumps": [[3, 17], [25, 8]]}', Rules(knock_off=True)),
        ("3>17  # climbs 14, from 3 to 17\n25 8 // 25 to 8", Rules()),
        ("from,to\n3,17 # 3 climbs to 17\n25,8 # 25, then 8", Rules()),
        ("square,move\n3,14\n25,-17", Rules()),
        ("type,square,effect\nladder,3,14\nsnake,25,17", Rules()),
    ],
)
def test_what_is_understood_is_used(file, text, rules):
    assert read_game(file(text), 30) == Game(SMALL, rules)


@pytest.mark.parametrize(
    "comment", ["two dice", "must land exactly", "you need a six to start", "miss a turn"]
)
def test_a_comment_that_states_a_rule_is_never_passed_over(file, comment):
    for text in (f"# {comment}{JUMPS}", f"{JUMPS} # {comment}"):
        with pytest.raises(InputError, match=comment):
            read_game(file(text), 30)


@settings(max_examples=40)
@given(games(), st.sampled_from(["{}: {}", "{} = {}", "{},{}", "# {}: {}"]))
def test_rules_are_read_as_lines_and_as_keys(tmp_path_factory, game, form):
    board, path = game.board, tmp_path_factory.mktemp("rules") / "board"
    keys = {"squares": board.squares, "start": board.start, "finish": board.finish}
    keys |= vars(game.rules) | {"players": game.players}
    lines = [form.format(*pair) for pair in keys.items()] + [f"{a} {b}" for a, b in board.jumps]
    for text in ("\n".join(lines), json.dumps(keys | {"jumps": board.jumps})):
        path.write_text(text)
        assert read_game(path) == game


@pytest.mark.filterwarnings("ignore:Line", "ignore:The column")
@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("max turns: 50" + JUMPS, phrase("Line 1", "“max turns: 50”", "not understood")),
        ("from,to,,\n3,17,dice,2\n25,8", phrase("“dice 2”", "not understood")),
        ("from,to,note\n3,17,and roll again\n25,8", "not understood"),
        ("n = 30" + JUMPS, phrase("“n = 30”", "not understood")),
        ("Played with two dice" + JUMPS, "not understood"),
        ("dice: two" + JUMPS, "not understood"),
        ("An exact roll wins" + JUMPS, "not understood"),
        ("# DICE = 2" + JUMPS, "not understood"),
        ("dice: 6" + JUMPS, "the dice or their faces"),
        ("roll again: 6" + JUMPS, "may be a roll"),
        ('{"jumps": [[3, 17], [25, 8]],\n"bonus": 2000}', "Line 2: “bonus: 2000”"),
        ('{"jumps": [[3, 17], [25, 8]], "mustLandOnLast": true}', "not understood"),
        ('{"jumps": [[3, 17], [25, 8]], "rules": {"twice": "often"}}', "not understood"),
        ('{"jumps": [[3, 17], [25, 8]], "dice": {"count": 2}}', "not a number"),
    ],
)
def test_what_may_be_a_rule_is_refused_unless_only_the_board_is_wanted(file, text, cause):
    for read in (read_board, read_game):
        with pytest.raises(InputError, match=cause):
            read(file(text), 30)
    assert read_board(file(text), 30, saved_rules=False) == SMALL


@pytest.mark.parametrize(
    "text",
    [
        "A dice game for one six-sided die" + JUMPS,
        "Die Leitern" + JUMPS,
        "Version: 2" + JUMPS,
        '{"name": "Level 3", "id": 7, "theme": "jungle", "jumps": [[3, 17], [25, 8]]}',
    ],
)
def test_a_description_is_only_left_out(file, text):
    with pytest.warns(UserWarning, match="left out"):
        assert read_game(file(text), 30) == Game(SMALL)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("type,square,move\nladder,3,17\nsnake,25,8", phrase("Line 2", "distance", "or", "square")),
        ("square,effect\n3,17\n25,2", "a distance or a square"),
        ('[{"square": 3, "move": 17}]', "a distance or a square"),
        ("{2: 0, 3: 17}", "may mean no jump"),
        ("Ladders:\n2 0\n3 17", "may mean no jump"),
        ("3>17  # 3 to 18", "may hold a jump"),
        ("from,to\n3,17 # and 25 to 8", "may hold a jump"),
        ("dice: 2\ndice: 3" + JUMPS, "given twice"),
        (
            "".join(" " * n + "- a: 1\n" + " " * n + "  b:\n" for n in range(0, 90, 3)),
            "limit of 20",
        ),
    ],
    ids=lambda value: value[:30] if isinstance(value, str) else None,
)
def test_what_could_mean_two_things_is_refused(file, text, cause):
    with pytest.raises(InputError, match=cause):
        read_board(file(text), 30)


@pytest.mark.parametrize("text", ["19>0", "snake 19 0", '{"snakes": [[19, 0]]}'])
def test_a_snake_may_still_leave_the_board(file, text):
    assert read_board(file(text), 30).jumps == ((19, 0),)
