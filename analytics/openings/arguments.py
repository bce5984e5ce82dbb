"""What a notebook may pass to `analyse`, as the values that it works on."""

import os
from collections.abc import Iterable
from typing import TypeAlias

import pandas as pd

from analytics.checks import as_pair, misshapen
from analytics.files.habits import Reading
from analytics.files.workbook import line_of
from analytics.openings import homeworld
from analytics.openings.dataset import MOST_GAMES, Dataset, built_in
from analytics.openings.posterior import Prior
from analytics.openings.reading import read_games, tables

Games: TypeAlias = Dataset | pd.DataFrame | str | os.PathLike[str]


def as_dataset(games: Games | None) -> Dataset:
    """None is the built-in games. Raises InputError if the games cannot be read."""
    if games is None:
        return built_in()
    if isinstance(games, Dataset):
        return games
    if isinstance(games, pd.DataFrame):
        return _from_frame(games)
    if isinstance(games, str | os.PathLike):
        return read_games(os.fspath(games))
    raise misshapen("The games", games, "a path, a DataFrame, or what read_games gives")


def as_prior(prior: Prior | Iterable[float] | None) -> Prior:
    """None is the uniform prior. Raises InputError unless it is a `Prior` or two numbers."""
    if prior is None or isinstance(prior, Prior):
        return prior or Prior()
    form = "two numbers such as (25, 25), or a Prior"
    if isinstance(prior, pd.Series) and not pd.api.types.is_integer_dtype(prior.index):
        if sorted(map(str, prior.index)) != ["losses", "wins"]:
            raise misshapen("The prior", prior, form)
        prior = prior[["wins", "losses"]]  # Its labels, not its order, say which is which.
    return Prior(*as_pair("The prior", prior, form))


def as_against(against: str | None) -> str | None:
    """Three pieces or two sizes, as we write them. Raises InputError if it is neither."""
    if against is None:
        return None
    if not isinstance(against, str):
        raise misshapen("The homeworld to reply to", against, "text such as “B1 Y2 G3”")
    sizes, pieces = homeworld.read(against)
    return pieces or sizes


def _from_frame(frame: pd.DataFrame) -> Dataset:
    """A frame has a file's columns and meets a file's checks. Its first row counts as line 2."""
    if any(frame.index.names):
        frame = frame.reset_index(allow_duplicates=True)
    rows = frame.astype(object).where(frame.notna(), None).itertuples(index=False, name=None)
    return tables.read("\n".join(map(line_of, [frame.columns, *rows])), MOST_GAMES, Reading())
