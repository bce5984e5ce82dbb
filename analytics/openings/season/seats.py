"""Games with neither opening, whose two players may stand in either order.

To be compared, such a game is turned to face the game of the other set that is most like it.
"""

from itertools import permutations

import pandas as pd

from analytics.openings.dataset import HOMEWORLD_COLUMNS, PLAYER_COLUMNS, SEATS
from analytics.openings.season import matching
from analytics.openings.season.matching import WHEN

OTHER_SEAT = {
    f"{one}{part}": f"{other}{part}"
    for one, other in permutations(SEATS)
    for part in ("", "_homeworld", "_player", "_rating")
}
# The facts in which two versions of one game may differ, with the nearest likeness first.
DIFFERENCES = (
    (),
    ("own_id",),
    ("own_id", "wins"),
    ("own_id", "turns"),
    ("own_id", *PLAYER_COLUMNS),
    ("own_id", *WHEN),
)


def swapped(rows: pd.DataFrame) -> pd.DataFrame:
    """These single games, with each player in the other's seat."""
    return rows.rename(columns=OTHER_SEAT).assign(wins=1 - rows["wins"])[rows.columns]


def turned(rows: pd.DataFrame, which: pd.Index) -> pd.DataFrame:
    """The rows, with some of them swapped; the very same rows if none."""
    if which.empty:
        return rows
    return pd.concat([rows.drop(which), swapped(rows.loc[which])]).sort_index()


def to_turn(kept: pd.DataFrame, given: pd.DataFrame) -> tuple[pd.Index, pd.Index]:
    """The kept rows to turn, and the given. If neither of a pair has seats, the given one turns."""
    free_kept, free_given = without_seats(kept), without_seats(given)
    turn_kept, turn_given = kept.index[:0], given.index[:0]
    if free_kept.empty and free_given.empty:
        return turn_kept, turn_given
    all_ours, all_theirs = matching.facts(
        pd.concat([kept, swapped(kept.loc[free_kept])]),
        pd.concat([given, swapped(given.loc[free_given])]),
    )
    ours = all_ours[: len(kept)].set_axis(kept.index)
    theirs = all_theirs[: len(given)].set_axis(given.index)
    ours_turned = all_ours[len(kept) :].set_axis(free_kept)
    theirs_turned = all_theirs[len(given) :].set_axis(free_given)

    for differing in DIFFERENCES:
        these, those = _alike(ours, theirs, differing)
        ours, theirs = ours.drop(these), theirs.drop(those)

        these, those = _alike(ours, theirs_turned[free_given.isin(theirs.index)], differing)
        ours, theirs = ours.drop(these), theirs.drop(those)
        turn_given = turn_given.union(those)

        these, those = _alike(ours_turned[free_kept.isin(ours.index)], theirs, differing)
        ours, theirs = ours.drop(these), theirs.drop(those)
        turn_kept = turn_kept.union(these)
    return turn_kept, turn_given


def by_names_alone(rows: pd.DataFrame) -> pd.DataFrame:
    """The rows with no homeworlds, and each one's players in the order of their names."""
    first, second = (rows[seat].astype("str") for seat in PLAYER_COLUMNS)
    in_order = turned(rows, rows.index[first > second])
    return in_order.assign(**dict.fromkeys((*SEATS, *HOMEWORLD_COLUMNS)))


def without_seats(rows: pd.DataFrame) -> pd.Index:
    return rows.index[rows[list(SEATS)].isna().all(axis=1)]


def _alike(
    ours: pd.DataFrame, theirs: pd.DataFrame, differing: tuple[str, ...]
) -> tuple[pd.Index, pd.Index]:
    """The rows of each that have a partner in the other, but for these facts."""
    pairs = matching.paired(*(facts.drop(columns=list(differing)) for facts in (ours, theirs)))
    return ours.index[pairs.held], theirs.index[pairs.more]
