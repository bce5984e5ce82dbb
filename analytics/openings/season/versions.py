"""A file that `added` refuses, taken apart so that a person can choose between two versions."""

from typing import NamedTuple

import pandas as pd

from analytics.openings.dataset import Dataset
from analytics.openings.season import corrections
from analytics.openings.season.changes import Change, completed
from analytics.openings.season.comparison import Comparison
from analytics.openings.season.corrections import DETAILS, Suspects
from analytics.openings.season.matching import WHEN


class Versions(NamedTuple):
    """Games that may be the same, as `kept` and as `given`; and the file's `other` new games."""

    kept: pd.DataFrame
    given: pd.DataFrame
    other: pd.DataFrame

    @property
    def given_has_less(self) -> bool:
        """Whether the kept ones have a kind of detail, such as turns, that all the given lack."""
        return bool((self.kept.notna().any() & ~self.given.notna().any()).any())


def versions(held: Dataset, more: Dataset) -> Versions:
    found = Comparison(held, more)
    pairs = _pairs(found)
    other = found.new.index.difference(pairs.given)
    return Versions(
        found.kept.loc[pairs.kept], found.given.loc[pairs.given], found.given.loc[other]
    )


def settled(held: Dataset, more: Dataset, take_given: bool) -> Change:
    """As `added`, with only one of the two `versions` of each game."""
    found = Comparison(held, more)
    pairs = _pairs(found)
    gone = pairs.kept if take_given else corrections.NO_ROWS
    new = found.new.index if take_given else found.new.index.difference(pairs.given)
    games = Dataset(pd.concat([completed(found).drop(gone), found.given.loc[new]]))
    return Change(games, len(new), found.how, found.kept.loc[gone])


def _pairs(found: Comparison) -> Suspects:
    """The suspects that differ from one another in one thing, a pair at a time.

    Among undated look-alikes, no pairing would be more than a guess.
    """
    if len(found.unsure):
        return Suspects()
    suspects = corrections.suspects(found, found.lacking, found.new)
    pairs = Suspects()

    def left() -> tuple[pd.DataFrame, pd.DataFrame]:
        kept, given = suspects.kept.difference(pairs.kept), suspects.given.difference(pairs.given)
        return found.lacking.loc[kept], found.new.loc[given]

    pairs |= corrections.twins(*left(), DETAILS, only_sure=True)
    pairs |= corrections.seats_swapped(found, *left())
    return pairs | corrections.twins(*left(), [WHEN, ("own_id",)])
