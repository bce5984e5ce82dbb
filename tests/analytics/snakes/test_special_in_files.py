"""Files say special squares as people write them, and any other effect is refused."""

import json
import random
from dataclasses import asdict

import pytest
import yaml

from analytics import InputError
from analytics.snakes import BOARDS, Board, Game, Rules, read_board, read_game
from analytics.snakes.board import FINISHES
from analytics.snakes.board_files import parse, write_board
from analytics.snakes.board_files.saved_rules import SavedRules
from analytics.snakes.special import KINDS, Special
from tests.analytics.test_files import book_of
from tests.support.wording import phrase

GOOSE = BOARDS["goose"]
# Each has a ladder from 4 to 13, and a place for what square 22 says.
FORMS = [
    "4 13\n22 {}",
    "22,{}\n4,13",
    "Our board\nSquare 22: {}.\nLadder from 4 to 13",
    "22:{} 4>13",
    "4>13, 22 {}",
    "4>13\nSpecial squares:\n* 22 - {}",
    "4>13\n{}: 22",
    "square,effect\n4,+9\n22,{}",
    "action;square\n{};22\n+9;4",
    "square effect\n4 +9\n22 {}",
    "| from | to |\n|---|---|\n| 4 | 13 |\n| 22 | {} |",
    "type,from,to\nladder,4,13\n{},22,",
    "from,to,note\n4,13,\n22,,{}",
    '{{"4": 13, "22": "{}"}}',
    '{{"ladders": [[4, 13]], "special": {{"22": "{}"}}}}',
    '{{"ladders": [[4, 13]], "special": [[22, "{}"]]}}',
    '{{"ladders": [[4, 13]], "special": {{"{}": [22]}}}}',
    '{{"ladders": [[4, 13]], "{}": [22]}}',
    '[{{"from": 4, "to": 13}}, {{"square": 22, "kind": "{}"}}]',
    "ladders:\n  4: 13\nspecial:\n  22: {}",
    "JUMPS = {{4: 13}}\nSPECIAL_SQUARES = {{22:'{}'}}",
]


def game_in(data, **overrides):
    draft = parse(data.encode() if isinstance(data, str) else data)
    board = draft.board(**{"squares": 30} | overrides)
    return Game(board, draft.saved_rules().rules or Rules())


def read(data, **overrides):
    return game_in(data, **overrides).board


@pytest.mark.parametrize(
    ("words", "meaning"),
    [
        *((kind, kind) for kind in KINDS),
        *((Special(22, kind).says, kind) for kind in KINDS),
        ("Skip a turn", "miss"),
        ("LOSE A GO", "miss"),
        ("skip your next turn", "miss"),
        ("miss one turn", "miss"),
        ("miss two turns", "miss2"),
        ("lose 3 goes", "miss3"),
        ("miss your next two turns", "miss2"),
        ("wait one turn", "miss"),
        ("Throw again", "again"),
        ("go again", "again"),
        ("have another go", "again"),
        ("start over", 0),
        ("wait until another player lands here", "hold"),
        ("go back 3", 19),
        ("move 3 squares back", 19),
        ("Go back three squares", 19),
        ("go back to 3", 3),
        ("go back to square one", 1),
        ("go back 22", 0),
        ("go forward 5", 27),
        ("go forward 8 spaces", 30),
        ("go forward to 25", 25),
        ("go to 5", 5),
        ("back to start", 0),
        ("Go back to the start", 0),
    ],
)
def test_each_phrase_in_each_form(words, meaning):
    if isinstance(meaning, str):
        board = Board(30, {4: 13}, special={22: meaning})
    else:
        board = Board(30, {4: 13, 22: meaning})
    for form in FORMS:
        assert read(form.format(words)) == board, form


@pytest.mark.parametrize(
    "words",
    [
        "swap places",
        "wait",
        "wait until you roll a six",
        "go back",
        "skip",
        "miss some turns",
        "roll again twice",
        "miss a turn and go back 3",
        "never miss a turn",
        "miss 2",
    ],
)
def test_any_other_effect_is_refused_with_its_line_and_the_list(words):
    for form in FORMS:
        text = form.format(words)
        line = text[: text.index("22")].count("\n") + 1
        with pytest.raises(InputError, match=rf"Line {line}\b.*move again.*back to start"):
            read(text)


