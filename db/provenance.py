"""What a table holds, what made it, and the hash of its content."""

import hashlib
import json
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np
import pandas as pd
import pyarrow as pa
from numpy.typing import NDArray

# Machines may differ in a float's last digits, so hashes and comparisons stop at the ninth.
HASHED_BITS = 30
TOLERANCE = 1e-9


@dataclass(frozen=True)
class Wording:
    """What is said about a table, none of which decides its rows."""

    about: str
    source: str
    meanings: Mapping[str, str]


@dataclass(frozen=True)
class Table:
    """A derived table. `columns` maps each name to its SQL type and its meaning."""

    name: str
    about: str
    columns: Mapping[str, tuple[str, str]]

    @property
    def types(self) -> dict[str, str]:
        return {column: kind for column, (kind, _) in self.columns.items()}


@dataclass(frozen=True)
class UserTable:
    """A table of what users add, which no build remakes or drops.

    Its shape belongs to the scripts in `sql/`, so `columns` maps each name to its meaning alone.
    """

    name: str
    about: str
    columns: Mapping[str, str]
    source: str

    @property
    def wording(self) -> Wording:
        return Wording(self.about, self.source, self.columns)


@dataclass(frozen=True)
class Artefact:
    """A table that a build makes. Raise `version` whenever `make` would give other rows."""

    table: Table
    make: Callable[[], pd.DataFrame]
    source: str
    version: int = 1
    inputs: Mapping[str, object] = field(default_factory=dict)
    seed: int | None = None
    needs: tuple["Artefact", ...] = ()
    from_scratch: Callable[[], pd.DataFrame] | None = None  # If `make` leans on shipped files.

    @property
    def name(self) -> str:
        return self.table.name

    @property
    def wording(self) -> Wording:
        meanings = {column: meaning for column, (_, meaning) in self.table.columns.items()}
        return Wording(self.table.about, self.source, meanings)

    @cached_property
    def inputs_json(self) -> str:
        upstream = {needed.name: needed.recipe[:12] for needed in self.needs}
        return json.dumps({**self.inputs, **upstream}, sort_keys=True)

    @cached_property
    def recipe(self) -> str:
        """A hash of all that decides the rows, ancestors' recipes included. Comments do not."""
        parts = (self.name, self.table.types, self.version, self.inputs_json, self.seed)
        return hashlib.sha256(json.dumps(parts).encode()).hexdigest()


@dataclass(frozen=True)
class Record:
    """A row of the `artefacts` table."""

    name: str
    about: str
    derived: bool
    source: str
    inputs: str
    seed: int | None
    version: int
    recipe: str
    rows: int
    content_hash: str


def content_hash(rows: pa.Table) -> str:
    """SHA-256 of the values in row order, whatever the file's layout or DuckDB's version."""
    digest = hashlib.sha256(",".join(rows.column_names).encode())
    for values in _arrays(rows):
        if values.dtype.kind == "f":
            values = _rounded(values)
        digest.update(np.ascontiguousarray(values).data)
    return digest.hexdigest()


def _rounded(floats: NDArray[np.generic]) -> NDArray[np.generic]:
    mantissa, exponent = np.frexp(floats)
    rounded = np.ldexp(np.round(mantissa * 2**HASHED_BITS), exponent - HASHED_BITS)
    return rounded + 0.0  # Which makes -0.0 into 0.0, whose bytes differ.


def same_values(one: pa.Table, other: pa.Table) -> bool:
    """Whether two tables agree, but for the last digits of floats."""
    if one.schema != other.schema:
        return False
    return all(
        np.allclose(a, b, rtol=TOLERANCE, atol=0, equal_nan=True)
        if a.dtype.kind == "f" and a.shape == b.shape
        else np.array_equal(a, b)
        for a, b in zip(_arrays(one), _arrays(other), strict=False)
    )


def _arrays(rows: pa.Table) -> Iterator[NDArray[np.generic]]:
    for column in rows.columns:
        yield from _flatten(column.combine_chunks())


def _flatten(column: pa.Array) -> Iterator[NDArray[np.generic]]:
    """A column as plain arrays of numbers that together determine it."""
    yield np.flatnonzero(column.is_null().to_numpy(zero_copy_only=False)).astype(np.int64)
    if column.null_count:
        column = column.drop_null()
    if pa.types.is_list(column.type):
        yield column.value_lengths().to_numpy()
        yield from _flatten(column.flatten())
    elif pa.types.is_integer(column.type) or pa.types.is_floating(column.type):
        yield column.to_numpy()
    else:
        text = json.dumps(column.cast(pa.string()).to_pylist())
        yield np.frombuffer(text.encode(), np.uint8)
