"""Short-lived connections to a DuckDB file, and SQL quoting."""

import os
from collections import deque
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

import duckdb

from db.diagnosis import diagnose
from db.errors import StoreError

# The oldest format that holds our tables, so that an analyst's older DuckDB opens the file.
STORAGE_VERSION = "v1.2.0"

# A writer works on one thread, and gives back the memory that it has done with.
_WRITER_LIMITS = {
    "threads": 1,
    "allocator_flush_threshold": "1MB",
    "allocator_bulk_deallocation_flush_threshold": "1MB",
}

_idle: deque[duckdb.DuckDBPyConnection] = deque(maxlen=4)
_reader_limits: dict[str, Any] = {}


def limit_readers() -> None:
    """From now on, each read in this process takes one core and little memory."""
    _reader_limits.update(threads=1, memory_limit="192MB", temp_directory="")
    _idle.clear()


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


def log_of(path: Path) -> Path:
    """Where DuckDB keeps a file's unsaved changes. It takes a `?` to start the query of a URL."""
    if os.name == "nt":  # There, no name has one.
        return Path(f"{path}.wal")
    before, mark, after = str(path).partition("?")
    return Path(f"{before}.wal{mark}{after}")


def scratch(**settings: Any) -> duckdb.DuckDBPyConnection:
    """An empty in-memory database that never fetches an extension from the network."""
    connection = duckdb.connect(
        config={
            "autoinstall_known_extensions": False,
            "autoload_known_extensions": False,
            "python_enable_replacements": False,
            **settings,
        }
    )
    connection.execute("SET errors_as_json = true")
    # In Jupyter without ipywidgets the bar is off already, and DuckDB refuses to be told so.
    if connection.execute("SELECT current_setting('enable_progress_bar')").fetchall() == [(True,)]:
        connection.execute("SET enable_progress_bar = false")
    return connection


@contextmanager
def attached(path: Path, *, write: bool = False) -> Iterator[duckdb.DuckDBPyConnection]:
    """A connection of the caller's own, to the file that is at `path` now.

    Attaching to an empty in-memory database sees a file that a writer has just renamed into place,
    where `duckdb.connect(path)` would go on serving the old one.
    """
    if "\\" in path.as_posix():  # DuckDB would read it as a slash, and so use another file.
        raise StoreError("DuckDB cannot use a path with a backslash in it; choose another.", path)
    is_open = False
    options = f"TYPE duckdb, {_mode(path, write=write)}"
    try:
        with closing(scratch(**_WRITER_LIMITS)) if write else _borrowed() as connection:
            connection.execute(f"ATTACH {literal(str(path))} AS store ({options}); USE store")
            is_open = True
            yield connection
    except duckdb.Error as error:
        raise diagnose(error, path, write=write, is_open=is_open) from error
    except RuntimeError as error:
        if str(error) == "Query interrupted":  # What DuckDB makes of Ctrl-C.
            raise KeyboardInterrupt from None
        raise


def _mode(path: Path, *, write: bool) -> str:
    if not write:
        return "READ_ONLY"
    return "READ_WRITE" if path.exists() else f"STORAGE_VERSION '{STORAGE_VERSION}'"


@contextmanager
def _borrowed() -> Iterator[duckdb.DuckDBPyConnection]:
    """An empty database for a reader. Starting one is slow, so a few are kept."""
    try:
        connection = _idle.pop()
    except IndexError:
        connection = scratch(**_reader_limits)
    try:
        yield connection
        connection.execute("USE memory; DETACH store").fetchall()
    except BaseException:
        connection.close()
        raise
    _idle.append(connection)
