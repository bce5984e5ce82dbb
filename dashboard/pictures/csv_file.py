"""A figure's numbers as a CSV file: in full, and with no text that a spreadsheet would run."""

from typing import TYPE_CHECKING

from db import formulas

if TYPE_CHECKING:
    import pandas as pd

DIGITS = "%.15g"  # All that a spreadsheet holds. Any more are noise, as in 28.967999999999996.


def write(numbers: "pd.DataFrame") -> bytes:
    """An index is written only if it has a name, which heads it."""
    table = numbers.reset_index() if any(numbers.index.names) else numbers.copy()
    for heading in table.select_dtypes(exclude="number"):
        table[heading] = table[heading].map(_as_text)
    table = table.rename(columns=_as_text)
    text = table.to_csv(index=False, lineterminator="\n", float_format=DIGITS)
    return text.encode("utf-8-sig")  # So that Excel does not garble names.


def _as_text(cell: object) -> object:
    return formulas.escaped(cell) if isinstance(cell, str) else cell
