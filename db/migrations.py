"""Format versions. Version N is an empty file with the first N scripts of `sql/` applied.

Add a script to change the format; never edit one that has been released.
"""

from pathlib import Path

import duckdb

from db.errors import StoreError

SCRIPTS = sorted((Path(__file__).parent / "sql").glob("*.sql"))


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


def migrate(connection: duckdb.DuckDBPyConnection, version: int) -> None:
    """Bring a writer's private copy from `version` up to the current format."""
    for script in SCRIPTS[version:]:
        connection.execute(script.read_text(encoding="utf-8"))
    connection.execute("UPDATE store_format SET version = ?", [len(SCRIPTS)])
