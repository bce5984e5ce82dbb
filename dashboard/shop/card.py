"""Purble Shop on the home page."""

from markupsafe import Markup

from analytics.shop import LEVELS
from dashboard.shop.answers import results
from dashboard.shop.figures import pegs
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
