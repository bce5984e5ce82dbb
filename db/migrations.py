"""Format versions. Version N is an empty file with the first N scripts of `sql/` applied.

Add a script to change the format; never edit one that has been released. An older store is
migrated when it is opened, so readers know only the current format.
"""

from contextlib import closing
from pathlib import Path

import duckdb

from db.connection import scratch
from db.errors import StoreError

SCRIPTS = sorted(Path(__file__).with_name("sql").glob("*.sql"))

# Columns that a script gave to a table that was already there. While one is empty it is no part of
# the table's content hash, so a migration changes no hash, and cannot hide a change made by hand.
ADDED_COLUMNS = {
    "opening_games": ("game_id", "time"),
    "opening_datasets": ("origin", "credit", "dates", "encoding"),
    "shop_proven_trees": ("repeats",),
}


def format_version(connection: duckdb.DuckDBPyConnection, path: Path) -> int:
    """The file's format version, once it is known to be ours and not from the future."""
    try:
        rows = connection.execute(
            "SELECT version FROM store_format WHERE application = 'tabletop-odds'"
        ).fetchall()
    except (duckdb.CatalogException, duckdb.BinderException):
        rows = []
    if not rows:
        raise StoreError(
            "This database is not a Tabletop Odds store, so it was left untouched; "
            "choose another file.",
            path,
        )
    version = int(rows[0][0])
    if version > len(SCRIPTS):
        raise StoreError(
            f"The store has format {version}, newer than the {len(SCRIPTS)} that this release "
            "reads, so it was left untouched; upgrade Tabletop Odds.",
            path,
        )
    return version


def is_current(version: int) -> bool:
    return version == len(SCRIPTS)


def migrate(connection: duckdb.DuckDBPyConnection, version: int) -> None:
    """Bring a writer's private copy from `version` up to the current format."""
    if version:
        _forget_dropped(connection)
    _apply(connection, SCRIPTS[version:])
    _restore_dropped(connection)
    connection.execute("UPDATE store_format SET version = ?", [len(SCRIPTS)])


def _apply(connection: duckdb.DuckDBPyConnection, scripts: list[Path]) -> None:
    for script in scripts:
        connection.execute(script.read_text(encoding="utf-8"))


def _forget_dropped(connection: duckdb.DuckDBPyConnection) -> None:
    connection.execute(
        "DELETE FROM artefacts WHERE name NOT IN (SELECT table_name FROM duckdb_tables())"
    )


def _restore_dropped(connection: duckdb.DuckDBPyConnection) -> None:
    """To be rid of their imports, a user may drop the tables. They come back empty."""
    with closing(scratch()) as blank:
        _apply(blank, SCRIPTS)
        statements = blank.execute("SELECT sql FROM duckdb_tables()").fetchall()
    for (statement,) in statements:
        connection.execute(statement.replace("CREATE TABLE", "CREATE TABLE IF NOT EXISTS", 1))
