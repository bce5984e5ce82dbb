"""Questions about several cells at once, answered from a belief's seeded draws."""

import math
from bisect import bisect_left
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

import numpy as np
import pandas as pd

from analytics.arrays import Flags, Floats
from analytics.openings.belief import Belief, draws_last
from analytics.openings.counts import CELLS, SHAPE, Counts
from analytics.openings.homeworld import OPENINGS, UNIVERSES, universe
from analytics.openings.picks import advised_reply, best_opening, best_reply
from analytics.openings.posterior import Independent, Prior

SETTLING_CHANCE = 0.95
MOST_GROWTH = 1000
STRENGTHS = (1, 2, 5, 10, 20, 50, 100, 200, 500, 1000)


class Estimate(NamedTuple):
    """`games` and `wins` are observed; the rest is estimated."""

    games: int
    wins: float
    mean: float
    lower: float
    upper: float


@dataclass(frozen=True)
class Duel:
    """`more_games` with the two would make it 95% sure if their rates held.

    That is None if they are too many, or if either has `untried` replies, whose rates are unknown.
    """

    leader: str
    other: str
    chance: float
    more_games: int | None
    untried: bool


def over(belief: Belief, cells: Flags, level: float) -> Estimate | None:
    """The first player's rate over these cells, as often as each was played; None with no games."""
    games = belief.counts.games * cells
    if not (total := games.sum()):
        return None
    lower, upper = _interval(belief, games > 0, level)
    wins = belief.counts.wins[cells].sum()
    mean = (belief.mean * games).sum() / total
    return Estimate(int(total), float(wins), float(mean), float(lower), float(upper))


def _interval(belief: Belief, played: Flags, level: float) -> list[float]:
    """One pair's interval is exact, as it is wherever else that pair is shown."""
    shares = [(1 - level) / 2, (1 + level) / 2]
    if played.sum() == 1:
        return [belief.quantile(share)[played].item() for share in shares]
    return np.quantile(_averaged(belief, played), shares).tolist()


def by_opening(belief: Belief, level: float) -> dict[str, Estimate | None]:
    """The first player's rate with each opening, over the replies that it met."""
    firsts = CELLS.get_level_values("first").to_numpy().reshape(SHAPE)
    return {opening: over(belief, firsts == opening, level) for opening in OPENINGS}


def by_universe(belief: Belief, level: float) -> dict[str, Estimate | None]:
    """The first player's rate in each size of universe."""
    return {size: over(belief, _universe(size), level) for size in UNIVERSES}


def p_kinder(belief: Belief, one: str, other: str) -> float:
    """The chance that the first player does better in one size of universe than in another."""
    return float(np.mean(_averaged(belief, _universe(one)) > _averaged(belief, _universe(other))))


def duel(belief: Belief, one: str, other: str) -> Duel:
    """Which of two openings, both with games, is worth more against its best reply."""
    rows = [OPENINGS.index(one), OPENINGS.index(other)]
    noise = draws_last(belief.draws[:, rows] - belief.mean[rows])
    mean = belief.mean[rows, :, None]

    def first_leads(growth: float) -> float:
        ours, theirs = (mean + noise / np.sqrt(growth)).min(axis=1)
        return float(np.mean(ours > theirs))

    is_one_ahead = first_leads(1) >= 0.5

    def leaders_chance(growth: float) -> float:
        """If the games were `growth` times as many, and the rates stayed as they are."""
        return first_leads(growth) if is_one_ahead else 1 - first_leads(growth)

    untried = not belief.counts.played[rows].all()
    growths = [1] if untried else np.geomspace(1, MOST_GROWTH, 50)
    settling = (growth for growth in growths if leaders_chance(growth) >= SETTLING_CHANCE)
    more_games = None
    if (growth := next(settling, None)) is not None:
        more_games = _to_two_figures((growth - 1) * belief.counts.games[rows].sum())
    leader, trailer = (one, other) if is_one_ahead else (other, one)
    return Duel(leader, trailer, leaders_chance(1), more_games, untried)


def _to_two_figures(games: float) -> int:
    """Any games at all are one at least, since none would mean that the question is settled."""
    return math.ceil(float(f"{games:.2g}"))


def as_the_prior_grows(counts: Counts, mean: float, evidence: Counts | None = None) -> pd.DataFrame:
    """Each opening's `p_best` under priors of each `strength`, with a belief's `evidence`."""
    rows = []
    for strength in STRENGTHS:
        belief = Independent(counts, Prior.around(mean, strength), evidence)
        for opening, chance in zip(OPENINGS, belief.p_best, strict=True):
            rows.append({"strength": strength, "opening": opening, "p_best": chance})
    return pd.DataFrame(rows)


def flips(
    counts: Counts, mean: float, against: str | None = None, evidence: Counts | None = None
) -> list[tuple[int, str]]:
    """The advised opening, or reply, and each whole strength of prior at which that changes.

    Changes are looked for between one of `STRENGTHS` and the next.
    """

    @cache
    def leader(strength: int) -> str | None:
        belief = Independent(counts, Prior.around(mean, strength), evidence)
        if against is None:
            return best_opening(belief).sizes
        pick = best_reply(belief, against)
        return advised_reply(belief, against, pick) if pick else None

    changes = [STRENGTHS[0]]
    for end in STRENGTHS:
        while leader(end) != (before := leader(changes[-1])):
            later = range(changes[-1], end + 1)
            place = bisect_left(later, True, key=lambda strength: leader(strength) != before)
            changes.append(later[place])
    return [(strength, name) for strength in changes if (name := leader(strength))]


def _universe(size: str) -> Flags:
    return np.reshape([universe(*pair) == size for pair in CELLS], SHAPE)


def _averaged(belief: Belief, cells: Flags) -> Floats:
    games = belief.counts.games[cells]
    return belief.draws[:, cells] @ (games / games.sum())
