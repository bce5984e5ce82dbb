"""What one player has done: their record and their own homeworlds, by seat. All is observed."""

from collections.abc import Sequence
from typing import NamedTuple

import pandas as pd

from analytics.lazy import lazy
from analytics.openings.dataset import Dataset
from analytics.openings.homeworld import OPENINGS, tidied

OTHER_SEAT = {"first": "second", "second": "first"}


class Record(NamedTuple):
    """A draw is half a win."""

    games: int
    wins: float


class Habit(NamedTuple):
    """A homeworld that a player built, and their record with it.

    `pieces` is None where the games give only the star sizes, which are the `opening`.
    """

    opening: str
    pieces: str | None
    games: int
    wins: float

    @property
    def homeworld(self) -> str:
        return self.pieces or self.opening


class Scout:
    """One player's games, from their side of the table. A seat is `first` or `second`."""

    def __init__(self, dataset: Dataset, name: str) -> None:
        self.name = name
        self._seats = {seat: _seen_from(dataset.rows, name, seat) for seat in OTHER_SEAT}

    def record(self, seat: str | None = None, opponent: str | None = None) -> Record:
        """In that seat and against that opponent; by default in both, and against anyone."""
        rows = self._seats[seat] if seat else self._both
        return _record(rows if opponent is None else rows[rows["opponent"] == opponent])

    def habits(self, seat: str) -> list[Habit]:
        """Their own homeworlds in that seat, the commonest first."""
        return _habits(self._seats[seat])

    def replies(self, opening: str) -> list[Habit]:
        """Their homeworlds as the second player, when the first took these star sizes."""
        rows = self._seats["second"]
        return _habits(rows[rows["faced"] == opening])

    def faced(self) -> dict[str, Record]:
        """Their record as the second player against each opening that they have met."""
        rows = self._seats["second"]
        records = {opening: _record(rows[rows["faced"] == opening]) for opening in OPENINGS}
        return {opening: record for opening, record in records.items() if record.games}

    def opponents(self) -> list[str]:
        """Those whom they have played, the most often first."""
        games = self._both.groupby("opponent")["games"].sum()
        return list(games.sort_values(ascending=False, kind="stable").index)

    @lazy
    def _both(self) -> pd.DataFrame:
        return pd.concat(self._seats.values())


def commonest(habits: Sequence[Habit]) -> list[Habit]:
    """The one that was built most; or several, if they tie."""
    most = max(habit.games for habit in habits)
    return [habit for habit in habits if habit.games == most]


def _seen_from(rows: pd.DataFrame, name: str, seat: str) -> pd.DataFrame:
    other = OTHER_SEAT[seat]
    own = rows[(rows[f"{seat}_player"] == name) & (rows["games"] > 0)]
    pieces = own[f"{seat}_homeworld"].astype(object)
    return pd.DataFrame(
        {
            "opening": own[seat].astype(object),
            "pieces": pieces.map(tidied, na_action="ignore").astype(object).fillna(""),
            "faced": own[other].astype(object),
            "opponent": own[f"{other}_player"].astype(object),
            "games": own["games"],
            "wins": own["wins"] if seat == "first" else own["games"] - own["wins"],
        }
    )


def _record(rows: pd.DataFrame) -> Record:
    return Record(int(rows["games"].sum()), float(rows["wins"].sum()))


def _habits(rows: pd.DataFrame) -> list[Habit]:
    totals = rows.groupby(["opening", "pieces"], as_index=False)[["games", "wins"]].sum()
    habits = (
        Habit(row.opening, row.pieces or None, int(row.games), float(row.wins))
        for row in totals.itertuples()
    )
    return sorted(habits, key=lambda habit: -habit.games)
