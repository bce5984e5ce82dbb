"""A text file or a workbook as rows of cells, and the header that names them."""

import csv
import datetime
import io
import re
import unicodedata
import warnings
from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from itertools import islice
from typing import Any, NamedTuple

from analytics.errors import InputError, quoted
from analytics.files.text import MOST_BYTES, check_size, decode, is_zip, unzipped

SEPARATORS = "\t;|,"
MOST_CELLS = 20_000  # On a line of text.
MOST_COLUMNS = 100  # Read from a workbook.
SHEET_ROWS = 1_048_576


class Row(NamedTuple):
    line: int
    cells: list[str]


def rows(data: bytes, most: int = MOST_BYTES) -> Iterator[Row]:
    """The rows that are not blank, with padding taken off their cells."""
    check_size(len(data), most)
    for line, cells in _sheet(data, most) if is_zip(data) else _split(decode(data)):
        if len(cells) > MOST_CELLS:
            raise InputError(f"Line {line} has more than the limit of {MOST_CELLS:,} cells.")
        stripped = [cell.strip() for cell in cells]
        if any(stripped):
            yield Row(line, stripped)


def is_workbook(data: bytes, most: int = MOST_BYTES) -> bool:
    if not is_zip(data):
        return False
    with unzipped(data, most) as archive:
        return "xl/workbook.xml" in archive.namelist()


def plain_name(text: str) -> str:
    """A heading without case, accents, spaces or punctuation."""
    return re.sub(r"[^a-z0-9]", "", unicodedata.normalize("NFKD", text[:80]).casefold())


def columns(row: Row, spellings: Mapping[str, Collection[str]]) -> dict[str, int]:
    """Where a header has each of these columns. Earlier spellings win over later ones."""
    names, found = [plain_name(cell) for cell in row.cells], {}
    for column, known in spellings.items():
        if name := next((name for name in known if name in names), None):
            if names.count(name) > 1:
                twice = quoted(row.cells[names.index(name)])
                raise InputError(f"Line {row.line} has two columns called {twice}; keep one.")
            found[column] = names.index(name)
    return found


def _split(text: str) -> Iterator[Row]:
    if told := re.match(r'"?sep=([\t;|,])"?[ \t]*\n', text, re.IGNORECASE):  # Excel's own hint.
        separator, text = told[1], text[told.end() - 1 :]
    else:
        separator = _separator(text)
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
    line = 1
    try:
        for cells in reader:
            if reader.line_num > line and any(
                cell.count(separator) > 1 < cell.count("\n") for cell in cells
            ):
                raise csv.Error  # An open quotation mark has swallowed the rows after it.
            yield Row(line, cells)
            line = reader.line_num + 1
    except csv.Error:
        raise InputError(f"Line {line} has an unclosed quotation mark, or is too long.") from None


def _separator(text: str) -> str:
    """The mark that cuts the most lines into the same number of cells.

    Commas come last in a tie, and need a clear lead, since they may be decimal commas.
    """
    unquoted = re.sub(r'"[^"\n]*"', "x", text[:50_000])
    lines = [line.strip(" ") for line in islice(unquoted.splitlines(), 200)]

    def agreement(mark: str) -> float:
        counts = Counter(line.count(mark) for line in lines if mark in line.strip())
        return max(counts.values(), default=0) * (0.75 if mark == "," else 1)

    return max(SEPARATORS, key=agreement) if any(map(agreement, SEPARATORS)) else ","


def _sheet(data: bytes, most: int) -> Iterator[Row]:
    """The one sheet of a workbook that holds a table."""
    import openpyxl  # Slow to import, and seldom needed.

    if not is_workbook(data, most):
        raise InputError("This zip is not an .xlsx workbook; save the table as .xlsx or CSV.")
    try:
        with warnings.catch_warnings(action="ignore"):
            book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
        filled = [s for s in book.worksheets if s.sheet_state == "visible" and _holds_table(s)]
        if len(filled) > 1:
            names = " and ".join(quoted(sheet.title) for sheet in filled[:2])
            raise InputError(
                f"The workbook has tables on {names}; save the one you mean by itself."
            )
        for sheet in filled or book.worksheets[:1]:
            cells = sheet.iter_rows(max_col=MOST_COLUMNS, values_only=True)
            for line, values in enumerate(islice(cells, SHEET_ROWS), start=1):
                if values.count(None) < len(values):
                    yield Row(
                        line, ["" if value is None else _cell_text(value) for value in values]
                    )
    except InputError:
        raise
    except Exception:  # openpyxl passes on whatever its zip and XML readers raise.
        raise InputError("The workbook is damaged; save it again, or as CSV.") from None


def _holds_table(sheet: Any) -> bool:
    """Whether some row has several cells and a number, which a sheet of notes does not."""
    sheet.reset_dimensions()  # Some programs state the size wrongly.
    for values in islice(sheet.iter_rows(max_col=MOST_COLUMNS, values_only=True), 200):
        cells = [str(value) for value in values if value is not None]
        if len(cells) > 1 and any(cell.replace(".", "").isdecimal() for cell in cells):
            return True
    return False


def _cell_text(value: object) -> str:
    if isinstance(value, datetime.datetime):
        return value.date().isoformat()
    return str(value)
