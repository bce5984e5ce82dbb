"""A board as a page to print and play on."""

from analytics.snakes.outlook import Outlook
from analytics.snakes.rules import Game
from dashboard.snakes.answers import sentences
from dashboard.snakes.figures import drawing
from dashboard.ui import words
from dashboard.ui.html import document, tag

STYLE = "svg { display: block; max-height: 210mm; width: 100% }"


def printable(game: Game, outlook: Outlook, pace: float) -> str:
    rules = " ".join(sentences.house_rules(game.rules))
    length = (
        f"A {words.players(game.players)} game takes {words.amount(outlook.length.mean)} rounds on "
        f"average, {words.about(outlook.minutes(pace))}. Made with Tabletop Odds."
    )
    return document(
        "Snakes and ladders",
        STYLE,
        drawing.draw(game.board),
        tag(
            "p",
            f"Climb the ladders, slide down the snakes. {rules} {sentences.understood(game.board)}",
        ),
        tag("p", length),
    )
