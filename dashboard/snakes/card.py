"""Snakes and ladders on the home page, and in a preview that has no answer."""

from markupsafe import Markup

from analytics.snakes import Game
from analytics.snakes.board import Board, Jump
from dashboard.card import Card
from dashboard.pictures.drawing import Drawing
from dashboard.snakes.answers import results
from dashboard.snakes.figures import drawing
from dashboard.snakes.state.table import Table
from dashboard.ui import words


def answer() -> tuple[str, Markup]:
    game = Game()
    length = results.outlook(game).length
    return (
        f"Two players need **{words.amount(length.mean)} rounds** on average on "
        f"{Table().board_name}, and 99 games in 100 end within {length.quantile(0.99)}.",
        drawing.draw(game.board),
    )


def emblem() -> Drawing:
    board = Board(25, (Jump(3, 12), Jump(15, 24), Jump(18, 6), Jump(22, 10)), width=5, start=1)
    return Drawing.of(drawing.draw(board, drawing.tokens(board, (9, 14))))


ALSO = {"snakes-enter": "Enter my board", "snakes-live": "Who is winning?"}
CARD = Card("How long will this take?", "Was our game unusual?", answer, emblem, also=ALSO)
