"""Changes to the datasets that the store keeps. Each is all or nothing."""

import dataclasses
from collections.abc import Callable, Mapping
from functools import partial
from typing import NamedTuple, TypeVar

import pandas as pd

from analytics.errors import InputError
from analytics.openings import season
from analytics.openings.dataset import LABELS, Dataset
from analytics.openings.stored import kept, tables
from analytics.openings.stored.kept import BY_HAND, FETCHED, Kept
from analytics.phrases import quoted
from db import Store, Writer

ADDED_TO = ", with games added"

Outcome = TypeVar("Outcome")


class Entry(NamedTuple):
    games: Dataset
    origin: str = BY_HAND
    credit: str = ""


Changes = Mapping[str, Entry | None]  # What each name is to hold; None removes it.


def keep(store: Store, name: str, games: Dataset) -> bool:
    """Import a dataset whole; False if the store already has just these games under this name."""

    def plan() -> tuple[Changes, bool]:
        if not (held := kept.find(store, name)):
            return {name: Entry(games)}, True
        if held.fingerprint == games.fingerprint and _labels_agree(store, name, games):
            return {}, False
        raise InputError(
            f"The store has other games called {quoted(name)}; use --add to add the new ones, "
            "--mend to correct some, --replace to start again, or choose another name."
        )

    kept.check_name(name)
    return carry_out(store, plan)


def _labels_agree(store: Store, name: str, games: Dataset) -> bool:
    """For the same games but for their `LABELS`: whether none that both sides know differs."""
    ours, theirs = kept.labels(store, name), _labels(games)
    return bool(((ours == theirs) | ours.isna() | theirs.isna()).all(axis=None))


def _labels(games: Dataset) -> pd.DataFrame:
    return games.rows[list(LABELS)].astype("str")


def add(store: Store, name: str, games: Dataset, even_so: bool = False) -> season.Change:
    """Add the games that a dataset lacks, or start it with them."""
    return _change(store, name, games, partial(season.added, even_so=even_so))


def mend(store: Store, name: str, games: Dataset, force: bool = False) -> season.Change:
    """Put these games in place of a dataset's games of the same days."""
    return _change(store, name, games, partial(season.mended, force=force))


def _change(
    store: Store, name: str, given: Dataset, make: Callable[[Dataset, Dataset], season.Change]
) -> season.Change:
    def plan() -> tuple[Changes, season.Change]:
        if not (held := kept.find(store, name)):
            return {name: Entry(given)}, season.Change(given, given.games)
        change = make(kept.dataset(store, name), given)
        games = dataclasses.replace(change.games, habits=given.habits)
        entry = Entry(games, held.origin, held.credit)
        if games.fingerprint != held.fingerprint:
            credit = held.credit.removesuffix(ADDED_TO) + ADDED_TO if held.credit else ""
            entry = Entry(games, BY_HAND, credit)
        return needed(store, name, entry), change

    kept.check_name(name)
    return carry_out(store, plan)


def replace(store: Store, name: str, games: Dataset, force: bool = False) -> bool:
    """Put these games in a dataset's place, or start it with them; False if that is no change."""

    def plan() -> tuple[Changes, bool]:
        if kept.find(store, name) and not force:
            season.check_replacing(kept.dataset(store, name), games)
        changes = needed(store, name, Entry(games))
        return changes, bool(changes)

    kept.check_name(name)
    return carry_out(store, plan)


def keep_fetched(store: Store, name: str, games: Dataset, credit: str) -> bool:
    """As `replace`, but it takes the place of fetched games alone."""

    def plan() -> tuple[Changes, bool]:
        held = kept.find(store, name)
        if not held or held.origin == FETCHED:
            changes = needed(store, name, Entry(games, FETCHED, credit))
            return changes, bool(changes)
        if held.fingerprint == games.fingerprint:
            return {}, False
        raise InputError(
            f"The store has games of your own called {quoted(name)}, so nothing was changed; to "
            f"fetch in their place, first run `tabletop-odds openings remove {name}`."
        )

    return carry_out(store, plan)


def remove(store: Store, name: str) -> Kept:
    """Take a dataset out of the store, leaving no trace in the file. Gives what it was."""
    return carry_out(store, lambda: ({name: None}, kept.require(store, name)))


def needed(store: Store, name: str, entry: Entry) -> Changes:
    """What it takes for the store to hold this entry: nothing, if it does already."""
    games = entry.games
    wanted = Kept(name, games.games, games.fingerprint, entry.credit, entry.origin, games.habits)
    if kept.find(store, name) != wanted:
        return {name: entry}
    has_same_labels = kept.labels(store, name).equals(_labels(games))
    return {} if has_same_labels else {name: entry}


def carry_out(store: Store, plan: Callable[[], tuple[Changes, Outcome]]) -> Outcome:
    """Make the changes that `plan` finds needed in the store, and give its outcome.

    With no changes there is no write. If another writer gets in first, the plan is made again.
    """
    seen = store.stamp
    changes, outcome = plan()
    if changes:
        with store.writing() as writer:
            if store.stamp != seen:
                changes, outcome = plan()
            _write(writer, changes)
    return outcome


def _write(writer: Writer, changes: Changes) -> None:
    entries = {name: entry for name, entry in changes.items() if entry}
    writer.remove(tables.GAME_TABLE, "dataset", list(changes))
    writer.remove(tables.DATASET_TABLE, "name", list(changes))
    if entries:
        games = [entry.games.rows.assign(dataset=name) for name, entry in entries.items()]
        summaries = [_summary(name, entry) for name, entry in entries.items()]
        writer.add(tables.GAME_TABLE, pd.concat(games))
        writer.add(tables.DATASET_TABLE, pd.DataFrame(summaries))


def _summary(name: str, entry: Entry) -> dict[str, object]:
    return {
        "name": name,
        "games": entry.games.games,
        "fingerprint": entry.games.fingerprint,
        "origin": None if entry.origin == BY_HAND else entry.origin,
        "credit": entry.credit or None,
        "dates": entry.games.habits.dates or None,
        "encoding": entry.games.habits.encoding or None,
    }
