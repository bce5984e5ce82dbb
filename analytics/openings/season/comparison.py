"""A file's games beside the kept ones: which are the same game.

Two games are the same if they agree in all that both sides know: day, time, players, homeworlds,
result, turns and id. Look-alikes are counted, so if the file has three and one is kept, two are
new. Under one SuperDuperGames number or BoardGameArena start, the day and the turns may differ.
"""

import numpy as np
import pandas as pd

from analytics.errors import InputError
from analytics.openings.dataset import PLAYER_COLUMNS, Dataset
from analytics.openings.reading.players import identity
from analytics.openings.season import matching, seats
from analytics.openings.season.matching import UNKNOWN
from analytics.phrases import listed

CONVINCING_RUN = 3  # Fewer undated games in a row may look like earlier ones by chance.
IN_WORDS = {
    "game_id": "id",
    "date": "day",
    "time": "time",
    "first_player": "players",
    "first_homeworld": "homeworlds",
    "wins": "result",
    "turns": "turns",
}


class Comparison:
    """The `kept` and `given` games, one to a row, and their facts: `ours` and `theirs`.

    `partners` has the kept row of each given one that is the same game. The other given games are
    `new`, and the other kept ones `lacking`. Of the new ones, the `unsure` look just like kept
    games, but have no date or id to settle it. Raises InputError for a table of counts.

    Partners have their players in one order: that of the one with an opening, or else the kept one.
    """

    def __init__(self, held: Dataset, more: Dataset) -> None:
        if has_counts(held) or has_counts(more):
            raise InputError(
                "A table of counts does not say which games it holds, so the new ones cannot be "
                "told from the earlier ones; give all the games in one table."
            )
        kept, as_written = _singly(held.rows), _singly(more.rows)
        given = spelt_as(kept, as_written)
        turn_kept, turn_given = seats.to_turn(kept, given)
        self.with_ids = matching.facts(
            seats.turned(kept, turn_kept), seats.turned(given, turn_given)
        )
        self.ours, self.theirs = self.with_ids
        if not _ids_hold_up(*self.with_ids):
            self.ours, self.theirs = map(matching.without_own_ids, self.with_ids)
        self.partners, self.unsure = _partners(self.ours, self.theirs)
        self.kept = seats.turned(kept, turn_kept.intersection(self.partners))
        self.as_written = seats.turned(as_written, turn_given.intersection(self.partners.index))
        self.given = seats.turned(given, turn_given.intersection(self.partners.index))
        self.new = self.theirs.drop(self.partners.index)
        self.lacking = self.ours.drop(self.partners)
        shared = [word for name, word in IN_WORDS.items() if held.has(name) and more.has(name)]
        if "homeworlds" not in shared and held.has("first") and more.has("first"):
            shared.insert(0, "star sizes")
        self.how = f"by {listed(shared)}"


def has_counts(games: Dataset) -> bool:
    """Whether a row sums games up, rather than standing for several that are just alike."""
    several = games.rows[games.rows["games"] > 1]
    is_anonymous = several[["date", "turns", *PLAYER_COLUMNS]].isna().all(axis=1)
    has_one_result = (several["wins"] / several["games"]).isin([0, 0.5, 1])
    return bool((is_anonymous | ~has_one_result).any())


def _singly(rows: pd.DataFrame) -> pd.DataFrame:
    if (rows["games"] == 1).all():
        return rows
    repeated = rows.loc[rows.index.repeat(rows["games"])].reset_index(drop=True)
    return repeated.assign(wins=repeated["wins"] / repeated["games"], games=1)


def names_in(rows: pd.DataFrame) -> set[str]:
    return {name for seat in PLAYER_COLUMNS for name in rows[seat].dropna().unique()}


def spelt_as(model: pd.DataFrame, rows: pd.DataFrame) -> pd.DataFrame:
    """The rows, with each player's name as the model's rows spell it."""
    spellings = {identity(name): name for name in sorted(names_in(model))}

    def spelling(name: str) -> str:
        return spellings.get(identity(name), name)

    return rows.assign(**{seat: matching.respelt(rows[seat], spelling) for seat in PLAYER_COLUMNS})


def _ids_hold_up(held: pd.DataFrame, more: pd.DataFrame) -> bool:
    """Whether both sets have ids of their own, which are not row numbers that start again."""
    ours, theirs = (games[games["own_id"] != UNKNOWN].set_index("own_id") for games in (held, more))
    if ours.empty or theirs.empty or not (ours.index.is_unique and theirs.index.is_unique):
        return False
    both = ours.index.intersection(theirs.index)
    return bool(matching.agree(ours.loc[both], theirs.loc[both]).all())


def _partners(held: pd.DataFrame, more: pd.DataFrame) -> tuple[pd.Series, pd.Index]:
    """Undated look-alikes are the same games only if all the kept games recur, or a run of them."""
    pairs = matching.paired(held, more)
    if (pairs.more == pairs.sure).all() or pairs.held.all():
        return matching.partners(held, more, pairs, pairs.more), more.index[:0]
    run = matching.repeated_run(held, more)
    is_the_last_file_again = len(run) == len(more) and run.stop == len(held)
    if len(run) < CONVINCING_RUN and not is_the_last_file_again:
        return matching.partners(held, more, pairs, pairs.sure), more.index[pairs.more ^ pairs.sure]
    rest = held.drop(run), more[len(run) :]
    later = matching.paired(*rest)
    in_the_run = pd.Series(np.asarray(run))
    return pd.concat([in_the_run, matching.partners(*rest, later, later.sure)]), more.index[:0]
