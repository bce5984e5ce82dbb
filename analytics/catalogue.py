"""The artefacts that a build makes, and how to make and check them."""

import logging
from collections.abc import Callable, Iterator, Sequence

import pandas as pd

from analytics.openings import stored as openings
from analytics.shop.stored import large_games
from analytics.shop.stored import tables as shop
from analytics.snakes import stored as snakes
from db import Artefact, Store, StoreError, UserTable

ARTEFACTS = (*snakes.ARTEFACTS, *shop.ARTEFACTS, *large_games.ARTEFACTS, *openings.ARTEFACTS)
USER_TABLES = (shop.PROVEN_TABLE, openings.DATASET_TABLE, openings.GAME_TABLE)

log = logging.getLogger("tabletop-odds")

# Told the steps done, the steps in all, and what is being made.
Progress = Callable[[int, int, str], None]


def stale(store: Store) -> list[Artefact]:
    """The artefacts that are missing, or were made from another recipe."""
    return [artefact for artefact in ARTEFACTS if not store.has(artefact)]


def is_ready(store: Store) -> bool:
    """Whether pages can open with no build."""
    return not stale(store)


def build(store: Store, progress: Progress | None = None, *, fresh: bool = False) -> list[str]:
    """Make what is missing or stale, or everything if `fresh`, and give the names made."""
    if store.stamp:
        store.check_sound()
    due = ARTEFACTS if fresh else stale(store)
    if due:
        store.check_writable()  # Before the work, not after.
        _write(store, [(artefact, artefact.make()) for artefact in _reported(due, progress)])
    else:
        _bring_up_to_date(store)
    return [artefact.name for artefact in due]


def verify(store: Store, progress: Progress | None = None) -> dict[str, str]:
    """Recompute every derived table, and say what is wrong with each table that is not right."""
    store.check_sound()
    records = store.records()
    problems = {
        name: "changed since it was written"
        for name, record in records.items()
        if not record.derived and store.content_hash(name) != record.content_hash
    }
    for artefact in stale(store):
        problems[artefact.name] = "out of date" if artefact.name in records else "missing"
    up_to_date = [artefact for artefact in ARTEFACTS if artefact.name not in problems]
    for artefact in _reported(up_to_date, progress):
        recompute = artefact.from_scratch or artefact.make
        if not store.holds(records[artefact.name], artefact.table, recompute()):
            problems[artefact.name] = "differs from a fresh computation"
    return problems


def _write(store: Store, made: Sequence[tuple[Artefact, pd.DataFrame]]) -> None:
    reworded = _reworded(store)
    with store.writing() as writer:
        for artefact, rows in made:
            writer.replace(artefact, rows)
        for table in reworded:
            writer.describe(table)


def _bring_up_to_date(store: Store) -> None:
    """Renew the format and the comments. The store serves without that, so it may fail."""
    is_behind = bool(_reworded(store)) or not store.is_current()
    if is_behind and not store.is_read_only():
        try:
            _write(store, [])
        except StoreError as error:
            log.warning("The store serves as it is, but was not upgraded. %s", error)


def _reworded(store: Store) -> list[Artefact | UserTable]:
    """The tables whose rows are right, and whose comments are not today's."""
    if not store.stamp:
        return list(USER_TABLES)
    kept = [artefact for artefact in ARTEFACTS if store.has(artefact)]
    tables: list[Artefact | UserTable] = [*kept, *USER_TABLES]
    return [table for table in tables if not store.describes(table)]


def _reported(artefacts: Sequence[Artefact], progress: Progress | None) -> Iterator[Artefact]:
    for done, artefact in enumerate(artefacts):
        if progress:
            progress(done, len(artefacts), artefact.table.about)
        yield artefact
