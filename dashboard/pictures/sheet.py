"""A figure as a file to keep: its title and settings above it, and its key and source below."""

from collections.abc import Callable

from dashboard.pictures import plain, render, text
from dashboard.pictures.drawing import Drawing, column, flow
from dashboard.pictures.figure import Figure
from dashboard.server import budget
from dashboard.ui import palette
from dashboard.ui.html import tag

FORMATS = ("png", "svg")
WIDTH, MARGIN, GAP = 736, 32, 18
CHART_HEIGHT = 400
USUAL_HEIGHT, MOST_HEIGHT = 780, 4_000  # Of a drawing.
LEGIBLE = 0.5  # A tall drawing makes the sheet taller, sooner than shrink below this.
PNG_SCALE = 2


def file(make: Callable[[], Figure], file_format: str) -> bytes:
    """Raises InputError if there is no such figure, and BusyError if it could not be drawn now."""
    with budget.turn():
        figure = make()
        svg = plain.svg(_laid_out(figure), figure.title, palette.PAPER)
        if file_format == "svg":
            return svg.encode()
        return render.png(svg, 1 if figure.is_in_pixels else PNG_SCALE)


def _laid_out(figure: Figure) -> Drawing:
    """The words grow to suit a body that is in pixels, whose corner stays on a whole pixel."""
    body = render.drawn(figure.body, WIDTH, CHART_HEIGHT)
    if not figure.is_in_pixels:
        body = _fitted(body)
    zoom = body.width / WIDTH
    head, foot = _head(figure).scaled(zoom), _foot(figure).scaled(zoom)
    margin, gap = round(MARGIN * zoom), round(GAP * zoom)
    whole = column([head._replace(height=round(head.height)), body, foot], gap)
    return Drawing(whole.at(margin, margin), body.width + 2 * margin, whole.height + 2 * margin)


def _fitted(body: Drawing) -> Drawing:
    height = min(max(USUAL_HEIGHT, body.height * LEGIBLE), MOST_HEIGHT)
    fitted = body.within(WIDTH, height)
    return fitted.centred(WIDTH, fitted.height)


def _head(figure: Figure) -> Drawing:
    title = text.paragraph(f"**{figure.title}**", 24, WIDTH, most_lines=3)
    return column([title, text.paragraph(figure.settings, 15, WIDTH, palette.SLATE)], gap=6)


def _foot(figure: Figure) -> Drawing:
    rule = Drawing(tag("path", d=f"M0,0h{WIDTH}", stroke=palette.RULE), WIDTH, 1)
    source = text.paragraph(f"{figure.source} Made with Tabletop Odds.", 13, WIDTH, palette.SLATE)
    return column([flow(figure.key, WIDTH, gap=20), rule, source], gap=12)
