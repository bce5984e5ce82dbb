"""A table's own ids for its games."""

from collections.abc import Callable, Sequence

import pandas as pd

from analytics.files.columns import BLANKS
from analytics.files.table import places
from analytics.openings.reading.players import LONGEST_PLAYER_NAME
from db.formulas import ESCAPED_FORMULA

ID_HEADINGS = {"game_id": "gameid"}
# Under these, a value that repeats is something else. A bare "table" may be one in the club's room.
LIKELY_ID_HEADINGS = {"game_id": "(bga|sdg)?(table|match)id (bga|sdg)?id game(no|number) bgatable"}


def found_in(
    headings: Sequence[str], column: Callable[[int], pd.Series]
) -> tuple[int, pd.Series] | None:
    """The place of the column that holds ids, and the ids. No table is refused for them."""
    for spellings in (ID_HEADINGS, LIKELY_ID_HEADINGS):
        for place in places(headings, spellings).values():
            ids = _tidy(column(place))
            is_distinct = spellings is ID_HEADINGS or ids.dropna().is_unique
            if is_distinct and not (ids.str.len() > LONGEST_PLAYER_NAME).any():
                return place, ids
    return None


def _tidy(column: pd.Series) -> pd.Series:
    """Without what a spreadsheet adds: `.0` after a number, and an apostrophe before a formula."""
    ids = column.astype("str").str.replace(r"^(\d+)\.0$", r"\1", regex=True)
    is_escaped = ids.str.match(ESCAPED_FORMULA)
    is_rounded = ids.str.fullmatch(r"\d[.,]\d+E\+\d+")  # As Excel shows a long number.
    is_blank = ids.str.lower().isin(BLANKS)
    return ids.mask(is_escaped, ids.str[1:]).mask(is_blank | is_rounded)
