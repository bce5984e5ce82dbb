"""Snakes and ladders as SVG, each in parts, so that no body need lie over a head, foot or sign."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
from markupsafe import Markup

from analytics.snakes.board import Board, Jump
from analytics.snakes.tangles import Points
from dashboard.snakes.figures import geometry
from dashboard.snakes.figures.courses import courses
from dashboard.ui.html import joined, tag


class Colours(NamedTuple):
    """`edge` is also that of the sign, so it is dark enough for white writing."""

    body: str
    edge: str


SKINS = (
    Colours("#43b36f", "#1b7040"),
    Colours("#ee6a58", "#ad2f22"),
    Colours("#9d82e6", "#6042b5"),
    Colours("#2fb3c4", "#0d6c7a"),
    Colours("#e673b4", "#a52a70"),
    Colours("#9cbb35", "#566d0e"),
    Colours("#5b9cf0", "#215cb0"),
)
WOOD = Colours("#e2ae5c", "#80531a")
GIRTH = 6.2  # Half a snake's width.
TAPER = 70  # The length over which a tail narrows.
GAUGE = 6  # From a ladder's middle line to a rail.
RUNG_GAP = 12
HEEL = 7  # How far a ladder goes on behind the middle of its foot.
# A head looks left, from around the origin.
SKULL = "M-11.5,0C-11.5,-5 -4,-9.5 2,-9.5S11,-5 11,0S8,9.5 2,9.5S-11.5,5 -11.5,0Z"
TONGUE = "M-11,0h-5l-3,-2.5m3,2.5l-3,2.5"


class Parts(NamedTuple):
    """`start` is the head or the foot."""

    body: Markup
    start: Markup


def layers(board: Board, *, is_plain: bool) -> tuple[Markup, Markup]:
    """The bodies, and the heads and feet. Plain snakes have no markings.

    Ladders lie over snakes, which show between the rungs, and short jumps lie over long ones.
    """
    parts = [
        _parts(jump.kind, tuple(line.tolist()), _colours(board, jump), is_plain)
        for jump, line in reversed(courses(board).items())
    ]
    return (
        tag("g", *(part.body for part in parts), stroke_width=1.2, stroke_linejoin="round"),
        tag("g", *(part.start for part in parts), stroke_width=1.2),
    )


@lru_cache(maxsize=128)  # An edit leaves most jumps as they were.
def _parts(kind: str, points: tuple[complex, ...], colours: Colours, is_plain: bool) -> Parts:
    line = np.array(points)
    return _ladder(line) if kind == "ladder" else _snake(line, colours, is_plain)


def signs(board: Board) -> Markup:
    return tag("g", *(_sign(board, jump) for jump in board.jumps), fill="#fff")


def _colours(board: Board, jump: Jump) -> Colours:
    """A snake's depend only on where its head is, and differ from those on the squares around."""
    column, row = board.place(jump.start)
    return WOOD if jump.kind == "ladder" else SKINS[(column + 3 * row) % len(SKINS)]


def _sign(board: Board, jump: Jump) -> Markup:
    """The arrow is drawn, since a font may have none."""
    plate = geometry.sign(board, jump)
    height = 2 * geometry.HALF_BAND
    arrow = "M3.5,11.5h8l-4,-8z" if jump.kind == "ladder" else "M3.5,4.5h8l-4,8z"
    return tag(
        "g",
        tag("rect", width=plate.width, height=height, rx=5, fill=_colours(board, jump).edge),
        tag("path", d=arrow),
        tag("text", geometry.destination(jump), x=geometry.PADDING + geometry.ARROW, y=13.3),
        transform=f"translate({plate.left.real:.1f},{plate.left.imag - geometry.HALF_BAND:.0f})",
        role="img",
        aria_label=f"A {jump.kind} from {jump.start} to {jump.end}",
    )


def _placed(at: complex, heading: complex) -> str:
    return f"translate({at.real:.1f},{at.imag:.1f}) rotate({np.angle(heading, deg=True):.1f})"


def _ladder(line: Points) -> Parts:
    """The foot is the first rung and its rails over again."""
    foot, top = line[0], line[-1]
    length = round(abs(top - foot))
    rails = f"M-{HEEL},-{GAUGE}H{length}M-{HEEL},{GAUGE}H{length}"
    rungs = (length - 3) // RUNG_GAP * RUNG_GAP

    def frame(colour: str, thickness: float) -> Markup:
        """The rungs are the dashes of one broad line."""
        dashes = f"{thickness - 1:g} {RUNG_GAP - thickness + 1:g}"
        ladder = f"M{(1 - thickness) / 2:g},0H{rungs + thickness / 2:g}"
        return tag(
            "g",
            tag("path", d=ladder, stroke_width=2 * GAUGE, stroke_dasharray=dashes),
            tag("path", d=rails, stroke_width=thickness, stroke_linecap="round"),
            stroke=colour,
        )

    def stub(colour: str, thickness: float, reach: int) -> Markup:
        sides = f"M-{HEEL},-{GAUGE}H{reach}M-{HEEL},{GAUGE}H{reach}M0,-{GAUGE}V{GAUGE}"
        return tag("path", d=sides, stroke=colour, stroke_width=thickness)

    placed = _placed(foot, top - foot)
    body = tag("g", frame(WOOD.edge, 5), frame(WOOD.body, 3), transform=placed)
    stubs = stub(WOOD.edge, 5, 5), stub(WOOD.body, 3, 7)
    return Parts(body, tag("g", *stubs, stroke_linecap="round", transform=placed))


def _snake(spine: Points, colours: Colours, is_plain: bool) -> Parts:
    heading = np.gradient(spine)
    length = abs(spine[-1] - spine[0])
    to_tip = np.linspace(length, 0, len(spine))
    narrowing = 1 - np.minimum(1, to_tip / min(TAPER, length * 0.7))
    side = 1j * heading / np.abs(heading) * GIRTH * (1 - 0.9 * narrowing**2)
    outline = np.concatenate([spine + side, (spine - side)[::-1]])
    body = tag("path", d=_through(outline) + "z", fill=colours.body, stroke=colours.edge)
    skull = tag("path", d=SKULL, fill=colours.body, stroke=colours.edge)
    placed = _placed(spine[0], spine[2] - spine[0])
    if is_plain:
        return Parts(body, tag("g", skull, transform=placed))
    spots = tag(
        "path",
        d=_through(spine[narrowing < 0.6][::2]),
        fill="none",
        stroke="#fffa",
        stroke_width=4,
        stroke_dasharray="0.1 10",
        stroke_linecap="round",
    )
    tongue = tag(
        "path", d=TONGUE, fill="none", stroke="#e5484d", stroke_width=1.6, transform=placed
    )
    eyes = (
        tag("circle", cx=x, cy=y, r=radius, fill=fill)
        for x, radius, fill in ((-1, 3.3, "#fff"), (-2, 1.7, "#111"))
        for y in (-4, 4)
    )
    return Parts(joined([body, spots, tongue]), tag("g", skull, *eyes, transform=placed))


def _through(line: Points) -> str:
    """A path as steps, which are shorter to write than places."""
    steps = np.diff(line.round(1)).tolist()
    written = " ".join(f"{step.real:.1f} {step.imag:.1f}" for step in steps)
    return f"M{line[0].real:.1f} {line[0].imag:.1f}l{written}".replace(" -", "-")
