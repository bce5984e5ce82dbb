"""Purble Shop on the home page, and in a preview that has no answer."""

from markupsafe import Markup

from analytics.shop import LEVELS
from dashboard.pictures.drawing import Drawing, column
from dashboard.shop.answers import results
from dashboard.shop.figures import character, drawn_pegs, pegs
from dashboard.ui import html, words

QUESTION = "What do I guess next?"
INVITATION = "Open the solver"


def answer() -> tuple[str, Markup]:
    game = LEVELS["advanced"]
    best = min(results.evaluations(game, None).values(), key=lambda result: result.mean)
    rows = (
        (words.counted(guesses, "guess", "guesses"), html.bar(secrets / game.codes))
        for guesses, secrets in best.histogram.items()
        if secrets > game.codes / 100
    )
    return (
        f"Open with **{pegs.in_words(game, best.first)}**, and win the advanced level in "
        f"{best.mean:.2f} guesses on average.",
        html.tag("div", pegs.code(game, best.first), html.table(("Won in", "Games"), rows)),
    )


def emblem() -> Drawing:
    """Its pegs are hidden, since beside an answer any code could be taken for advice."""
    game = LEVELS["advanced"]
    outfit = game.code((1, 3, 2, 0, 4))
    row = drawn_pegs.hidden(game)
    dummy = Drawing.of(character.dressed(game, outfit))
    return column([dummy.centred(row.width, dummy.height), row], gap=12)
