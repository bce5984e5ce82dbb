"""Where things go on a square. Points are complex numbers, so turning and scaling are arithmetic.

A square has three bands. Its number is in the top one. A jump's sign, which says where it leads, is
in the top or the bottom one. So the middle one always has room for a head or a foot.
A special square starts no jump. It has a badge beside its number, and its words in the other bands.
"""

import math
from typing import NamedTuple

from analytics.snakes.board import Board, Jump
from analytics.snakes.special import Special
from dashboard.pictures.text import label
from dashboard.ui import words

CELL = 60
TYPE_SIZE = 15
DIGIT = 0.56  # Widths in ems, in bold Arial and its like.
WORDS = {"Start": 2.3, "Finish": 2.95}
SPACE = 0.28
TOP, BOTTOM = 10, 50  # The middle lines of those bands.
HALF_BAND = 8
MARGIN = 2  # From a square's side to a plate.
PADDING = 3.5  # From a plate's end to its writing.
ARROW = 9  # The width of a sign's arrow, with the gap after it.
REACH = 12  # Of a head or a foot, from its middle.
SPOTS = tuple(complex(x, y) for y in (17, 30, 41) for x in (17, 30, 44))
BADGE_WIDTH, BADGE_HEIGHT = 25, 20
SAYING_LINES = 31, 47  # The middle lines of a special square's words.
LARGEST_TOKEN = 14  # Its radius.


class Plate(NamedTuple):
    """A strip with round ends, for one line of writing. `left` is the tip of its left end."""

    left: complex
    width: float

    @property
    def axis(self) -> tuple[complex, complex]:
        """The centres of its round ends."""
        return self.left + HALF_BAND, self.left + max(HALF_BAND, self.width - HALF_BAND)

    def distance(self, point: complex) -> float:
        first, last = self.axis
        nearest = complex(min(max(point.real, first.real), last.real), first.imag)
        return abs(point - nearest) - HALF_BAND


class Caption(NamedTuple):
    square: int
    text: str
    size: float
    plate: Plate


def blank(board: Board) -> Board:
    """Only the squares. What is worked out for these holds through every edit of what they have."""
    return Board(board.squares, width=board.width, start=board.start)


def centre(board: Board, square: int) -> complex:
    column, row = board.place(square)
    return complex((column + 0.5) * CELL, (board.rows - row - 0.5) * CELL)


def corner(board: Board, square: int) -> complex:
    """The top left one."""
    return centre(board, square) - complex(CELL / 2, CELL / 2)


def extent(board: Board) -> tuple[int, int]:
    """The width and the height. A start off the board has a row of its own."""
    return board.width * CELL, (board.rows + (board.start == 0)) * CELL


def captions(board: Board, square: int) -> list[Caption]:
    """The square's number first. "Start" is on its line, which leaves room for every token."""
    origin = corner(board, square)
    text = str(square or "")
    ems = DIGIT * len(text)
    if square == board.start:
        ems += WORDS["Start"] + (SPACE if text else 0)
        text = f"{text} Start".strip()
    size = _size_to_fit(ems)
    plate = Plate(origin + complex(MARGIN, TOP), ems * size + 2 * PADDING)
    number = Caption(square, text, size, plate)
    if square != board.squares:
        return [number]
    return [number, _centred(board, square, "Finish", WORDS["Finish"], BOTTOM)]


def _size_to_fit(ems: float) -> float:
    return min(TYPE_SIZE, (CELL - 2 * MARGIN - 2 * PADDING) / ems)


def _centred(board: Board, square: int, text: str, ems: float, line: int) -> Caption:
    size = _size_to_fit(ems)
    width = ems * size + 2 * PADDING
    plate = Plate(corner(board, square) + complex((CELL - width) / 2, line), width)
    return Caption(square, text, size, plate)


def every_caption(board: Board) -> list[Caption]:
    squares = board.places
    return [caption for square in squares for caption in captions(board, square)]


def sayings(board: Board) -> list[Caption]:
    """The words of the special squares. On the start, the badge has taken their place."""
    worded = (special for special in board.special if special.square != board.start)
    return [caption for special in worded for caption in _saying(board, special)]


def _saying(board: Board, special: Special) -> list[Caption]:
    texts = words.capital(special.says).split(maxsplit=1)
    return [
        _centred(board, special.square, text, label(text, 1, bold=True).width, line)
        for text, line in zip(texts, SAYING_LINES, strict=True)
    ]


def badge(board: Board, square: int) -> complex:
    """Its top left corner. The start has no room beside its number."""
    top = CELL - 1 - BADGE_HEIGHT if square == board.start else 1
    return corner(board, square) + complex(CELL - 1 - BADGE_WIDTH, top)


def destination(jump: Jump) -> str:
    """What its sign says. Square 0 shows no number."""
    return str(jump.end or "Start")


def sign(board: Board, jump: Jump) -> Plate:
    """Out of its own jump's way: under a foot, and over a head or else low and to one side."""
    origin = corner(board, jump.start)
    text = destination(jump)
    width = ARROW + WORDS.get(text, DIGIT * len(text)) * TYPE_SIZE + 2 * PADDING
    if jump.kind == "ladder":
        return Plate(origin + complex((CELL - width) / 2, BOTTOM), width)
    flush_left, flush_right = 1, CELL - 1 - width
    number = captions(board, jump.start)[0].plate
    if flush_left + number.width <= flush_right:
        return Plate(origin + complex(flush_right, TOP), width)
    goes_left = centre(board, jump.end).real < centre(board, jump.start).real
    return Plate(origin + complex(flush_right if goes_left else flush_left, BOTTOM), width)


def free_spots(board: Board, square: int, jump: Jump | None, clearance: float) -> list[complex]:
    """The places so far from the square's captions, and from the sign of its `jump`, if any."""
    plates = [caption.plate for caption in captions(board, square)]
    if jump:
        plates.append(sign(board, jump))
    origin = corner(board, square)
    spots = [origin + spot for spot in SPOTS]
    for plate in plates:
        spots = [spot for spot in spots if plate.distance(spot) >= clearance]
    return spots


def token_places(board: Board, square: int, count: int) -> tuple[list[complex], float]:
    """The centres and the radius of so many tokens: the largest that are clear of the captions."""
    top = TOP + HALF_BAND
    bottom = BOTTOM - HALF_BAND if square == board.squares else CELL - 1

    def diameter(rows: int) -> float:
        return min((bottom - top) / rows, (CELL - 2) / math.ceil(count / rows), 2 * LARGEST_TOKEN)

    rows = max(range(1, count + 1), key=diameter)
    columns = math.ceil(count / rows)
    middle = corner(board, square) + complex(CELL / 2, (top + bottom) / 2)
    places = []
    for token in range(count):
        row, column = divmod(token, columns)
        in_row = min(columns, count - row * columns)
        places.append(
            middle + diameter(rows) * complex(column - (in_row - 1) / 2, row - (rows - 1) / 2)
        )
    return places, diameter(rows) / 2
