"""The store as its users see it: queries, provenance, checks and exports."""

import os
import tempfile
from collections.abc import Iterator, Set
from contextlib import AbstractContextManager, closing, contextmanager, suppress
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

import duckdb
import pandas as pd
from platformdirs import user_data_path

from db import access, migrations, temporary
from db.connection import attached, identifier, literal, read_through, scratch
from db.diagnosis import refusal
from db.errors import StoreError
from db.formulas import FORMULA
from db.provenance import Artefact, Record, Table, UserTable, content_hash, same_values
from db.replacing import check_writable, format_of, upgrade, writing
from db.writer import Writer, all_rows, content, fill

ANY_WRITE = 0o222

NO_COPY = "The store needs upgrading, which failed both in place and as a temporary copy."
NO_FOLDER = "Make the store writable, or set TMPDIR to a folder that is."


@dataclass(frozen=True)
class Store:
    """A store file. No connection is kept, so any thread may use this and writers never wait.

    The first read migrates an older format: in place, or else as a temporary copy.
    """

    path: Path

    @classmethod
    def find(cls, path: str | Path | None = None) -> "Store":
        """The store at `path`, else at TABLETOP_ODDS_STORE, else in the user's data directory."""
        usual = user_data_path("tabletop-odds", appauthor=False) / "tabletop_odds.duckdb"
        chosen = path or os.environ.get("TABLETOP_ODDS_STORE") or usual
        return cls(Path(chosen).expanduser().resolve())

    @property
    def stamp(self) -> tuple[int, int, int] | None:
        """Changes whenever the file that is read does, so it can key a cache. None with no file."""
        try:
            status = self._file().stat()
        except OSError:
            return None
        return (status.st_ino, status.st_mtime_ns, status.st_size) if status.st_size else None

    def query(self, sql: str, *parameters: object) -> pd.DataFrame:
        """The rows of a small query, remembered until the file changes."""
        return _remembered(self, self.stamp, sql, parameters).copy(deep=False)

    def read(self, sql: str, *parameters: object) -> pd.DataFrame:
        """The rows of a query too large to remember."""
        values = [list(each) if isinstance(each, tuple) else each for each in parameters]
        with self._reading() as connection:
            return connection.execute(sql, values).df()

    def read_compactly(self, sql: str, *parameters: object, categories: Set[str]) -> pd.DataFrame:
        """As `read`, but a column at a time, and with some of the text columns as categories."""
        columns = {}
        with self._reading() as connection:
            for name in connection.sql(f"FROM ({sql}) LIMIT 0", params=parameters).columns:
                one = connection.sql(f"SELECT {identifier(name)} FROM ({sql})", params=parameters)
                column = one.to_arrow_table().column(0).to_pandas(date_as_object=False)
                columns[name] = column.astype("category") if name in categories else column
        return pd.DataFrame(columns, copy=False)

    def format_version(self) -> int:
        """The format of the file itself. Asking migrates nothing."""
        self._check_present()
        return format_of(self.path)

    def is_current(self) -> bool:
        """Whether there is a file, and it needs no migration."""
        return self.stamp is not None and migrations.is_current(self.format_version())

    def records(self) -> dict[str, Record]:
        """The provenance of each table that is there."""
        return dict(_records(self, self.stamp))

    def has(self, made: Artefact | UserTable) -> bool:
        """Whether the store holds this artefact up to date, or any rows of this users' table."""
        record = self.records().get(made.name) if self.stamp else None
        if record is None:
            return False
        return isinstance(made, UserTable) or record.recipe == made.recipe

    def describes(self, made: Artefact | UserTable) -> bool:
        """Whether the store has today's words for a table: its comments, and its source."""
        wording = made.wording
        columns = self.columns(made.name)
        comments = dict(zip(columns["name"], columns["about"], strict=True))
        ours = comments.keys() & wording.meanings.keys()
        if not ours or any(comments[name] != wording.meanings[name] for name in ours):
            return False
        record = self.records().get(made.name)
        return record is None or (record.about, record.source) == (wording.about, wording.source)

    def columns(self, name: str) -> pd.DataFrame:
        """A table's columns: `name`, `type` and `about`."""
        return self.query(
            "SELECT column_name AS name, data_type AS type, comment AS about FROM duckdb_columns() "
            "WHERE table_name = ? ORDER BY column_index",
            name,
        )

    def preview(self, name: str, rows: int) -> pd.DataFrame:
        """A table's first rows, as text cut short."""
        return self.query(
            f"SELECT left(COLUMNS(*)::VARCHAR, 40) FROM (FROM {identifier(name)} LIMIT {rows:d})"
        )

    def writing(self) -> AbstractContextManager[Writer]:
        return writing(self.path)

    def buildable(self) -> "Store":
        """Where a server builds what this store lacks: in it, or else in its temporary copy.

        Reads of this store then come from that copy, in this process and in its workers.
        """
        if not self.stamp:
            return self
        self.check_sound()  # Which migrates it, perhaps as a copy.
        if self.is_read_only() or access.is_shut(self.path):
            return Store(self._make_copy())
        return Store(self._file())

    def is_read_only(self) -> bool:
        """Whether its mode lets nobody write to it, which root should respect too."""
        return self.stamp is not None and not self.path.stat().st_mode & ANY_WRITE

    def check_writable(self) -> None:
        check_writable(self.path)

    def check_sound(self) -> None:
        """Refuse a file that is damaged anywhere, is not ours, or is from a later release."""
        with self._reading() as connection:
            read_through(connection)

    def content_hash(self, name: str) -> str:
        """The hash of what a table holds now."""
        with self._reading() as connection:
            return content_hash(content(connection, name))

    def holds(self, record: Record, table: Table, rows: pd.DataFrame) -> bool:
        """Whether a table holds just these rows, and its record has the hash of either."""
        with closing(scratch()) as fresh, self._reading() as connection:
            fill(fresh, table, rows)
            both = all_rows(fresh, table.name), all_rows(connection, table.name)
        return same_values(*both) and record.content_hash in map(content_hash, both)

    def export(self, folder: Path, file_format: str, *names: str) -> list[Path]:
        """Write the named tables, or all of them, as `csv` or `parquet` files."""
        files = []
        with self._reading() as connection:
            folder.mkdir(parents=True, exist_ok=True)
            for name in names or ("store_format", "artefacts", *self.records()):
                file = folder / f"{Path(name).name}.{file_format}"
                columns = _without_formulas(connection, name) if file_format == "csv" else "*"
                try:
                    connection.execute(
                        f"COPY (SELECT {columns} FROM {identifier(name)}) "
                        f"TO {literal(str(file))} ({_options(connection, name, file_format)})"
                    )
                except duckdb.IOException as error:
                    read_through(connection)  # The fault may be the store's.
                    raise StoreError("The export could not be written.", file) from error
                files.append(file)
        return files

    def download(self, name: str, file_format: str) -> bytes:
        with tempfile.TemporaryDirectory() as folder:
            return self.export(Path(folder), file_format, name)[0].read_bytes()

    @contextmanager
    def _reading(self) -> Iterator[duckdb.DuckDBPyConnection]:
        self._check_present()
        with attached(self._file()) as connection:
            if migrations.is_current(migrations.format_version(connection, self.path)):
                yield connection
                return
        with attached(self._migrate()) as connection:
            yield connection

    def _file(self) -> Path:
        """The file to read: the store's temporary copy, if it has one."""
        with suppress(OSError):  # There is no store, or no temporary folder.
            if (copy := temporary.copy_of(self.path)).exists():
                return copy
        return self.path

    def _migrate(self) -> Path:
        """Bring the store to the current format, and give the file to read."""
        if not self.is_read_only():
            with suppress(StoreError):  # It is as it was, and a copy may still serve.
                upgrade(self.path, self.path)
                return self.path
        return self._make_copy()

    def _make_copy(self) -> Path:
        try:
            copy = temporary.make_room(self.path)
        except OSError as error:
            raise StoreError(f"{NO_COPY} {NO_FOLDER}", self.path) from error
        try:
            upgrade(self.path, copy)
        except StoreError as error:
            raise StoreError(f"{NO_COPY} {error}", self.path, error.detail) from error
        return copy

    def _check_present(self) -> None:
        try:
            size = self.path.stat().st_size
        except FileNotFoundError:
            size = 0
        except OSError as error:
            raise StoreError(refusal(error), self.path) from error
        if self.path.is_dir():
            raise StoreError("The store must be a file, and this is a folder.", self.path)
        if not size:
            raise StoreError("There is no store yet; run `tabletop-odds build`.", self.path)


