"""Snakes and ladders on the home page."""

from markupsafe import Markup

from analytics.snakes import Game
from dashboard.snakes.answers import results
from dashboard.snakes.figures import drawing
from dashboard.ui import words

QUESTION = "How long will this take?"
INVITATION = "Was our game unusual?"


def answer() -> tuple[str, Markup]:
    game = Game()
    length = results.outlook(game).length
    return (
        f"Two players need **{words.amount(length.mean)} rounds** on average on the family board, "
        f"and one game in a hundred goes past {length.quantile(0.99)}.",
        drawing.draw(game.board),
    )
