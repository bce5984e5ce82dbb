"""The entries of a figure's key."""

from typing import NamedTuple

from dashboard.pictures import text
from dashboard.pictures.drawing import Drawing, row
from dashboard.ui.html import tag

TYPE_SIZE = 14
SWATCH_WIDTH, SWATCH_HEIGHT = 26, 16


class Entry(NamedTuple):
    """With no swatch, it is a heading for the entries after it."""

    swatch: Drawing | None
    meaning: str

    def draw(self) -> Drawing:
        meaning = text.label(self.meaning, TYPE_SIZE)
        return row([self.swatch, meaning], gap=6) if self.swatch else meaning


def patch(colour: str, meaning: str) -> Entry:
    shape = tag("rect", width=SWATCH_HEIGHT, height=SWATCH_HEIGHT, rx=3, fill=colour)
    return Entry(Drawing(shape, SWATCH_HEIGHT, SWATCH_HEIGHT), meaning)


def line(colour: str, meaning: str, dashes: str | None = None) -> Entry:
    path = f"M0,{SWATCH_HEIGHT // 2}h{SWATCH_WIDTH}"
    shape = tag("path", d=path, stroke=colour, stroke_width=2.5, stroke_dasharray=dashes)
    return Entry(Drawing(shape, SWATCH_WIDTH, SWATCH_HEIGHT), meaning)


def dot(colour: str, meaning: str, *, is_hollow: bool = False) -> Entry:
    middle, fill = SWATCH_HEIGHT // 2, "none" if is_hollow else colour
    shape = tag("circle", cx=middle, cy=middle, r=4, fill=fill, stroke=colour, stroke_width=2)
    return Entry(Drawing(shape, SWATCH_HEIGHT, SWATCH_HEIGHT), meaning)
