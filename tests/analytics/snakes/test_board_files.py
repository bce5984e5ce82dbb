import pandas as pd
import pytest

from analytics import InputError
from analytics.snakes import BOARDS, Board, Game, Rules, analyse, read_board
from analytics.snakes.board_files import parse, write_board
from tests.support.wording import phrase, says

SMALL = Board(30, [(2, 15), (6, 21), (19, 4), (24, 9)])


def read(text):
    return parse(text.encode()).board(squares=30)


@pytest.mark.parametrize(
    "text",
    [
        "2>15 6>21 19>4 24>9",
        "Ladder from 2 to 15\nLadder from 6 to 21\nSnake from 19 to 4\nfrom 24 to 9",
        "2-15; 6-21; 19-4; 24-9",
        "2 → 15\n6 => 21\n19 to 4\n24: 9",
        "Ladders: 2->15, 6->21\nSnakes: (19, 4), (24, 9)",
        "Our board, 2024\n\nladders\n2 15\n6 21\nchutes\n4 19\n9 24",
        "2,15,L\n6,21,L\n19,4,S\n24,9,S",
        "2.0;15,0\n6;21\n19;4\n24;9",
        "From To\n2 15\n6 21\n19 4\n24 9",
        "Note\tEND\tStart\nx\t15\t2\n\t21\t6\ny\t4\t19\n\t9\t24",
        "type,square,effect\nladder,2,+13\nladder,6,15\nsnake,19,15\nsnake,24,−15",
        '{"2": 15, "6": 21, "19": 4, "24": "9"}',
        '[{"from": 2, "to": 15}, [6, 21], {"head": 19, "tail": 4}, [24.0, 9]]',
        "JUMPS = {2:15, 6:21,\n         19:4, 24:9}",
        "Our board\n```python\nmoves = [(2, 15), (6, 21),  # up\n (19, 4), (24,\n 9)]\n```",
        "const ladders = {2: 15, 6: 21};\nconst snakes = [{from: 19, to: 4}, {from: 24, to: 9}];",
        "jumps:\n  - from: 2\n    to: 15\n  - {from: 6, to: 21}\n  - [19, 4]\n  - 24 -> 9",
        "**Ladders**\n- 2 to 15\n- 6 to 21\n\nChutes (low end first):\n* 4 19\n* 9 24",
        "Ladders (start, end)\n2 15\n6 21\nSnakes: head to tail:\n19 4\n24 9",
        "Snakes and Ladders, 10x10, 2 players, 21 March 2024\n2>15 6>21 19>4 24>9",
        "name,from,to\nLadder #1,2,15\nLadder #2,6,21\nSnake #1,4,19\nSnake #2,9,24",
        "item,from,to\nladder,2,15\nladder,6,21\nsnake,4,19\nsnake,9,24",
        "2,15 # ladder\n6,21 # ladder\n4,19 # snake\n9,24 # snake",
        "Here are the snakes:\n19,4\n24,9\n# and ladders\n2,15\n6,21",
        "Ladders 2 to 15 and 6 to 21. Snakes 19 to 4 and 24 to 9.",
        "2 ladders, 2 snakes\n# Squares are numbered 1 to 30\ncol1,col2\n2,15\n6,21\n19,4\n24,9",
        "Position,New position,hits,share\n2,15,120,0.12\n6,21,,\n19,4,,\n24,9,,",
        "Start,Finish\n2,15\n6,21\n19,4\n24,9",
        "Ladders\tSnakes\n2-15\t19-4\n6-21\t24-9",
        "n = 30\nexport const LADDER_POSITIONS = {2: 15, 6: 21};\nsnakes = {19: 4, 24: 9}",
        "jumps:\n- - 2\n  - 15\n- - 6\n  - 21\n- - 19\n  - 4\n- - 24\n  - 9",
        "snake tail,snake head\n15,2\n21,6\n4,19\n9,24",
        "id,from,to,length\n1,2,15,13\n2,6,21,15\n3,19,4,-15\n4,24,9,-15",
    ],
)
def test_respellings(text):
    assert read(text) == SMALL


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "No snakes or ladders"),
        ("2,fifteen\n6,21", "Line 1: “fifteen”"),
        ("two,15\n6,21", "Line 1: “two”"),
        ("from,to\n2,15\n6", "Line 3: .* both ends"),
        ("1,2,15\n2,6,21", "a table headed from,to"),
        ("from,to\n2,15\n#DIV/0!,21", "Line 3: “#DIV/0!”"),
        ("from,to\n2,15,19,4", phrase("more cells", "header")),
        ("Lader 2-15\n6-21", "Line 1: “Lader”"),
        ("2,15.5", "not a whole number"),
        ("19,-15", "not “-15”"),
        ("type,from,to\nrope,2,15", phrase("neither", "snake", "ladder")),
        ('{"snakes": {"19": 4, "19": 5}}', phrase("Square 19", "two jumps")),
        ('{"snakes": [[19, 4]], "portals": [[2, 9]]}', "“portals.* may hold a jump"),
        ('{"snakes": [[19, NaN]]}', "not a number"),
        ('{"snakes": [[19, 4]', "not valid as JSON"),
        ("[" * 100_000, phrase("Line 1", "nested", "limit", "20")),
        ("JUMPS = {2:15, 6:21,", phrase("Line 1", "not valid")),
        ("JUMPS = {2:15,\n #REF!:21,\n 19:4}", "Line 2"),
        ("19:4, 24:9}", "brackets do not match"),
        ("feet = [2, 6]\nends = [15, 21]", "Line 1"),
        ("ladder_lengths = {2: 13}\nsnakes = {19: 4}", "Line 1: .* by their lengths"),
        ('{"size": 30, "from": 2, "to": 15}', "No snakes or ladders"),
        ("Leiter von 2 nach 15\n19 4", phrase("Line 1", "may hold", "jump")),
        ("two 15\n19 4", "Line 1: “two”"),
        ("#1 2>15\n19>4", phrase("Line 1", "may hold", "jump")),
        ("2>15  # 6>21", phrase("Line 1", "may hold", "jump")),
        ("square,steps\n2,13", "Line 1: .* by their lengths"),
        ("from,to,snake from,snake to\n2,15,19,4", phrase("Line 2", "“19 and 4”", "another jump")),
        ("from,to,note\n2,15,also 19>4", "Line 2: .* another jump"),
        ('from,to,note\n2,15,"oh\n19,4,no', phrase("Line 2", "unclosed")),
        ("type,from,to\nladder,,\nsnake,19,4", "Line 2: .* both ends"),
        ("Chutes: 4-19,\n9-24", phrase("Line 1", "snake at 4", "up")),
        ("2>15 L, 19>4 S", "not a jump"),
        ("2-15 L, 4-19 S, 9-24 S", "not a jump"),
        ("Snakes:\n4-19\n\n2-15", phrase("Line 2", "snake at 4", "up")),
        ("L 3 9\nSnakes:\n4-19\n# Short ladders\n2-15", phrase("Line 3", "snake at 4", "up")),
        ("2 +13\n6 +15", "a distance or a square"),
        ("15 from 2", "Line 1"),
        ("Snakes and Ladders 1-30\n2>15", phrase("Line 1", "may hold", "jump")),
        ("Our board\nLadders (start, length):\n2,13", "Line 2: .* by their lengths"),
        ("# square, steps\n2,13", "Line 1: .* by their lengths"),
        ("2 up 13", "a distance or a square"),
        ("top,bottom\n15,2\n19,4", "Line 1"),
        ("easy_ladders = {2: 15}\nhard_ladders = {6: 21}", phrase("Line 2", "second ladder list")),
        ("/* old:\n3, 22\n*/\n2>15", phrase("Line 1", "begins", "comment")),
        ("2 15>6>21", "not a jump"),
        ("start: -1\n2>15", "Line 1"),
    ],
    ids=lambda value: value[:30] if isinstance(value, str) else None,
)
def test_refusals(text, cause):
    with pytest.raises(InputError, match=cause):
        read(text)


