"""A board as a page to print and play on."""

from markupsafe import Markup

from analytics.snakes.outlook import Outlook
from analytics.snakes.rules import Game
from dashboard import words
from dashboard.snakes import drawing, sentences
from dashboard.ui.html import tag

STYLE = """
@page { margin: 10mm }
body { color: #111; font: 10.5pt system-ui, sans-serif; margin: 0 auto; max-width: 190mm;
       print-color-adjust: exact; -webkit-print-color-adjust: exact }
h1 { font-size: 18pt; margin: 2mm 0; text-align: center }
svg { display: block; max-height: 215mm; width: 100% }
p { margin: 2mm 0 0 }
"""


def printable(game: Game, outlook: Outlook, pace: float) -> str:
    """One self-contained HTML page that fits A4 and US Letter."""
    title = "Snakes and ladders"
    head = Markup('<meta charset="utf-8">'), tag("title", title), tag("style", Markup(STYLE))
    rules = " ".join(sentences.house_rules(game.rules))
    length = (
        f"A {words.players(game.players)} game takes {words.amount(outlook.length.mean)} rounds on "
        f"average, about {words.duration(outlook.minutes(pace))}. Made with Tabletop Odds."
    )
    body = (
        tag("h1", title),
        drawing.draw(game.board),
        tag(
            "p",
            f"Climb the ladders, slide down the snakes. {rules} {sentences.understood(game.board)}",
        ),
        tag("p", length),
    )
    return "<!doctype html>" + str(tag("html", tag("head", *head), tag("body", *body), lang="en"))
