"""Which games of two sets look alike, in all that both sets know of them.

Games are compared as *facts*: a table with a row for each game, in which equal values have equal
whole numbers, a later day has a greater one, and what is not known is `UNKNOWN`.
"""

from collections.abc import Callable, Iterable, Sequence
from itertools import product
from typing import NamedTuple

import numpy as np
import pandas as pd

from analytics.arrays import Flags, Ints
from analytics.openings.dataset import PLAYER_COLUMNS
from analytics.openings.homeworld import tidied

UNKNOWN = -1
SITES = ("sdg:", "bga:")  # How the readers begin an id that a site gave.
WHEN = ("date", "time")
DECISIVE = {"date", "site_id", "own_id"}  # With none of these, look-alikes are commonplace.


class Pairing(NamedTuple):
    """Which games of each set have a partner in the other.

    `sure` marks those of `more` that share a date or an id with theirs, and `partners` gives each
    its partner's place in `held`.
    """

    held: Flags
    more: Flags
    sure: Flags
    partners: Ints


def facts(held: pd.DataFrame, more: pd.DataFrame) -> tuple[pd.DataFrame, pd.DataFrame]:
    """The facts of two tables of single games, whose names are spelt alike. Ratings are none."""
    one, other = _comparable(held), _comparable(more)
    joined = ((name, pd.concat([one[name], other[name]])) for name in one)
    codes = pd.DataFrame(
        {name: both.factorize(sort=name == "date")[0].astype("int32") for name, both in joined}
    )
    return codes[: len(held)], codes[len(held) :].reset_index(drop=True)


def _comparable(rows: pd.DataFrame) -> dict[str, pd.Series]:
    ids = rows["game_id"]
    is_a_sites = ids.str.startswith(SITES)
    return {
        **{
            name: rows[name]
            for name in ("first", "second", "wins", "turns", "time", *PLAYER_COLUMNS)
        },
        "first_homeworld": respelt(rows["first_homeworld"], tidied),
        "second_homeworld": respelt(rows["second_homeworld"], tidied),
        "date": rows["date"].dt.normalize(),
        "site_id": ids.where(is_a_sites),
        "own_id": ids.mask(is_a_sites),
    }


def respelt(column: pd.Series, spelling: Callable[[str], str]) -> pd.Series:
    """A column of categories, with each one's spelling worked out once."""
    return column.map(spelling, na_action="ignore").astype("category")


def paired(held: pd.DataFrame, more: pd.DataFrame) -> Pairing:
    """Give each game one partner at most: k alike in one set and j in the other make min(k, j).

    Games that share a date or an id are paired first, and then those that have most facts to share.
    """
    flags = (np.zeros(len(games), bool) for games in (held, more, more))
    found = Pairing._make([*flags, np.full(len(more), UNKNOWN)])
    meetings = [
        (knows & also_knows, these, those)
        for (knows, these), (also_knows, those) in product(_kinds(held), _kinds(more))
    ]
    meetings.sort(key=lambda each: (len(each[0] & DECISIVE), len(each[0])), reverse=True)
    for shared, these, those in meetings:
        is_sure = bool(shared & DECISIVE)
        if "site_id" in shared:
            shared -= {"date", "time", "turns"}  # Two copies of one log may differ in these.
        these, those = these[~found.held[these]], those[~found.more[those]]
        ours, theirs = keys(held.iloc[these], shared), keys(more.iloc[those], shared)
        found.held[these] = _has_partner(ours, theirs)
        found.more[those] = _has_partner(theirs, ours)
        found.sure[those] = found.more[those] & is_sure
        found.partners[_by_key(those, theirs, found.more)] = _by_key(these, ours, found.held)
    return found


def partners(held: pd.DataFrame, more: pd.DataFrame, pairs: Pairing, chosen: Flags) -> pd.Series:
    """The row of `held` for each chosen row of `more`."""
    return pd.Series(held.index[pairs.partners[chosen]], more.index[chosen])


def without_own_ids(games: pd.DataFrame) -> pd.DataFrame:
    return games.assign(own_id=UNKNOWN)


def _by_key(places: Ints, keys: pd.Series, is_paired: Flags) -> Ints:
    """The paired ones among these places, in an order that both sets share."""
    chosen = is_paired[places]
    return places[chosen][np.argsort(keys.to_numpy()[chosen], kind="stable")]


def _kinds(games: pd.DataFrame) -> list[tuple[frozenset[str], np.ndarray]]:
    """Each set of facts that are known together, and the places of the games that have it."""
    known = games != UNKNOWN
    patterns = known.to_numpy() @ 2 ** np.arange(len(games.columns))
    groups = (np.flatnonzero(patterns == pattern) for pattern in pd.unique(patterns))
    return [(frozenset(games.columns[known.iloc[places[0]]]), places) for places in groups]


def keys(games: pd.DataFrame, names: Iterable[str]) -> pd.Series:
    return pd.util.hash_pandas_object(games[sorted(names)], index=False)


def _has_partner(keys: pd.Series, others: pd.Series) -> Flags:
    earlier = keys.groupby(keys.to_numpy(), sort=False).cumcount()
    partners = others.value_counts(sort=False).reindex(keys, fill_value=0)
    return earlier.to_numpy() < partners.to_numpy()


def agree(one: pd.DataFrame, other: pd.DataFrame) -> Flags:
    """Row by row, whether nothing that both know differs."""
    these, those = one.to_numpy(), other.to_numpy()
    return ((these == those) | (these == UNKNOWN) | (those == UNKNOWN)).all(axis=1)


def repeated_run(held: pd.DataFrame, more: pd.DataFrame) -> range:
    """The games of `held` that `more` begins with, in order: its last ones, or all of `more`."""
    always_known = (held != UNKNOWN).all() & (more != UNKNOWN).all()
    names = frozenset(held.columns[always_known])
    run = _overlap(keys(held, names).tolist(), keys(more, names).tolist())
    is_true = agree(held[run.start : run.stop], more[: len(run)]).all()
    return run if is_true else range(0)


def _overlap(text: Sequence[int], pattern: Sequence[int]) -> range:
    """Where `text` has all of `pattern`, or ends with the most of it: Knuth, Morris and Pratt."""
    borders = [0] * len(pattern)  # The longest start of the pattern that also ends at each place.

    def extended(length: int, item: int) -> int:
        while length and pattern[length] != item:
            length = borders[length - 1]
        return length + 1 if pattern[length] == item else 0

    for place in range(1, len(pattern)):
        borders[place] = extended(borders[place - 1], pattern[place])
    length = 0
    for end, item in enumerate(text, start=1):
        length = extended(length, item)
        if length == len(pattern):
            return range(end - length, end)
    return range(len(text) - length, len(text))
