"""A board as a page to print and play on."""

from analytics.snakes.board import Board
from analytics.snakes.outlook import Outlook
from analytics.snakes.rules import Game
from dashboard.snakes.answers import board_words
from dashboard.snakes.figures import drawing
from dashboard.ui import words
from dashboard.ui.html import document, tag

STYLE = "svg { display: block; max-height: 210mm; width: 100% }"
JUMP_RULES = {
    "ladder": "Land on a ladder's foot, and climb to the square on its sign.",
    "snake": "Land on a snake's head, and slide down to the square on its sign.",
}


def printable(game: Game, outlook: Outlook, pace: float) -> str:
    rules = [*_jump_rules(game.board), *board_words.house_rules(game.rules)]
    length = (
        f"With {words.counted(game.players, 'player')}, a game takes "
        f"{words.amount(outlook.length.mean)} rounds on average, "
        f"{words.about(outlook.minutes(pace))}. Made with Tabletop Odds."
    )
    return document(
        "Snakes and ladders",
        STYLE,
        drawing.draw(game.board),
        tag("p", " ".join([*rules, board_words.understood(game.board)])),
        tag("p", length),
    )


def _jump_rules(board: Board) -> list[str]:
    """Only for the kinds of jump that the board has."""
    kinds = {jump.kind for jump in board.jumps}
    return [rule for kind, rule in JUMP_RULES.items() if kind in kinds]
