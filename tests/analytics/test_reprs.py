"""What a notebook prints."""

from dataclasses import replace

import pytest

from analytics import shop, snakes
from analytics.openings import Prior
from analytics.shop import LEVELS, Notation
from analytics.snakes import BOARDS, Board, Rules
from tests.support.wording import says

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
    assert says(repr(outlook), "exact", "mean 1.333", "median 1", "shortest 1", "0.6667, 0.3333")
    assert says(repr(outlook.length), "mean 1.333", "sd 0.6667", "median 1", "mode 1")
    sure = ("mean 3", "median 3", "shortest 3", "seat_wins 1")
    simulation = repr(replace(snakes.simulate(SURE, 1000), seconds=0.5))
    assert says(simulation, "3,000 rolls", "0.50 s", "simulated", "1,000 games", *sure)
    design = snakes.design(SURE, 0, 0, mean_rounds=3)
    assert says(repr(design), "Board(3, {}", "width=2", "start=0", "exact", *sure, "met=True")


def test_shop_results():
    game = shop.Game(1, 3)
    advice = repr(shop.solve(game))
    assert says(advice, "code 0", "proven best", "0.92 bits", "candidates 3", "left 2", "3 at most")
    assert says(repr(shop.solve(game, {0: (1, 0), 1: (1, 0)})), "no code", "fits")
    played = ("mean 2", "worst 3", "total 6", "3 secrets", "code 0")
    assert says(repr(shop.evaluate(game)), *played)
    best = shop.optimise(game)
    assert says(repr(best), "(proven)", *played)
    assert says(repr(replace(best, proven=False, lower_bound=5)), "not proven", "lower bound 5")
    impossible = repr(shop.optimise(game, 2))
    assert says(impossible, "proven", "no strategy") and "not proven" not in impossible
