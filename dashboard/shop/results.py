"""Results for the shop pages: from the store, or worked out within the budget and then cached."""

from collections.abc import Callable
from functools import lru_cache, partial
from typing import TypeVar

from analytics.arrays import Ints
from analytics.shop import planning, review, solver, stored
from analytics.shop.advice import OPTIMAL, Advice
from analytics.shop.feedback import all_codes
from analytics.shop.fitting import fitting
from analytics.shop.rules import SMALL_LEVELS, Clue, Code, Game
from analytics.shop.search.position import QUICK_WORK
from analytics.shop.stored.results import Results
from analytics.shop.stored.tables import OPENINGS, PLAYED
from analytics.shop.strategies import RULES_OF_THUMB
from analytics.shop.terms import USUAL_TERMS, Terms
from analytics.shop.trees import Evaluation, Tree, follow
from dashboard.server import kernels, pool
from dashboard.server.cache import cached
from dashboard.server.storage import store

T = TypeVar("T")

LIGHT_WORK = 1.5e6  # Of `planning.growing_work`: about a tenth of a second.


def advice(
    game: Game, clues: tuple[Clue, ...], strategy: str = OPTIMAL, terms: Terms = USUAL_TERMS
) -> Advice:
    return _advice(_now(), game, clues, strategy, terms)


def verdicts(game: Game, clues: tuple[Clue, ...], lowest: Code = 0) -> list[review.Verdict]:
    return _verdicts(_now(), game, clues, lowest)


def tree(game: Game, strategy: str, first: Code | None) -> Tree:
    """Empty if the optimal tree is not proven."""
    return _tree(_now(), game, strategy, first) or {}


def is_large(game: Game) -> bool:
    """Whether each strategy takes seconds to play out."""
    return not planning.can_grow(game, all_codes(game))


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
def _advice(
    results: Results, game: Game, clues: tuple[Clue, ...], strategy: str, terms: Terms
) -> Advice:
    known = results.stored_tree(game)
    advise = partial(solver.advise, game, clues, strategy, known, results.work, terms)
    is_usual = strategy == OPTIMAL and terms == USUAL_TERMS
    if terms.wrong_clues or (is_usual and known and follow(known, clues)):
        return advise()
    left = len(fitting(game, clues, terms))
    if is_usual or not clues:
        return _searched(advise, _is_long(game, left))
    return _searched(advise, planning.growing_work(game, left) > LIGHT_WORK)  # It may search often.


@cached
def _verdicts(
    results: Results, game: Game, clues: tuple[Clue, ...], lowest: Code
) -> list[review.Verdict]:
    """A small level gets twice the work, which proves all of it. Elsewhere that is wasted."""
    review.check_size(game)
    work = 2 * results.work if game in SMALL_LEVELS.values() else results.work
    judge = partial(review.review, game, clues, results.stored_tree(game), work, lowest)
    return _searched(judge, _is_long(game, game.codes))


@lru_cache(maxsize=6)  # A tree takes many times the memory of its pickle.
def _tree(results: Results, game: Game, strategy: str, first: Code | None) -> Tree | None:
    if _is_stored(game, first):
        return results.tree(game, strategy, first)
    return _searched(partial(results.tree, game, strategy, first), _is_long(game, game.codes))


@cached
def _evaluations(results: Results, game: Game, first: Code | None) -> dict[str, Evaluation]:
    if _is_stored(game, first):
        return results.evaluations(game, first)
    return _searched(partial(results.evaluations, game, first), _has_many_codes(game))


@cached
def _first_guess_totals(results: Results, game: Game, strategy: str) -> dict[Code, int]:
    if game in SMALL_LEVELS.values() and strategy not in RULES_OF_THUMB:
        return results.first_guess_totals(game, strategy)
    return _searched(partial(results.first_guess_totals, game, strategy), _has_many_codes(game))


def _searched(work: Callable[[], T], is_heavy: bool) -> T:
    kernels.wait()
    return pool.run_if(is_heavy, work)


def _is_stored(game: Game, first: Code | None) -> bool:
    return game in PLAYED and first in OPENINGS.values()


def _is_long(game: Game, secrets: int) -> bool:
    """For one strategy. The store's trees leave little to search at the small levels."""
    return game not in SMALL_LEVELS.values() and planning.growing_work(game, secrets) > LIGHT_WORK


def _has_many_codes(game: Game) -> bool:
    """Too many for all the strategies to be played out as light work."""
    return game.codes > SMALL_LEVELS["classic"].codes


def _now() -> Results:
    return Results(store(), QUICK_WORK)
