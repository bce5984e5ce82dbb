"""Homeworlds in the store."""

import hashlib

import pandas as pd

from analytics.openings.advice import analyse
from analytics.openings.counts import BUILT_IN, built_in_rows
from db import Artefact, Store, Table

CREDIT = "BoardGameArena games, compiled by Babamots"
LEVEL = 0.9

_PAIR = {
    "first": ("VARCHAR", "The first player's star sizes: SM, SL, ML, SS, MM or LL"),
    "second": ("VARCHAR", "The second player's"),
}
_COUNTS = {
    "games": ("BIGINT", "Games played"),
    "wins": ("DOUBLE", "The first player's wins; a draw counts half"),
}


def built_in(store: Store) -> pd.DataFrame:
    return store.query("FROM opening_counts")


def posteriors(store: Store) -> pd.DataFrame:
    """The built-in games under the uniform prior, with intervals at `LEVEL`."""
    return store.query("FROM opening_posteriors")


COUNT_TABLE = Artefact(
    Table("opening_counts", "Games and wins for each pair of openings", _PAIR | _COUNTS),
    built_in_rows,
    source=CREDIT,
    inputs={"sha256": hashlib.sha256(BUILT_IN.read_text("utf-8").encode()).hexdigest()},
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
ARTEFACTS = (COUNT_TABLE, POSTERIOR_TABLE)
