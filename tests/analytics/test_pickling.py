"""Results and refusals can come back from another process."""

import pickle
from datetime import date

import pandas as pd
import pytest

from analytics import InputError, openings, shop, snakes
from analytics.files.dates import DateOrderError
from analytics.lazy import lazy
from analytics.openings import Prior, reading
from analytics.openings.advice import believe
from analytics.openings.colours import fit_colours
from analytics.openings.ranking import Ranking
from analytics.openings.season import UnsafeChangeError
from analytics.shop.review import review
from analytics.shop.rules import Clue
from analytics.snakes import Board, Game, Rules, insight, live, maps, variations
from analytics.snakes.analysis import Analyst
from analytics.snakes.chain import EndlessError
from analytics.snakes.exact import QUICK
from analytics.snakes.referee import Referee
from tests.support import large_files

GAME = Game(Board(30, {3: 17, 25: 6}), Rules(roll_again=True))


def club():
    return reading.parse(large_files.games(0, 300, 8), "club")


RESULTS = {
    "game": lambda: GAME,
    "outlook": lambda: snakes.analyse(GAME),
    "outlook with knock-off": lambda: snakes.analyse(Game(GAME.board, Rules(knock_off=True))),
    "comparison": lambda: variations.compare(GAME, snakes.analyse(GAME), QUICK),
    "worths": lambda: insight.worths(GAME),
    "map": lambda: maps.rounds_after_landing(GAME),
    "standing": lambda: Referee(Analyst(GAME)).standing(live.Position((4, 9))),
    "design": lambda: snakes.design(Game(Board(30)), 0, 0, mean_rounds=8),
    "advice": lambda: shop.solve(shop.Game(3, 4), strategy="entropy"),
    "evaluation": lambda: shop.evaluate(shop.Game(3, 4)),
    "review": lambda: review(shop.Game(3, 4), [Clue(1, (1, 0))]),
    "dataset": club,
    "independent belief": lambda: believe(club(), "independent", Prior()),
    "pooled belief": lambda: believe(club(), "pooled", Prior()),
    "belief with skill": lambda: believe(club(), "skill", Prior()),
    "ranking": lambda: Ranking(club()),
    "colours": lambda: fit_colours(club(), with_skill=True),
    "analysis": lambda: openings.analyse(club(), against="B1 Y2 G3"),
}


def fill_lazy_values(value):
    kind = type(value)
    for name in dir(kind):
        if isinstance(getattr(kind, name, None), lazy):
            getattr(value, name)
    if kind.__module__.startswith("analytics"):
        for part in list(getattr(value, "__dict__", {}).values()):
            fill_lazy_values(part)


@pytest.mark.slow
@pytest.mark.parametrize("name", RESULTS)
def test_a_result_pickles_with_its_lazy_values(name):
    result = RESULTS[name]()
    fill_lazy_values(result)
    copy = pickle.loads(pickle.dumps(result))
    assert type(copy) is type(result)
    assert getattr(copy, "__dict__", {}).keys() == getattr(result, "__dict__", {}).keys()


@pytest.mark.parametrize(
    "make",
    [
        lambda: InputError("No."),
        lambda: EndlessError("Never."),
        lambda: DateOrderError(2, "1/2/26", {"day": date(2026, 2, 1), "month": date(2026, 1, 2)}),
        lambda: UnsafeChangeError(
            "Twice?", *(pd.DataFrame(club().rows[n : n + 2]) for n in (0, 5))
        ),
    ],
)
def test_a_refusal_pickles_with_its_message_and_its_evidence(make):
    error = make()
    copy = pickle.loads(pickle.dumps(error))
    assert (type(copy), str(copy), vars(copy)) == (type(error), str(error), vars(error))
