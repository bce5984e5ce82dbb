"""Which of a file's new games may only be kept games, corrected.

Each sign takes the facts of the `lacking` and the `new` games, and gives its suspects among them.

What cannot be told from new games is added. In a file that repeats no kept game, that is a game
with several details changed; a lone game at another time, or on another day if it has no turns; and
a moved evening that has no turns and is corrected too, or whose games are all commonplace.
"""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from datetime import timedelta
from itertools import filterfalse, permutations
from typing import NamedTuple

import numpy as np
import pandas as pd

from analytics.openings.dataset import PLAYER_COLUMNS
from analytics.openings.season import matching, seats
from analytics.openings.season.comparison import Comparison, names_in
from analytics.openings.season.listing import UnsafeChangeError
from analytics.openings.season.matching import UNKNOWN, WHEN

# The facts that one correction changes.
DETAILS = (
    ("wins",),
    ("turns",),
    ("first", "first_homeworld"),
    ("second", "second_homeworld"),
    PLAYER_COLUMNS,
)
PLAY = tuple(name for each in DETAILS for name in each if name not in PLAYER_COLUMNS)
MOST_DAYS_ALIKE = 3  # A game that is played on more days than this is commonplace in that club.
ZONE_SECONDS = 15 * 60
CODE_PAGES = ("cp1250", "cp1251", "cp1252", "cp1254", "cp1257")  # That a guess may confuse.
NO_ROWS = pd.Index([], dtype="int64")


class Suspects(NamedTuple):
    """Rows of the kept games, and of the given ones."""

    kept: pd.Index = NO_ROWS
    given: pd.Index = NO_ROWS

    def __bool__(self) -> bool:
        return bool(len(self.kept) or len(self.given))

    def __or__(self, other: "Suspects") -> "Suspects":
        return Suspects(self.kept.union(other.kept), self.given.union(other.given))


def refuse(found: Comparison, cause: str, any_suspects: Suspects) -> None:
    if any_suspects:
        given, kept = found.given.loc[any_suspects.given], found.kept.loc[any_suspects.kept]
        raise UnsafeChangeError(cause, given, kept)


def suspects(found: Comparison, lacking: pd.DataFrame, new: pd.DataFrame) -> Suspects:
    if lacking.empty or new.empty:
        return Suspects()
    return (
        twins(lacking, new, [*DETAILS, (*WHEN, *PLAY, "own_id")], only_sure=True)
        | seats_swapped(found, lacking, new)
        | _by_own_ids(found, lacking, new)
        | _gaps(found, lacking, new)
        | moved_games(found, lacking, new)
        | moved_evenings(found.ours, lacking, new)
        | _moved_evenings_of_names(found, lacking, new)
        | _across_midnight(found, lacking, new)
        | _in_another_time_zone(found, lacking, new)
    )


def twins(
    lacking: pd.DataFrame,
    new: pd.DataFrame,
    changes: Iterable[Sequence[str]],
    only_sure: bool = False,
) -> Suspects:
    """Pairs that differ by one of the `changes`. With `only_sure`, they share a day or an id."""
    found = Suspects()
    for changed in changes:
        ours = lacking.drop(index=found.kept, columns=list(changed))
        theirs = new.drop(index=found.given, columns=list(changed))
        pairs = matching.paired(ours, theirs)
        partners = matching.partners(ours, theirs, pairs, pairs.sure if only_sure else pairs.more)
        found |= Suspects(pd.Index(partners), partners.index)
    return found


def seats_swapped(found: Comparison, lacking: pd.DataFrame, new: pd.DataFrame) -> Suspects:
    """The same game on the same day, but for who went first."""
    turned = seats.swapped(found.given.loc[new.index])
    ours, theirs = matching.facts(found.kept.loc[lacking.index], turned)
    ours = ours.set_axis(lacking.index).assign(own_id=lacking["own_id"])
    theirs = theirs.set_axis(new.index).assign(own_id=new["own_id"])
    return twins(ours, theirs, [()], only_sure=True)


