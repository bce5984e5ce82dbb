"""Each rule on a board small enough to solve by hand, since the engines share their move table."""

from fractions import Fraction

import pytest
from pytest import approx

from analytics import InputError
from analytics.snakes import Board, Game, Rules, analyse, simulate
from analytics.snakes.playthrough import play
from tests.support.wording import phrase

COIN = {"die": 2}
AGAIN = COIN | {"roll_again": True}

# m(s) is the mean number of turns from square s.
BY_HAND = {
    # m2 = 1, m1 = 1 + m2/2, m0 = 1 + (m1 + m2)/2
    "overshoot": (Board(3), COIN, 2.25),
    # m2 = 2, m1 = 1 + m2/2 = 2
    "exact": (Board(3, finish="exact"), COIN, 3),
    # From 2, a two bounces onto 2 and its snake: m0 = 1 + (m1 + m0)/2, m1 = 1 + m0/2
    "bounce onto a snake": (Board(3, [(2, 0)], finish="bounce"), COIN, 6),
    # 1 or 2 lead to 2, from where 1 wins; 2 stays; 3 bounces to 1 and climbs back: m2 = 3
    "bounce onto a ladder": (Board(3, [(1, 2)], finish="bounce"), {"die": 3}, 3),
    "a ladder to the last square": (Board(9, [(1, 9), (2, 9)]), COIN, 1),
    "six to start": (Board(3), COIN | {"six_to_start": True}, 2 + 2.25),
    # Rolls 2, 3, 4 with chances 1/4, 1/2, 1/4; only a 2 falls short.
    "two dice": (Board(3), COIN | {"dice": 2}, 1.25),
    # m2 = m1 - 1/2 = 1, m0 = (1 + m1)/2 + m2/2
    "roll again": (Board(3), AGAIN, 1.75),
    # A refused two is rolled again, so m1 = 1 still; m0 = (1 + m1)/2 + 1/2
    "roll again when refused": (Board(2, finish="exact"), AGAIN, 1.5),
    # Entering leaves the turn open: w = (1 + w)/2 + m0/2
    "six to start, roll again": (Board(3), AGAIN | {"six_to_start": True}, 2.75),
    # Both rolls reach 2, by a ladder or not; from there both win.
    "no chain": (Board(4, [(1, 3), (2, 3), (3, 4)]), COIN, 2),
    "chain": (Board(4, [(1, 3), (2, 3), (3, 4)]), COIN | {"chain": True}, 1),
}


@pytest.mark.parametrize("name", BY_HAND)
def test_hand_solved(name):
    board, rules, mean = BY_HAND[name]
    game = Game(board, Rules(**rules), players=1)
    assert analyse(game).length.mean == approx(mean, abs=1e-12)
    assert simulate(game, 200_000).outlook.length.mean == approx(mean, rel=0.01)


@pytest.mark.parametrize(
    ("third", "square", "wins"),
    [("play", 20, 1), ("void", 12, 1), ("cancel", 8, 0), ("restart", 0, 0)],
)
def test_a_third_six(third, square, wins):
    rules = Rules(**AGAIN, three_sixes=third)
    moves = list(play(Game(Board(20, [(1, 8), (14, 20)]), rules, 1), [1, 2, 2, 2]))
    assert moves[-1].to_square == square
    # Every one is a snake to 0, so only twos make progress, and four are needed. In two turns:
    # void gets there by 222 then 22 (1/32); cancel and restart lose their ground.
    board = Board(8, [(odd, 0) for odd in (1, 3, 5, 7)])
    if wins:
        within_two = analyse(Game(board, rules, 1)).length.at_most(2)
        assert within_two == approx(1 / 32 if third == "void" else 1 / 16 + 15 / 16 / 16)
    else:
        with pytest.raises(InputError, match="never"):
            analyse(Game(board, rules, 1))


def test_knock_off_by_hand():
    # Two squares and a coin. The mover on 0 against a token on 1 wins with a two, or knocks it off
    # and leaves the same position to the other: p = 1/2 + (1 - p)/2 = 2/3. So from the start,
    # the first wins 1/2 + (1 - p)/2 = 2/3; every turn ends the game with chance 1/2.
    game = Game(Board(2), Rules(die=2, knock_off=True))
    outlook = analyse(game)
    assert (outlook.seat_wins[0], outlook.length.mean) == approx((2 / 3, 4 / 3))
    assert simulate(game, 200_000).outlook.seat_wins[0] == approx(2 / 3, abs=0.004)
    assert list(play(game, [1, 1]))[-1] == (1, 1, 0, 1, 1, 0)


@pytest.mark.parametrize(
    ("game", "cause"),
    [
        (Game(Board(20, finish="exact"), Rules(dice=2)), phrase("square 19", "never finish")),
        (Game(Board(9, [(1, 5), (2, 5)]), Rules(die=2, knock_off=True)), "may never end"),
    ],
)
def test_endless_games_are_explained(game, cause):
    with pytest.raises(InputError, match=cause):
        analyse(game)


def test_an_astronomical_game_keeps_its_digits():
    # Only a six avoids a snake to the start, so the game is forty sixes in a row.
    board = Board(240, [(square, 0) for square in range(1, 240) if square % 6])
    mean = float(sum(Fraction(6) ** k for k in range(1, 41)))
    alone, pair = (analyse(Game(board, players=players)) for players in (1, 2))
    assert (alone.length.mean, alone.length.sd, pair.length.mean) == approx((mean, mean, mean / 2))
    assert alone.length.median == approx(mean * 0.693147181) and alone.min_rounds == 40
    with pytest.raises(InputError, match="too long to simulate"):
        simulate(Game(board), 1)


def test_two_slow_stretches_in_a_row_are_owned_up_to():
    jumps = [(square, square // 90 * 90) for square in range(1, 180) if square % 6]
    outlook = analyse(Game(Board(180, jumps), players=1))
    assert outlook.method == "estimated"
    assert outlook.length.mean == approx(2 * sum(6**k for k in range(1, 16)))
