"""A refusal names the true cause, and a quick game is not taken for a slow one."""

import numpy as np
import pytest
from pytest import approx
from scipy import sparse
from scipy.sparse.linalg import spsolve

from analytics import InputError
from analytics.snakes import Board, Game, Rules, analyse, design, elimination, simulate
from analytics.snakes.analysis import Analyst
from analytics.snakes.exact import Effort
from analytics.snakes.maps import rounds_after_landing
from tests.support.wording import phrase

WALL = dict.fromkeys(range(11, 17), 1)


def sixes_only(first, last):
    """Snakes that send all but a run of sixes back to the square `first`."""
    return {square: first for square in range(first + 1, last) if (square - first) % 6}


def mean_of_ten_dice(squares):
    """A plain solve for a bounce finish with a snake to 1 just before it."""
    chances = np.ones(1)
    for _ in range(10):
        chances = np.convolve(chances, np.full(10, 0.1))
    froms = np.repeat(np.arange(squares), len(chances))
    tos = froms + np.tile(np.arange(10, 101), squares)
    tos = np.where(tos > squares, 2 * squares - tos, tos)
    tos[tos == squares - 1] = 1
    steps = sparse.csc_array((np.tile(chances, squares), (froms, tos)))[:, :squares]
    return spsolve(sparse.eye_array(squares, format="csc") - steps, np.ones(squares))[0]


def test_the_wait_for_a_six_is_not_counted_when_nobody_waits(monkeypatch):
    monkeypatch.setattr(elimination, "MOST_WORK", 0)  # As on a board of 10,000 squares.
    board = Board(600, {599: 1}, finish="bounce")
    game = Game(board, Rules(10, 10, roll_again=True, three_sixes="cancel"), 1)
    mean = mean_of_ten_dice(600)  # One roll in 10¹⁰ is a six, so its rules hardly matter.
    assert Analyst(game, Effort(work=2e7)).outlook().length.mean == approx(mean, rel=1e-7)
    assert rounds_after_landing(game).values[0] == approx(mean, rel=1e-7)
    assert simulate(game, 20_000).outlook.length.mean == approx(mean, rel=0.03)


def test_a_slow_stretch_that_no_token_comes_to_does_not_matter():
    board = Board(2_500, sixes_only(6, 2_400), start=2_400)
    short = analyse(Game(Board(100), Rules(knock_off=True))).length.mean
    assert simulate(Game(board, Rules(knock_off=True))).outlook.length.mean == approx(short, 0.01)
    with pytest.raises(InputError, match=phrase("some squares", "over 10^300")):
        simulate(Game(board), squares=[6, 2_400])


def test_a_game_is_followed_for_as_long_as_can_be_afforded():
    game = Game(Board(400), Rules(20, 2, roll_again=True, six_to_start=True), 8)
    hurried = Analyst(game, Effort(work=1e8, negligible=1e-12, settled=1e-9)).outlook()
    assert hurried.method == "exact"
    assert hurried.length.mean == approx(analyse(game).length.mean)


@pytest.mark.parametrize(
    ("game", "squares", "cause"),
    [
        (Game(Board(30, WALL)), None, phrase("never ends", "nobody", "pass", "11 to 16")),
        # The other token can win, so the game does end.
        (Game(Board(30, WALL, start=20)), [5, 25], "^A token .*square 5 .*never finish"),
        # Every roll is a three, so the snake on 4 stops nobody.
        (Game(Board(12, {4: 1, 6: 0}), Rules(1, 3)), None, phrase("square 3", "never finish")),
        (
            Game(Board(24, sixes_only(0, 24)), Rules(roll_again=True, three_sixes="cancel")),
            None,
            "can need a third six",
        ),
        (Game(Board(30, WALL), Rules(roll_again=True, three_sixes="cancel")), None, "11 to 16"),
    ],
)
def test_why_a_game_may_not_end(game, squares, cause):
    with pytest.raises(InputError, match=cause):
        analyse(game, squares)


def test_too_many_games_are_not_called_too_long():
    with pytest.raises(InputError, match=r"10,000,000,000 games .* ask for 4,"):
        simulate(Game(Board(100), players=8), 10**10)


def test_knock_off_is_not_blamed_when_it_is_off():
    # One token in 10,000 meets a stretch of a million turns, so the mean hides how slow that is.
    ways_out = dict.fromkeys([*range(2, 101), *range(102, 202)], 600)
    slow = {square: 300 for square in range(301, 600) if square % 100}
    board = Board(600, ways_out | {1: 101, 201: 300} | slow)
    with pytest.raises(InputError, match=r"passed [\d,]+ rounds.* too long"):
        simulate(Game(board, Rules(die=100), 1))


def test_a_crowded_design_says_what_was_asked_for():
    with pytest.raises(InputError, match=r"snakes \(2\).* ladders \(1\).* 100 .*row"):
        design(Game(Board(100, width=100)), 2, 1, mean_rounds=20)
