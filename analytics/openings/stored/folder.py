"""The folder of datasets: each file or folder in it is kept as a dataset of its name."""

import os
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

from analytics.errors import InputError
from analytics.files.habits import NO_HABITS, Habits, Reading
from analytics.openings.dataset import Dataset, omissions
from analytics.openings.reading import bundles, from_path
from analytics.openings.stored import kept
from analytics.openings.stored.changes import Changes, Entry, carry_out, needed
from analytics.openings.stored.kept import FETCHED, FROM_FOLDER
from analytics.phrases import listed, quoted
from db import Store, StoreError

VARIABLE = "TABLETOP_ODDS_DATASETS"


@dataclass(frozen=True)
class Report:
    """The names `written`, what else there is to say, and a sentence for each unusable file."""

    written: list[str]
    notices: list[str]
    problems: list[str]


def find(path: str | None = None) -> Path | None:
    """The folder at `path`, else at TABLETOP_ODDS_DATASETS; None if neither is given."""
    # Path's own `expanduser` raises for an unknown user.
    chosen = path or os.environ.get(VARIABLE)
    return Path(os.path.expanduser(chosen)).absolute() if chosen else None  # noqa: PTH111


def take_in(store: Store, folder: Path, stated: Habits = NO_HABITS) -> Report:
    """Import what is new or changed, in one write. A bad file holds up no other."""
    files = _by_name(folder)
    found: dict[str, Dataset] = {}
    problems = []
    for name, paths in files.items():
        try:
            found[name] = _read(name, paths, Reading(stated, kept.habits(store, name)))
        except InputError as error:
            named = listed(quoted(path.name, longest=100) for path in paths)
            problems.append(f"{named} could not be used. {error}")

    def plan() -> tuple[Changes, Report]:
        held = {each.name: each for each in kept.datasets(store)}
        changes: dict[str, Entry | None] = {}
        notices = []
        for name, games in found.items():
            if name in held and held[name].origin != FROM_FOLDER:
                notices.append(_passed_over(held[name]))
            elif change := needed(store, name, Entry(games, FROM_FOLDER)):
                changes |= change
                notices += [f"{quoted(name)}: {s}" for s in omissions(games.skipped, games.notes)]
        gone = [name for name in held if held[name].origin == FROM_FOLDER and name not in files]
        if changes and store.is_read_only():
            raise StoreError("The store is read-only, so nothing was changed.", store.path)
        return changes, Report(list(changes), notices + list(map(_left_behind, gone)), problems)

    return carry_out(store, plan)


def _by_name(folder: Path) -> dict[str, list[Path]]:
    try:
        paths = sorted(folder.iterdir())
    except OSError as error:
        cause = f"{error.strerror} ({folder})"
        raise InputError(f"The folder of datasets cannot be read: {cause}.") from None
    files = defaultdict(list)
    for path in filter(_is_a_dataset, paths):
        is_folder = os.path.isdir(path)  # noqa: PTH112  (Path's raises for lack of permission.)
        files[path.name if is_folder else path.stem].append(path)
    return dict(files)


def _is_a_dataset(path: Path) -> bool:
    return bundles.is_shown(path.name) and not bundles.PAPERS.fullmatch(path.name)


def _read(name: str, paths: list[Path], reading: Reading) -> Dataset:
    if len(paths) > 1:
        raise InputError(f"Each would be the dataset {quoted(name)}; rename or remove one.")
    kept.check_name(name)
    [path] = paths
    try:
        if not (path.is_file() or path.is_dir()):  # A pipe would keep us waiting for ever.
            raise InputError("It is neither a file nor a folder.")
        return from_path(path, reading)
    except OSError as error:
        raise InputError(f"It cannot be read: {error.strerror}.") from None


def _passed_over(held: kept.Kept) -> str:
    how = "fetched" if held.origin == FETCHED else "imported or added to by hand"
    remedy = "`openings remove` makes way for the folder's"
    return f"The store's {quoted(held.name)} was {how}, so it was left as it is; {remedy}."


def _left_behind(name: str) -> str:
    return f"{quoted(name)} is no longer in the folder; it stays until `openings remove`."
