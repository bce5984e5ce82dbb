"""Which kept games a file may take out when it mends them.

Of those that it lacks, some are `covered` by its days, and the rest lie `beyond`.

A covered game counts as deleted if it was kept between two that the file repeats. One at either end
may have come from another file, so it goes only if the file has other games of that day and
corrects none. A mend never deletes more games than the file holds.
"""

import pandas as pd

from analytics.openings.season import corrections
from analytics.openings.season.comparison import Comparison
from analytics.openings.season.corrections import DETAILS, Suspects, refuse, twins
from analytics.openings.season.matching import UNKNOWN, WHEN

NEVER_HELD = "This would take out games that the file lacks, which may have come from another."
ELSEWHERE = "This seems to correct games outside its own days, which would then count twice."


def to_take_out(found: Comparison, covered: pd.DataFrame, beyond: pd.DataFrame) -> pd.Index:
    """The covered games, and those that were moved from beyond.

    Raises UnsafeChangeError if the file corrects other games beyond, or may never have held
    a covered one.
    """
    is_between = (covered.index > found.partners.min()) & (covered.index < found.partners.max())
    between, at_the_ends = covered[is_between], covered[~is_between]
    corrected = _corrected(found, between, found.new)
    corrected |= _corrected(found, at_the_ends, found.new.drop(corrected.given))

    moved = corrections.moved_evenings(found.ours, beyond, found.new)
    has_two_origins = len(moved.kept) != len(moved.given) or moved.given.isin(corrected.given).any()
    if has_two_origins:
        refuse(found, ELSEWHERE, moved)
    unexplained = found.new.drop(corrected.given.union(moved.given))
    moved |= corrections.moved_games(found, beyond.drop(moved.kept), unexplained)
    lacking, new = beyond.drop(moved.kept), found.new.drop(corrected.given.union(moved.given))
    refuse(found, ELSEWHERE, _corrected_beyond(found, lacking, new, beyond["date"][moved.kept]))

    deleted = covered.drop(corrected.kept)
    if len(deleted) > len(found.given):
        refuse(found, NEVER_HELD, Suspects(kept=deleted.index))
    strays = at_the_ends.drop(corrected.kept, errors="ignore")
    has_twins = corrected or moved or twins(lacking, new, [WHEN])
    has_too_few_new = 0 < len(new) < len(strays)
    if not (has_twins or has_too_few_new or _alters_a_known_game(found)):
        strays = strays[~strays["date"].isin(found.theirs["date"])]  # It only deletes, or rewrites.
    refuse(found, NEVER_HELD, Suspects(kept=strays.index))
    return covered.index.union(moved.kept)


def _corrected(found: Comparison, lacking: pd.DataFrame, new: pd.DataFrame) -> Suspects:
    """Each new game with the one kept game that it corrects, if any."""
    pairs = twins(lacking, new, [*DETAILS, WHEN])
    return pairs | corrections.seats_swapped(found, lacking.drop(pairs.kept), new.drop(pairs.given))


def _corrected_beyond(
    found: Comparison, lacking: pd.DataFrame, new: pd.DataFrame, moved_days: pd.Series
) -> Suspects:
    """The kept games outside the file's days that it may correct, or have deleted."""
    left_behind = lacking.index[lacking["date"].isin(moved_days)]
    if len(left_behind):
        return Suspects(left_behind, found.new.index)
    undated = twins(lacking[lacking["date"] == UNKNOWN], new, DETAILS)
    return corrections.suspects(found, lacking, new) | undated


def _alters_a_known_game(found: Comparison) -> bool:
    """In a detail that tells no games apart, such as a rating."""
    ours = found.kept.loc[found.partners].set_axis(found.partners.index).astype(object)
    theirs = found.given.loc[found.partners.index].dropna(axis=1, how="all").astype(object)
    return not theirs.equals(ours[theirs.columns])
