"""Changing the store: take a lock, change a copy, and rename the copy into place.

Readers are never shut out, and a crash at any moment leaves the old file whole.
"""

import errno
import os
import shutil
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import astuple
from pathlib import Path

import duckdb
import pandas as pd
import pyarrow as pa
from filelock import FileLock, Timeout

from db.connection import attached, identifier, literal, read_through
from db.errors import StoreError
from db.migrations import format_version, migrate
from db.provenance import Artefact, Record, Table, content_hash

LOCK_SECONDS = 30
RENAME_SECONDS = 10


class Writer:
    """Changes to the private copy. They all appear together, or not at all."""

    def __init__(self, connection: duckdb.DuckDBPyConnection) -> None:
        self._connection = connection

    def replace(self, artefact: Artefact, rows: pd.DataFrame) -> None:
        """Make a derived table anew."""
        self._connection.execute(f"DROP TABLE IF EXISTS {identifier(artefact.name)}")
        fill(self._connection, artefact.table, rows)
        self._record(artefact.table, artefact.source, artefact)

    def add(self, table: Table, rows: pd.DataFrame, source: str) -> None:
        """Append to a table of what users add. No build remakes or drops such a table."""
        fill(self._connection, table, rows)
        self._record(table, source, None)

    def read(self, table: Table, sql: str, *parameters: object) -> pd.DataFrame:
        """Query a users' table under the lock, to decide what to add; empty if it is not there."""
        try:
            return self._connection.execute(sql, parameters).df()
        except duckdb.CatalogException:
            return pd.DataFrame(columns=list(table.columns))

    def _record(self, table: Table, source: str, made_by: Artefact | None) -> None:
        rows = whole(self._connection, table.name)
        record = Record(
            name=table.name,
            about=table.about,
            derived=made_by is not None,
            source=source,
            inputs=made_by.inputs_json if made_by else "{}",
            seed=made_by.seed if made_by else None,
            version=made_by.version if made_by else 1,
            recipe=made_by.recipe if made_by else "",
            rows=rows.num_rows,
            content_hash=content_hash(rows),
        )
        values = astuple(record)
        self._connection.execute("DELETE FROM artefacts WHERE name = ?", [table.name])
        self._connection.execute(
            f"INSERT INTO artefacts VALUES ({', '.join('?' * len(values))})", values
        )


def whole(connection: duckdb.DuckDBPyConnection, name: str) -> pa.Table:
    return connection.sql(f"FROM {identifier(name)}").to_arrow_table()


def fill(connection: duckdb.DuckDBPyConnection, table: Table, rows: pd.DataFrame) -> None:
    """Append rows to a table, first making and documenting it if it is not there."""
    name = identifier(table.name)
    types = ", ".join(f"{identifier(column)} {kind}" for column, (kind, _) in table.columns.items())
    connection.execute(f"CREATE TABLE IF NOT EXISTS {name} ({types})")
    connection.execute(f"COMMENT ON TABLE {name} IS {literal(table.about)}")
    for column, (_, about) in table.columns.items():
        connection.execute(f"COMMENT ON COLUMN {name}.{identifier(column)} IS {literal(about)}")
    incoming = pa.Table.from_pandas(rows[list(table.columns)], preserve_index=False)
    connection.register("incoming", incoming)
    connection.execute(f"INSERT INTO {name} FROM incoming")
    connection.unregister("incoming")


@contextmanager
def writing(path: Path) -> Iterator[Writer]:
    copy = _beside(path, "new")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(_beside(path, "lock"), timeout=LOCK_SECONDS):
            _discard(copy)
            try:
                version = _copy(path, copy) if path.exists() and path.stat().st_size else 0
                with attached(copy, write=True) as connection:
                    migrate(connection, version)
                    yield Writer(connection)
                    connection.execute("CHECKPOINT store")
                _publish(copy, path)
            finally:
                _discard(copy)
    except StoreError as error:
        error.path = path
        raise
    except Timeout:
        raise StoreError("Another command is writing to the store; try again.", path) from None
    except OSError as error:
        cause = "the disk is full" if error.errno == errno.ENOSPC else error.strerror
        raise StoreError(
            f"The store could not be written ({cause}), so nothing was changed.", path
        ) from error


def _beside(path: Path, suffix: str) -> Path:
    return path.with_name(f"{path.name}.{suffix}")


def _discard(copy: Path) -> None:
    copy.unlink(missing_ok=True)
    _beside(copy, "wal").unlink(missing_ok=True)


def _copy(path: Path, copy: Path) -> int:
    """Copy the store, if it is one and is sound, and give its format version."""
    with attached(path) as connection:
        version = format_version(connection, path)
        read_through(connection)
    if not os.access(path, os.W_OK):
        raise StoreError("The store is read-only, so nothing was changed.", path)
    if _beside(path, "wal").exists():
        # Plain DuckDB left changes in its log. Fold them in, or the copy would lack them.
        with attached(path, write=True) as connection:
            connection.execute("CHECKPOINT store")
    shutil.copy(path, copy)
    return version


def _publish(copy: Path, path: Path) -> None:
    with copy.open("rb+") as file:
        os.fsync(file.fileno())
    _beside(path, "wal").unlink(missing_ok=True)  # A log left by a deleted file would spoil this.
    deadline = time.monotonic() + RENAME_SECONDS
    while True:
        try:
            copy.replace(path)
            return
        except PermissionError:  # Windows refuses while a reader has the file open.
            if time.monotonic() > deadline:
                raise
            time.sleep(0.05)
