"""What one player has done: their record and their own homeworlds, by seat. All is observed."""

import math
from collections import Counter
from collections.abc import Sequence
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

import pandas as pd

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


class _Played(NamedTuple):
    """Games that are alike, from one player's side. A text that the games do not give is ""."""

    opening: str
    pieces: str
    faced: str
    opponent: str
    games: int
    wins: float


class Scout:
    """One player's games, from their side of the table. A seat is `first` or `second`.

    A game with neither opening has no known seats, so it counts only where no seat is asked for.
    """

    def __init__(self, dataset: Dataset, name: str) -> None:
        self.name = name
        written = {seat: _seen_from(dataset.rows, name, seat) for seat in OTHER_SEAT}
        self._all = written["first"] + written["second"]
        self._seats = {
            seat: [row for row in rows if row.opening or row.faced]
            for seat, rows in written.items()
        }

    def record(self, seat: str | None = None, opponent: str | None = None) -> Record:
        """In that seat and against that opponent; by default all their games."""
        rows = self._seats[seat] if seat else self._all
        return _record([row for row in rows if opponent in (None, row.opponent)])

    def habits(self, seat: str) -> list[Habit]:
        """Their own homeworlds in that seat, where known, the commonest first."""
        return _habits([row for row in self._seats[seat] if row.opening])

    def replies(self, opening: str) -> list[Habit]:
        """Their homeworlds as the second player, when the first took these star sizes."""
        return _habits(self._facing(opening))

    def faced(self) -> dict[str, Record]:
        """Their record as the second player against each opening that they have met."""
        records = {opening: _record(self._facing(opening)) for opening in OPENINGS}
        return {opening: record for opening, record in records.items() if record.games}

    def opponents(self) -> list[str]:
        """Those whom they have played, the most often first."""
        games: Counter[str] = Counter()
        for row in self._all:
            games[row.opponent] += row.games
        return sorted(filter(None, games), key=lambda name: (-games[name], name))

    def _facing(self, opening: str) -> list[_Played]:
        return [row for row in self._seats["second"] if row.faced == opening and row.opening]


def games_of(dataset: Dataset, name: str) -> pd.DataFrame:
    """That player's rows, the latest first. Within a day and time, the last row is the latest."""
    rows = dataset.rows
    own = rows[(rows["first_player"] == name) | (rows["second_player"] == name)]
    when = own[["date", "time"]].astype({"time": "str"})
    return own.loc[when.sort_values(["date", "time"], na_position="first").index[::-1]]


def commonest(habits: Sequence[Habit]) -> list[Habit]:
    """The one that was built most; or several, if they tie."""
    most = max(habit.games for habit in habits)
    return [habit for habit in habits if habit.games == most]


def _seen_from(rows: pd.DataFrame, name: str, seat: str) -> list[_Played]:
    """As plain rows, since pandas takes milliseconds to group even a few."""
    other = OTHER_SEAT[seat]
    own = rows[(rows[f"{seat}_player"] == name) & (rows["games"] > 0)]
    wins = own["wins"] if seat == "first" else own["games"] - own["wins"]
    columns = (
        own[seat].to_numpy(object, na_value=""),
        own[f"{seat}_homeworld"].to_numpy(object, na_value=""),
        own[other].to_numpy(object, na_value=""),
        own[f"{other}_player"].to_numpy(object, na_value=""),
        own["games"].tolist(),
        wins.tolist(),
    )
    alike = Counter(zip(*columns, strict=True))
    return [
        _Played(opening, pieces and tidied(pieces), faced, opponent, games * times, won * times)
        for (opening, pieces, faced, opponent, games, won), times in alike.items()
    ]


def _record(rows: Sequence[_Played]) -> Record:
    return Record(sum(row.games for row in rows), math.fsum(row.wins for row in rows))


def _habits(rows: Sequence[_Played]) -> list[Habit]:
    homeworld = attrgetter("opening", "pieces")
    habits = (
        Habit(opening, pieces or None, *_record(list(alike)))
        for (opening, pieces), alike in groupby(sorted(rows, key=homeworld), homeworld)
    )
    return sorted(habits, key=lambda habit: -habit.games)
