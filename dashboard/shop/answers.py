"""Results for the shop pages: from the store if it has them, else computed and remembered."""

from functools import lru_cache

from analytics import shop
from analytics.shop import stored
from analytics.shop.rules import Code, Game
from analytics.shop.strategies import RULES_OF_THUMB
from analytics.shop.trees import Evaluation
from dashboard.storage import store

_evaluated = lru_cache(maxsize=256)(shop.evaluate)


def evaluations(game: Game, first: Code | None = None) -> dict[str, Evaluation]:
    """Every strategy's result, with this first guess or with its own."""
    for opening, code in stored.OPENINGS.items():
        if game in stored.PLAYED and first == code:
            return stored.evaluations(store(), game, opening)
    return {name: _evaluated(game, name, first) for name in RULES_OF_THUMB}
