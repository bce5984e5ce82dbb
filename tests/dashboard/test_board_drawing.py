import random
import re
from dataclasses import replace

import numpy as np
import pytest

from analytics.snakes import BOARDS, Board, Game, Rules, analyse, maps
from analytics.snakes.designer import Designer, wish
from analytics.snakes.exact import QUICK
from analytics.snakes.outlook import PACE
from analytics.snakes.special import KINDS
from dashboard.snakes.figures import drawing, miniature
from dashboard.snakes.figures.courses import courses
from dashboard.snakes.figures.printable import printable
from dashboard.ui import words
from tests.support.inspection import THEMES, Inspection
from tests.support.wording import says

AWKWARD = {
    "one column": Board(12, {1: 12, 2: 9, 3: 4, 11: 1, 10: 3, 6: 5, 7: 11}, width=1, start=1),
    "one row": Board(20, {1: 20, 2: 3, 19: 1, 5: 4, 6: 15, 15: 6}, width=20),
    "one end": Board(25, {s: 13 for s in range(1, 25) if s != 13}, width=5),
    "a chain": Board(16, {s: s + 1 for s in range(1, 16)}, width=4, start=1),
    "to square 0": Board(9, {1: 0, 2: 0, 8: 0}, width=3),
    "long numbers": Board(120, {112: 101, 113: 120, 119: 112, 100: 111, 99: 100}, 6, start=112),
    "two squares": Board(2, {1: 2}, start=1),
    "every kind": Board(
        20, {1: 5, 19: 4, 18: 1}, 4, special=zip(range(2, 18), KINDS, strict=False)
    ),
    "a special start": Board(120, {119: 112}, 6, start=112, special={112: "miss2", 110: "miss9"}),
}


def random_board(seed):
    generator = random.Random(seed)
    squares = 400 if seed % 10 == 0 else generator.randint(4, 130)
    starts = generator.sample(range(1, squares), generator.randint(1, min(squares - 1, 60)))
    ends = {start: generator.randint(1, squares) for start in starts}
    jumps = {start: end for start, end in ends.items() if start != end}
    return Board(squares, jumps, seed % 20 + 1, generator.choice([0, 1, starts[0]]))


def with_special_squares(board, seed):
    generator = random.Random(seed)
    plain = sorted(set(range(1, board.squares)) - {jump.start for jump in board.jumps})
    squares = generator.sample(plain, len(plain) // 2)
    return replace(board, special={square: generator.choice(KINDS) for square in squares})


def assert_readable(board, theme="light"):
    seen = Inspection(board, drawing.draw(board), theme)
    assert seen.faults_of_starts("head") == []
    assert seen.faults_of_writing() == []
    assert seen.faults_of_starts("foot") == []
    expected = {square: [str(square)] for square in range(1, board.squares + 1)}
    expected.setdefault(board.start, []).append("Start")
    expected[board.squares].append("Finish")
    for start, end in board.jumps:
        expected[start].append(str(end or "Start"))
    for special in board.special:
        if special.square != board.start:
            expected[special.square] += special.says.capitalize().split()
        if special.missed > 1:
            expected[special.square].append(str(special.missed))
    assert seen.words() == expected


@pytest.mark.slow
@pytest.mark.parametrize("theme", THEMES)
@pytest.mark.parametrize("name", [*BOARDS, *AWKWARD])
def test_nothing_is_covered(name, theme):
    assert_readable((BOARDS | AWKWARD)[name], theme)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(20))
def test_nothing_is_covered_on_a_random_board(seed):
    assert_readable(random_board(seed), list(THEMES)[seed % 2])


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(1, 9))
def test_nothing_is_covered_on_a_random_board_with_special_squares(seed):
    assert_readable(with_special_squares(random_board(seed), seed), list(THEMES)[seed % 2])


@pytest.mark.parametrize("faint", [False, True])
def test_each_kind_has_a_pictogram_of_its_own_that_no_token_covers(faint):
    def badge(kind, tokens=()):
        board = Board(4, width=2, start=1, special={2: kind})
        seen = Inspection(board, drawing.draw(board, drawing.tokens(board, tokens), faint=faint))
        top_right = [(x, y) for x in range(37, 56) for y in range(3, 19)]
        return frozenset(at for at in top_right if min(seen.colour(2, *at)) > 250)

    kinds = ("miss", "miss2", "miss3", "again", "repeat", "hold")
    pictograms = {kind: badge(kind) for kind in kinds}
    assert len(set(pictograms.values())) == len(kinds) and all(pictograms.values())
    assert badge("hold", [2, 2]) == pictograms["hold"]


@pytest.mark.parametrize("theme", THEMES)
def test_no_badge_is_in_the_way_of_a_heat_map(theme):
    board = AWKWARD["every kind"]
    drawn = drawing.heat(board, np.linspace(100, 999, board.squares + 1), words.amount)
    assert Inspection(board, drawn, theme).faults_of_writing() == []


