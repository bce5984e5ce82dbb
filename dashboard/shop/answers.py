"""Results for the shop pages: from the store if it has them, else computed and remembered."""

from analytics.shop import LEVELS, review, solver, stored
from analytics.shop.feedback import all_codes
from analytics.shop.optimal import OPTIMAL, QUICK_WORK, Prover
from analytics.shop.rules import Clue, Code, Game
from analytics.shop.stored.tables import OPENINGS, PLAYED
from analytics.shop.strategies import RULES_OF_THUMB, first_guesses
from analytics.shop.trees import Evaluation, Tree, assess
from dashboard import background
from dashboard.budget import remembered
from dashboard.storage import store


def advice(game: Game, clues: tuple[Clue, ...]) -> solver.Advice:
    return _advice(game, clues, _era())


def verdicts(game: Game, clues: tuple[Clue, ...]) -> list[review.Verdict]:
    return _verdicts(game, clues, _era())


def tree(game: Game, strategy: str, first: Code | None = None) -> Tree | None:
    """None if the optimal tree is not proven, or not yet."""
    return _tree(game, strategy, first, _era())


def evaluations(game: Game, first: Code | None = None) -> dict[str, Evaluation]:
    """Every strategy's result, with this first guess or with its own."""
    opening = next((name for name, code in OPENINGS.items() if code == first), None)
    kept = stored.evaluations(store(), game, opening) if opening and game in PLAYED else {}
    results = {s: kept.get(s) or _evaluation(game, s, first, _era()) for s in solver.STRATEGIES}
    return {strategy: result for strategy, result in results.items() if result}


def first_guess_totals(game: Game, strategy: str) -> dict[Code, int]:
    """The total after each distinct first guess, best first."""
    if strategy not in RULES_OF_THUMB and (kept := stored.first_guess_totals(store(), game)):
        return kept
    results = {first: _evaluation(game, strategy, first, _era()) for first in first_guesses(game)}
    totals = {first: result.total_guesses for first, result in results.items() if result}
    return dict(sorted(totals.items(), key=lambda pair: pair[1]))


def _era() -> tuple[object, float]:
    """A key for the caches, and the work allowed: none while the first search is compiling."""
    return store().stamp, 0 if background.is_building() else QUICK_WORK


@remembered(256)
def _advice(game: Game, clues: tuple[Clue, ...], era: tuple[object, float]) -> solver.Advice:
    return solver.advise(game, clues, OPTIMAL, _stored_tree(game, None, era[0]), era[1])


@remembered(64)
def _verdicts(
    game: Game, clues: tuple[Clue, ...], era: tuple[object, float]
) -> list[review.Verdict]:
    return review.review(game, clues, _stored_tree(game, None, era[0]), 2 * era[1])


@remembered(12)
def _stored_tree(game: Game, first: Code | None, stamp: object) -> Tree | None:
    return stored.optimal_tree(store(), game, first=first)


@remembered(16)
def _tree(game: Game, strategy: str, first: Code | None, era: tuple[object, float]) -> Tree | None:
    if strategy != OPTIMAL:
        return solver.whole_tree(game, strategy, first)
    work = era[1] if game in LEVELS.values() else 0
    return _stored_tree(game, first, era[0]) or Prover(game, work).tree(all_codes(game), [], first)


@remembered(256)
def _evaluation(
    game: Game, strategy: str, first: Code | None, era: tuple[object, float]
) -> Evaluation | None:
    if strategy == OPTIMAL and (kept := stored.optimal_evaluation(store(), game, first)):
        return kept
    grown = _tree(game, strategy, first, era)
    return assess(game, grown, all_codes(game)) if grown else None
