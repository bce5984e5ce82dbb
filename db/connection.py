"""Short-lived connections to a DuckDB file, and SQL quoting."""

from collections import deque
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

import duckdb

from db.errors import StoreError

# The oldest format that holds our tables, so that an analyst's older DuckDB opens the file.
STORAGE_VERSION = "v1.2.0"

_idle: deque[duckdb.DuckDBPyConnection] = deque(maxlen=4)


def literal(text: str) -> str:
    return "'" + text.replace("'", "''") + "'"


def identifier(name: str) -> str:
    return '"' + name.replace('"', '""') + '"'


def read_through(connection: duckdb.DuckDBPyConnection) -> None:
    """Read every value, which makes DuckDB check every block against its checksum."""
    tables = (
        "SELECT table_name FROM duckdb_tables() WHERE database_name = 'store' AND schema_name = "
        "'main'"
    )
    for (name,) in connection.execute(tables).fetchall():
        connection.execute(f"SELECT max(hash(COLUMNS(*))) FROM {identifier(name)}").fetchall()


def scratch() -> duckdb.DuckDBPyConnection:
    """An empty in-memory database that never fetches an extension from the network."""
    connection = duckdb.connect(
        config={
            "autoinstall_known_extensions": False,
            "autoload_known_extensions": False,
            "python_enable_replacements": False,
        }
    )
    connection.execute("SET enable_progress_bar = false")
    return connection


@contextmanager
def attached(path: Path, *, write: bool = False) -> Iterator[duckdb.DuckDBPyConnection]:
    """A connection of the caller's own, to the file that is at `path` now.

    Attaching to an empty in-memory database sees a file that a writer has just renamed into place,
    where `duckdb.connect(path)` would go on serving the old one.
    """
    mode = f"STORAGE_VERSION '{STORAGE_VERSION}'" if write and not path.exists() else "READ_WRITE"
    try:
        with closing(scratch()) if write else _borrowed() as connection:
            options = f"TYPE duckdb, {mode if write else 'READ_ONLY'}"
            connection.execute(f"ATTACH {literal(str(path))} AS store ({options}); USE store")
            yield connection
    except duckdb.Error as error:
        raise StoreError(_explain(error), path) from error


@contextmanager
def _borrowed() -> Iterator[duckdb.DuckDBPyConnection]:
    """An empty database for a reader. Starting one is slow, so a few are kept."""
    try:
        connection = _idle.pop()
    except IndexError:
        connection = scratch()
    try:
        yield connection
        connection.execute("USE memory; DETACH store").fetchall()
    except BaseException:
        connection.close()
        raise
    _idle.append(connection)


def _explain(error: duckdb.Error) -> str:
    words = str(error).lower()
    if any(sign in words for sign in ("conflicting lock", "being used by", "handle conflict")):
        return "Another program has the store open for writing; close it and try again."
    if any(sign in words for sign in ("no space left", "file too large", "could not write")):
        return "The disk is full, so nothing was changed; free some space and try again."
    if "permission denied" in words or "read-only file system" in words:
        return "There is no permission to use the file; check its owner and mode."
    if isinstance(error, duckdb.CatalogException | duckdb.BinderException):
        return (
            "The store lacks a table or column that this needs; run `tabletop-odds build --fresh`."
        )
    return (
        "The store is damaged or is not a DuckDB file, so it was left untouched; "
        "move it aside and build again."
    )
