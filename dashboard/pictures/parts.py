"""What figures and tables are made of. Each part is shown by a page, or drawn in a picture."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from markupsafe import Markup

from dashboard.pictures import text
from dashboard.pictures.drawing import Drawing, column, grid, row
from dashboard.ui import html, palette
from dashboard.ui.html import joined, tag

TYPE_SIZE = 15
HEADING_WIDTH, LABEL_WIDTH, FIGURES_WIDTH = 190, 170, 120
TRACK_WIDTH, TRACK_HEIGHT = 200, 14
BAND = f"{palette.BLUE}73"  # An interval on a track.
GALLERY_BOX = 400, 900  # For each of its pictures.


@dataclass(frozen=True)
class Part:
    """It can stand in any HTML, as its `markup`. Only a saved picture calls `draw`."""

    markup: Markup
    draw: Callable[[], Drawing]

    def __html__(self) -> Markup:
        return self.markup


Cell = Part | str


def svg(markup: Markup) -> Part:
    """A whole `svg` element, which is the same in both uses."""
    return Part(markup, lambda: Drawing.of(markup))


def worded(markup: Markup, words: str) -> Part:
    """HTML for which a picture has one line of plain text."""
    return Part(markup, lambda: drawn(words))


def drawn(cell: Cell) -> Drawing:
    return cell.draw() if isinstance(cell, Part) else text.label(cell, TYPE_SIZE)


def button(pick: object, label: str, name: str, **attributes: object) -> Part:
    """A name to tap. Nothing can be tapped in a picture, so there it is bold."""
    markup = html.button(pick, label, tag("bdi", name), title=name, **attributes)
    return Part(markup, lambda: text.label(name, TYPE_SIZE, LABEL_WIDTH, bold=True))


def table(
    headings: Sequence[str], rows: Sequence[Sequence[Cell]], selected: Iterable[bool] = ()
) -> Part:
    """Only a page marks the `selected` rows."""

    def draw() -> Drawing:
        head = [
            text.paragraph(f"**{each}**", 13, HEADING_WIDTH, palette.SLATE) for each in headings
        ]
        return grid([head, *(map(drawn, cells) for cells in rows)], across=18, down=8)

    return Part(html.table(headings, rows, selected), draw)


def section(title: str, inside: Part, about: str = "") -> Part:
    def draw() -> Drawing:
        heading = text.label(title, 14, colour=palette.SLATE, bold=True)
        lead = text.paragraph(about, 14, 2 * HEADING_WIDTH)
        return column([heading, lead, inside.draw()], gap=8)

    return Part(html.section(title, about) + inside.markup, draw)


def gallery(pictures: Sequence[tuple[str, Markup]]) -> Part:
    """`svg` elements side by side, each under a caption that may have **stress**."""
    width, height = GALLERY_BOX

    def captioned(caption: str, picture: Drawing, size: int) -> Drawing:
        both = text.paragraph(caption, size, width), picture.within(width, height)
        return column((each.centred(width, each.height) for each in both), gap=6)

    def draw() -> Drawing:
        drawings = [(caption, Drawing.of(picture)) for caption, picture in pictures]
        if all(each.width > 3 * each.height for _, each in drawings):  # In a row, they would merge.
            return column((captioned(*each, size=13) for each in drawings), gap=24)
        return row((captioned(*each, size=22) for each in drawings), gap=20)

    figures = (
        tag("figure", tag("figcaption", html.stressed(caption)), picture)
        for caption, picture in pictures
    )
    markup = tag("div", *figures, class_="gallery")
    return Part(markup, draw)


def tracked(figure: str, interval: str, middle: float, lower: float, upper: float) -> Part:
    """A figure and its interval, with a track on which they lie at these shares of the way."""

    def draw() -> Drawing:
        figures = drawn(f"{figure} ({interval})")._replace(width=FIGURES_WIDTH)
        return row([figures, track(middle, lower, upper)], gap=12)

    return Part(html.tracked(figure, interval, middle, lower, upper), draw)


def track(middle: float, lower: float, upper: float) -> Drawing:
    at, left, right = (TRACK_WIDTH * share for share in (middle, lower, upper))
    shapes = [
        tag("rect", width=TRACK_WIDTH, height=TRACK_HEIGHT, rx=3, fill=f"{palette.GREY}26"),
        tag("rect", x=left, width=right - left, height=TRACK_HEIGHT, fill=BAND),
        tag("path", d=f"M{TRACK_WIDTH // 2},0v{TRACK_HEIGHT}", stroke=palette.INK),
        tag("rect", x=at - 2, y=-2, width=4, height=TRACK_HEIGHT + 4, rx=2, fill=palette.BLUE),
    ]
    return Drawing(joined(shapes), TRACK_WIDTH, TRACK_HEIGHT)
