"""The Homeworlds tables, and the built-in games as they hold them."""

import hashlib

import pandas as pd

from analytics.openings.advice import analyse
from analytics.openings.counts import BUILT_IN_FILE, built_in_rows
from analytics.openings.dataset import Dataset
from db import Artefact, Store, Table, UserTable

CREDIT = "BoardGameArena games, compiled by Babamots"
IMPORTED = "Imported, fetched, or read from the folder of datasets"
LEVEL = 0.9

_PAIR = {
    "first": ("VARCHAR", "The first player's star sizes: SM, SL, ML, SS, MM or LL"),
    "second": ("VARCHAR", "The second player's"),
}
_COUNTS = {
    "games": ("BIGINT", "Games played"),
    "wins": ("DOUBLE", "The first player's wins; a draw counts half"),
}


def built_in(store: Store) -> Dataset:
    return Dataset(store.query("FROM opening_counts"))


def posteriors(store: Store) -> pd.DataFrame:
    """The built-in games under the uniform prior, with intervals at `LEVEL`."""
    return store.query("FROM opening_posteriors")


COUNT_TABLE = Artefact(
    Table("opening_counts", "Games and wins for each pair of openings", _PAIR | _COUNTS),
    built_in_rows,
    source=CREDIT,
    inputs={"sha256": hashlib.sha256(BUILT_IN_FILE.read_text("utf-8").encode()).hexdigest()},
)
POSTERIOR_TABLE = Artefact(
    Table(
        "opening_posteriors",
        "The first player's win rate for each pair, under a uniform prior",
        _PAIR
        | _COUNTS
        | {
            "mean": ("DOUBLE", "The posterior mean"),
            "lower": ("DOUBLE", "The lower end of the equal-tailed 90% interval"),
            "upper": ("DOUBLE", "Its upper end"),
            "p_favoured": ("DOUBLE", "The chance that the rate is above one half"),
            "universe": ("VARCHAR", "micro, small or large"),
        },
    ),
    lambda: analyse(level=LEVEL).cells,
    source="Exact Beta posteriors",
    inputs={"prior": (1, 1), "level": LEVEL},
    needs=(COUNT_TABLE,),
)
DATASET_TABLE = UserTable(
    "opening_datasets",
    "The imported sets of Homeworlds games",
    {
        "name": "The name that it was given",
        "games": "Its number of games",
        "fingerprint": "A hash of its games",
        "origin": "folder or fetched; empty if it was imported, or added to, by hand",
        "credit": "Whose games they are, if they were fetched",
        "dates": "day-first, month-first or year-first, for files that do not show their order",
        "encoding": "That of its files which are not in Unicode",
    },
    source=IMPORTED,
)
GAME_TABLE = UserTable(
    "opening_games",
    "The imported Homeworlds games: one a row, or counted together",
    {
        "dataset": "A name from opening_datasets",
        **COUNT_TABLE.wording.meanings,
        "first": "The first player's star sizes, if known",
        "second": "The second player's. With neither, it is not known who went first",
        "first_homeworld": "The first player's two stars and ship, if known",
        "second_homeworld": "The second player's two stars and ship, if known",
        "first_player": "The first player's name, if known",
        "second_player": "The second player's name, if known",
        "first_rating": "The first player's rating, if known",
        "second_rating": "The second player's rating, if known",
        "turns": "The fewer of the two players' turns, set-up included",
        "date": "The day that it began",
        "game_id": "What its site or its table calls it, if known",
        "time": "The time of day that it began, as 19:05, if known",
    },
    source=IMPORTED,
)
ARTEFACTS = (COUNT_TABLE, POSTERIOR_TABLE)
