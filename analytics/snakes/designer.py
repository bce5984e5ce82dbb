"""Finds a board whose games last as long as wished, and seldom much longer, with few tangles."""

import math
import random
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace

from analytics import frames
from analytics.checks import as_between, as_seed, as_whole
from analytics.errors import InputError, at
from analytics.progress import task
from analytics.snakes.analysis import Analyst
from analytics.snakes.board import Board, Jump
from analytics.snakes.exact import THOROUGH, Effort, work_of_a_round
from analytics.snakes.game import Game, check_game
from analytics.snakes.layouts import Layout
from analytics.snakes.outlook import PACE, Outlook, as_pace, turns_within

TOLERANCE = 0.01
NINE_IN_TEN = 0.9
AIM = 0.005  # The search aims well inside the tolerance.
STEPS = 500
ENOUGH_WORK = 2e10  # After this much, any board that meets the wish will do.
USUAL_MOVES = 10  # From a square. Setting up a board costs more for each one beyond these.
WORK_OF_A_MOVE = 250
USUAL_JUMPS = 8  # Of each kind.
SQUARES_A_JUMP = 12  # Of each kind, on a board too small for the usual number.
# What these weigh for the mean jump, beside the spread of lengths as a share of their mean.
UGLINESS, TANGLES = 0.5, 0.4
MOST_TANGLING = 1  # While the wish is met, a change that adds more is not even weighed.
ROUGH = Effort(work=4e9, negligible=1e-6, settled=1e-5)  # Enough to compare two boards.

Miss = Callable[[Outlook], float]  # The log of a game's length over the wanted one.


@dataclass(frozen=True)
class Design:
    """A board that was made for a wanted length.

    Attributes:
        board: The board, with its new snakes and ladders.
        outlook: What `analyse` gives for it.
        met: Whether its mean is within 1% of the wish; or for `within`, whether nine games in ten
            end in that time, with at most 2% of it to spare. If not, it is the nearest found.
    """

    board: Board
    outlook: Outlook
    met: bool

    def _repr_html_(self) -> str:
        facts = {"met": self.met} | self.outlook.facts()
        return frames.shown("Design", facts, self.board.contents())


def design(
    game: Game,
    snakes: int,
    ladders: int,
    *,
    mean_rounds: float | None = None,
    minutes: float | None = None,
    within: float | None = None,
    pace: float = PACE,
    seed: int = 0,
) -> Design:
    """Find snakes and ladders that give a game the wanted length.

    Args:
        game: The rules, the players, and a board of which all but the jumps is kept.
        snakes: How many snakes the new board has, in place of the old.
        ladders: How many ladders it has.
        mean_rounds: The wanted mean length in rounds.
        minutes: Or the wanted mean length in minutes.
        within: Or the minutes within which nine games in ten should end.
        pace: The seconds a turn, for `minutes` and `within`.
        seed: A whole number from 0 to 2⁶⁴ − 1. Another seed gives another board.

    Returns:
        A `Design`: the `board`, its `outlook`, and whether the wish was `met`.

    Raises:
        InputError: If an argument is out of range or of the wrong kind, other than one length is
            given, or so many jumps do not fit.
    """
    check_game(game)
    return Designer(game, snakes, ladders, seed).find(wish(mean_rounds, minutes, within, pace))


def wish(
    mean_rounds: float | None, minutes: float | None, within: float | None, pace: float
) -> Miss:
    """Just one of the three lengths is given; they are those of `design`."""
    given = [length for length in (mean_rounds, minutes, within) if length is not None]
    if len(given) != 1:
        raise InputError(
            "Give one wanted length: a mean in rounds or in minutes, or the minutes within which "
            "nine games in ten should end."
        )
    length, pace = as_between("The wanted length", given[0], 0, 1e6), as_pace(pace)
    if mean_rounds is not None:
        return lambda outlook: math.log(outlook.length.mean / length)
    if minutes is not None:
        return lambda outlook: math.log(outlook.minutes(pace) / length)
    turns = turns_within(length, pace)
    if not turns:
        raise InputError(f"At {pace:g} seconds a turn, not one turn fits in {length:g} minutes.")
    aim = turns / (1 + TOLERANCE)  # So that no board within the tolerance takes too long.
    return lambda outlook: math.log(outlook.endings.turns_for(NINE_IN_TEN) / aim)


