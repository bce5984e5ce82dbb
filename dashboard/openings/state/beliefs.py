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
WHERE_TO_CHOOSE = "On “Openings”, that is under “Assumptions”."


def belief(games: Dataset, model: str, prior: Prior) -> Belief:
    """Raises InputError if the games lack what the model needs, or are too many for a page."""
    if model == "skill":
        check_size(games)
    if model != "pooled":
        return _belief(games, model, prior)
    try:
        return _belief(games, model, Prior())
    except InputError as refusal:
        remedy = f"Choose “By itself” in place of “With the rest”. {WHERE_TO_CHOOSE}"
        raise InputError(f"{refusal} {remedy}") from None


def check_size(games: Dataset) -> None:
    if games.games > MOST_WEIGHED_GAMES:
        raise InputError(
            f"The pages weigh the players’ skill in up to {MOST_WEIGHED_GAMES:,} games, and these "
            f"are {games.games:,}. Keep fewer under “Filter the games”, or choose “By itself”, "
            f"which leaves skill in the rates. {WHERE_TO_CHOOSE}"
        )


def is_heavy(games: Dataset) -> bool:
    """For work that fits a strength to each player."""
    return len(games.rows) > MOST_LIGHT_ROWS or len(games.players) > MOST_LIGHT_PLAYERS


@cached
def _belief(games: Dataset, model: str, prior: Prior) -> Belief:
    fitted = pool.run_if(model == "skill" and is_heavy(games), believe, games, model, prior)
    fitted.draws  # noqa: B018  (They are most of its size, which the cache must see.)
    return fitted
