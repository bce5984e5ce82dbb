"""A figure as a file to keep: its numbers, or a picture with its title, key and source."""

from collections.abc import Callable

from analytics.errors import InputError
from dashboard.pictures import csv_file, render, svg_file, text
from dashboard.pictures.drawing import Bitmap, Drawing, column
from dashboard.pictures.figure import Figure
from dashboard.server import pool
from dashboard.ui import palette
from dashboard.ui.html import tag

PICTURE_FORMATS = ("png", "svg")
FORMATS = (*PICTURE_FORMATS, "csv")
MOST_LIGHT_NUMBERS = 200_000
WIDTH, MARGIN, GAP = 736, 32, 18
CHART_HEIGHT = 400
USUAL_HEIGHT, MOST_HEIGHT = 780, 4_000  # Of a drawing.
LEGIBLE = 0.5  # A tall drawing makes the paper taller, sooner than shrink below this.
MOST_ZOOM = 1.7  # Beyond this, a drawing's labels would outgrow the title.
PNG_SCALE = 2


def formats(figure: Figure) -> tuple[str, ...]:
    return FORMATS if figure.numbers else PICTURE_FORMATS


def file(make: Callable[[], Figure], file_format: str) -> bytes:
    """Raises InputError if there is no such figure, and BusyError if it could not be drawn now."""
    figure = make()
    if file_format == "csv":
        return _numbers(figure)
    paper, bitmap = _laid_out(figure)
    if file_format == "png":
        svg = svg_file.write(paper, figure.title, palette.PAPER)
        return render.png(svg, 1 if bitmap else PNG_SCALE, bitmap)
    if bitmap:
        paper = paper._replace(shapes=paper.shapes + bitmap.element())
    return svg_file.write(paper, figure.title, palette.PAPER).encode()


def _numbers(figure: Figure) -> bytes:
    if not figure.numbers:
        raise InputError("That figure is a drawing, with no numbers; save it as a PNG or an SVG.")
    table = figure.numbers()
    return pool.run_if(table.size > MOST_LIGHT_NUMBERS, csv_file.write, table)


def _laid_out(figure: Figure) -> tuple[Drawing, Bitmap | None]:
    """The words grow to suit a body that has a bitmap, which moves by whole pixels."""
    body = render.drawn(figure.body_on_paper(), WIDTH, CHART_HEIGHT)
    if not figure.bitmap:
        body = _fitted(body)
    zoom = body.width / WIDTH
    head, foot = _head(figure).scaled(zoom), _foot(figure).scaled(zoom)
    margin, gap = round(MARGIN * zoom), round(GAP * zoom)
    whole = column([head, body, foot], gap)
    paper = Drawing(whole.at(margin, margin), body.width + 2 * margin, whole.height + 2 * margin)
    body_top = round(margin + head.height + gap)
    return paper, figure.bitmap.moved(margin, body_top) if figure.bitmap else None


def _fitted(body: Drawing) -> Drawing:
    height = min(max(USUAL_HEIGHT, body.height * LEGIBLE), MOST_HEIGHT)
    fitted = body.within(min(WIDTH, body.width * MOST_ZOOM), height)
    return fitted.centred(WIDTH, fitted.height)


def _head(figure: Figure) -> Drawing:
    title = text.paragraph(f"**{figure.title}**", 24, WIDTH, most_lines=3)
    return column([title, text.paragraph(figure.settings, 15, WIDTH, palette.SLATE)], gap=6)


def _foot(figure: Figure) -> Drawing:
    rule = Drawing(tag("path", d=f"M0,0h{WIDTH}", stroke=palette.RULE), WIDTH, 1)
    source = text.paragraph(f"{figure.source} Made with Tabletop Odds.", 13, WIDTH, palette.SLATE)
    return column([figure.key_on_paper(WIDTH, gap=20), rule, source], gap=12)
