"""The block of a lookup matrix that is in view, as a saved picture."""

import math

from markupsafe import Markup

from dashboard.pictures import figure, text
from dashboard.pictures.drawing import Drawing, column, row
from dashboard.pictures.figure import Figure
from dashboard.server.storage import store
from dashboard.shop.answers import headlines
from dashboard.shop.figures import drawn_pegs, heatmap, scenes
from dashboard.shop.state.matrices import Matrices
from dashboard.ui import palette
from dashboard.ui.html import joined, tag

FEWEST_PIXELS = 1_250  # A smaller block gets several pixels a cell.
SIDE, AXIS = 600, 70  # The cells and their labels, in the units in which the labels are drawn.
COUNTED = {"right": "Colours on the right feature", "wrong": "Colours on the wrong feature"}


def full_size(state: Matrices) -> Figure:
    """Every cell is a square of whole pixels."""
    view = state.in_view
    each = math.ceil(FEWEST_PIXELS / view.size)
    pixels = each * view.size
    cell = "one pixel" if each == 1 else f"{each} × {each} pixels"
    drawn = _figure(view, scenes.image(view, pixels), pixels, f"Each cell is {cell}.")
    return drawn._replace(is_in_pixels=True)


def thumbnail(state: Matrices) -> Figure:
    view = state.in_view
    return _figure(view, scenes.small_image(view, store().stamp), SIDE, scenes.averaging(view))


def _figure(view: Matrices, url: str, pixels: int, resolution: str) -> Figure:
    zoom = pixels / SIDE
    edge = round(AXIS * zoom)
    sampling = "optimizeSpeed" if pixels >= view.size else None  # That is, no smoothing.
    image = tag(
        "image", href=url, x=edge, y=edge, width=pixels, height=pixels, image_rendering=sampling
    )
    labels = Drawing(_axes(view) + _counts(view), SIDE, SIDE).scaled(zoom).at(edge, edge)
    shades = enumerate(heatmap.shades(view.game.features))
    key = [figure.patch(shade, str(count)) for count, shade in shades]
    block = headlines.block(view) if view.guess else ""
    return Figure(
        f"{COUNTED[view.matrix]}, for each guess and secret",
        Drawing(image + labels, edge + pixels, edge + pixels),
        f"Purble Shop, {view.level} level: {view.size:,} guesses down by {view.size:,} secrets "
        f"across. {block}",
        f"Exact. {resolution}".strip(),
        [text.label(f"{COUNTED[view.matrix]}:", figure.KEY_TEXT), *key],
    )


def _axes(view: Matrices) -> Markup:
    """Above and to the left of the origin, which is the corner of the cells."""
    colours, feature = view.game.colours, scenes.varying_feature(view)
    step, band = SIDE / colours, AXIS - 26
    pegs = [drawn_pegs.peg(colour) for colour in range(colours)]
    across = row(peg.centred(step, band) for peg in pegs)
    down = column(peg.centred(band, step) for peg in pegs)
    names = tag(
        "g",
        tag("text", f"The secret’s {feature}", x=SIDE // 2, y=18 - AXIS),
        tag("text", f"The guess’s {feature}", x=-SIDE // 2, y=18 - AXIS, transform="rotate(-90)"),
        font_size=18,
        text_anchor="middle",
        fill=palette.INK,
    )
    return across.at(0, -band) + down.at(-band, 0) + names


def _counts(view: Matrices) -> Markup:
    """The number in each cell, once the block is down to single cells."""
    step = SIDE / view.game.colours
    marks = []
    for cell in view.parts:
        if cell.size == 1:
            x, y = (cell.secret[-1] + 0.5) * step, (cell.guess[-1] + 0.5) * step
            marks.append(tag("circle", cx=x, cy=y, r=19, fill="#fffd"))
            marks.append(tag("text", scenes.count_in(cell), x=x, y=y + 8, fill=palette.INK))
    return tag("g", joined(marks), font_size=22, font_weight="bold", text_anchor="middle")
