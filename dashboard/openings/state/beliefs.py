"""What each model believes of a set of games. A page and its link share one fit."""

from analytics.errors import InputError
from analytics.openings.advice import believe
from analytics.openings.belief import Belief
from analytics.openings.dataset import Dataset
from analytics.openings.posterior import Prior
from dashboard.server import pool
from dashboard.server.cache import cached

MOST_WEIGHED_GAMES = 100_000  # For the skill model; the command line takes more.
MOST_LIGHT_ROWS = 10_000
MOST_LIGHT_PLAYERS = 200
MOST_SENT_ROWS = 100_000  # To a worker, for work that takes less than the copying.


def belief(games: Dataset, model: str, prior: Prior) -> Belief:
    """Raises InputError if the games lack what the model needs, or are too many for a page."""
    if model == "skill":
        check_size(games)
    return _belief(games, model, Prior() if model == "pooled" else prior)


def check_size(games: Dataset) -> None:
    if games.games > MOST_WEIGHED_GAMES:
        raise InputError(
            f"The pages weigh the players’ skill in up to {MOST_WEIGHED_GAMES:,} games, and these "
            f"are {games.games:,}. Keep fewer under “Filter the games”, or choose “By itself”, "
            "which leaves skill in the rates. On “Openings”, that is under “Assumptions”."
        )


def is_heavy(games: Dataset) -> bool:
    """For work that fits a strength to each player."""
    return len(games.rows) > MOST_LIGHT_ROWS or len(games.players) > MOST_LIGHT_PLAYERS


@cached
def _belief(games: Dataset, model: str, prior: Prior) -> Belief:
    fitted = pool.run_if(model == "skill" and is_heavy(games), believe, games, model, prior)
    fitted.draws  # noqa: B018  (They are most of its size, which the cache must see.)
    return fitted
