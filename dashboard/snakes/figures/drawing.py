"""The board as SVG, in layers: squares, bodies, plates, heads and feet, and then the writing."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache
from typing import NamedTuple

from markupsafe import Markup

from analytics.arrays import Floats
from analytics.snakes.board import Board
from dashboard.pictures.text import FONT
from dashboard.snakes.answers import board_words
from dashboard.snakes.figures import geometry, jump_art, special_art
from dashboard.snakes.figures.geometry import CELL as CELL
from dashboard.snakes.figures.geometry import Caption
from dashboard.snakes.figures.geometry import centre as centre
from dashboard.ui import palette
from dashboard.ui.html import joined, points, tag


class Shade(NamedTuple):
    """A colour for each theme. Paper takes the light one."""

    light: str
    dark: str

    def on(self, paint: str, *shapes: Markup, **attributes: object) -> Markup:
        """The shapes, with this as their "fill" or their "stroke"."""
        style = f"{paint}:light-dark({self.light},{self.dark})"
        return tag("g", *shapes, **{paint: self.light}, style=style, **attributes)


ODD, EVEN = Shade("#f3f2ee", "#20252e"), Shade("#e4e6e8", "#2d333d")
START, FINISH = Shade("#b3dfcf", "#17503f"), Shade("#f4d88f", "#6b5316")
CLEAR = "#00000000"
FAINT = "0.25"
DIMMED = 0.62  # What is left of a fill's brightness in the dark theme, whose writing is pale.
BASELINE = 0.355  # In ems, below the middle of a line of digits.
TAILED_BASELINE = 0.25  # The same for a line with a letter that hangs below it.


def draw(
    board: Board, *layers: Markup, fills: Mapping[int, str] | None = None, faint: bool = False
) -> Markup:
    """The board with `layers` on top. `faint` plays down the jumps, for layers that matter more.

    It also leaves a special square only its badge, so that the square's middle is free.
    `fills` tints squares, with colours as #rrggbb or #rrggbbaa.
    """
    width, height = geometry.extent(board)
    return tag(
        "svg",
        _printed(board, tuple((fills or {}).items()), faint),
        *layers,
        xmlns="http://www.w3.org/2000/svg",
        viewBox=f"-2 -2 {width + 4} {height + 4}",
        font_family=FONT,  # The plates are cut to its widths.
        role="group",
        aria_label=f"A board of {board.squares} squares, with {board_words.jump_counts(board)}",
    )


@lru_cache(maxsize=32)
def _printed(board: Board, fills: tuple[tuple[int, str], ...], faint: bool) -> Markup:
    paper = _paper(geometry.blank(board), is_tinted=bool(fills))
    special = NO_PAPER if faint else _special_paper(board)
    bodies, starts = jump_art.layers(board, is_plain=faint)
    opacity = FAINT if faint else None
    signs = "" if faint else jump_art.signs(board)
    writing = paper.writing, special.writing, signs, special_art.badges(board)
    return joined(
        [
            paper.tiles,
            special.tiles,
            tag("g", bodies, paper.plates, special.plates, starts, opacity=opacity),
            _tiles(board, {square: Shade(fill, _dimmed(fill)) for square, fill in fills}),
            tag("g", *writing, font_size=geometry.TYPE_SIZE, font_weight=700),
        ]
    )


class _Paper(NamedTuple):
    """The layers that stay the same whatever the jumps are."""

    tiles: Markup
    plates: Markup
    writing: Markup


NO_PAPER = _Paper(Markup(), Markup(), Markup())


@lru_cache(maxsize=8)
def _paper(blank: Board, *, is_tinted: bool) -> _Paper:
    squares = blank.places
    captions = geometry.every_caption(blank)
    grounds = {square: _ground(blank, square, is_tinted=is_tinted) for square in squares}
    return _Paper(_tiles(blank, grounds), _plates(captions, grounds), _writing(captions))


def _special_paper(board: Board) -> _Paper:
    """It lies over the blank paper, whose numbers need new plates in their squares' tints."""
    looks = {special.square: special_art.look(special) for special in board.special}
    grounds = {square: Shade(look.light, look.dark) for square, look in looks.items()}
    numbers = [caption for square in grounds for caption in geometry.captions(board, square)]
    sayings = geometry.sayings(board)
    return _Paper(_tiles(board, grounds), _plates(numbers + sayings, grounds), _writing(sayings))