def test_special_squares_are_counted_in_the_label_and_marked_in_the_miniature():
    goose = BOARDS["goose"]
    assert says(re.search('aria-label="(.*?)"', drawing.draw(goose))[1], "63", "16 special")
    plain = replace(goose, special=())
    assert miniature.draw(goose).count("<rect") - miniature.draw(plain).count("<rect") == 16


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(12))
def test_nothing_is_covered_on_a_designed_board(seed):
    blank = Board(100, width=10) if seed % 3 == 2 else replace(BOARDS["family"], jumps=())
    ten_minutes = wish(None, 10, None, PACE)
    assert_readable(Designer(Game(blank), 7, 7, seed, QUICK).find(ten_minutes).board)


@pytest.mark.parametrize("seed", range(20))
def test_each_jump_runs_between_its_squares_and_stays_in_the_picture(seed):
    board = random_board(seed)
    height = (board.rows + (board.start == 0)) * drawing.CELL
    for jump, line in courses(board).items():
        for square, point in zip(jump, line[[0, -1]], strict=True):
            off = point - drawing.centre(board, square)
            assert max(abs(off.real), abs(off.imag)) < drawing.CELL / 4
        assert line.real.min() > 4 and line.real.max() < board.width * drawing.CELL - 4
        assert line.imag.min() > 4 and line.imag.max() < height - 4


@pytest.mark.slow
@pytest.mark.parametrize("theme", THEMES)
@pytest.mark.parametrize("count", range(1, 9))
def test_tokens_cover_no_writing_and_can_be_read(count, theme):
    for start, square in ((0, 0), (1, 1), (1, 5), (1, 6)):
        board = Board(6, width=3, start=start)
        drawn = drawing.draw(board, drawing.tokens(board, [square] * count))
        seen = Inspection(board, drawn, theme)
        assert seen.faults_of_writing() == []
        assert seen.words()[square][-count:] == [str(seat + 1) for seat in range(count)]


@pytest.mark.slow
@pytest.mark.parametrize("theme", THEMES)
@pytest.mark.parametrize("name", BOARDS)
def test_a_heat_map_can_be_read(name, theme):
    board = BOARDS[name]
    drawn = drawing.heat(board, maps.rounds_after_landing(Game(board)).values, words.amount)
    assert Inspection(board, drawn, theme).faults_of_writing() == []


@pytest.mark.parametrize("theme", THEMES)
@pytest.mark.parametrize("at_finish", [0, 0.9])
def test_on_a_heat_map_the_finish_has_the_shade_of_no_value(at_finish, theme):
    board = Board(4, width=4, start=1)
    values = np.array([0, 0, 0, 0.1, at_finish])
    seen = Inspection(board, drawing.heat(board, values, words.percent), theme)
    start, empty, shaded, finish = (seen.colour(square, 55, 25) for square in range(1, 5))
    assert start == empty == finish != shaded


def test_a_snake_keeps_its_colour_when_other_jumps_go():
    def colours(board):
        signs = r'"A snake from (\d+) to \d+"><rect[^>]* fill="(#\w+)"'
        return dict(re.findall(signs, drawing.draw(board)))

    board = BOARDS["classic"]
    before = colours(board)
    assert len(before) == 10 and len(set(before.values())) > 3
    for gone in board.jumps:
        after = colours(replace(board, jumps=set(board.jumps) - {gone}))
        assert after == {head: skin for head, skin in before.items() if head != str(gone.start)}


@pytest.mark.parametrize("jumps", [{}, {3: 9}, {9: 3}, {3: 9, 8: 2}])
def test_a_printed_board_explains_only_the_jumps_that_it_has(jumps):
    game = Game(Board(12, jumps), players=8)
    sheet = printable(game, analyse(game), 5)
    assert ("climb" in sheet.lower()) == (3 in jumps)
    assert ("slide" in sheet.lower()) == any(end < start for start, end in jumps.items())
    assert says(sheet, "8 players", "rounds")


def printed_words(game):
    sheet = printable(game, analyse(game), 10)
    return re.sub("<svg.*?</svg>", "", sheet)


def test_the_printed_goose_has_its_key_its_first_throws_and_the_chance_of_no_winner():
    sheet = printed_words(Game(BOARDS["goose"]))
    assert says(sheet, "<h1>", "Goose") and "Roll again" not in sheet
    assert says(sheet, "Miss a turn", "19") and says(sheet, "Wait for help", "31", "52")
    assert says(sheet, "Move again", "same") and says(sheet, "3", "6", "26", "4", "5", "53")
    assert says(sheet, "nobody wins") and says(sheet, "2 players", "23%")


def test_a_print_leaves_out_first_throws_that_are_not_in_force():
    assert "From the start" not in printed_words(Game(BOARDS["goose"], Rules(dice=1), players=1))
