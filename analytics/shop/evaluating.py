"""A named strategy for a whole game, written out and played against every secret."""

from functools import partial
from typing import NamedTuple

from analytics.errors import InputError
from analytics.shop import shipped
from analytics.shop.advice import (
    BEST,
    BEST_FOUND,
    BEST_KNOWN,
    BY_RULE,
    OPTIMAL,
    PROVEN,
    SAFEST,
    Plan,
)
from analytics.shop.feedback import all_codes
from analytics.shop.planning import Planner
from analytics.shop.rules import Code, Game, check_not_large
from analytics.shop.safe_play import IMPOSSIBLE, SafePlay
from analytics.shop.search.position import PositionSearch
from analytics.shop.search.workspace import Position
from analytics.shop.separable import is_separable
from analytics.shop.solver import check_request
from analytics.shop.strategies import RULES_OF_THUMB
from analytics.shop.terms import Terms
from analytics.shop.trees import Evaluation, Tree, assess, grow_and_assess

PATIENT_WORK = 2e11  # About twenty seconds.
MOST_CODES_TO_PROVE = 5_000  # No larger game with repeats has been proven within that.


class Strategy(NamedTuple):
    """`basis` is what it rests on, as in `advice.Advice`."""

    tree: Tree
    evaluation: Evaluation
    basis: str


class NoSureWinError(InputError):
    """No strategy keeps to the tries: none exists, if that is `proven`, or else none was found."""

    def __init__(self, tries: int, proven: bool, first: Code | None) -> None:
        opening = "" if first is None else " with that first guess"
        limit = f"always wins within {tries} {'guess' if tries == 1 else 'guesses'}"
        super().__init__(
            f"Proven: there is no strategy{opening} that {limit}."
            if proven
            else f"No strategy{opening} was found that {limit}, though one may exist."
        )
        self.proven = proven


def evaluate(
    game: Game, strategy: str | None = None, first: Code | None = None, *, tries: int | None = None
) -> Evaluation:
    """Play a strategy against every secret.

    Args:
        game: The size and the feedback.
        strategy: "optimal"; "best", which is that where it is proven, and else the best that we
            know; "safest", likewise, with the fewest guesses at worst; or a rule of thumb:
            "entropy", "likely", "minimax", "parts" or "expected-size". With None it is "entropy",
            or "best" if there are `tries`.
        first: The number of the code to open with; with None, the strategy chooses.
        tries: The guesses within which the win must be sure; not for a rule of thumb.

    Returns:
        An `Evaluation`: the `guesses` for each secret, with their `mean`, `worst` and `histogram`.

    Raises:
        InputError: If an argument is of the wrong kind, `first` is not one of this game's codes,
            no strategy keeps to the tries, or the game is too large for "optimal" to be proven
            quickly; `optimise` takes those.
    """
    named = usual_strategy(tries) if strategy is None else strategy
    return whole_strategy(game, named, first, tries).evaluation


def usual_strategy(tries: int | None) -> str:
    return "entropy" if tries is None else BEST


def whole_strategy(
    game: Game, strategy: str, first: Code | None = None, tries: int | None = None
) -> Strategy:
    """As `evaluate`, with the tree too."""
    check_not_large(game)
    terms = Terms(tries=tries)
    check_request(game, strategy, terms)
    opening = None if first is None else game.as_code(first)
    if strategy == SAFEST or terms.tries:
        return _safe(game, strategy, opening, terms.tries)
    if strategy in RULES_OF_THUMB:
        return _by_rule(game, strategy, opening)
    known = shipped.opening_with(game, opening)
    if known and known.proven:
        return _played(game, known.tree, PROVEN)
    if strategy == OPTIMAL:
        return _proven(game, opening)
    if known:
        return _played(game, known.tree, BEST_KNOWN)
    return _best_found(game, opening)


def _safe(game: Game, strategy: str, first: Code | None, tries: int | None) -> Strategy:
    planner = Planner(game, (), all_codes(game), PATIENT_WORK)
    safe_play = SafePlay(planner, partial(_soonest, game, first), first)
    plan = safe_play.within(tries) if tries else None
    if tries and not (plan and plan.tree):
        raise NoSureWinError(tries, plan is IMPOSSIBLE, first)
    if strategy == SAFEST:
        plan = safe_play.safest()
    assert plan  # `_soonest` always has one.
    if strategy == OPTIMAL and plan.basis != PROVEN:
        raise _too_large_to_prove()
    return _played(game, plan.tree, plan.basis)


def _soonest(game: Game, first: Code | None) -> Plan:
    best = whole_strategy(game, BEST, first)
    return Plan(best.tree, best.basis)


def _too_large_to_prove() -> InputError:
    return InputError(
        "This game is too large to prove quickly. Ask for the strategy “best”, or search for "
        "longer with `shop optimise`, or `optimise` in Python."
    )


def _proven(game: Game, first: Code | None) -> Strategy:
    tree = None
    if is_separable(game) or game.codes <= MOST_CODES_TO_PROVE or not game.repeats:
        tree = PositionSearch(game, PATIENT_WORK).best_tree(Position(all_codes(game)), first)
    if tree is None:
        raise _too_large_to_prove()
    return _played(game, tree, PROVEN)


def _best_found(game: Game, first: Code | None) -> Strategy:
    found = PositionSearch(game, PATIENT_WORK).good_tree(Position(all_codes(game)), first)
    if found and found.proven:
        return _played(game, found.tree, PROVEN)
    rivals = [_played(game, found.tree, BEST_FOUND)] if found else []
    rivals.append(_by_rule(game, "entropy", first))
    return min(rivals, key=lambda each: each.evaluation.total_guesses)


def _by_rule(game: Game, rule: str, first: Code | None) -> Strategy:
    return Strategy(*grow_and_assess(game, rule, all_codes(game), first), BY_RULE)


def _played(game: Game, tree: Tree, basis: str) -> Strategy:
    return Strategy(tree, assess(game, tree, all_codes(game)), basis)
