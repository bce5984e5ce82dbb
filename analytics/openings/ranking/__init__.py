"""A ranking of the players, with intervals, and whether the games can name the strongest."""

from typing import Literal, NamedTuple

import numpy as np
import pandas as pd
from scipy import special

from analytics.errors import InputError
from analytics.lazy import lazy
from analytics.openings.dataset import PLAYER_COLUMNS, Dataset
from analytics.openings.picks import FEW
from analytics.openings.ranking.meetings import Meetings, meetings_in
from analytics.openings.ranking.strengths import Strengths
from analytics.openings.reading.players import identity
from analytics.phrases import quoted

LEVEL = 0.9  # Of the intervals.
TITLE_CHANCE = 0.9  # A player is called the strongest only with this chance.
LINKED_SHARE = 0.9  # And only if the players linked to them played this share of the games.
DECIMALS = 4  # Strengths are no more exact, and players with like results must tie.
REACH = float(special.ndtri((1 + LEVEL) / 2))  # Of an interval, in standard deviations.

Clarity = Literal["apart", "few", "close", "clear"]


class Chance(NamedTuple):
    """The chance of winning a game, the first move aside, with its interval."""

    middle: float
    lower: float
    upper: float


def names_players(dataset: Dataset) -> bool:
    """Whether any game names both of its players."""
    return bool(dataset.giving(PLAYER_COLUMNS).any())


def _between_named_players(dataset: Dataset) -> Dataset:
    """Those games, with the rest as skipped. Raises InputError if there is none."""
    named = dataset.giving(PLAYER_COLUMNS)
    if not named.any():
        raise InputError(
            "These games name no players; a ranking needs first_player and second_player."
        )
    return dataset.only(named, "a player is not named")


class Ranking:
    """Of the players in a dataset. Raises InputError if no game names both of its players.

    `games` are those that were used. `players` has a row for each player, strongest first: `name`,
    `games`, `wins` (a draw is half), and `strength`, `lower` and `upper`, in log odds against the
    average player.
    """

    def __init__(self, dataset: Dataset) -> None:
        self.games = _between_named_players(dataset)
        self._numbers = {name: number for number, name in enumerate(self.games.players)}
        self._meetings = meetings_in(self.games)
        self._strengths = Strengths(self._meetings)
        self._groups = self._meetings.groups
        self.players = _table(self.games.players, self._meetings, self._strengths)

    def find(self, name: str) -> str | None:
        """The player of that name, letter case and spacing aside; None if there is none."""
        return name if name in self._numbers else self._spellings.get(identity(name))

    @lazy
    def _spellings(self) -> dict[str, str]:
        return {identity(name): name for name in self._numbers}

    @property
    def leader(self) -> str:
        return str(self.players["name"].iloc[0])

    @lazy
    def p_strongest(self) -> float:
        """The chance that the leader is truly the strongest of them all."""
        return self._strengths.chance_of_being_strongest(self._numbers[self.leader])

    @property
    def outsiders(self) -> int:
        """How many players no chain of opponents links to the largest group."""
        return len(self._groups) - int(np.bincount(self._groups).max())

    @property
    def best_tested(self) -> str | None:
        """The highest in the ranking whose games are not few, if there is one."""
        return next(iter(self.players["name"][self.players["games"] >= FEW]), None)

    @lazy
    def verdict(self) -> Clarity:
        """Why the leader cannot be called the strongest; or `clear`, if they can."""
        meetings = self._meetings
        is_linked = self._groups[meetings.first] == self._groups[self._numbers[self.leader]]
        if meetings.games[is_linked].sum() < LINKED_SHARE * self.games.games:
            return "apart"
        if self.players["games"].iloc[0] < FEW:
            return "few"
        return "clear" if self.p_strongest >= TITLE_CHANCE else "close"

    @lazy
    def standings(self) -> pd.DataFrame:
        """By name: `place`, `games`, `wins`, and a `Chance` against the average player.

        Players of equal strength share a place.
        """
        players = self.players
        strength = players["strength"].to_numpy()
        columns = {
            "place": 1 + np.searchsorted(-strength, -strength),
            "games": players["games"].to_numpy(),
            "wins": players["wins"].to_numpy(),
            "middle": special.expit(strength),
            "lower": special.expit(players["lower"].to_numpy()),
            "upper": special.expit(players["upper"].to_numpy()),
        }
        return pd.DataFrame(columns, index=pd.Index(players["name"]))

    def chance(self, one: str, other: str) -> Chance | None:
        """That one beats the other. None if no chain of opponents leads from one to the other."""
        numbers = [self._number(one), self._number(other)]
        if self._groups[numbers[0]] != self._groups[numbers[1]]:
            return None
        gap, error = self._strengths.gap(*numbers)
        return Chance(*special.expit([gap, gap - REACH * error, gap + REACH * error]).tolist())

    def _number(self, name: str) -> int:
        if name not in self._numbers:
            raise InputError(f"{quoted(name)} played none of these games.")
        return self._numbers[name]


def _table(names: list[str], meetings: Meetings, strengths: Strengths) -> pd.DataFrame:
    reach = REACH * strengths.error
    figures = np.array([strengths.mean, strengths.mean - reach, strengths.mean + reach])
    strength, lower, upper = figures.round(DECIMALS) + 0.0  # Adding turns −0 into 0.
    columns = {
        "name": np.array(names, object),
        "games": meetings.played.astype(int),
        "wins": meetings.won,
        "strength": strength,
        "lower": lower,
        "upper": upper,
    }
    order = np.lexsort((-meetings.played, -strength))
    return pd.DataFrame({heading: column[order] for heading, column in columns.items()})
