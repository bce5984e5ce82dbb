"""The datasets that the store keeps."""

from typing import NamedTuple

import pandas as pd

from analytics.errors import InputError
from analytics.files.habits import NO_HABITS, Habits
from analytics.openings.dataset import LABELS, TYPES, Dataset
from analytics.openings.stored.tables import DATASET_TABLE
from analytics.phrases import listed, quoted
from db import Store

LONGEST_NAME = 60
BY_HAND, FROM_FOLDER, FETCHED = "hand", "folder", "fetched"


class Kept(NamedTuple):
    """An imported dataset. Only one with fetched games has a `credit`."""

    name: str
    games: int
    fingerprint: str
    credit: str = ""
    origin: str = BY_HAND
    habits: Habits = NO_HABITS


def datasets(store: Store) -> list[Kept]:
    """The imported datasets, in the order of their names."""
    if not store.has(DATASET_TABLE):
        return []
    rows = store.query(
        "SELECT name, games, fingerprint, credit, origin, dates, encoding "
        "FROM opening_datasets ORDER BY name"
    ).to_numpy(na_value="")
    return [
        Kept(name, int(games), fingerprint, credit, origin or BY_HAND, Habits(dates, encoding))
        for name, games, fingerprint, credit, origin, dates, encoding in rows
    ]


def imported(store: Store) -> dict[str, str]:
    """Each imported dataset's name and fingerprint."""
    return {each.name: each.fingerprint for each in datasets(store)}


def find(store: Store, name: str) -> Kept | None:
    return next((each for each in datasets(store) if each.name == name), None)


def habits(store: Store, name: str) -> Habits:
    """What to expect of a file for this dataset, if there is one."""
    return held.habits if (held := find(store, name)) else NO_HABITS


def require(store: Store, name: str) -> Kept:
    if found := find(store, name):
        return found
    names = imported(store)
    held = f"it has {listed(map(quoted, names))}" if names else "none has been imported"
    raise InputError(f"The store has no dataset called {quoted(name)}; {held}.")


def dataset(store: Store, name: str) -> Dataset:
    held = require(store, name)
    sql = "SELECT * EXCLUDE (dataset) FROM opening_games WHERE dataset = ?"
    categories = {column for column, kind in TYPES.items() if kind == "category"}
    return Dataset(store.read_compactly(sql, name, categories=categories), habits=held.habits)


def labels(store: Store, name: str) -> pd.DataFrame:
    """A dataset's `LABELS` alone, as text."""
    sql = f"SELECT {', '.join(LABELS)} FROM opening_games WHERE dataset = ?"
    return store.read_compactly(sql, name, categories=set()).astype("str")


def check_name(name: str) -> None:
    if not (name == name.strip() and name.isprintable() and 0 < len(name) <= LONGEST_NAME):
        raise InputError(
            f"A dataset's name needs 1 to {LONGEST_NAME} printable characters, with no space at "
            "either end."
        )
