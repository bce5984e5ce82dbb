"""A board as a page to print and play on."""

from markupsafe import Markup

from analytics.snakes.board import Board
from analytics.snakes.game import Game
from analytics.snakes.outlook import Outlook
from dashboard.snakes.answers import board_words
from dashboard.snakes.figures import drawing, special_art
from dashboard.ui import words
from dashboard.ui.html import document, tag

# The board gives up its height to the key, so that both fit one sheet.
STYLE = """
body { display: flex; flex-direction: column; max-height: 255mm }
body > svg { max-height: 210mm; min-height: 120mm; width: 100% }
ul { display: grid; gap: 1mm; margin: 2mm 0 0; padding: 0 }
li { align-items: center; display: flex; gap: 2mm }
li svg { flex: none; height: 5.5mm }
"""
JUMP_RULES = {
    "ladder": "Land on a ladder's foot, and climb to the square on its sign.",
    "snake": "Land on a snake's head, and slide down to the square on its sign.",
}


def printable(game: Game, outlook: Outlook, pace: float) -> str:
    board = game.board
    rules = [
        *_jump_rules(board),
        *board_words.house_rules(game.rules),
        *(board_words.first_throws(board, game.rules) if game.throws.first else []),
        board_words.understood(board),
    ]
    length = (
        f"With {words.counted(game.players, 'player')}, a game takes "
        f"{words.amount(outlook.length.mean)} rounds on average, "
        f"{words.about(outlook.minutes(pace))}. Made with Tabletop Odds."
    )
    return document(
        board_words.title(board),
        STYLE,
        drawing.draw(board),
        _key(board) if board.special else "",
        tag("p", _all_held(game, outlook)) if game.can_hold else "",
        tag("p", " ".join(rules)),
        tag("p", length),
    )


def _key(board: Board) -> Markup:
    entries = zip(board_words.one_of_each(board), board_words.special_rules(board), strict=True)
    return tag("ul", *(tag("li", special_art.alone(special), rule) for special, rule in entries))


def _all_held(game: Game, outlook: Outlook) -> str:
    rule = "If everybody is waiting for help, the game ends and nobody wins."
    if not outlook.p_stuck:
        return rule
    players = words.counted(game.players, "player")
    chance = words.chance(outlook.p_stuck)
    return f"{rule} With {players}, the chance of that is {chance} ({outlook.method})."


def _jump_rules(board: Board) -> list[str]:
    """Only for the kinds of jump that the board has."""
    kinds = {jump.kind for jump in board.jumps}
    return [rule for kind, rule in JUMP_RULES.items() if kind in kinds]
