"""The top of a club's ladder, slim enough to share a phone's screen with the form for a game."""

from collections.abc import Sequence
from itertools import zip_longest

from markupsafe import Markup

from dashboard.openings.figures.ranking import Row
from dashboard.ui.html import note, tag

STEPS = 3


def draw(leaders: Sequence[Row]) -> Markup:
    """A step that nobody has reached is empty. Players who tie stand equally high."""
    steps = (
        _step(row.place, tag("bdi", row.name)) if row else _step(str(place), note("nobody yet"))
        for place, row in zip_longest(range(1, STEPS + 1), leaders)
    )
    return tag("ol", *steps, class_="podium", aria_label="The top of the ladder")


def _step(place: str, who: Markup) -> Markup:
    return tag("li", who, tag("b", place), data_place=place)
