"""Changes to the tables of a writer's private copy of the store."""

from collections.abc import Sequence
from dataclasses import asdict

import duckdb
import pandas as pd
import pyarrow as pa

from db.connection import identifier, literal
from db.migrations import ADDED_COLUMNS
from db.provenance import Artefact, Record, Table, UserTable, content_hash

ROWS_A_BATCH = 512  # A row of a clue matrix takes 6 kB, and a batch is copied as it grows.


class Writer:
    """Changes to the private copy. They all appear together, or not at all."""

    def __init__(self, connection: duckdb.DuckDBPyConnection) -> None:
        self._connection = connection
        self.has_removed = False

    def replace(self, artefact: Artefact, rows: pd.DataFrame) -> None:
        """Make a derived table anew."""
        self._connection.execute(f"DROP TABLE IF EXISTS {identifier(artefact.name)}")
        fill(self._connection, artefact.table, rows)
        self._record(artefact)
        self.describe(artefact)

    def add(self, table: UserTable, rows: pd.DataFrame) -> None:
        """Append to a table of what users add."""
        _insert(self._connection, table.name, rows[list(table.columns)])
        self._record(table)
        self.describe(table)

    def remove(self, table: UserTable, column: str, values: Sequence[str]) -> None:
        """Take the rows with any of these values out of a table of what users add."""
        deletion = f"DELETE FROM {identifier(table.name)} WHERE {identifier(column)} IN ?"
        [(deleted,)] = self._connection.execute(deletion, [list(values)]).fetchall()
        if deleted:
            self.has_removed = True
            self._record(table)
            self.describe(table)

    def describe(self, made: Artefact | UserTable) -> None:
        """Give a table today's words. Its rows and their hash stay as they are."""
        name, wording = identifier(made.name), made.wording
        self._connection.execute(f"COMMENT ON TABLE {name} IS {literal(wording.about)}")
        for column, meaning in wording.meanings.items():
            self._connection.execute(
                f"COMMENT ON COLUMN {name}.{identifier(column)} IS {literal(meaning)}"
            )
        self._connection.execute(
            "UPDATE artefacts SET about = ?, source = ? WHERE name = ?",
            [wording.about, wording.source, made.name],
        )

    def read(self, sql: str, *parameters: object) -> pd.DataFrame:
        """Query under the lock, to decide what to add."""
        return self._connection.execute(sql, parameters).df()

    def _record(self, made: Artefact | UserTable) -> None:
        rows = content(self._connection, made.name)
        artefact = made if isinstance(made, Artefact) else None
        record = Record(
            name=made.name,
            about=made.wording.about,
            derived=artefact is not None,
            source=made.source,
            inputs=artefact.inputs_json if artefact else "{}",
            seed=artefact.seed if artefact else None,
            version=artefact.version if artefact else 1,
            recipe=artefact.recipe if artefact else "",
            rows=rows.num_rows,
            content_hash=content_hash(rows),
        )
        self._connection.execute("DELETE FROM artefacts WHERE name = ?", [made.name])
        if artefact or record.rows:
            _insert(self._connection, "artefacts", pd.DataFrame([asdict(record)]))


def all_rows(connection: duckdb.DuckDBPyConnection, name: str) -> pa.Table:
    return connection.sql(f"FROM {identifier(name)}").to_arrow_table(ROWS_A_BATCH)


def content(connection: duckdb.DuckDBPyConnection, name: str) -> pa.Table:
    """What a table's content hash covers."""
    rows = all_rows(connection, name)
    added = set(ADDED_COLUMNS.get(name, ())) & set(rows.column_names)
    return rows.drop_columns([each for each in added if rows[each].null_count == rows.num_rows])


def fill(connection: duckdb.DuckDBPyConnection, table: Table, rows: pd.DataFrame) -> None:
    """Make a derived table, with these rows."""
    columns = ", ".join(f"{identifier(column)} {kind}" for column, kind in table.types.items())
    connection.execute(f"CREATE TABLE {identifier(table.name)} ({columns})")
    _insert(connection, table.name, rows[list(table.columns)])


def _insert(connection: duckdb.DuckDBPyConnection, name: str, rows: pd.DataFrame) -> None:
    connection.register("incoming", pa.Table.from_pandas(rows, preserve_index=False))
    connection.execute(f"INSERT INTO {identifier(name)} BY NAME FROM incoming")
    connection.unregister("incoming")
