"""The badges of special squares as SVG, and the tints of those squares."""

from typing import NamedTuple

from markupsafe import Markup

from analytics.snakes.board import Board
from analytics.snakes.special import Special
from dashboard.snakes.figures import geometry
from dashboard.snakes.figures.geometry import BADGE_HEIGHT, BADGE_WIDTH
from dashboard.ui.html import tag


class Look(NamedTuple):
    """The `pictogram` lies around the origin, and is white on the badge's `colour`.

    The square has a `light` or a `dark` tint, as the theme has it.
    """

    pictogram: str
    colour: str
    light: str
    dark: str


HOURGLASS = "M-5.5,-8h11v2.5L1.3,0L5.5,5.5V8h-11V5.5L-1.3,0L-5.5,-5.5Z"
PIPS = "".join(f"M{at - 1.9},{at}a1.9,1.9 0 0 0 3.8,0a1.9,1.9 0 0 0 -3.8,0" for at in (-4, 0, 4))
DIE = f"M-5,-8H5q3,0 3,3V5q0,3 -3,3H-5q-3,0 -3,-3V-5q0,-3 3,-3Z{PIPS}"
CHEVRONS = "M-9,-7h4.5l6,7l-6,7H-9l6,-7ZM-1,-7h4.5l6,7l-6,7H-1l6,-7Z"
PADLOCK = (
    "M-6.5,-1.5h1.7V-3.5a4.8,4.8 0 0 1 9.6,0v2h1.7V8h-13Z"
    "M-2.6,-1.5h5.2v-2a2.6,2.6 0 0 0 -5.2,0ZM-1,1.2v4.3h2V1.2Z"
)
MISS = Look(HOURGLASS, "#b3321f", "#fbd9d0", "#55281f")
LOOKS = {
    "again": Look(DIE, "#3f7012", "#dcefbd", "#2f4518"),
    "repeat": Look(CHEVRONS, "#1c62b3", "#d2e5fa", "#1d3a5e"),
    "hold": Look(PADLOCK, "#7440b0", "#e6d7f7", "#402d5e"),
}
ASIDE = 5  # How far a pictogram moves to make room for a number.


def look(special: Special) -> Look:
    return MISS if special.missed else LOOKS[special.kind]


def badges(board: Board) -> Markup:
    return tag("g", *(_on_its_square(board, special) for special in board.special))


def alone(special: Special) -> Markup:
    """A badge as a picture of its own, for a key."""
    box = f"0 0 {BADGE_WIDTH} {BADGE_HEIGHT}"
    return tag("svg", _badge(special), viewBox=box, font_weight=700, aria_hidden="true")


def _on_its_square(board: Board, special: Special) -> Markup:
    corner = geometry.badge(board, special.square)
    _, row = board.place(special.square)
    return tag(
        "g",
        _badge(special, is_leftwards=row % 2 == 1),
        transform=f"translate({corner.real:.0f},{corner.imag:.0f})",
        role="img",
        aria_label=f"Square {special.square} says “{special.says}”",
    )


def _badge(special: Special, *, is_leftwards: bool = False) -> Markup:
    """Its pictogram faces the way that its row runs."""
    has_number = special.missed > 1
    middle = BADGE_WIDTH / 2 - (ASIDE if has_number else 0)
    facing = -1 if is_leftwards else 1
    placed = f"translate({middle:g},{BADGE_HEIGHT / 2:g}) scale({facing},1)"
    number = tag("text", special.missed, x=middle + 6.5, y=15.3, font_size=geometry.TYPE_SIZE)
    return tag(
        "g",
        tag("rect", width=BADGE_WIDTH, height=BADGE_HEIGHT, rx=6, fill=look(special).colour),
        tag("path", d=look(special).pictogram, fill_rule="evenodd", transform=placed),
        number if has_number else "",
        fill="#fff",
    )
