"""Whether a column holds names or homeworlds, where only its cells can tell."""

import re
from itertools import islice

import numpy as np
import pandas as pd

from analytics.files.columns import BLANKS, Columns
from analytics.files.table import Header, cell_at, places, plain_name, rows
from analytics.openings.reading import cells
from analytics.openings.reading.spellings import HOMEWORLDS, PAIR, RESULTS

HOMEWORLD_HEADING = "hom|w.?r.?ld|hw|open|star(?!t)|size"  # Even if it is misspelt.
NOT_A_FIGURE = re.compile(r"[A-Za-z(]")  # 12 and 3-1 are more often a table or a score.
PIECES_TEXT = re.compile(r"(?i)\b([RYGB]\d\W{0,2}){2}")  # Even a malformed homeworld has this.
SAMPLE_ROWS = 5_000  # That are read to tell names from homeworlds.


def are_names(text: str, header: Header, seats: list[int]) -> bool:
    """Whether the columns at these places hold players, and not homeworlds.

    Initials such as SM pass for a homeworld. A few may, if the winners are given by name.
    """
    below = (row for line, row in rows(text, header.separator) if line > header.line)
    sample = list(islice(below, SAMPLE_ROWS))
    written = {cell_at(row, place).lower() for row in sample for place in seats} - set(BLANKS)
    homeworlds = {cell for cell in written if cells.is_homeworld(cell) or PIECES_TEXT.search(cell)}
    names = written - homeworlds
    if not homeworlds:
        return bool(names)
    winner = places(header.cells, RESULTS).get("winner")
    winners = set() if winner is None else {cell_at(row, winner).lower() for row in sample}
    return len(names) > len(homeworlds) and not names.isdisjoint(winners)


def are_other_homeworlds(spare: pd.Series, used: Columns) -> bool:
    """Whether it is mostly homeworlds on the rows that lack one, as under a misspelt heading."""
    heading = plain_name(str(spare.name))
    own = f"{heading}_homeworld"  # The store's export has a seat's sizes beside its pieces.
    wanted = [own] if own in used else HOMEWORLDS | PAIR
    homes = [used[name] for name in wanted if name in used]
    if homes:
        spare = spare[np.logical_or.reduce([_is_blank(home) for home in homes])]
    written = spare[~_is_blank(spare)].unique()[:SAMPLE_ROWS]
    homeworlds = list(filter(cells.is_homeworld, written))
    if not re.search(HOMEWORLD_HEADING, heading):
        homeworlds = list(filter(NOT_A_FIGURE.search, homeworlds))
    return 2 * len(homeworlds) > len(written)


def _is_blank(column: pd.Series) -> pd.Series:
    return column.isin([cell for cell in column.unique() if cell.lower() in BLANKS])
