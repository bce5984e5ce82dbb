"""A block of a lookup matrix: guesses down and secrets across, by the feature that varies."""

import math
from functools import partial
from typing import NamedTuple, Self

import pandas as pd
from markupsafe import Markup

from analytics.shop import score
from dashboard.pictures import key
from dashboard.pictures.drawing import Bitmap, Drawing, column, row
from dashboard.pictures.figure import Figure
from dashboard.pictures.parts import Part
from dashboard.shop.answers import headlines
from dashboard.shop.figures import matrix_image, pegs
from dashboard.shop.state.matrices import Matrices
from dashboard.ui import html, palette, words
from dashboard.ui.html import tag

SMOOTH_FROM = 300  # Cells a side. With as many, sharp pixels that are scaled would shimmer.
FEWEST_PIXELS = 1_250  # A smaller block gets several pixels a cell.
# In the units in which the labels are drawn:
SIDE = 600  # The cells.
AXIS = 70  # The labels beside them: an axis's name, and its pegs.
AXIS_NAME = 26


class Labels(NamedTuple):
    """The axes' names, the pegs along both, and a shade for each number of what is `counted`."""

    across: str
    down: str
    pegs: list[Part]
    counted: str
    shades: list[str]

    @classmethod
    def of(cls, view: Matrices) -> Self:
        place = view.kit.short_places[len(view.guess)]  # The first that varies in the block.
        feature = place.lower() if view.kit.has_character else f"{place} peg"
        return cls(
            f"The secret’s {feature}",
            f"The guess’s {feature}",
            [pegs.peg(view.kit, colour) for colour in range(view.game.colours)],
            f"{words.capital(view.counted[view.matrix])}:",
            matrix_image.shades(view.game.features),
        )


def to_tap(state: Matrices) -> Markup:
    """One small image, with a key over each of its parts, whose pick is that part's number."""
    view = state.in_view
    labels = Labels.of(view)
    keys = (_key(number, part, part == state) for number, part in enumerate(view.parts))
    image = f"background-image:url({matrix_image.small_png(view)})"
    style = f"{image};grid-template-columns:repeat({view.game.colours},1fr)"
    blank = tag("span") + tag("span")
    block = tag(
        "div",
        blank + tag("span", labels.across),
        blank + tag("div", *labels.pegs, class_="across"),
        tag("span", labels.down, class_="side"),
        tag("div", *labels.pegs, class_="down"),
        tag("div", *keys, class_="cells sharp" if _is_sharp(view) else "cells", style=style),
        class_="matrix",
    )
    swatches = (
        tag("span", tag("i", style=f"background:{shade}"), count)
        for count, shade in enumerate(labels.shades)
    )
    legend = tag("div", tag("span", labels.counted), *swatches, class_="legend")
    chosen = headlines.block(state) if state.guess else matrix_image.averaging(view)
    return block + legend + tag("p", chosen, data_untipped=chosen, class_="tip")


def _key(number: int, part: Matrices, is_chosen: bool) -> Markup:
    said = headlines.block(part)
    face = tag("b", _count_in(part)) if part.size == 1 else Markup()
    pressed = "true" if is_chosen else None
    return html.button(number, said, face, data_tip=said, aria_pressed=pressed)


def full_size(state: Matrices) -> Figure:
    """Every cell is a square of whole pixels."""
    view = state.in_view
    if _is_down_to_cells(view):
        return _figure(view, _framed(view, _cells(view)))
    each = math.ceil(FEWEST_PIXELS / view.size)
    pixels = each * view.size
    edge = round(AXIS * pixels / SIDE)
    frame = _framed(view, Markup()).scaled(pixels / SIDE)
    cell = "one pixel" if each == 1 else f"{each} × {each} pixels"
    bitmap = Bitmap(matrix_image.png(view, pixels), edge, edge, pixels)
    return _figure(view, frame, f"Each cell is {cell}.")._replace(bitmap=bitmap)


def thumbnail(state: Matrices) -> Figure:
    view = state.in_view
    if _is_down_to_cells(view):
        return full_size(state)
    bitmap = Bitmap(matrix_image.small_png(view), 0, 0, SIDE)
    cells = bitmap.element(is_sharp=_is_sharp(view))
    return _figure(view, _framed(view, cells), matrix_image.averaging(view))


def _count_in(cell: Matrices) -> int:
    game = cell.game
    right, misplaced = score(game, game.code(cell.guess), game.code(cell.secret))
    return misplaced if cell.matrix == "wrong" else right


def _is_sharp(view: Matrices) -> bool:
    return view.size < SMOOTH_FROM


def _is_down_to_cells(view: Matrices) -> bool:
    return view.size == view.game.colours


def _figure(view: Matrices, body: Drawing, resolution: str = "") -> Figure:
    labels = Labels.of(view)
    patches = (key.patch(shade, str(count)) for count, shade in enumerate(labels.shades))
    block = headlines.block(view) if view.guess else ""
    return Figure(
        f"The {view.counted[view.matrix]} in every clue",
        body,
        f"{view.kit.title}: {view.size:,} guesses down by {view.size:,} secrets across. {block}",
        f"Exact. {resolution}".strip(),
        [key.Entry(None, labels.counted), *patches],
        numbers=partial(_numbers, view),
    )


def _numbers(view: Matrices) -> pd.DataFrame:
    kit = view.kit
    guesses, secrets = (
        [kit.in_words(code) for code in range(first, first + view.size)]
        for first in matrix_image.corner(view)
    )
    heading = f"{words.capital(view.counted[view.matrix])}: guess down, secret across"
    return pd.DataFrame(matrix_image.block(view), pd.Index(guesses, name=heading), secrets)


def _framed(view: Matrices, cells: Markup) -> Drawing:
    """The cells in a saved picture, with their labels above them and to their left."""
    labels = Labels.of(view)
    step = SIDE / len(labels.pegs)
    band = AXIS - AXIS_NAME
    across = row(peg.draw().centred(step, band) for peg in labels.pegs)
    down = column(peg.draw().centred(band, step) for peg in labels.pegs)
    names = tag(
        "g",
        tag("text", labels.across, x=SIDE // 2, y=18 - AXIS),
        tag("text", labels.down, x=-SIDE // 2, y=18 - AXIS, transform="rotate(-90)"),
        font_size=18,
        text_anchor="middle",
        fill=palette.INK,
    )
    chart = Drawing(cells + across.at(0, -band) + down.at(-band, 0) + names, SIDE, SIDE)
    return Drawing(chart.at(AXIS, AXIS), AXIS + SIDE, AXIS + SIDE)


def _cells(view: Matrices) -> Markup:
    """Single cells, each with its number."""
    step = SIDE // view.size
    shades = matrix_image.shades(view.game.features)
    shapes = []
    for cell in view.parts:
        left, top = cell.secret[-1] * step, cell.guess[-1] * step
        count = _count_in(cell)
        x, y = left + step // 2, top + step // 2
        shapes += [
            tag("rect", x=left, y=top, width=step - 1, height=step - 1, fill=shades[count]),
            tag("circle", cx=x, cy=y, r=19, fill="#fffd"),
            tag("text", count, x=x, y=y + 8, fill=palette.INK),
        ]
    return tag("g", *shapes, font_size=22, font_weight="bold", text_anchor="middle")
