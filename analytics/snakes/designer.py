"""Finds a board whose games last as long as wished, and seldom much longer."""

import math
import random
from collections.abc import Callable
from dataclasses import dataclass, replace

from analytics.checks import check_between, check_seed, check_whole
from analytics.errors import InputError
from analytics.snakes.analysis import Analyst
from analytics.snakes.board import Board, Jump
from analytics.snakes.exact import THOROUGH, Effort
from analytics.snakes.insight import without_knock_off
from analytics.snakes.layouts import Layout
from analytics.snakes.outlook import PACE, Outlook
from analytics.snakes.rules import Game

TOLERANCE = 0.01
AIM = 0.005  # The search aims well inside the tolerance.
STEPS = 500
ROUGH = Effort(work=4e9, negligible=1e-6, settled=1e-5)  # Enough to compare two boards.


@dataclass(frozen=True)
class Design:
    """`met` says whether the mean is within 1% of the wish; if not, this is the nearest found."""

    board: Board
    outlook: Outlook
    met: bool


def design(
    game: Game,
    snakes: int,
    ladders: int,
    *,
    mean_rounds: float | None = None,
    minutes: float | None = None,
    pace: float = PACE,
    seed: int = 0,
) -> Design:
    """New jumps for the game's board, for a mean length in rounds, or in minutes at `pace`."""
    return Designer(game, snakes, ladders, seed).find(mean_rounds, minutes, pace)


class Designer:
    """Stretches all the jumps until the length is near, then changes them one at a time."""

    def __init__(
        self, game: Game, snakes: int, ladders: int, seed: int, effort: Effort = THOROUGH
    ) -> None:
        for what, count in (("snakes", snakes), ("ladders", ladders)):
            check_whole(f"The number of {what}", count, 0, game.board.squares // 2)
        check_seed(seed)
        self.game, self.effort = game, effort
        traps = game.rules.dice - 1 if game.board.finish == "exact" else 0
        self.layout = Layout(
            replace(game.board, jumps=()), snakes, ladders, random.Random(seed), traps
        )
        self.work_left = effort.work * 4

    def find(self, mean_rounds: float | None, minutes: float | None, pace: float) -> Design:
        wish = minutes if mean_rounds is None else mean_rounds
        if wish is None or None not in (mean_rounds, minutes):
            raise InputError("Give the wanted length either in rounds or in minutes.")
        check_between("The wanted length", wish, 0, 1e6)
        check_between("The seconds a turn", pace, 0, 1e4)

        def miss(outlook: Outlook) -> float:
            return math.log((outlook.minutes(pace) if minutes else outlook.length.mean) / wish)

        jumps = self._climb(self._stretched(miss), miss, STEPS)
        tried = [(self._outlook(jumps), jumps)]
        # The search leaves out knock-off. Measure what it adds, and aim off by that much.
        while self.game.is_coupled and len(tried) < 10 and abs(miss(tried[-1][0])) > AIM * 1.4:
            rough = self._rough(jumps)
            offset = miss(tried[-1][0]) - (miss(rough) if rough else 0)
            before = jumps
            jumps = self._climb(jumps, _shifted(miss, offset), 0)
            if jumps == before:
                break
            tried.append((self._outlook(jumps), jumps))
        outlook, jumps = min(tried, key=lambda pair: abs(miss(pair[0])))
        return Design(
            self.layout.board(jumps), outlook, abs(math.expm1(miss(outlook))) <= TOLERANCE
        )

    def _outlook(self, jumps: list[Jump]) -> Outlook:
        return Analyst(replace(self.game, board=self.layout.board(jumps)), self.effort).outlook()

    def _rough(self, jumps: list[Jump]) -> Outlook | None:
        """A quick answer without knock-off; None for a board that may never end."""
        game = replace(without_knock_off(self.game), board=self.layout.board(jumps))
        self.work_left -= 1e6 + 2_000 * game.goal
        try:
            analyst = Analyst(game, replace(ROUGH, work=min(ROUGH.work, self.effort.work / 5)))
            outlook = analyst.outlook()
        except InputError:
            return None
        self.work_left -= outlook.length.followed * (10_000 + analyst.chain.cost)
        return outlook

    def _stretched(self, miss: Callable[[Outlook], float]) -> list[Jump]:
        low, high = -3.0, 3.0
        tried: list[tuple[float, list[Jump]]] = []
        for _ in range(40):
            stretch = (low + high) / 2
            try:
                jumps = self.layout.fresh(stretch)
            except InputError:  # A crowded board may have no room for jumps so long or so short.
                if not tried:
                    raise
                break
            if outlook := self._rough(jumps):
                tried.append((abs(miss(outlook)), jumps))
                low, high = (low, stretch) if miss(outlook) > 0 else (stretch, high)
            if len(tried) == 10:
                break
        return min(tried)[1] if tried else jumps

    def _climb(self, jumps: list[Jump], miss: Callable[[Outlook], float], steps: int) -> list[Jump]:
        """Keep each change that helps: for `steps`, and for longer while the wish is not met."""

        def cost(jumps: list[Jump]) -> tuple[float, float]:
            outlook = self._rough(jumps)
            if outlook is None:
                return math.inf, math.inf
            off = max(0, abs(miss(outlook)) - AIM)
            marathons = outlook.length.sd / outlook.length.mean
            return strictness * off + marathons + 0.15 * self.layout.ugliness(jumps), off

        strictness, best = 2.0, (math.inf, math.inf)
        for step in range(steps + 2 * STEPS if jumps else 0):
            if step in (0, steps * 2 // 3):  # Roam at first; then hold to the wish.
                strictness = 2.0 if step < steps * 2 // 3 else 200.0
                best = cost(jumps)
            if self.work_left < 0 or (step >= steps and not best[1]):
                break
            if self.work_left < self.effort.work and strictness < 200:
                strictness = 200.0
                best = cost(jumps)
            changed = self.layout.changed(jumps)
            if changed != jumps and (found := cost(changed)) < best:
                best, jumps = found, changed
        return jumps


def _shifted(miss: Callable[[Outlook], float], offset: float) -> Callable[[Outlook], float]:
    return lambda outlook: miss(outlook) + offset
