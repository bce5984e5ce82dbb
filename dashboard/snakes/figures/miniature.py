"""A board small enough for a list: its squares, a mark for each feature, and any tokens."""

from collections.abc import Iterable

from markupsafe import Markup

from analytics.snakes.board import Board
from dashboard.snakes.figures import geometry, special_art
from dashboard.snakes.figures.drawing import EVEN, ODD, tile
from dashboard.ui import palette
from dashboard.ui.html import points, tag

COLOURS = {"ladder": "#c98a2b", "snake": palette.GREEN}


def draw(board: Board, tokens: Iterable[int] = ()) -> Markup:
    width, height = board.width * geometry.CELL, board.rows * geometry.CELL
    pen = max(width, height) / 24
    ground = EVEN.on("fill", tag("rect", width=width, height=height, rx=pen))
    across = (f"M0,{y}H{width}" for y in range(geometry.CELL, height, geometry.CELL))
    down = (f"M{x},0V{height}" for x in range(geometry.CELL, width, geometry.CELL))
    grid = ODD.on("stroke", tag("path", d="".join([*across, *down]), stroke_width=pen / 3))
    special = (
        tile(board, each.square, fill=special_art.look(each).colour) for each in board.special
    )
    jumps = (
        tag("path", d=_lines(board, kind), stroke=colour, stroke_width=pen)
        for kind, colour in COLOURS.items()
    )
    spots = (geometry.centre(board, max(square, 1)) for square in tokens)
    counters = (
        tag("circle", cx=at.real, cy=at.imag, r=1.8 * pen, fill=colour)
        for at, colour in zip(spots, palette.SERIES, strict=False)
    )
    shapes = ground, grid, *special, tag("g", *jumps, stroke_linecap="round"), *counters
    return tag("svg", *shapes, viewBox=f"0 0 {width} {height}", aria_hidden="true")


def _lines(board: Board, kind: str) -> str:
    jumps = (jump for jump in board.jumps if jump.kind == kind)
    return "".join(
        f"M{points(geometry.centre(board, max(end, 1)) for end in jump)}" for jump in jumps
    )
