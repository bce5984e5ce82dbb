"""Results for the snakes pages: from the store if it has them, else computed and remembered."""

from functools import lru_cache

import pandas as pd

from analytics import InputError, snakes
from analytics.snakes import stored
from analytics.snakes.outlook import Outlook
from analytics.snakes.rules import Game
from dashboard.storage import store

LONGEST_PLAYED = 2_000  # Mean rounds, past which no visitor's games are simulated.


def outlook(game: Game) -> Outlook:
    return stored.outlook(store(), game) or _solved(game)


def simulated_rounds(game: Game) -> pd.Series | None:
    """How many simulated games lasted each number of rounds; None if they would take too long."""
    games = stored.games(store(), game)
    if games is not None:
        return games["rounds"].value_counts()
    return _simulated(game) if outlook(game).length.mean < LONGEST_PLAYED else None


_solved = lru_cache(maxsize=256)(snakes.analyse)


@lru_cache(maxsize=128)
def _simulated(game: Game) -> pd.Series | None:
    try:
        return pd.Series(snakes.simulate(game, stored.GAMES, stored.SEED, threads=1).histogram)
    except InputError:
        return None
