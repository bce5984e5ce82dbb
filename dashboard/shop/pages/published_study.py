"""The published study of Purble Shop that this project grew from, beside our own figures."""

import pandas as pd

from analytics.shop import stored
from dashboard.server.cache import cached
from dashboard.server.storage import store
from dashboard.shop import results
from dashboard.shop.answers import strategy_words
from dashboard.shop.figures import tables
from dashboard.shop.state.strategies import Strategies
from dashboard.ui import html, page

ONE_COLOUR = 0  # The code that is all red.
CREDIT = (
    "The study is purble-shop-solver, by Colman-without-an-E on GitHub. It breaks ties by rounding "
    "and stops counting at ten guesses, so its figures and ours differ a little."
)


def show(state: Strategies) -> None:
    """Folded away, and only for the games that it played."""
    figures = _figures(state.level, state.game.feedback, store().stamp)
    if figures.empty:
        return
    inside = page.fold("Compare with a published study", "study")
    if inside.open:
        table = tables.study(figures)
        inside.html(html.stack(html.paragraph(_about(state)), table, html.note(CREDIT)))


@cached
def _figures(level: str, feedback: str, stamp: object) -> pd.DataFrame:
    figures = stored.study(store())
    return figures[(figures["level"] == level) & (figures["feedback"] == feedback)]


def _about(state: Strategies) -> str:
    lead = "The study’s first guess is all one colour, so in this table ours is too."
    theirs = results.evaluations(state.game, ONE_COLOUR)["entropy"].mean
    own = results.evaluations(state.game, None)["entropy"].mean
    if theirs <= own:
        return f"{lead} Here that costs nothing."
    return (
        f"{lead} That costs the {strategy_words.name('entropy')} strategy "
        f"**{theirs - own:.2f} guesses a game**: {theirs:.2f} against {own:.2f}."
    )
