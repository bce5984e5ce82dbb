"""A figure, with all that it needs to be understood away from its page."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from dashboard.pictures import text
from dashboard.pictures.drawing import Bitmap, Drawing, row
from dashboard.ui.html import tag

if TYPE_CHECKING:
    from dashboard.ui.charts import Chart

KEY_TEXT = 14
SWATCH_WIDTH, SWATCH_HEIGHT = 26, 16


class Figure(NamedTuple):
    """`settings` are those that decide it. `source` begins with how it is known, as in "Exact".

    The `key` is for marks that the body does not explain itself. A `bitmap` lies on the body, which
    is then saved at its own size, so that no pixel is lost.
    """

    title: str
    body: "Drawing | Chart"
    settings: str
    source: str
    key: Sequence[Drawing] = ()
    bitmap: Bitmap | None = None


def entry(swatch: Drawing, meaning: str) -> Drawing:
    """One entry of a key."""
    return row([swatch, text.label(meaning, KEY_TEXT)], gap=6)


def patch(colour: str, meaning: str) -> Drawing:
    shape = tag("rect", width=SWATCH_HEIGHT, height=SWATCH_HEIGHT, rx=3, fill=colour)
    return entry(Drawing(shape, SWATCH_HEIGHT, SWATCH_HEIGHT), meaning)


def line(colour: str, meaning: str, dashes: str | None = None) -> Drawing:
    path = f"M0,{SWATCH_HEIGHT // 2}h{SWATCH_WIDTH}"
    shape = tag("path", d=path, stroke=colour, stroke_width=2.5, stroke_dasharray=dashes)
    return entry(Drawing(shape, SWATCH_WIDTH, SWATCH_HEIGHT), meaning)


def dot(colour: str, meaning: str, *, is_hollow: bool = False) -> Drawing:
    middle, fill = SWATCH_HEIGHT // 2, "none" if is_hollow else colour
    shape = tag("circle", cx=middle, cy=middle, r=4, fill=fill, stroke=colour, stroke_width=2)
    return entry(Drawing(shape, SWATCH_HEIGHT, SWATCH_HEIGHT), meaning)
