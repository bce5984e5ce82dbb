"""Advice, reviews and strategies: from the store where it has them, else computed."""

from dataclasses import dataclass, field
from functools import lru_cache

from analytics.shop import shipped, stored
from analytics.shop.advice import BEST, OPTIMAL, SAFEST
from analytics.shop.feedback import all_codes
from analytics.shop.rules import SMALL_LEVELS, Code, Game
from analytics.shop.search.position import PositionSearch
from analytics.shop.search.workspace import Position
from analytics.shop.shipped import safest
from analytics.shop.stored.tables import OPENINGS
from analytics.shop.strategies import RULES_OF_THUMB, first_guesses
from analytics.shop.trees import Evaluation, Tree, assess, grow
from db import Store


@dataclass(frozen=True)
class Results:
    """What one `store` holds, and what a search of so much `work` can add to it.

    `stamp` makes results from a file that has since changed unequal to these.
    """

    store: Store
    work: float
    stamp: object = field(init=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "stamp", self.store.stamp)

    def stored_tree(self, game: Game) -> Tree | None:
        """The proven best tree, if the store has one."""
        return _stored_tree(self, game, None)

    def tree(self, game: Game, strategy: str, first: Code | None) -> Tree | None:
        """None if the optimal or best tree is not stored, shipped, or found within the work."""
        return _tree(self, game, strategy, first)

    def evaluations(self, game: Game, first: Code | None) -> dict[str, Evaluation]:
        """Every strategy's result, with this first guess or with its own.

        Where the optimal strategy is not known but a good one is shipped, that is there as "best".
        The safest is there only where it is known, and is safer than that.
        """
        opening = next((name for name, code in OPENINGS.items() if code == first), None)
        kept = stored.evaluations(self.store, game, opening) if opening else {}
        known = shipped.read(game)
        leading = BEST if known and not known.proven else OPTIMAL
        results = {
            strategy: kept.get(strategy) or self._evaluation(game, strategy, first)
            for strategy in (leading, SAFEST, *RULES_OF_THUMB)
        }
        best, safe = results[leading], results[SAFEST]
        if best and safe and safe.worst >= best.worst:
            del results[SAFEST]
        return {strategy: result for strategy, result in results.items() if result}

    def first_guess_totals(self, game: Game, strategy: str) -> dict[Code, int]:
        """The total after each distinct first guess, best first."""
        if strategy not in RULES_OF_THUMB and (kept := stored.first_guess_totals(self.store, game)):
            return kept
        results = {first: self._evaluation(game, strategy, first) for first in first_guesses(game)}
        totals = {first: result.total_guesses for first, result in results.items() if result}
        return dict(sorted(totals.items(), key=lambda pair: pair[1]))

    def _evaluation(self, game: Game, strategy: str, first: Code | None) -> Evaluation | None:
        if strategy == OPTIMAL and (kept := stored.optimal_evaluation(self.store, game, first)):
            return kept
        tree = self.tree(game, strategy, first)
        return assess(game, tree, all_codes(game)) if tree else None


@lru_cache(maxsize=12)
def _stored_tree(results: Results, game: Game, first: Code | None) -> Tree | None:
    return stored.optimal_tree(results.store, game, first=first)


@lru_cache(maxsize=16)
def _tree(results: Results, game: Game, strategy: str, first: Code | None) -> Tree | None:
    if strategy in RULES_OF_THUMB:
        return grow(game, strategy, all_codes(game), first)
    if strategy == SAFEST:
        plan = safest.opening_with(game, first)
        return plan.tree if plan else None
    known = shipped.opening_with(game, first)
    if known and (known.proven or strategy == BEST):
        return known.tree
    if kept := _stored_tree(results, game, first):
        return kept
    work = results.work if game in SMALL_LEVELS.values() else 0
    return PositionSearch(game, work).best_tree(Position(all_codes(game)), first)