def tile(board: Board, square: int, **attributes: object) -> Markup:
    corner = geometry.corner(board, square) + complex(1, 1)
    x, y = int(corner.real), int(corner.imag)
    return tag("rect", x=x, y=y, width=CELL - 2, height=CELL - 2, rx=6, **attributes)


def _ground(board: Board, square: int, *, is_tinted: bool) -> Shade:
    """Among tints, any other shade would be read as one of them."""
    if is_tinted:
        return ODD
    return {board.start: START, board.squares: FINISH}.get(square, ODD if square % 2 else EVEN)


def _dimmed(colour: str) -> str:
    channels = bytes(round(channel * DIMMED) for channel in bytes.fromhex(colour[1:7]))
    return f"#{channels.hex()}{colour[7:]}"


def _tiles(board: Board, shades: Mapping[int, Shade]) -> Markup:
    tiles = defaultdict(list)
    for square, shade in shades.items():
        tiles[shade].append(tile(board, square))
    return joined(shade.on("fill", *alike) for shade, alike in tiles.items())


def _plates(captions: list[Caption], grounds: Mapping[int, Shade]) -> Markup:
    """A patch of the square's own colour behind each caption, under which bodies pass."""
    strokes: dict[Shade, str] = defaultdict(str)
    for caption in captions:
        first, last = caption.plate.axis
        strokes[grounds[caption.square]] += f"M{points([first])}h{abs(last - first):.0f}"
    plates = (shade.on("stroke", tag("path", d=d)) for shade, d in strokes.items())
    return tag("g", *plates, stroke_width=2 * geometry.HALF_BAND, stroke_linecap="round")


def _writing(captions: list[Caption]) -> Markup:
    return tag("g", *map(_written, captions), fill="currentColor")


def _written(caption: Caption) -> Markup:
    baseline = TAILED_BASELINE if set(caption.text) & set("gjpqy") else BASELINE
    at = caption.plate.left + complex(geometry.PADDING, baseline * caption.size)
    size = None if caption.size == geometry.TYPE_SIZE else caption.size
    return tag("text", caption.text, x=at.real, y=round(at.imag), font_size=size)


def tokens(board: Board, squares: Iterable[int]) -> Markup:
    """A numbered counter for each seat, side by side where several share a square."""
    standing, counters = list(squares), []
    for seat, square in enumerate(standing):
        places, radius = geometry.token_places(board, square, standing.count(square))
        at = places[standing[:seat].count(square)]
        rim = radius / 8
        size = radius * 1.45
        disc = {"r": radius - rim / 2, "fill": palette.SERIES[seat]}
        counters += [
            tag("circle", cx=at.real, cy=at.imag, **disc, stroke="#fff", stroke_width=rim),
            tag("text", seat + 1, x=at.real, y=at.imag + BASELINE * size, font_size=size),
        ]
    return tag("g", *counters, fill="#000", font_weight=700, text_anchor="middle")


def taps(board: Board, marked: int | None = None) -> Markup:
    """A layer that reports the square tapped. One square takes the focus; arrows reach the rest."""
    return _taps(geometry.blank(board), marked)


@lru_cache(maxsize=8)
def _taps(board: Board, marked: int | None) -> Markup:
    first = board.lowest if marked is None else marked
    targets = (
        tile(
            board,
            square,
            data_pick=square,
            role="button",
            aria_label=f"Square {square}",
            tabindex=0 if square == first else -1,
        )
        for square in board.places
    )
    ring = (
        ""
        if marked is None
        else tile(board, marked, fill="none", stroke=palette.BLUE, stroke_width=5)
    )
    return tag("g", ring, *targets, fill="transparent")


def heat(board: Board, values: Floats, write: Callable[[float], str]) -> Markup:
    """The board shaded by a value for each square, which is also written on it.

    The finish is never shaded: tokens gather there, and it would outweigh every other square.
    """
    shown = [s for s in board.places if values[s] > 0]
    shaded = [square for square in shown if square != board.squares]
    most = max((values[square] for square in shaded), default=1)
    fills = {s: f"{palette.ORANGE}{int(200 * values[s] / most) + 12:02x}" for s in shaded}
    labels = (
        tag("text", write(values[s]), x=centre(board, s).real, y=centre(board, s).imag + 8)
        for s in shown
    )
    layer = tag("g", *labels, fill="currentColor", font_size=17, text_anchor="middle")
    return draw(board, layer, fills=fills | {board.squares: CLEAR}, faint=True)
