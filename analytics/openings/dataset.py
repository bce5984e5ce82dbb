"""A set of games, as counts or one by one, and the ways to narrow it."""

import datetime
import hashlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import compress
from typing import NamedTuple

import numpy as np
import pandas as pd

from analytics import frames
from analytics.checks import check_whole
from analytics.errors import InputError, at
from analytics.files.habits import NO_HABITS, Habits
from analytics.files.values import GROUPED, number, whole_number
from analytics.lazy import lazy
from analytics.openings.counts import Counts, built_in_rows, tally
from analytics.phrases import abridged, quoted

MOST_GAMES = 1_000_000
MIN_TURNS = 8
MOST_TURNS = 10_000
MOST_RATING = 100_000
MOST_PLACES = 5  # That are named for one reason to skip games.
ROWS_SHOWN = 10  # In a notebook.
SEATS = ("first", "second")
HOMEWORLD_COLUMNS = ("first_homeworld", "second_homeworld")
PLAYER_COLUMNS = ("first_player", "second_player")
LABELS = ("time", "game_id")  # They tell games apart, and change no figure.
NO_HOMEWORLD = "a homeworld is not given"
# A row of counts has the first four, and perhaps the homeworlds. A single game has `games` = 1.
# A result may lack either opening. If it lacks both, the order of its players means nothing.
TYPES = {
    "first": "category",
    "second": "category",
    "games": "int64",
    "wins": "float64",
    "first_homeworld": "category",
    "second_homeworld": "category",
    "first_player": "category",
    "second_player": "category",
    "turns": "float64",
    "date": "datetime64[s]",
    "time": "category",  # As `19:05`.
    "first_rating": "float64",
    "second_rating": "float64",
    "game_id": "str",  # A site's, as `sdg:1234` or `bga:…`; or whatever a table's own column says.
}


class Skipped(NamedTuple):
    """So many games were left out for this reason: of a file, or with no place by a filter."""

    place: str
    reason: str
    games: int = 1


def by_reason(skipped: Sequence[Skipped]) -> list[tuple[str, int, str]]:
    """Each reason, its number of games, and the first few places."""
    groups: dict[str, list[Skipped]] = {}
    for each in skipped:
        groups.setdefault(each.reason, []).append(each)
    return [
        (reason, sum(each.games for each in group), _first_places(group))
        for reason, group in groups.items()
    ]


def _first_places(skipped: Sequence[Skipped]) -> str:
    places = ", ".join(quoted(each.place) for each in skipped[:MOST_PLACES] if each.place)
    return f"{places}…" if len(skipped) > MOST_PLACES else places


def omissions(skipped: Sequence[Skipped], notes: Sequence[str]) -> list[str]:
    """A line for each reason to skip games, and for each of the first few notes."""
    skips = [f"Skipped {games:,}: {reason}." for reason, games, _ in by_reason(skipped)]
    return skips + abridged(notes)


