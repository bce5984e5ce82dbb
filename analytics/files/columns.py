"""The rows under a header, held by column so that each distinct cell is read only once."""

from collections.abc import Callable, Iterable, Mapping
from itertools import islice
from typing import Any

import numpy as np
import pandas as pd

from analytics.arrays import Flags
from analytics.errors import InputError, placed
from analytics.files.rows import Row

CHUNK = 20_000
MOST_NAMED = 3
BLANKS = ("", "-", "na", "n/a", "#n/a", "null", "none", "nan", "?")


class Columns:
    """Faults are gathered as columns are read, and `check` reports the first few by line."""

    def __init__(self, rows: Iterable[Row], places: Mapping[str, int]) -> None:
        self._texts: dict[str, dict[str, int]] = {name: {} for name in places}
        self._faults: dict[int, str] = {}
        self._faulty: set[int] = set()
        codes: dict[str, list[Any]] = {name: [np.zeros(0, np.int32)] for name in places}
        lines, rows = [np.zeros(0, np.int32)], iter(rows)
        while chunk := list(islice(rows, CHUNK)):
            lines.append(np.array([row.line for row in chunk], np.int32))
            for name, place in places.items():
                seen = self._texts[name]
                cells = (cells[place] if place < len(cells) else "" for _, cells in chunk)
                codes[name].append(
                    np.array([seen.setdefault(c, len(seen)) for c in cells], np.int32)
                )
        self.lines = np.concatenate(lines)
        self._codes = {name: np.concatenate(parts) for name, parts in codes.items()}

    def __contains__(self, name: str) -> bool:
        return name in self._codes

    def texts(self, name: str) -> Iterable[str]:
        return self._texts.get(name, {}).keys()

    def read(self, name: str, parse: Callable[[str], Any], *, optional: bool = False) -> pd.Series:
        """A column's values; None for a fault, and for a blank or absent one that is `optional`."""
        if name not in self:
            return pd.Series(None, index=range(len(self.lines)), dtype=object)
        values, wrong, named = np.full(len(self._texts[name]), None), [], 0
        for text, code in self._texts[name].items():
            try:
                if not text and not optional:
                    raise InputError(f"The {name.replace('_', ' ')} is missing.")
                if not (optional and text.lower() in BLANKS):
                    values[code] = parse(text)
            except InputError as error:
                wrong.append(code)
                if (named := named + 1) <= MOST_NAMED:
                    self.fault(self._codes[name] == code, str(error))
        self._faulty.update(self.lines[np.isin(self._codes[name], wrong)].tolist())
        return pd.Series(values[self._codes[name]], dtype=object)

    def fault(self, where: Flags, message: str) -> None:
        lines = self.lines[np.asarray(where)].tolist()
        self._faulty.update(lines)
        for line in lines[:MOST_NAMED]:
            self._faults.setdefault(line, message)

    def check(self) -> None:
        if not self._faults:
            return
        first = sorted(self._faults)[:MOST_NAMED]
        said = [placed(f"Line {line}", self._faults[line]) for line in first]
        more = len(self._faulty) - len(said)
        raise InputError(
            " ".join(said) + (f" There are faults on {more:,} more lines." if more else "")
        )