def _by_own_ids(found: Comparison, lacking: pd.DataFrame, new: pd.DataFrame) -> Suspects:
    """A game that was renumbered; or that keeps its id, and its day or all but one detail."""
    if (lacking["own_id"] != UNKNOWN).any():
        return twins(lacking, new, [["own_id"]])
    ours, theirs = (facts[facts["own_id"] != UNKNOWN] for facts in found.with_ids)
    if not ours["own_id"].is_unique:  # They are row numbers.
        return Suspects()
    ours, theirs = ours[ours.index.isin(lacking.index)], theirs[theirs.index.isin(new.index)]
    dated = ours[ours["date"] != UNKNOWN], theirs[theirs["date"] != UNKNOWN]
    return twins(ours, theirs, [*DETAILS, WHEN]) | twins(*dated, [(*PLAY, *PLAYER_COLUMNS)])


def _gaps(found: Comparison, lacking: pd.DataFrame, new: pd.DataFrame) -> Suspects:
    """A file that repeats kept games, but lacks one from among them, has replaced it.

    One that repeats most of them should have them all, unless it only begins and ends later.
    """
    days = _days(found.theirs.loc[found.partners.index])
    if days.empty:
        return Suspects()
    if (new["site_id"] != UNKNOWN).all():
        lacking = lacking[lacking["site_id"] == UNKNOWN]  # Those ids prove that the rest differ.
    day = lacking["date"]
    is_the_seasons = 2 * len(found.partners) > len(found.kept)
    moves_on = day.between(0, days.min()).all() and (new["date"] >= days.max()).all()
    if is_the_seasons and not moves_on and len(lacking):
        return Suspects(lacking.index, new.index)
    missed = lacking[day.isin(_days(new)) | day.between(days.min(), days.max(), "right")]
    return Suspects(missed.index, new.index[new["date"].isin(missed["date"])])


def moved_games(found: Comparison, lacking: pd.DataFrame, new: pd.DataFrame) -> Suspects:
    """A game under another date, in a file that repeats kept games.

    An export that only begins later, and goes on further, may hold such a pair by chance.
    """
    days = _days(found.theirs.loc[found.partners.index])
    if days.empty:
        return Suspects()
    should_be_there = lacking[lacking["date"] >= _days(found.theirs).min()]
    should_be_kept = new[new["date"].between(0, days.max(), "left")]
    return twins(should_be_there, new, [WHEN]) | twins(lacking, should_be_kept, [WHEN])


