"""Homeworlds on the home page, and in a preview that has no answer."""

from functools import lru_cache

from markupsafe import Markup

from analytics.openings import analyse, stored
from analytics.openings.homeworld import in_words
from dashboard.card import Card
from dashboard.openings.figures import drawing
from dashboard.pictures.drawing import Drawing
from dashboard.server.storage import store
from dashboard.ui import html, words


def answer() -> tuple[str, Markup]:
    return _answer(store().stamp)


def emblem() -> Drawing:
    return Drawing.of(drawing.trios())


@lru_cache(maxsize=1)
def _answer(stamp: object) -> tuple[str, Markup]:
    found = analyse(stored.built_in(store()))
    first, p_best = found.advice.first, found.advice.p_best
    chance = words.belief(p_best[first])
    leaders = sorted(p_best, key=p_best.__getitem__, reverse=True)[:4]
    rows = ((drawing.opening(name), html.bar(p_best[name])) for name in leaders)
    return (
        f"**{first}**, {in_words(first)}, does best in {words.counted(found.games, 'game')}, with "
        f"{words.article(chance)} {chance} chance that it truly is best.",
        html.table(("Opening", "Chance of being best"), rows),
    )


CARD = Card(
    "Which opening should I play?",
    "Explore the openings",
    answer,
    emblem,
    also={"openings-players": "Keep a club’s ladder"},
)
