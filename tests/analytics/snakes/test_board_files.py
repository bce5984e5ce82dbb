import pytest

from analytics import InputError
from analytics.snakes import BOARDS, Board, Game, Rules, analyse, read_board
from analytics.snakes.board_files import parse, write_board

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
        ("1,2,15\n2,6,21", "name the columns"),
        ("from,to\n2,15\n#DIV/0!,21", "Line 3: “#DIV/0!”"),
        ("from,to\n2,15,19,4", "more cells than the header"),
        ("Lader 2-15\n6-21", "Line 1: “Lader”"),
        ("2,15.5", "not a whole number"),
        ("19,-15", "not “-15”"),
        ("type,from,to\nrope,2,15", "neither a snake nor a ladder"),
        ('{"snakes": {"19": 4, "19": 5}}', "Square 19 starts two jumps"),
        ('{"snakes": [[19, 4]], "portals": [[2, 9]]}', "“portals” is not understood"),
        ('{"snakes": [[19, NaN]]}', "not a number"),
        ('{"snakes": [[19, 4]', "not valid JSON"),
        ("[" * 100_000, "nested deeper"),
    ],
    ids=lambda value: value[:30],
)
def test_refusals(text, cause):
    with pytest.raises(InputError, match=cause):
        read(text)


def test_the_size_is_never_guessed_and_the_file_may_say_it():
    with pytest.raises(InputError, match="--squares"):
        parse(b"2>15").board()
    board = parse(b"# squares: 40\nstart = 1\nfinish,bounce\n2>40").board()
    assert board == Board(40, [(2, 40)], start=1, finish="bounce")


@pytest.mark.parametrize("board", [*BOARDS.values(), Board(5)])
def test_a_saved_board_loads_again(board):
    assert parse(write_board(board).encode()).board() == board


def test_the_good_reference_files(shared):
    files = list((shared / "boards" / "good").iterdir())
    assert {read_board(file, 60, 1) for file in files} == {BOARDS["family"]}


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("two_jumps_from_one_square", r"Square 19.*line 3.*line 4"),
        ("snake_on_last_square", "square 60 is the finish"),
        ("off_the_board", "75 is past the last square"),
        ("wall_of_snakes", "nobody can pass squares 31 to 36"),
        ("trap_beside_a_way_out", "misses the ladder at 2 can never finish"),
        ("loop_when_chained", "loop 5, 20 and 12"),
        ("ladder_going_down", "ladder at 36 goes down while the other goes up"),
        ("not_a_number", "Line 3: “four”"),
    ],
)
def test_the_bad_reference_files(shared, name, cause):
    with pytest.raises(InputError, match=cause):
        analyse(Game(read_board(shared / "boards/bad" / f"{name}.csv", 60, 1), Rules(chain=True)))
