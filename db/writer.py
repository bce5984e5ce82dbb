"""Changes to the tables of a writer's private copy of the store."""

from dataclasses import astuple

import duckdb
import pandas as pd
import pyarrow as pa

from db.connection import identifier, literal
from db.provenance import Artefact, Record, Table, content_hash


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
