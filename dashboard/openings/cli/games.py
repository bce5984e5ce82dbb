"""What the Homeworlds commands share: getting the games, and telling of those left out."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

import click

from analytics import InputError
from analytics.phrases import listed
from dashboard import terminal

if TYPE_CHECKING:
    import pandas as pd

    from analytics.files.habits import Habits
    from analytics.openings.dataset import Dataset, Skipped

file_or_dataset = terminal.options(
    click.argument("file", required=False),
    click.option(
        "--dataset", "name", metavar="NAME", help="An imported dataset, in place of FILE."
    ),
    terminal.dates,
    terminal.encoding,
)
min_turns = click.option(
    "--min-turns", type=int, default=8, help="Skip games known to have fewer turns a player."
)


def chosen(file: str | None, name: str | None) -> "Dataset | None":
    """The games in the file, or the imported ones of that name; None if neither is given."""
    from analytics.openings import stored

    if file is not None and name is not None:
        raise InputError("Give either a FILE or --dataset, not both.")
    if name is not None:
        with terminal.working("Reading the games"):
            return stored.dataset(terminal.chosen_store(), name)
    return None if file is None else read(file)


def read(file: str, usual: "Habits | None" = None) -> "Dataset":
    from analytics.files.dates import DateOrderError
    from analytics.files.habits import Habits, Reading
    from analytics.openings.reading import from_path

    try:
        with terminal.working("Reading the games"):
            games = from_path(file, Reading(terminal.stated_habits(), usual or Habits()))
    except DateOrderError as doubt:
        options = listed((f"--dates {order}" for order in doubt.choices), "or")
        raise InputError(f"{doubt} Or give {options}.") from None
    for note in games.notes:
        terminal.notice(note)
    return games


def records(table: "pd.DataFrame") -> object:
    """The rows for JSON, with null where a value is missing."""
    return table.astype(object).where(table.notna(), None).to_dict("records")


def skips(skipped: Sequence["Skipped"]) -> dict[str, object]:
    total = sum(each.games for each in skipped)
    return {"skipped": total, "skips": [each._asdict() for each in skipped]}


def skip_lines(skipped: Sequence["Skipped"]) -> list[str]:
    from dashboard.openings.state import game_words

    return game_words.skip_lines(skipped)
