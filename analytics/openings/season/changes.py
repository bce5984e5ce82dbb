"""The three ways for a file to change a set of games. Each refuses where it could be a mistake."""

from dataclasses import dataclass, field

import pandas as pd

from analytics.errors import InputError
from analytics.openings.dataset import SEATS, Dataset
from analytics.openings.season import corrections, matching, mending
from analytics.openings.season.comparison import Comparison, has_counts, spelt_as
from analytics.openings.season.corrections import Suspects, refuse

CORRECTION = "This looks like a correction of earlier games, which would then count twice."
UNDATED = (
    "Some of these games look just like earlier ones, and with no date on both it cannot be told "
    "whether they are the same."
)
MISREAD = "A name here is an earlier one in another encoding, so one player would become two."


@dataclass(frozen=True)
class Change:
    """All the `games` afterwards, how many are `new`, and `how` the rest were recognised: "by …".

    If no game changed, `games` is the very set that was held.
    """

    games: Dataset
    new: int
    how: str = ""
    removed: pd.DataFrame = field(default_factory=pd.DataFrame)


def added(held: Dataset, more: Dataset, even_so: bool = False) -> Change:
    """The games of `held`, then those of `more` that it lacks.

    Raises UnsafeChangeError if one of those may be a kept game, unless told to add them `even_so`.
    """
    if _are_the_same_counts(held, more):
        return Change(held, 0, "by the table being the same")
    found = Comparison(held, more)
    if not even_so:
        _refuse_look_alikes(found, found.kept)
        refuse(found, CORRECTION, corrections.suspects(found, found.lacking, found.new))
    kept = completed(found)
    if kept is found.kept and found.new.empty:
        return Change(held, 0, found.how)
    games = Dataset(pd.concat([kept, found.given.loc[found.new.index]]))
    return Change(games, len(found.new), found.how)


def completed(found: Comparison) -> pd.DataFrame:
    """The kept games, with any detail that only the file has."""
    return _completed(found.kept, found.given.loc[found.partners.index].set_axis(found.partners))


def mended(held: Dataset, more: Dataset, force: bool = False) -> Change:
    """The games of `more` in place of those held from its first day to its last, and of an evening
    that it has moved from beyond them.

    Raises UnsafeChangeError if that could lose or double a game, unless it is done by `force`.
    """
    found = Comparison(held, more)
    days = found.given["date"]
    if days.isna().all() or days[found.new.index].isna().any():
        raise InputError("Games are mended by their days, and not all of these have a date.")
    is_covered = found.kept["date"].between(days.min(), days.max())[found.lacking.index]
    covered, beyond = found.lacking[is_covered], found.lacking[~is_covered]
    gone = covered.index if force else mending.to_take_out(found, covered, beyond)
    rest = found.kept.drop(gone.union(found.partners))
    if not force:
        _refuse_look_alikes(found, rest)
    copies = found.kept.loc[found.partners].set_axis(found.partners.index)
    left_out = [name for name in copies if not more.has(name)]
    given = _completed(spelt_as(rest, found.as_written), copies[left_out])
    place = min([*gone, *found.partners, len(found.kept)])
    games = Dataset(pd.concat([rest[:place], given, rest[place:]]))
    return Change(games, len(found.new), found.how, found.kept.loc[gone])


def check_replacing(held: Dataset, more: Dataset) -> None:
    """Raises InputError if `more` neither has nor corrects over half of the games held."""
    if 2 * (dropped := _dropped(held, more)) > held.games:
        raise InputError(f"That would drop {dropped:,} of the {held.games:,} kept games.")


def _dropped(held: Dataset, more: Dataset) -> int:
    if has_counts(held) or has_counts(more):
        ours, theirs = (_games_by_openings(games) for games in (held, more))
        return int(ours.sub(theirs, fill_value=0).clip(lower=0).sum())
    found = Comparison(held, more)
    ours, theirs = map(matching.without_own_ids, found.with_ids)
    pairs = matching.paired(ours, theirs)
    lacking, new = ours[~pairs.held], theirs[~pairs.more]
    corrected = corrections.twins(lacking, new, corrections.DETAILS, only_sure=True)
    return len(lacking) - len(corrected.kept)


def _games_by_openings(games: Dataset) -> pd.Series:
    openings = [games.rows[seat].astype(object).fillna("") for seat in SEATS]
    return games.rows["games"].groupby(openings).sum()


def _are_the_same_counts(held: Dataset, more: Dataset) -> bool:
    return has_counts(held) and held.fingerprint == more.fingerprint


def _refuse_look_alikes(found: Comparison, remaining: pd.DataFrame) -> None:
    refuse(found, UNDATED, Suspects(given=found.unsure))
    refuse(found, MISREAD, corrections.misread_names(remaining, found.given))


def _completed(rows: pd.DataFrame, copies: pd.DataFrame) -> pd.DataFrame:
    """The rows, with any detail that only their copies have; the very same rows if none."""
    copies = copies.reindex(rows.index)
    gained = [name for name in copies if (rows[name].isna() & copies[name].notna()).any()]
    filled = {
        name: rows[name].astype(object).fillna(copies[name].astype(object)) for name in gained
    }
    return rows.assign(**filled) if filled else rows
