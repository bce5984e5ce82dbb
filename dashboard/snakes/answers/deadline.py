"""The time that the players have, and how a game fares against it."""

import math
from dataclasses import dataclass

from analytics.snakes.designer import NINE_IN_TEN
from analytics.snakes.outlook import Outlook, turns_within
from dashboard.snakes.answers import sentences
from dashboard.ui import words

SLIGHTEST = 1e-9  # Stands for a chance that floats or a simulation cannot tell from none.


@dataclass(frozen=True)
class Deadline:
    """So many `minutes`, at `pace` seconds a turn. Raises InputError if either is out of range."""

    minutes: float
    pace: float

    def __post_init__(self) -> None:
        turns_within(self.minutes, self.pace)

    def __str__(self) -> str:
        return "1 minute" if self.minutes == 1 else f"{self.minutes:,g} minutes"

    @property
    def turns(self) -> int:
        return turns_within(self.minutes, self.pace)

    def chance(self, outlook: Outlook) -> float:
        """That somebody has won by then. It is 0 or 1 only where that is certain."""
        found = outlook.p_within(self.minutes, self.pace)
        if self._is_too_soon(outlook) or not sentences.may_be_won(outlook):
            return 0.0
        if self._is_ample(outlook):
            return 1.0
        return min(max(found, SLIGHTEST), 1 - SLIGHTEST)

    def said(self, outlook: Outlook) -> str:
        """The chance, with its margin if it was simulated; but ">99%" may cover that too."""
        chance = self.chance(outlook)
        lower, upper = outlook.interval(chance)
        is_covered = lower > 0.99 or upper < 0.01
        return words.percent(chance) if is_covered else sentences.chance(outlook, chance)

    def share_ended(self, outlook: Outlook) -> float:
        """Of games, by then, with a winner or without."""
        endings = outlook.endings
        return endings.within(endings.won + endings.stuck, self.turns)

    def against_nine_in_ten(self, outlook: Outlook) -> str:
        """How many games end in time, never rounded up to the nine in ten that were wished for."""
        ended = self.share_ended(outlook)
        share = sentences.chance(outlook, min(max(ended, SLIGHTEST), 1 - SLIGHTEST))
        is_rounded_up = ended < NINE_IN_TEN and round(ended, 2) == NINE_IN_TEN
        said = f"{'just under ' if is_rounded_up else ''}{share} of games end within {self}"
        return f"{said}, and {self.said(outlook)} are won by then" if outlook.p_stuck else said

    def _is_too_soon(self, outlook: Outlook) -> bool:
        rounds_begun = math.ceil(self.turns / len(outlook.seat_wins))
        return outlook.method != "simulated" and rounds_begun < outlook.min_rounds

    def _is_ample(self, outlook: Outlook) -> bool:
        is_always_won = sentences.has_a_longest(outlook) and not outlook.p_stuck
        later_wins = outlook.endings.won.ravel()[self.turns :]
        return outlook.method == "exact" and is_always_won and not later_wins.any()


def if_given(minutes: float | None, pace: float) -> Deadline | None:
    return None if minutes is None else Deadline(minutes, pace)


def for_nine_in_ten(outlook: Outlook, pace: float) -> float:
    """The minutes within which nine games in ten end, with a winner or without."""
    turns = math.ceil(round(outlook.endings.turns_for(NINE_IN_TEN), 9))
    return turns * pace / 60


def nine_in_ten_end(outlook: Outlook, pace: float) -> tuple[str, str]:
    """Words to follow "nine in ten", and the duration that completes them."""
    ends = "end, won or not, within" if outlook.p_stuck else "end within"
    return ends, rounded_up(for_nine_in_ten(outlook, pace))


def rounded_up(minutes: float) -> str:
    """A duration to follow "within", which the nearest whole number could make untrue."""
    whole = math.ceil(round(minutes, 9))
    for unit, size in words.MINUTES_IN.items():
        if whole >= 2 * size:
            return words.counted(math.ceil(whole / size), unit)
    return words.counted(whole, "minute")