def moved_evenings(ours: pd.DataFrame, lacking: pd.DataFrame, new: pd.DataFrame) -> Suspects:
    """A day's new games that are one kept day's: all of two or more, or most if they have turns."""
    known_to_both = (lacking != UNKNOWN).any() & (new != UNKNOWN).any()
    looks = [name for name in lacking.columns[known_to_both] if name not in WHEN]
    if not looks:
        return Suspects()
    every_kept, kept, given = (_by_look(games, looks) for games in (ours, lacking, new))
    days_alike = kept["look"].map(every_kept.groupby("look")["date"].nunique())
    rare = kept[days_alike <= MOST_DAYS_ALIKE]
    both = given.merge(rare, on=["look", "nth"], suffixes=("", "_kept"))
    alike = both.groupby(["date", "date_kept"])["row"].transform("size")
    that_day = both["date"].map(given["date"].value_counts())
    has_turns = (both["turns"] != UNKNOWN) & (both["turns_kept"] != UNKNOWN)
    is_telling = has_turns & (both["date"] != both["date_kept"])  # One game later on is a rematch.
    is_moved = alike >= np.where(is_telling, that_day // 2 + 1, np.maximum(that_day, 2))
    is_most_of_them = 2 * both["row"][is_moved].nunique() > len(new)
    moved = both[is_moved & ((alike > 1) | is_most_of_them)]  # Among many, one may be chance.
    return Suspects(*(pd.Index(moved[name].unique()) for name in ("row_kept", "row")))


def _moved_evenings_of_names(
    found: Comparison, lacking: pd.DataFrame, new: pd.DataFrame
) -> Suspects:
    """A moved evening of which either version has games without seats, in any order of players."""
    free = Suspects(seats.without_seats(found.kept), seats.without_seats(found.given))
    if not free:
        return Suspects()
    ours, theirs = matching.facts(*map(seats.by_names_alone, (found.kept, found.given)))
    ours["own_id"], theirs["own_id"] = found.ours["own_id"], found.theirs["own_id"]
    moved = moved_evenings(ours, ours.loc[lacking.index], theirs.loc[new.index])
    has_free = moved.kept.isin(free.kept).any() or moved.given.isin(free.given).any()
    return moved if has_free else Suspects()


def _across_midnight(found: Comparison, lacking: pd.DataFrame, new: pd.DataFrame) -> Suspects:
    """All of a kept day's two or more games, among the new ones of the day before or after.

    Games that are typed in as an evening ends have that day's date, and no turns.
    """
    kept = found.kept.loc[lacking.index].dropna(subset=["date", *PLAYER_COLUMNS])
    kept, given = kept[kept["turns"].isna()], found.given.loc[new.index].dropna(subset="date")
    moved = Suspects()
    if kept.empty or given.empty:
        return moved
    kept, given = _in_any_order(kept), _in_any_order(given)
    that_day = kept["date"].map(found.kept["date"].value_counts())
    for days in (-1, 1):
        ours, theirs = matching.facts(kept, given.assign(date=given["date"] + timedelta(days)))
        ours, theirs = ours.set_axis(kept.index), theirs.set_axis(given.index)
        pairs = matching.paired(ours, theirs)
        partners = matching.partners(ours, theirs, pairs, pairs.sure)
        recurring = kept["date"].map(kept["date"][partners].value_counts())
        is_whole = (recurring == that_day) & (that_day > 1)
        partners = partners[is_whole[partners].to_numpy()]
        moved |= Suspects(pd.Index(partners), partners.index)
    return moved


def _in_any_order(rows: pd.DataFrame) -> pd.DataFrame:
    """By names, with both openings as one fact, which a game without them leaves open."""
    openings = rows["first"].astype("str") + rows["second"].astype("str")
    return seats.by_names_alone(rows).assign(first=openings)


def _by_look(games: pd.DataFrame, looks: list[str]) -> pd.DataFrame:
    """The dated games, each with a key for its look, and its place among that day's look-alikes."""
    dated = games[games["date"] != UNKNOWN]
    keyed = dated[["date", "turns"]].assign(row=dated.index, look=matching.keys(dated, looks))
    return keyed.assign(nth=keyed.groupby(["date", "look"]).cumcount())


def _days(games: pd.DataFrame) -> pd.Series:
    return games["date"][games["date"] != UNKNOWN]


def _in_another_time_zone(found: Comparison, lacking: pd.DataFrame, new: pd.DataFrame) -> Suspects:
    """A log's id is its start on its reader's clock, and clocks differ by quarters of an hour."""

    def in_any_zone(facts: pd.DataFrame, rows: pd.DataFrame) -> pd.DataFrame:
        ids = rows["game_id"][facts.index]
        clock = ids.str.extract(r"^bga:.*(\d\d):(\d\d)$").dropna().astype(int)
        return facts.loc[clock.index].assign(zone=(clock[0] * 60 + clock[1]) % ZONE_SECONDS)

    logs = in_any_zone(lacking, found.kept), in_any_zone(new, found.given)
    return twins(*logs, [[*WHEN, "site_id"]])


def misread_names(kept: pd.DataFrame, given: pd.DataFrame) -> Suspects:
    """The games of a new name that is a kept one's bytes, read in another encoding."""
    ours = names_in(kept)
    pairs = set()
    for name in filterfalse(str.isascii, names_in(given) - ours):
        for one, other in permutations(CODE_PAGES, 2):
            with suppress(UnicodeError):
                pairs |= {(each, name) for each in ours & {name.encode(one).decode(other)}}
    if not pairs:
        return Suspects()
    sides = zip((kept, given), zip(*pairs, strict=True), strict=True)
    both = list(PLAYER_COLUMNS)
    return Suspects(*(rows.index[rows[both].isin(names).any(axis=1)] for rows, names in sides))
