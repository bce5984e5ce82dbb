"""A dataset's rows as plain values, which are far quicker to edit one at a time."""

import datetime
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from analytics.files.habits import Habits
from analytics.openings.dataset import TYPES, Dataset


class Game(NamedTuple):
    """One row, under the names of its columns. `wins` are the first player's; a draw is half."""

    first_player: str | None
    second_player: str | None
    wins: float
    date: datetime.date | None = None
    first: str | None = None
    second: str | None = None
    first_homeworld: str | None = None
    second_homeworld: str | None = None
    games: int = 1
    time: str | None = None
    turns: float | None = None
    first_rating: float | None = None
    second_rating: float | None = None
    game_id: str | None = None

    @property
    def players(self) -> tuple[str | None, str | None]:
        return self.first_player, self.second_player

    @property
    def is_one_result(self) -> bool:
        """Else the row counts several games."""
        return self.games == 1 and self.wins in (0, 0.5, 1)

    @property
    def when(self) -> tuple[datetime.date, str]:
        """To sort by. A game with no date is taken for the earliest."""
        return self.date or datetime.date.min, self.time or ""

    def swapped(self) -> "Game":
        """The same game, had the other player gone first."""
        return self._replace(
            first_player=self.second_player,
            second_player=self.first_player,
            wins=self.games - self.wins,
            first=self.second,
            second=self.first,
            first_homeworld=self.second_homeworld,
            second_homeworld=self.first_homeworld,
            first_rating=self.second_rating,
            second_rating=self.first_rating,
        )


def games_in(rows: pd.DataFrame) -> tuple[Game, ...]:
    plain = rows.assign(date=rows["date"].dt.date).astype(object).where(rows.notna(), None)
    return tuple(map(Game, *(plain[name].tolist() for name in Game._fields)))


def by_field(games: Sequence[Game]) -> dict[str, Sequence[Any]]:
    columns = zip(*games, strict=True) if games else [()] * len(Game._fields)
    return dict(zip(Game._fields, columns, strict=True))


def dataset_of(games: Sequence[Game], habits: Habits) -> Dataset:
    fields = by_field(games)
    typed = {name: _typed(fields[name], kind) for name, kind in TYPES.items()}
    return Dataset(pd.DataFrame(typed, copy=False), habits=habits)


def _typed(values: Sequence[Any], kind: str) -> object:
    """Each distinct value is converted once, since pandas is slow to do so for itself."""
    distinct = sorted(set(values) - {None})
    numbers = {None: -1} | {value: number for number, value in enumerate(distinct)}
    codes = np.fromiter(map(numbers.__getitem__, values), np.int32)
    if kind == "category":
        return pd.Categorical.from_codes(codes, pd.Index(distinct, "str"), validate=False)
    if kind == "str":
        return pd.array(values, "str")
    return np.array(distinct if kind == "int64" else [*distinct, None], kind)[codes]
