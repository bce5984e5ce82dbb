"""Pyramids, and how universes join up."""

from itertools import product

from markupsafe import Markup

from analytics.openings.homeworld import SIZES, in_words, piece_in_words, universe
from dashboard.ui import palette
from dashboard.ui.html import points, tag

HEIGHTS = {"S": 22, "M": 34, "L": 46}
PAINTS = {"B": palette.BLUE, "G": palette.GREEN, "R": "#d6504c", "Y": "#d9b310"}
DISTANCES = {"micro": "one move apart", "small": "two moves apart", "large": "three moves apart"}
EXAMPLES = (("SS", "ML"), ("SM", "SM"), ("SM", "ML"))  # A pair for each size of universe.


def opening(name: str) -> Markup:
    """An opening's two pyramids and its letters."""
    pyramids = tag("span", *(tag("i", class_=size) for size in name))
    return tag("span", pyramids, name, class_="opening", title=in_words(name))


def piece(name: str) -> Markup:
    """A small pyramid in its colour, with its letters, since colour is never the only signal."""
    pyramid = tag("i", class_=_size(name), style=f"background:{PAINTS[name[0]]}")
    return tag("span", pyramid, name, class_="piece", title=piece_in_words(name))


def homeworld(pieces: str) -> Markup:
    """Two stars and a ship, small enough for a table."""
    one, two, ship = map(piece, pieces.split())
    return tag("span", one, " ", two, " ", ship, class_="homeworld")


def _size(piece: str) -> str:
    return "SML"[int(piece[1]) - 1]


def _triangle(size: str, x: float, colour: str, floor: int = 60) -> Markup:
    height = HEIGHTS[size]
    foot = complex(x, floor)
    corners = [foot - height / 3, foot + height / 3, foot - height * 1j]
    return tag("polygon", points=points(corners), fill=colour)


def _pyramid(size: str, x: float, colour: str, label: str = "") -> Markup:
    return _triangle(size, x, colour) + tag("text", label or size, x=x, y=78)


def trios() -> Markup:
    """Every piece of the game, by colour."""
    corners = product((54, 114), (0, 96))
    shapes = (
        _triangle(size, left + x, colour, floor)
        for colour, (floor, left) in zip(PAINTS.values(), corners, strict=True)
        for size, x in zip(SIZES, (10, 32, 62), strict=True)
    )
    return _svg("The twelve pieces", 176, *shapes, height=108)


def _between(first: str, second: str) -> list[str]:
    """The stars on a shortest way from one homeworld to the other."""
    near, far = ([size for size in SIZES if size not in home] for home in (first, second))
    shared = [size for size in near if size in far]
    return {"micro": [], "small": shared[:1], "large": near[:1] + far[:1]}[universe(first, second)]


def distance(first: str, second: str) -> tuple[str, str]:
    """The size of their universe, and what that means."""
    kind = universe(first, second)
    return f"A {kind} universe.", f"{first} against {second}: {DISTANCES[kind]}"


def route(first: str, second: str) -> Markup:
    """Two homeworlds, and the stars that a ship must visit between them."""
    stars = _between(first, second)
    shapes = [
        *(_pyramid(size, x, palette.BLUE) for size, x in zip(first, (20, 50), strict=True)),
        *(_pyramid(size, x, palette.ORANGE) for size, x in zip(second, (230, 260), strict=True)),
        *(
            _pyramid(s, 66 + 148 * n / (len(stars) + 1), palette.GREY)
            for n, s in enumerate(stars, 1)
        ),
    ]
    way = tag("path", d="M70,52H210", stroke=palette.GREY, stroke_width=2, stroke_dasharray="4 5")
    return _svg(distance(first, second)[1], 280, way, *shapes)


def to_pick_up(pieces: str) -> Markup:
    """Two stars standing and the ship beside them, each named in full."""
    shapes = (
        _pyramid(_size(name), x, PAINTS[name[0]], piece_in_words(name))
        + tag("text", f"{role}, {name}", x=x, y=94, opacity="0.78")
        for name, role, x in zip(
            pieces.split(), ("star", "star", "ship"), (55, 160, 275), strict=True
        )
    )
    return _svg(f"The homeworld {pieces}", 330, *shapes, height=92)


def _svg(about: str, width: int, *shapes: Markup, height: int = 76) -> Markup:
    return tag(
        "svg",
        *shapes,
        fill="currentColor",
        font_size=14,
        text_anchor="middle",
        viewBox=f"0 8 {width} {height}",
        role="img",
        aria_label=about,
        style="max-height:5.5rem",
    )