@pytest.mark.parametrize(
    "text",
    [
        "skip_turn: [21, 25]",
        "SKIP_TURNS = [21, 25]",
        "Miss a turn on 21 and 25",
        "miss a turn,21\nmiss a turn,25",
        "skip_turn:\n  - 21\n  - 25\nroll_again: []",
        "const skipTurnSquares = [\n  21,\n  25,\n];",
        "jumps = {}\nLOSE_TURN = {21, 25}  # miss a turn",
        "skip_turn: [21,  # the inn\n25]",
        "special: 21:miss, 25:miss",
        '{"special": "21:miss 25:miss"}',
        "square,type\n21,miss\n25.0,skip turn",
        "id,square,effect,says\n1,21,miss,miss a turn\n2,25,miss,",
        "21 miss\n25 miss\n21 miss a turn",
    ],
)
def test_a_board_may_have_only_special_squares(text):
    assert read(text) == Board(30, special={21: "miss", 25: "miss"})


@pytest.mark.parametrize(
    "aside",
    [
        "Action",
        "On 21 March 2024",
        "Special edition",
        "Square 30: winner",
        "Version 2 again",
        "# start, type",
    ],
)
def test_a_title_is_no_effect(aside):
    assert read(f"{aside}\n4>13\n28>1  # back to start") == Board(30, {4: 13, 28: 1})


def test_a_wrapped_list_holds_no_jump():
    board = read("skip_turn: [9, 12,\n  15, 20,\n  22, 25]\n4,13")
    assert (board.squares_of("miss"), board.jumps) == ([9, 12, 15, 20, 22, 25], ((4, 13),))


@pytest.mark.parametrize("text", ["Miss a turn: 9\n4>13", "miss,9\n4,13", "9 miss a turn\n4 13"])
def test_a_plain_jump_may_follow_a_special_square(text):
    assert read(text) == Board(30, {4: 13}, special={9: "miss"})


def test_a_workbook():
    special = [["square", "effect"], [9, "Miss a turn"]]
    assert read(book_of(about=[["Our board"]], ours=special)).special == ((9, "miss"),)
    with pytest.raises(InputError, match="tables on"):
        read(book_of(jumps=[[4, 13]], special=special))


def test_back_to_start_follows_the_start_that_is_used():
    text = "start: 1\n22 back to start"
    assert read(text).jumps == ((22, 1),)
    assert read(text, start=0).jumps == ((22, 0),)


def test_a_move_in_words_is_never_turned_round():
    text = "Ladders:\n4 13\nSnakes:\n6 17\n22 go back 3"
    assert read(text) == Board(30, {4: 13, 17: 6, 22: 19})


@pytest.mark.parametrize(
    ("text", "squares", "is_rule"),
    [
        ("roll again: yes", [], True),
        ("roll_again: 1", [], True),
        ("roll again,1", [], True),
        ("roll_again: 0", [], False),
        ("roll again: 26", [26], False),
        ("roll_again: [26]", [26], False),
        ("roll_again: [1]", [1], False),
        ("roll_again: [6, 26]", [6, 26], False),
        ("square 6: roll again", [6], False),
        ("6:again", [6], False),
        ("26 = roll again", [26], False),
        ("roll again: yes\nroll again: 26", [26], True),
    ],
)
def test_roll_again_is_a_rule_or_a_square(text, squares, is_rule):
    for jumps in ("4>13", "from,to\n4,13"):
        game = game_in(f"{jumps}\n{text}")
        assert (game.board.squares_of("again"), game.rules.roll_again) == (squares, is_rule)


