"""The DuckDB file. This is the only package that imports DuckDB.

It has no rules of any game, and each game declares its own derived tables. But the migrations
define the tables that hold users' own work, and those belong to Homeworlds and the shop.
"""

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
