"""Codes as rows of pegs or digits. Each peg carries a mark, so colour is never the only signal."""

from typing import NamedTuple

from markupsafe import Markup

from analytics.shop.rules import Code, Reply
from dashboard.pictures import key, parts, text
from dashboard.pictures.drawing import Drawing, row
from dashboard.pictures.parts import Part
from dashboard.shop.answers import clue_words
from dashboard.shop.state.kit import Kit
from dashboard.ui import palette
from dashboard.ui.html import tag

PAINTS = {
    "red": "#d33a3a",
    "purple": "#8447c4",
    "yellow": "#f2c830",
    "blue": "#2570d0",
    "green": "#1c8749",
    "orange": "#f08a24",
    "white": "#f4f4f4",
    "cyan": "#5fd3e0",
    "black": "#111111",
    "pink": "#f7a1c8",
    "brown": "#80502a",
    "grey": "#a3a8b0",
    "magenta": "#c0268f",
    "lime": "#b4e04a",
    "teal": "#0f6f78",
    "silver": "#b9bec6",
}
LIGHT_PAINTS = ("yellow", "orange", "white", "cyan", "pink", "grey", "lime", "silver")
MOST_HOLES = 5  # More key pegs than this are harder to count than a number is to read.
TILE = "#e9e4d6"  # Behind a digit.
PLAIN = "#aab1bd"  # For what has no colour, or hides it.
# In a saved picture:
SIZE = 32
GAP = 4
KEY_SIZE = 20
PLATE = "#b39b78"
HOLE_STEP = 16
CLUE_WIDTH = 300
# The paint and the radius of what is in each of a plate's holes.
KEY_PEGS = {"black": ("#111111", 6), "white": ("#ffffff", 6), "empty": ("#00000040", 2)}


class Look(NamedTuple):
    paint: str
    mark: str
    ink: str


def look(kit: Kit, colour: int) -> Look:
    name = kit.names[colour]
    mark = kit.marks[colour]
    if kit.has_digits:
        return Look(TILE, mark, palette.INK)
    return Look(PAINTS[name], mark, palette.INK if name in LIGHT_PAINTS else "#ffffff")


def peg(kit: Kit, colour: int) -> Part:
    return _piece(kit, look(kit, colour))


def _piece(kit: Kit, looks: Look) -> Part:
    """A round peg, or a square tile for a digit."""
    paint, mark, ink = looks

    def draw() -> Drawing:
        middle = SIZE // 2
        corner = 5 if kit.has_digits else middle
        size = {"width": SIZE - 1, "height": SIZE - 1}
        piece = tag("rect", x=0.5, y=0.5, **size, rx=corner, fill=paint, stroke="#0004")
        written = tag("text", mark, x=middle, y=middle + 6, fill=ink)
        shapes = tag("g", piece, written, font_size=17, font_weight="bold", text_anchor="middle")
        return Drawing(shapes, SIZE, SIZE)

    markup = tag(
        "span", mark, class_=_shape(kit.has_digits, paint), style=f"background:{paint};color:{ink}"
    )
    return Part(markup, draw)


def hollow(kit: Kit, colour: int) -> Markup:
    """A peg that the clues have ruled out. Its mark stays as easy to read as the page's text."""
    paint, mark, _ = look(kit, colour)
    ring = None if kit.has_digits else f"box-shadow:inset 0 0 0 2px {paint}"
    return tag("span", mark, class_=f"{_shape(kit.has_digits, paint)} hollow", style=ring)


def _shape(is_digit: bool, paint: str) -> str:
    """The stylesheet outlines a black peg on a dark page."""
    if is_digit:
        return "peg digit"
    return "peg black" if paint == PAINTS["black"] else "peg"


def blank(name: str) -> Markup:
    """A peg with no mark, to stand beside its colour's name."""
    paint = PAINTS[name]
    return tag(
        "span", "\N{NO-BREAK SPACE}", class_=_shape(False, paint), style=f"background:{paint}"
    )


def code(kit: Kit, number: Code) -> Part:
    pieces = [peg(kit, colour) for colour in kit.game.digits(number)]
    return _in_a_row(pieces, kit.notation.write(number))


def hidden(kit: Kit) -> Part:
    unknown = _piece(kit, Look(PLAIN, "?", palette.INK))
    return _in_a_row([unknown] * kit.game.features, "Hidden")


def _in_a_row(pieces: list[Part], label: str) -> Part:
    markup = tag("span", *pieces, class_="code", role="img", aria_label=label, title=label)
    return Part(markup, lambda: row((piece.draw() for piece in pieces), GAP))


def meanings(kit: Kit) -> list[key.Entry]:
    """What each mark stands for. Digits need none."""
    return [
        key.Entry(peg(kit, colour).draw().scaled(KEY_SIZE / SIZE), name)
        for colour, name in enumerate(kit.names)
        if name in PAINTS
    ]


def numbered(kit: Kit, number: Code) -> Markup:
    """A code at full size, with the number of each place under its peg. Digits go without."""
    places = (
        tag("span", peg(kit, colour), "" if kit.has_digits else tag("small", place))
        for place, colour in enumerate(kit.game.digits(number), start=1)
    )
    return tag("div", *places, class_="numbered", role="img", aria_label=kit.in_words(number))


def has_plate(kit: Kit) -> bool:
    """Whether a clue is drawn as key pegs, besides being said."""
    return kit.has_key_pegs and kit.game.features <= MOST_HOLES


def key_pegs(kit: Kit, reply: Reply) -> Part:
    """They stand on a plate of one shade, so black is black in either theme."""
    black = reply[0]
    white = reply[1] if kit.game.feedback == "full" else 0
    holes = ["black"] * black + ["white"] * white + ["empty"] * (kit.game.features - black - white)

    def draw() -> Drawing:
        width, height = HOLE_STEP * len(holes) + 6, HOLE_STEP + 6
        shapes = tag("rect", width=width, height=height, rx=6, fill=PLATE)
        for place, kind in enumerate(holes):
            paint, radius = KEY_PEGS[kind]
            x = height // 2 + place * HOLE_STEP
            shapes += tag("circle", cx=x, cy=height // 2, r=radius, fill=paint)
        return Drawing(shapes, width, height)

    inside = (tag("i", class_=kind) for kind in holes)
    return Part(tag("span", *inside, class_="key-pegs", aria_hidden="true"), draw)


def clue(kit: Kit, reply: Reply) -> Part:
    """In words, after the key pegs if the game has them."""
    said = clue_words.said(kit, reply)
    plates = [key_pegs(kit, reply)] if has_plate(kit) else []

    def draw() -> Drawing:
        written = text.paragraph(said, parts.TYPE_SIZE, CLUE_WIDTH)
        return row([*(plate.draw() for plate in plates), written], gap=10)

    return Part(tag("span", *plates, tag("span", clue_words.unbroken(said)), class_="clue"), draw)