def test_roll_again_as_a_key_and_as_a_cell():
    game = game_in('{"jumps": [], "roll_again": [26], "rules": {"roll_again": 1}}')
    assert game.board.squares_of("again") == [26] and game.rules.roll_again
    game = game_in("effect,square\nroll again,1\nroll again,6")
    assert game.board.squares_of("again") == [1, 6] and not game.rules.roll_again


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("4>13\n2 go back 3", phrase("Line 2", "past", "beginning")),
        ("start: 1\n3 go back 3", phrase("Line 2", "past", "beginning")),
        ("4>13\n28 go forward 5", phrase("Line 2", "33", "last square")),
        ("5 go back to 9", phrase("Line 1", "9", "not back")),
        ("5 go back 0", phrase("Line 1", "nowhere")),
        ("5 go back -3", "Line 1"),
        ("5 go back 1.5", "Line 1"),
        ("9 miss 12 turns", phrase("Line 1", "1 to 9", "12")),
        ("9 miss0", phrase("Line 1", "1 to 9")),
        ("4>13\n30 miss", phrase("Line 2", "finish")),
        ("4>13\n31 miss", phrase("Line 2", "last square")),
        ("4>13\n4 miss", phrase("Square 4", "line 1", "line 2")),
        ("4 hold\n4 go back 1", phrase("Square 4", "line 1", "line 2")),
        ("9, 22, 25 miss a turn", "Line 1"),
        ("4,13,miss a turn", "Line 1"),
        ("22,go back,3", "Line 1"),
        ("22\tgo back\t3", "Line 1"),
        ("miss,9,2", "Line 1"),
        ("Miss a turn:\n9, 22", phrase("Line 2", "one square")),
        ("Miss a turn:\n[[9, 22]]", phrase("not understood")),
        ("Swap places on 12\n4>13", phrase("Line 1", "not understood")),
        ("Land on 12 and swap\n4>13", phrase("Line 1", "not understood")),
        ("swap_places: [12]\n4>13", phrase("Line 1", "not understood")),
        ("skip_turns: 2\n4>13", phrase("Line 1", "not understood")),
        ("from,to,effect\n4,13,miss 2 turns", phrase("Line 2", "not understood")),
        ('{"jumps": [[4, 13]], "rules": {"roll_again": 3}}', phrase("Line 1", "yes")),
        ("9 miss\nswap places on 12", "Line 2"),
        ("If you land on 7, move again\n4>13", phrase("Line 1", "not understood")),
        ("26 roll again  # two dice", phrase("Line 1", "not understood")),
        ("4>13\nskip_turn: 1", "Line 2"),
        ("4>13\nroll again on 6", phrase("Line 2", "a roll", "square 6")),
        ("4>13\nroll_again: [1, 6]", phrase("Line 2", "a roll", "square 6")),
        ("roll again: 12\ndice: 2\n4>13", phrase("Line 1", "a roll", "square 12")),
        ("4>13\n6 = roll again", phrase("Line 2", "a roll", "square 6")),
        ("from,to\n4,13\n6: roll again", phrase("Line 3", "a roll", "square 6")),
        ('{"jumps": [], "rules": {"6": "roll again"}}', phrase("a roll or a square")),
        ("Miss a turn: 9, 22,\n25, 28", phrase("Line 2", "a jump, or squares")),
        ("3>17\nMiss a turn: 9 12\n22 28", phrase("Line 3", "a jump, or squares")),
        ("3>17\n# Back to start\n22, 28", phrase("Line 3", "a jump, or squares")),
        ("Special squares:\n\n9, 22", phrase("Line 3", "a jump, or squares")),
        ("# skip squares\n9, 22", phrase("Line 2", "a jump, or squares")),
        ("3>17\n22, 28  # hold", phrase("Line 2", "not understood")),
        ("Back to start\n22 28 12", phrase("Line 1", "which squares")),
        ("3>17\nMiss a turn\n9", phrase("Line 2", "which squares")),
        ("Miss a turn on 9,\n25, 28", phrase("Line 2", "a jump, or squares")),
        ("skip_turn: (9, 22,\n25, 28", phrase("Line 1", "never closed")),
        ("MISS_TURNS = [(19, 2), (21, 4)]", phrase("Line 1", "only squares")),
        ('{"skip_turn": [[21, 2]]}', phrase("Line 1", "only squares")),
        ("Miss a turn: 19 (2), 21 (3)", phrase("Line 1", "only squares")),
        ("Go back 3\n22, 25", phrase("Line 1", "which squares")),
        ("Go back:\n22 3", phrase("Line 1", "which squares")),
        ("Go forward:\n4, 5", phrase("Line 1", "which squares")),
        ("go_back = {22: 3}", phrase("Line 1", "which squares")),
        ("from,to,skip_turn\n4,13,yes", phrase("Line 2", "not understood")),
        ('[{"from": 4, "to": 13, "extra_turn": true}]', phrase("Line 1", "not understood")),
        ("square,effect,turns\n9,miss a turn,two", phrase("Line 2", "“two”", "square 9")),
        ("4>13\n9 Have a rest", phrase("“9 Have a rest”", "not understood")),
        ("skip_turn = {21: 2}", phrase("Line 1", "only squares")),
        ('{"jumps": [], "special": {"21": 2}}', phrase("“21: 2”", "not a special square")),
        ("square,effect,turns\n9,miss a turn,2", phrase("Line 2", "“2”", "square 9")),
        ("square,effect,also\n9,miss a turn,hold", phrase("Line 2", "“hold”", "square 9")),
        ("from,type,to\n22,go back,3", "Line 2"),
        ("from,to,hold\n4,13,21", phrase("Line 2", "not understood")),
        ("type,square,action\nladder,4,13", "a distance or a square"),
        ('{"jumps": [],\n"first_throws": [[3, 6, 31]]}', phrase("Line 2", "no room")),
        ('{"jumps": [],\n"first_throws": [[3, 7, 26]]}', phrase("Line 2", "1 to 6")),
        ("first_throws = [[3, 6, 26],\n[6, 3, 20]]", phrase("Line 2", "two squares")),
        ("first_throws = {9: 26}", phrase("Line 1", "list")),
    ],
)
def test_refusals(text, cause):
    with pytest.raises(InputError, match=cause):
        read(text)


