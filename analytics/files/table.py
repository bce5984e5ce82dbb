"""A table in a text: the header that names its columns, and the rows under it."""

import csv
import io
import re
import unicodedata
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import islice
from typing import NamedTuple

from analytics.errors import InputError
from analytics.phrases import quoted

SEPARATORS = "\t;|, "
MOST_TITLES = 30
MOST_COLUMNS = 250
HEAD = 100_000  # The header is among this many characters.

# For each column, patterns for its `plain_name`, between spaces and with the best first.
Spellings = Mapping[str, str]
Row = tuple[int, tuple[str, ...]]  # A line's number, and its cells.


class Header(NamedTuple):
    line: int
    cells: tuple[str, ...]
    separator: str


def find_header(text: str, spellings: Spellings) -> Header | None:
    """The early line that names the most columns. What stands between them is the separator."""
    columns_named = {}
    for separator in SEPARATORS:
        for line, cells in islice(rows(text[:HEAD], separator), MOST_TITLES):
            header = Header(line, cells, separator)
            known = len(places(cells, spellings))
            if _is_plausible(header, known):
                columns_named[header] = known
    return max(columns_named, key=columns_named.__getitem__, default=None)


def _is_plausible(header: Header, known: int) -> bool:
    """`known` of its cells name columns. Split at spaces, a sentence could do that by chance."""
    if known < 2 or any(cell.isdecimal() for cell in header.cells):
        return False
    if header.separator != " ":
        return True
    is_all_words = all(cell.isidentifier() for cell in header.cells if cell)
    return is_all_words and len(header.cells) <= known + 1


def places(headings: Sequence[str], spellings: Spellings) -> dict[str, int]:
    """Where each column is. A heading serves one column."""
    free = dict(enumerate(map(plain_name, headings[:MOST_COLUMNS])))
    found = {}
    for column, patterns in spellings.items():
        if (place := _best_place(patterns.split(), free)) is not None:
            found[column] = place
            del free[place]
    return found


def _best_place(patterns: Sequence[str], names: Mapping[int, str]) -> int | None:
    for pattern in patterns:
        for place, name in names.items():
            if re.fullmatch(pattern, name):
                return place
    return None


def check_headings(headings: Sequence[str], used: Mapping[str, int]) -> None:
    if any(headings[MOST_COLUMNS:]):
        raise InputError(f"There are more columns than the limit of {MOST_COLUMNS}.")
    names = list(map(plain_name, headings[:MOST_COLUMNS]))
    if twice := [headings[place] for place in used.values() if names.count(names[place]) > 1]:
        raise InputError(f"There are two columns called {quoted(twice[0])}; keep one.")


def plain_name(text: str) -> str:
    """A heading without case, accents, spaces or punctuation."""
    letters = unicodedata.normalize("NFKD", text[:80]).casefold().replace("%", "percent")
    return re.sub(r"[^a-z0-9]", "", letters)


def cell_at(row: Sequence[str], place: int) -> str:
    """A row may end before its last columns."""
    return row[place] if place < len(row) else ""


def rows(text: str, separator: str, is_data: Callable[[str], bool] | None = None) -> Iterator[Row]:
    """The rows that are not blank. None may hide, within quotes, a line that `is_data`."""
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
    line = 1
    seen: dict[str, str] = {}  # Equal cells share one string.
    try:
        for cells in reader:
            is_tall = reader.line_num > line
            if is_tall and is_data and any(is_data(cell.partition("\n")[2]) for cell in cells):
                raise csv.Error
            cells = list(map(str.strip, cells))
            if any(cells):
                yield line, tuple(map(seen.setdefault, cells, cells))
            line = reader.line_num + 1
    except csv.Error:
        raise InputError(f"Line {line} has an unclosed quotation mark, or is too long.") from None