@dataclass(frozen=True, eq=False)
class Dataset:
    """Games as `rows` with the columns of `TYPES`, what was left out on the way, and the `habits`
    to expect of their source's next file.

    Raises InputError if there are no games, or more than `MOST_GAMES`.
    """

    rows: pd.DataFrame
    skipped: tuple[Skipped, ...] = ()
    notes: tuple[str, ...] = ()
    habits: Habits = NO_HABITS

    def __post_init__(self) -> None:
        rows = self.rows.reindex(columns=list(TYPES)).reset_index(drop=True)
        for name, kind in rows.dtypes.items():
            if kind != TYPES[str(name)]:
                rows[name] = rows[name].astype(TYPES[str(name)])
        object.__setattr__(self, "rows", rows)
        if self.games > MOST_GAMES:
            raise InputError(f"There are more games than the limit of {MOST_GAMES:,}.")
        if not self.games:
            why = ", ".join(f"{n:,} skipped ({reason})" for reason, n, _ in by_reason(self.skipped))
            raise InputError(f"There are no games to use{f': {why}' if why else ''}.")

    def __repr__(self) -> str:
        heading = f"<Dataset: games {self.games:,}, players {len(self.players):,}>"
        return "\n".join([heading, *omissions(self.skipped, self.notes)])

    def _repr_html_(self) -> str:
        facts = {"games": self.games, "players": len(self.players)}
        first = self.rows.head(ROWS_SHOWN).dropna(axis="columns", how="all")
        more = "Only the first rows are shown." if len(self.rows) > ROWS_SHOWN else None
        return frames.shown("Dataset", facts, first, more, *omissions(self.skipped, self.notes))

    @lazy
    def games(self) -> int:
        return int(self.rows["games"].sum())

    @lazy
    def counts(self) -> Counts:
        """Of the games that have both openings. Raises InputError if none has."""
        return tally(self.with_openings().rows)

    @lazy
    def fingerprint(self) -> str:
        """The same for the same rows, however the file was saved, and whatever their `LABELS`."""
        digest = hashlib.sha256()
        for name, column in self.rows.drop(columns=list(LABELS)).items():
            if column.notna().any():
                digest.update(pd.util.hash_pandas_object(column, index=False).to_numpy().data)
            digest.update(str(name).encode())
        return digest.hexdigest()

    @lazy
    def players(self) -> list[str]:
        seats = (self.rows[column].dropna().unique() for column in PLAYER_COLUMNS)
        return sorted({name for names in seats for name in names.tolist()}, key=str.casefold)

    def has(self, column: str) -> bool:
        """Whether any row has this column filled."""
        return column in self._filled

    @lazy
    def _filled(self) -> frozenset[str]:
        return frozenset(compress(TYPES, self.rows.notna().to_numpy().any(axis=0)))

    def giving(self, columns: Sequence[str]) -> pd.Series:
        """Which rows have games, and all of these columns filled."""
        filled = np.all([self.rows[name].notna().to_numpy() for name in columns], axis=0)
        return (self.rows["games"] > 0) & filled

    def only(self, kept: pd.Series, reason: str) -> "Dataset":
        """These rows, with the games of the rest skipped for this reason."""
        if kept.all():
            return self
        lost = int(self.rows["games"][~kept].sum())
        skipped = [Skipped("", reason, lost)] if lost else []
        return replace(self, rows=self.rows[kept], skipped=(*self.skipped, *skipped))

    def with_openings(self) -> "Dataset":
        """The games with both openings, and the rest skipped. Raises InputError if none has."""
        has_both = self.rows[list(SEATS)].notna().all(axis=1)
        if self.rows["games"][has_both].any():
            return self.only(has_both, NO_HOMEWORLD)
        if self.games == 1:
            raise InputError("This game lacks a homeworld, so it says nothing of openings.")
        cause = f"None of these {self.games:,} games has both homeworlds"
        raise InputError(f"{cause}, so they say nothing of openings.")

    def narrowed(
        self,
        min_turns: int = MIN_TURNS,
        since: datetime.date | None = None,
        until: datetime.date | None = None,
        player: str | None = None,
    ) -> "Dataset":
        """The games that pass these filters. A game of unknown length passes `min_turns`.

        The rest are counted as skipped, each for the first filter that it fails. Raises InputError
        if a filter cannot be used, or no game passes.
        """
        check_whole("The fewest turns", min_turns, 0, MOST_TURNS)
        if since and until and pd.Timestamp(since) > pd.Timestamp(until):
            raise InputError(f"The dates are the wrong way round: {since} is after {until}.")
        skipped = list(self.skipped)
        kept = pd.Series(True, self.rows.index)
        for reason, fails in _failures(self.rows, min_turns, since, until, player):
            if lost := int(self.rows["games"][kept & fails].sum()):
                skipped.append(Skipped("", reason, lost))
                kept &= ~fails
        return self if kept.all() else replace(self, rows=self.rows[kept], skipped=tuple(skipped))


def _failures(
    rows: pd.DataFrame,
    min_turns: int,
    since: datetime.date | None,
    until: datetime.date | None,
    player: str | None,
) -> Iterator[tuple[str, pd.Series]]:
    """For each filter in use, its reason for skipping games and the rows that fail it."""
    turns = "turn" if min_turns == 1 else "turns"
    yield f"fewer than {min_turns} {turns}", rows["turns"] < min_turns
    if since or until:
        yield "no date", rows["date"].isna()
        is_early = rows["date"] < pd.Timestamp(since or pd.NaT)
        is_late = rows["date"] > pd.Timestamp(until or pd.NaT)
        yield "outside the dates", is_early | is_late
    if player:
        yield "other players", (rows["first_player"] != player) & (rows["second_player"] != player)


def from_totals(rows: pd.DataFrame) -> Dataset:
    """Typed rows of `first`, `second`, `games` and `wins`. An error names the pair."""
    rows = rows.assign(games=_typed(rows, "games"), wins=_typed(rows, "wins"))
    for row in rows.itertuples():
        pair = f"{row.first} against {row.second}"
        if pd.isna(row.games) or pd.isna(row.wins):
            raise InputError(f"{pair} needs both its games and its wins.")
        if not 0 <= row.games <= MOST_GAMES or row.games % 1:
            form = f"a whole number of games, from 0 to {MOST_GAMES:,}"
            raise InputError(f"{pair} needs {form}, not {row.games:.10g}.")
        if row.wins < 0:
            raise InputError(f"{pair} cannot have {row.wins:.10g} wins; the fewest is 0.")
        if row.wins > row.games:
            raise InputError(f"{pair} has more wins than games.")
    return Dataset(rows)


def _typed(rows: pd.DataFrame, name: str) -> pd.Series:
    """A column's numbers, of which some may be text. `1,200` is thousands."""
    values = []
    for first, second, cell in rows[["first", "second", name]].itertuples(index=False):
        if isinstance(cell, str):
            parse = whole_number if GROUPED.fullmatch(cell.strip()) else number
            with at(f"{first} against {second}"):
                cell = parse(cell) if cell.strip() else None
        values.append(cell)
    return pd.Series(values, rows.index, float)


def built_in() -> Dataset:
    """The table of BoardGameArena games that comes with the package."""
    return Dataset(built_in_rows())