def jump_counts(game: Game, snakes: int | None, ladders: int | None, seed: int) -> tuple[int, int]:
    """The snakes and the ladders to ask for. None is the usual number, or fewer if need be."""
    fewer = min(USUAL_JUMPS - 1, game.goal // SQUARES_A_JUMP + 1)
    fewest_snakes = min(_traps(game), game.goal // 2)
    for usual in (USUAL_JUMPS, *range(fewer, -1, -1)):
        counts = (
            max(usual, fewest_snakes) if snakes is None else snakes,
            usual if ladders is None else ladders,
        )
        with suppress(InputError):
            Designer(game, *counts, seed).layout.fresh(0)
            break
    return counts


def _traps(game: Game) -> int:
    """The squares before the last from which no roll finishes."""
    return game.rules.dice - 1 if game.board.finish == "exact" else 0


class Designer:
    """Stretches all the jumps until the length is near, then changes them one at a time."""

    def __init__(
        self, game: Game, snakes: int, ladders: int, seed: int, effort: Effort = THOROUGH
    ) -> None:
        snakes = as_whole("The number of snakes", snakes, 0, game.goal // 2)
        ladders = as_whole("The number of ladders", ladders, 0, game.goal // 2)
        generator = random.Random(as_seed(seed))
        self.game, self.effort = game, effort
        blank = replace(game.board, jumps=())
        self.layout = Layout(blank, snakes, ladders, generator, _traps(game))
        self._most_work, self._spent = effort.work * 4, 0.0
        self._advance: Callable[[float], None] = lambda _: None

    def find(self, miss: Miss) -> Design:
        with task("Trying boards", self._most_work) as self._advance:
            outlook, jumps = self._nearest(miss)
        return Design(
            self.layout.board(jumps), outlook, abs(math.expm1(miss(outlook))) <= TOLERANCE
        )

    def _nearest(self, miss: Miss) -> tuple[Outlook, list[Jump]]:
        jumps = self._climb(self._stretched(miss), miss, STEPS)
        tried = [(self._outlook(jumps), jumps)]
        # In the search, tokens never meet. Measure what meeting adds, and aim off by that much.
        while self.game.is_coupled and len(tried) < 10 and abs(miss(tried[-1][0])) > AIM * 1.4:
            rough = self._rough(jumps)
            offset = miss(tried[-1][0]) - (miss(rough) if rough else 0)
            before = jumps
            jumps = self._climb(jumps, _shifted(miss, offset), 0)
            if jumps == before:
                break
            tried.append((self._outlook(jumps), jumps))
        return min(tried, key=lambda pair: abs(miss(pair[0])))

    def _outlook(self, jumps: list[Jump]) -> Outlook:
        game = replace(self.game, board=self.layout.board(jumps))
        with at("The designer's best board for these rules has no answer"):
            return Analyst(game, self.effort).outlook()

    def _rough(self, jumps: list[Jump]) -> Outlook | None:
        """A quick answer for tokens that never meet; None for a board that may never end."""
        board, players = self.layout.board(jumps), self.game.players
        holds = [special for special in board.special if special.kind == "hold" and players > 1]
        self._spend(1e6 + 2_000 * board.squares)
        try:
            game = Game(board.without(*holds), replace(self.game.rules, knock_off=False), players)
            analyst = Analyst(game, replace(ROUGH, work=min(ROUGH.work, self.effort.work / 5)))
            outlook = analyst.outlook()
        except InputError:
            return None
        self._spend(outlook.length.followed * work_of_a_round(analyst.chain))
        self._spend(WORK_OF_A_MOVE * max(0, analyst.chain.ends.nnz - USUAL_MOVES * game.goal))
        return outlook

    def _spend(self, work: float) -> None:
        self._spent += work
        self._advance(self._spent)

    def _stretched(self, miss: Miss) -> list[Jump]:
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

    def _climb(self, jumps: list[Jump], miss: Miss, steps: int) -> list[Jump]:
        """Keep each change that helps: for `steps`, and for longer while the wish is not met."""

        def cost(jumps: list[Jump]) -> tuple[float, float]:
            outlook = self._rough(jumps)
            if outlook is None:
                return math.inf, math.inf
            off = max(0, abs(miss(outlook)) - AIM)
            marathons = outlook.length.sd / outlook.length.mean
            return strictness * off + marathons + UGLINESS * self.layout.ugliness(jumps), off

        strictness, best = 2.0, (math.inf, math.inf)
        for step in range(steps + 2 * STEPS if jumps else 0):
            if step in (0, steps * 2 // 3):  # Roam at first; then hold to the wish.
                strictness = 2.0 if step < steps * 2 // 3 else 200.0
                best = cost(jumps)
            has_tried_enough = step >= steps or self._spent > ENOUGH_WORK
            if self._spent > self._most_work or (has_tried_enough and not best[1]):
                break
            if self._spent > min(self._most_work * 3 / 4, ENOUGH_WORK / 2) and strictness < 200:
                strictness = 200.0
                best = cost(jumps)
            changed, tangling = self.layout.changed(jumps)
            if changed == jumps or (tangling > MOST_TANGLING and not best[1]):
                continue
            found = cost(changed)
            if found[0] + TANGLES * tangling / len(jumps) < best[0]:
                best, jumps = found, changed
        return jumps


def _shifted(miss: Miss, offset: float) -> Miss:
    return lambda outlook: miss(outlook) + offset
