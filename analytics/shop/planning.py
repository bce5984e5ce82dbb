"""The play from one position that wins soonest on average, as far as we know it or can find it."""

from collections.abc import Sequence

from analytics.arrays import Ints
from analytics.shop import shipped
from analytics.shop.advice import BEST_FOUND, BEST_KNOWN, BY_RULE, PROVEN, Plan
from analytics.shop.rules import Clue, Code, Game
from analytics.shop.search.position import PositionSearch
from analytics.shop.search.workspace import Position
from analytics.shop.trees import Tree, assess, follow, grow

SOON_PROVEN = 100  # Codes left, from which a proof is worth the wait even on a shipped strategy.
MOST_GROWN = 1.5e8  # Pairs of guess and secret, past which a rule's whole tree takes too long.


class Planner:
    """Plans for the `candidates` that some clues leave, with no guess below `lowest`.

    Each search may take so much `work`, in the unit of `search.workspace.Meter`.
    """

    def __init__(
        self, game: Game, clues: Sequence[Clue], candidates: Ints, work: float, lowest: Code = 0
    ) -> None:
        self.game = game
        self.clues = clues
        self.lowest = lowest
        self.position = Position(candidates, tuple(guess for guess, _ in clues))
        self._work = work
        self._search = PositionSearch(game, work, lowest_guess=self.lowest)

    def search(self) -> PositionSearch:
        """With its work renewed, and all that it has learnt."""
        self._search.work_left = self._work
        return self._search

    def soonest(self, known: Tree | None) -> Plan | None:
        """It follows a `known` optimal tree for as long as the player has.

        None if the codes are too many for even a rule of thumb's tree.
        """
        if self.lowest:  # What is stored or shipped allows any secret.
            return self._searched()
        if tree := known and follow(known, self.clues):
            return Plan(tree, PROVEN)
        if followed := shipped.followed(self.game, self.clues):
            return self._as_shipped(followed)
        return self._searched()

    def by_rule(self, rule: str) -> Plan | None:
        """None if that would take too long."""
        if not can_grow(self.game, self.position.secrets):
            return None
        return Plan(grow(self.game, rule, self.position.secrets, lowest=self.lowest), BY_RULE)

    def total(self, plan: Plan) -> int:
        return assess(self.game, plan.tree, self.position.secrets).total_guesses

    def _as_shipped(self, followed: shipped.Shipped) -> Plan:
        """It keeps to the tree, so that its worst case holds. Near the end, it may be proven."""
        plan = Plan(followed.tree, PROVEN if followed.proven else BEST_KNOWN)
        if not followed.proven and len(self.position.secrets) <= SOON_PROVEN:
            best = self.search().best_guess(self.position)
            if best and best.total == self.total(plan):
                return Plan(followed.tree, PROVEN)
        return plan

    def _searched(self) -> Plan | None:
        """A short search can fall behind the entropy rule, so it must show that it has not."""
        found = self.search().good_tree(self.position)
        if found and found.proven:
            return Plan(found.tree, PROVEN)
        plans = [Plan(found.tree, BEST_FOUND) if found else None, self.by_rule("entropy")]
        return min(filter(None, plans), key=self.total, default=None)


def can_grow(game: Game, candidates: Ints) -> bool:
    """Whether a rule of thumb's whole tree for these candidates is made soon enough."""
    return growing_work(game, len(candidates)) <= MOST_GROWN


def growing_work(game: Game, secrets: int) -> float:
    """Roughly what a rule of thumb's whole tree costs, for so many secrets."""
    pairs = secrets * game.codes
    # Each factor is 1 for Super Mastermind, and for any smaller game with its feedback.
    for_colours = max(1, game.colours / 8)
    for_features = max(1, game.features / 5) ** 2
    for_feedback = 1 if game.feedback == "full" else 2
    return pairs * for_colours * for_feedback * for_features
