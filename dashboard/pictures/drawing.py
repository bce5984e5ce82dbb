"""Pieces of SVG that know their size, so that they can be laid out without a browser."""

from collections.abc import Iterable
from typing import NamedTuple, Self
from xml.etree import ElementTree

from markupsafe import Markup

from dashboard.ui.html import joined, tag


class Drawing(NamedTuple):
    """Shapes whose top left corner is the origin."""

    shapes: Markup
    width: float
    height: float

    @classmethod
    def of(cls, svg: str) -> Self:
        """From a whole `svg` element, such as a page shows."""
        root = ElementTree.fromstring(svg)
        for element in root.iter():
            element.tag = element.tag.rpartition("}")[2]  # Without its namespace.
        left, top, width, height = map(float, root.attrib["viewBox"].split())
        for name in ("viewBox", "width", "height", "version"):
            root.attrib.pop(name, None)
        root.tag = "g"
        root.set("transform", f"translate({-left:g},{-top:g})")
        return cls(Markup(ElementTree.tostring(root, "unicode")), width, height)

    def at(self, x: float, y: float) -> Markup:
        return tag("g", self.shapes, transform=f"translate({x:g},{y:g})")

    def scaled(self, factor: float) -> Self:
        shapes = tag("g", self.shapes, transform=f"scale({factor:g})")
        return type(self)(shapes, self.width * factor, self.height * factor)

    def within(self, width: float, height: float) -> Self:
        """As large as will fit."""
        return self.scaled(min(width / self.width, height / self.height))

    def centred(self, width: float, height: float) -> Self:
        shapes = self.at((width - self.width) / 2, (height - self.height) / 2)
        return type(self)(shapes, width, height)


class Bitmap(NamedTuple):
    """A square PNG, as a data URL, and where it goes."""

    url: str
    x: int
    y: int
    side: int

    def moved(self, x: int, y: int) -> Self:
        return self._replace(x=self.x + x, y=self.y + y)

    def element(self, *, is_sharp: bool = True) -> Markup:
        size = {"width": self.side, "height": self.side}
        sampling = "optimizeSpeed" if is_sharp else None  # That is, no smoothing.
        return tag("image", href=self.url, x=self.x, y=self.y, **size, image_rendering=sampling)


def column(parts: Iterable[Drawing], gap: float = 0) -> Drawing:
    """One below another, flush left. Parts with no height take no room."""
    placed, width, y = [], 0.0, 0.0
    for part in parts:
        if part.height:
            placed.append(part.at(0, y))
            width = max(width, part.width)
            y += part.height + gap
    return Drawing(joined(placed), width, max(0, y - gap))


def row(parts: Iterable[Drawing], gap: float = 0) -> Drawing:
    """Side by side, with their middles level."""
    parts = list(parts)
    height = max((part.height for part in parts), default=0)
    placed, x = [], 0.0
    for part in parts:
        placed.append(part.at(x, (height - part.height) / 2))
        x += part.width + gap
    return Drawing(joined(placed), max(0, x - gap), height)


def flow(parts: Iterable[Drawing], width: float, gap: float) -> Drawing:
    """In rows, each as full as the width allows."""
    rows: list[list[Drawing]] = [[]]
    for part in parts:
        taken = sum(each.width + gap for each in rows[-1])
        if rows[-1] and taken + part.width > width:
            rows.append([])
        rows[-1].append(part)
    return column((row(each, gap) for each in rows), gap / 4)


def grid(rows: Iterable[Iterable[Drawing]], across: float, down: float) -> Drawing:
    """A table with those gaps, in which each column is as wide as its widest cell."""
    cells = [list(each) for each in rows]
    widths = [max(cell.width for cell in each) for each in zip(*cells, strict=True)]
    lines = (
        row((cell._replace(width=width) for cell, width in zip(each, widths, strict=True)), across)
        for each in cells
    )
    return column(lines, down)
