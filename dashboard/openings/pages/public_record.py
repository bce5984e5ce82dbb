"""How each opening did in the public games, for a visitor who has given none of their own."""

from markupsafe import Markup

from analytics.openings.homeworld import OPENINGS
from dashboard.openings.answers.study import Study
from dashboard.openings.figures import drawing, tables
from dashboard.openings.state.choices import Explorer
from dashboard.ui.html import stressed, tag


def draw() -> Markup:
    study = Study.of(Explorer())
    counts = study.games.counts
    wins, games = counts.wins.sum(axis=1), counts.games.sum(axis=1)
    cells = (
        tag("div", drawing.opening(name), tables.record(won, round(played)))
        for name, won, played in zip(OPENINGS, wins, games, strict=True)
    )
    caption = f"**To compare with yours:** how often each opening won on {study.source.credited}."
    return tag("figure", tag("figcaption", stressed(caption)), *cells, class_="public-record")
