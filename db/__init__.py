"""The DuckDB file. This package knows no game, and is the only one that imports DuckDB."""

from db.connection import limit_readers
from db.errors import StoreError
from db.provenance import Artefact, Record, Table, UserTable
from db.store import Store
from db.writer import Writer

__all__ = [
    "Artefact",
    "Record",
    "Store",
    "StoreError",
    "Table",
    "UserTable",
    "Writer",
    "limit_readers",
]
