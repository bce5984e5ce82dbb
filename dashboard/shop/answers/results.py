"""Results for the shop pages, each worked out within the budget and then remembered."""

import math
from contextlib import AbstractContextManager, nullcontext

from analytics.arrays import Ints
from analytics.shop import review, solver, stored
from analytics.shop.feedback import all_codes
from analytics.shop.rules import LEVELS, Clue, Code, Game
from analytics.shop.search.position import QUICK_WORK, may_search
from analytics.shop.stored.results import Results
from analytics.shop.strategies import RULES_OF_THUMB
from analytics.shop.trees import Evaluation, Tree
from dashboard.server.cache import cached
from dashboard.server.storage import store

# A search of a game this small, or of so few pairs of guess and secret, is brief and holds little.
FEW_CODES = LEVELS["advanced"].codes
FEW_PAIRS = 2e6

_tree = cached(Results.tree)
_evaluations = cached(Results.evaluations)
_first_guess_totals = cached(Results.first_guess_totals)


def advice(game: Game, clues: tuple[Clue, ...]) -> solver.Advice:
    return _advice(_now(), game, clues)


def verdicts(game: Game, clues: tuple[Clue, ...]) -> list[review.Verdict]:
    return _verdicts(_now(), game, clues)


def tree(game: Game, strategy: str, first: Code | None) -> Tree:
    """Empty if the optimal tree is not proven, or not yet."""
    return _tree(_now(), game, strategy, first) or {}


def is_large(game: Game) -> bool:
    """Whether each strategy takes seconds to play out."""
    return not solver.can_grow(game, all_codes(game))


def evaluations(game: Game, first: Code | None) -> dict[str, Evaluation]:
    return _evaluations(_now(), game, first)


def first_guess_totals(game: Game, strategy: str) -> dict[Code, int]:
    return _first_guess_totals(_now(), game, strategy)


def best_strategy(game: Game, first: Code | None) -> str:
    """A rule of thumb that only matches a search's result does not take its place."""
    found = evaluations(game, first)
    return min(found, key=lambda name: (found[name].mean, name in RULES_OF_THUMB))


def known_strategy(game: Game, wanted: str, first: Code | None) -> str:
    """The wanted strategy; or the best one, where the wanted is a search's and is not there."""
    return wanted if wanted in evaluations(game, first) else best_strategy(game, first)


@cached
def matrix(level: str, counts_misplaced: bool, stamp: object) -> Ints:
    return stored.matrix(store(), level, counts_misplaced)


@cached
def _advice(results: Results, game: Game, clues: tuple[Clue, ...]) -> solver.Advice:
    with _room_to_search(game, len(solver.fitting(game, clues)), results.work):
        return results.advice(game, clues)


@cached
def _verdicts(results: Results, game: Game, clues: tuple[Clue, ...]) -> list[review.Verdict]:
    review.check_size(game)
    with _room_to_search(game, game.codes, math.inf):
        return results.verdicts(game, clues)


def _room_to_search(game: Game, secrets: int, work: float) -> AbstractContextManager[None]:
    """A long search holds 40 MB, even while it is paused, so only one may be under way."""
    is_long = game.codes > FEW_CODES and secrets * game.codes > FEW_PAIRS
    return nullcontext() if is_long and may_search(game, secrets, work) else nullcontext()


def _now() -> Results:
    """No search is made while the first is still compiling."""
    return Results(store(), QUICK_WORK)
