"""Play that is sure to win within so many guesses, and the play that is sure to win soonest.

A proven plan is the best on average within some limit. So it is also the best within its own worst
case, and it is the safest once no plan can be had with one guess fewer.
"""

from collections.abc import Callable

from analytics.lazy import lazy
from analytics.shop.advice import BEST_FOUND, BEST_KNOWN, BY_RULE, PROVEN, Plan
from analytics.shop.planning import SOON_PROVEN, Planner
from analytics.shop.rules import Code
from analytics.shop.shipped import safest as shipped_safest
from analytics.shop.trees import follow, most_guesses

IMPOSSIBLE = Plan({}, PROVEN)


class SafePlay:
    """From the planner's position, opening with `first` if that is given.

    `soonest` gives the best plan on average with no limit, and is called only if that is needed.
    """

    def __init__(
        self, planner: Planner, soonest: Callable[[], Plan | None], first: Code | None = None
    ) -> None:
        self._planner = planner
        self._find_soonest = soonest
        self._first = first
        self._within: dict[int, Plan | None] = {}

    def within(self, allowed: int) -> Plan | None:
        """The best plan on average that needs no more guesses; `IMPOSSIBLE`; or None if unknown."""
        if allowed not in self._within:
            self._within[allowed] = self._plan_within(allowed)
        return self._within[allowed]

    def safest(self) -> Plan | None:
        """None if the codes are too many for any plan."""
        plan = self._shipped or self._soonest
        while plan:
            tighter = self.within(most_guesses(plan.tree) - 1)
            if tighter is IMPOSSIBLE:
                is_settled = plan.basis == PROVEN
                return plan if is_settled else self.within(most_guesses(plan.tree)) or plan
            if tighter is None:
                return self._unproven(plan)
            plan = tighter
        return None

    def _plan_within(self, allowed: int) -> Plan | None:
        planner = self._planner
        if allowed < min(len(planner.position.secrets), 2):
            return IMPOSSIBLE
        is_soon_proven = len(planner.position.secrets) <= SOON_PROVEN
        if self._shipped and (self._shipped.basis == PROVEN or not is_soon_proven):
            limit = shipped_safest.limit(planner.game) - len(planner.clues)
            if most_guesses(self._shipped.tree) <= allowed <= limit:
                return self._shipped
            if allowed < limit and not planner.clues:  # A long search has tried that.
                return IMPOSSIBLE if self._shipped.basis == PROVEN else None
        if self._soonest and most_guesses(self._soonest.tree) <= allowed:
            return self._soonest
        found = planner.search().good_tree(planner.position._replace(allowed=allowed), self._first)
        if found and found.proven:
            return Plan(found.tree, PROVEN) if found.tree else IMPOSSIBLE
        plans = [
            Plan(found.tree, BEST_FOUND) if found else None,
            self._unproven(self._shipped) if self._shipped else None,
            planner.by_rule("minimax") if self._first is None else None,
        ]
        short_enough = [plan for plan in plans if plan and most_guesses(plan.tree) <= allowed]
        return min(short_enough, key=planner.total, default=None)

    @lazy
    def _soonest(self) -> Plan | None:
        return self._find_soonest()

    @lazy
    def _shipped(self) -> Plan | None:
        """What lies ahead in the game's safest strategy, if the player has kept to it."""
        planner = self._planner
        opening = planner.clues[0].guess if planner.clues else self._first
        whole = None if planner.lowest else shipped_safest.opening_with(planner.game, opening)
        ahead = follow(whole.tree, planner.clues) if whole else None
        return Plan(ahead, whole.basis) if whole and ahead else None

    def _unproven(self, plan: Plan) -> Plan:
        if plan.basis in (BEST_KNOWN, BY_RULE):
            return plan
        return Plan(plan.tree, BEST_KNOWN if plan is self._shipped else BEST_FOUND)