def test_the_size_is_never_guessed_and_the_file_may_say_it():
    with pytest.raises(InputError, match="--squares"):
        parse(b"2>15").board()
    board = parse(b"# squares: 40\nstart = 1\nfinish,bounce\n2>40").board()
    assert board == Board(40, [(2, 40)], start=1, finish="bounce")


@pytest.mark.parametrize(
    ("text", "note"),
    [
        ("Our board, 2024\n2>15", ["Line 1", "“Our board, 2024”", "left out"]),
        ("2>15  # since 2024", ["Line 1", "“# since 2024”", "left out"]),
        ("from,to,times used\n2,15,7\n6,21,3", ["column", "“times used”", "left out"]),
        ('{"version": 3, "jumps": [[2, 15]]}', ["Line 1", "“version: 3”", "left out"]),
        ("squares: 40\n2>15", ["“squares: 40”", "30", "used"]),
    ],
)
def test_a_number_that_is_not_used_is_named(tmp_path, text, note):
    (tmp_path / "board").write_text(text)
    with pytest.warns(UserWarning) as told:
        assert (2, 15) in read_board(tmp_path / "board", squares=30).jumps
    [warning] = told
    assert says(str(warning.message), *note)


def test_rows_and_columns_give_the_size():
    board = parse(b'{"rows": 5, "columns": 6, "snakes": [[19, 4]]}').board()
    assert (board.squares, board.width) == (30, 6)


@pytest.mark.parametrize("path", [None, 3, b"2>15", "", ".", "2>15 19>4", "a\0b"])
def test_what_is_no_file_is_refused(path):
    with pytest.raises(InputError, match="Cannot read"):
        read_board(path, 30)


def test_the_pasted_reference_boards(shared):
    for case in pd.read_csv(shared / "pasted_boards" / "expected.csv").itertuples():
        try:
            board = read_board(shared / "pasted_boards" / case.file, 30)
        except InputError as refusal:
            assert case.must == "read or refuse"
            assert str(refusal).startswith("Line ") and "2>15" in str(refusal)
        else:
            assert analyse(Game(board, players=1)).length.mean == pytest.approx(12.081683787)


@pytest.mark.parametrize("board", [*BOARDS.values(), Board(5)])
def test_a_saved_board_loads_again(board):
    assert parse(write_board(board).encode()).board() == board


@pytest.mark.filterwarnings("ignore:Every snake", "ignore:Line 1")
def test_the_good_reference_files(shared):
    files = list((shared / "boards" / "good").iterdir())
    assert {read_board(file, 60, 1) for file in files} == {BOARDS["family"]}


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("two_jumps_from_one_square", r"Square 19.*line 3.*line 4"),
        ("snake_on_last_square", phrase("square 60", "finish")),
        ("off_the_board", phrase("75", "past", "last square")),
        ("wall_of_snakes", phrase("nobody", "pass", "31 to 36")),
        ("trap_beside_a_way_out", phrase("misses", "ladder at 2", "never finish")),
        ("loop_when_chained", "loop 5, 20 and 12"),
        ("ladder_going_down", phrase("ladder at 36", "down", "other", "up")),
        ("not_a_number", "Line 3: “four”"),
    ],
)
def test_the_bad_reference_files(shared, name, cause):
    with pytest.raises(InputError, match=cause):
        analyse(Game(read_board(shared / "boards/bad" / f"{name}.csv", 60, 1), Rules(chain=True)))
