"""An .xlsx workbook as tab-separated text. openpyxl reads a row at a time, in little memory.

.xls and .ods are not read. calamine, which could read them, blanks cells that hold errors, and
takes gigabytes for a small workbook with one far cell.
"""

import io
import re
import warnings
import zipfile
from collections.abc import Callable, Iterable, Mapping
from itertools import islice
from typing import Any, NamedTuple

from analytics.errors import InputError
from analytics.files.text import Members, check_size
from analytics.phrases import quoted

WORKBOOK = "xl/workbook.xml"
UNCALCULATED = re.compile(rb'(?<!t="str")><f>[^<]*</f>(<v ?/>|<v></v>)?</c>')
MOST_ROWS = 1_048_576
FIRST_LINES = 200  # A sheet's data begins within so many.


class Sheet(NamedTuple):
    name: str
    lines: list[str]
    is_visible: bool


def is_workbook(members: Members) -> bool:
    return any(name == WORKBOOK for name, _ in members)


def text_of(members: Members, most: int, is_data: Callable[[str], bool], notes: list[str]) -> str:
    """The one visible sheet with a line that `is_data`, from the files of an unzipped workbook."""
    parts = dict(members)
    if any(map(UNCALCULATED.search, parts.values())):
        raise InputError("The workbook has formulas with no saved value; open it and save it.")
    sheets = _sheets(parts, most)
    chosen = _chosen(sheets, is_data)
    for sheet in sheets:
        if sheet is not chosen and any(sheet.lines):
            notes.append(f"The sheet {quoted(sheet.name)} was left out.")
    return "\n".join(chosen.lines) if chosen else ""


def _sheets(parts: Mapping[str, bytes], most: int) -> list[Sheet]:
    """Those that have rows. Their text may take `most` bytes in all."""
    import openpyxl  # Slow to import, and seldom needed.

    sheets = []
    size = 0
    file = _repacked(parts)
    try:
        with warnings.catch_warnings(action="ignore"):
            book = openpyxl.load_workbook(file, read_only=True, data_only=True, keep_links=False)
            for worksheet in book.worksheets:
                worksheet.reset_dimensions()  # Some programs state the size wrongly.
                lines = []
                for cells in islice(worksheet.rows, MOST_ROWS):
                    lines.append(line_of(map(_shown, cells)))
                    size += len(lines[-1]) + len(cells) + 1
                    check_size(size, most, " when unpacked")
                sheets.append(Sheet(worksheet.title, lines, worksheet.sheet_state == "visible"))
    except (InputError, MemoryError):
        raise
    except Exception:  # openpyxl passes on whatever its zip and XML readers raise.
        raise InputError("The workbook is damaged; save it again, or as CSV.") from None
    return [sheet for sheet in sheets if sheet.lines]


def _chosen(sheets: list[Sheet], is_data: Callable[[str], bool]) -> Sheet | None:
    """The one visible sheet that has data; or, if none has, the first that is visible."""
    visible = [sheet for sheet in sheets if sheet.is_visible]
    filled = [sheet for sheet in visible if any(map(is_data, sheet.lines[:FIRST_LINES]))]
    if len(filled) > 1:
        names = " and ".join(quoted(sheet.name) for sheet in filled[:2])
        raise InputError(f"The workbook has tables on {names}; save the one you mean by itself.")
    return next(iter(filled or visible), None)


def _repacked(parts: Mapping[str, bytes]) -> io.BytesIO:
    """Without compression, so that no read unpacks more than has been checked for size."""
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        for name, part in parts.items():
            archive.writestr(zipfile.ZipInfo(name), part)
    return file


def _shown(cell: Any) -> object:
    """A percentage is saved as a fraction, which could pass for so many per cent."""
    is_percentage = isinstance(cell.value, int | float) and cell.number_format.endswith("0%")
    return f"{cell.value * 100:.12g}%" if is_percentage else cell.value


def line_of(values: Iterable[object]) -> str:
    return "\t".join("" if value is None else _cell(value) for value in values).rstrip("\t")


def _cell(value: object) -> str:
    if isinstance(value, float):
        return re.sub(r"(\.\d{3})$", r"\g<1>0", str(value))  # So that 1.234 is never thousands.
    text = " ".join(str(value).split())
    return '"{}"'.format(text.replace('"', '""')) if '"' in text else text