def random_board(chance):
    squares, start = chance.randint(8, 120), chance.randint(0, 2)
    taken = chance.sample(range(1, squares), chance.randint(0, 7))
    cut = chance.randint(0, len(taken))
    ends = {square: chance.randint(min(start, 1), squares) for square in taken[:cut]}
    faces = chance.sample([(3, 6), (4, 5), (1, 1), (6, 6)], chance.randint(0, 2))
    return Board(
        squares,
        {square: end for square, end in ends.items() if square != end},
        chance.randint(0, 10),
        start,
        chance.choice(FINISHES),
        {square: chance.choice(KINDS) for square in taken[cut:]},
        [(*pair, chance.randint(1, squares)) for pair in faces],
    )


def test_any_board_comes_back_whole():
    chance = random.Random(0)
    for board in [*BOARDS.values(), *(random_board(chance) for _ in range(150))]:
        saved = SavedRules(Rules(dice=chance.randint(1, 3), roll_again=chance.random() < 0.5), 3, 8)
        draft = parse(write_board(board, saved).encode())
        assert (draft.board(), draft.saved_rules(), draft.notes) == (board, saved, [])
        printed = json.dumps(asdict(board))
        for text in (write_board(board), printed, yaml.safe_dump(json.loads(printed))):
            assert parse(text.encode()).board() == board, text


def test_what_is_written():
    assert json.loads(write_board(Board(5))).keys() & {"special", "first_throws"} == {"special"}
    written = json.loads(write_board(GOOSE))
    assert written["special"]["19"] == "miss"
    assert written["first_throws"] == [[3, 6, 26], [4, 5, 53]]


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(
    ("more", "rules"),
    [
        ({}, Rules(dice=2)),
        ({"dice": 2}, Rules(dice=2)),
        ({"knock_off": True}, Rules(dice=2, knock_off=True)),
        ({"dice": 1}, Rules(dice=1)),
    ],
)
def test_first_throws_bring_two_dice_unless_the_file_says(tmp_path, more, rules):
    file = tmp_path / "goose.json"
    file.write_text(json.dumps(asdict(GOOSE) | more))
    assert read_game(file) == Game(GOOSE, rules)
    if rules == Game(GOOSE).rules:
        assert read_board(file) == GOOSE
    else:
        with pytest.warns(UserWarning, match="read_game"):
            read_board(file)
