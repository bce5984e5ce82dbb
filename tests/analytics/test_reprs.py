"""What a notebook prints."""

from dataclasses import replace

import pytest

from analytics import shop, snakes
from analytics.openings import Prior
from analytics.shop import LEVELS, Notation
from analytics.snakes import BOARDS, Board, Rules

COIN = snakes.Game(Board(2), Rules(die=2, knock_off=True))
SURE = snakes.Game(Board(3), Rules(die=1), 1)


@pytest.mark.parametrize(
    "value",
    [
        snakes.Game(BOARDS["classic"], Rules(dice=2, roll_again=True, three_sixes="void"), 3),
        Notation(LEVELS["classic"]),
        Notation(shop.Game(2, 181)),
        Notation(shop.Game(2, 3), "a,b,c"),
        Prior(25, 0.5),
    ],
)
def test_a_value_prints_as_the_call_that_makes_it(value):
    game = shop.Game if isinstance(value, Notation) else snakes.Game
    names = {"Game": game, "Board": Board, "Rules": Rules, "Notation": Notation, "Prior": Prior}
    assert eval(repr(value), names) == value
    assert len(repr(value)) < 350


def test_a_crowded_board_is_cut_short():
    printed = repr(Board(10_000, {square: square + 1 for square in range(1, 9_999, 2)}))
    assert len(printed) < 300 and "4,999 in all" in printed


def test_snakes_results():
    outlook = snakes.analyse(COIN)
    assert repr(outlook) == (
        "<Outlook (exact): mean 1.333 rounds, median 1, shortest 1; seat_wins 0.6667, 0.3333>"
    )
    assert repr(outlook.length) == "<Length: mean 1.333 rounds, sd 0.6667, median 1, mode 1>"
    assert repr(replace(snakes.simulate(SURE, 1000), seconds=0.5)) == (
        "<Simulation of 3,000 rolls in 0.50 s: "
        "<Outlook (simulated, 1,000 games): mean 3 rounds, median 3, shortest 3; seat_wins 1>>"
    )
    assert repr(snakes.design(SURE, 0, 0, mean_rounds=3)) == (
        "Design(board=Board(3, {}, width=2, start=0, finish='overshoot'), outlook="
        "<Outlook (exact): mean 3 rounds, median 3, shortest 3; seat_wins 1>, met=True)"
    )


def test_shop_results():
    game = shop.Game(1, 3)
    assert repr(shop.solve(game)) == (
        "<Advice: guess code 0 (proven best, 0.92 bits); candidates 3; guesses left 2, 3 at most>"
    )
    assert repr(shop.solve(game, {0: (1, 0), 1: (1, 0)})) == "<Advice: no code fits the clues>"
    played = "<Evaluation: mean 2 guesses, worst 3, total 6 over 3 secrets; first code 0>"
    assert repr(shop.evaluate(game)) == played
    best = shop.optimise(game)
    assert repr(best) == f"<Optimum (proven): {played}>"
    assert "(not proven, lower bound 5)" in repr(replace(best, proven=False, lower_bound=5))
    assert "proven that there is no strategy" in repr(shop.optimise(game, 2))
