"""A table's cells by column, indexed by line. Its faults are gathered, to be named all at once."""

from collections import UserDict
from collections.abc import Callable, Collection, Mapping
from typing import Any

import numpy as np
import pandas as pd

from analytics.errors import InputError, placed
from analytics.phrases import quoted

BLANKS = ("", "-", "na", "n/a", "#n/a", "null", "none", "nan", "?")
MOST_CAUSES = 3  # That are named for one column.


class Columns(UserDict[str, pd.Series]):
    def __init__(self, columns: Mapping[str, pd.Series]) -> None:
        super().__init__(columns)
        self.lines = next(iter(columns.values())).index
        self._faulty = self.lines[:0]
        self._faults: set[tuple[int, str]] = set()

    def parsed(
        self, column: pd.Series, parse: Callable[[str], Any], *, optional: bool = False
    ) -> pd.Series:
        """The cells' values, with None for a fault or an `optional` blank. Each is read once."""
        codes, texts = pd.factorize(column.to_numpy())
        values = np.full(len(texts), None)
        causes = {}
        for code, text in enumerate(texts):
            try:
                if not text and not optional:
                    raise InputError(f"There is nothing under {quoted(column.name)}.")
                values[code] = None if optional and text.lower() in BLANKS else parse(text)
            except InputError as error:
                causes[code] = str(error)
        faulty = list(causes)
        for group in [*([code] for code in faulty[: MOST_CAUSES - 1]), faulty[MOST_CAUSES - 1 :]]:
            if group:
                self.mark(column.index[np.isin(codes, group)], causes[group[0]])
        return pd.Series(values[codes], column.index, dtype=object)

    def refuse(self, where: pd.Series, cause: str) -> None:
        """A line that is already faulty is passed over, since that fault may have caused this."""
        self.mark(where.index[where].difference(self._faulty), cause)

    def mark(self, lines: Collection[int], cause: str) -> None:
        if len(lines):
            more = f" In all, {len(lines):,} lines have such a fault." if len(lines) > 1 else ""
            first = min(lines)
            self._faults.add((first, placed(f"Line {first}", cause) + more))
            self._faulty = self._faulty.union(lines)

    def add_remedy(self, remedy: str) -> None:
        """To follow the faults that have been found so far, if there are any."""
        if self._faults:
            line, fault = last = max(self._faults)
            self._faults = self._faults - {last} | {(line, f"{fault} {remedy}")}

    def check(self) -> None:
        """Raises InputError if there are faults, with the first line of each kind."""
        if self._faults:
            raise InputError(" ".join(fault for _, fault in sorted(self._faults)))
