"""The best answer that there is for a game."""

from collections.abc import Sequence

from analytics.snakes import exact
from analytics.snakes.outlook import Outlook
from analytics.snakes.rules import Game


def analyse(game: Game, squares: Sequence[int] | None = None) -> Outlook:
    """How long the game lasts and who wins: from the start, or from `squares`, mover first."""
    return exact.solve(game, squares)