@lru_cache(maxsize=256)
def _remembered(
    store: Store, stamp: object, sql: str, parameters: tuple[object, ...]
) -> pd.DataFrame:
    return store.read(sql, *parameters)


@lru_cache(maxsize=4)
def _records(store: Store, stamp: object) -> dict[str, Record]:
    with store._reading() as connection:
        rows = connection.sql(
            "FROM artefacts WHERE name IN (SELECT table_name FROM duckdb_tables()) ORDER BY name"
        ).to_arrow_table()
    return {row["name"]: Record(**row) for row in rows.to_pylist()}


def _options(connection: duckdb.DuckDBPyConnection, name: str, file_format: str) -> str:
    """Parquet's writer holds a group of rows at once, and a row with lists may be long."""
    has_lists = any(kind.id == "list" for kind in connection.sql(f"FROM {identifier(name)}").types)
    groups = ", ROW_GROUP_SIZE_BYTES '8MB'" if has_lists and file_format == "parquet" else ""
    return f"FORMAT {literal(file_format)}{groups}"


def _without_formulas(connection: duckdb.DuckDBPyConnection, name: str) -> str:
    """A select list in which no text can pass for a spreadsheet formula."""
    selected = []
    for column, kind, *_ in connection.execute(f"DESCRIBE {identifier(name)}").fetchall():
        value = identifier(column)
        safe = f"regexp_replace({value}, {literal(FORMULA)}, '''\\1') AS {value}"
        selected.append(safe if kind == "VARCHAR" else value)
    return ", ".join(selected)
