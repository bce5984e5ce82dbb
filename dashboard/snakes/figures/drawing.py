"""The board as SVG. Points are complex numbers, so that turning and scaling are arithmetic."""

import math
from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache
from itertools import pairwise

import numpy as np
from markupsafe import Markup

from analytics.arrays import Floats
from analytics.snakes.board import Board, Jump
from analytics.snakes.playthrough import Move
from dashboard.ui import palette, words
from dashboard.ui.html import joined, points, tag

CELL = 60
SKINS = ("#2e9e6b", "#d6604d", "#8a6fd1", "#1f9bb0", "#c65fa0", "#7f9c2a")
WOOD = "#b9822f"


def centre(board: Board, square: int) -> complex:
    column, row = board.place(square)
    return complex((column + 0.5) * CELL, (board.rows - row - 0.5) * CELL)


def draw(
    board: Board, *layers: Markup, fills: Mapping[int, str] | None = None, faint: bool = False
) -> Markup:
    """The board with `layers` on top. `faint` plays down the jumps, for layers that matter more."""
    height = (board.rows + (board.start == 0)) * CELL
    snakes = sum(jump.kind == "snake" for jump in board.jumps)
    return tag(
        "svg",
        _printed(board, tuple((fills or {}).items()), faint),
        *layers,
        xmlns="http://www.w3.org/2000/svg",
        viewBox=f"-2 -2 {board.width * CELL + 4} {height + 4}",
        role="group",
        aria_label=f"A board of {board.squares} squares, with {words.counted(snakes, 'snake')} "
        f"and {words.counted(len(board.jumps) - snakes, 'ladder')}",
    )


@lru_cache(maxsize=32)
def _printed(board: Board, fills: tuple[tuple[int, str], ...], faint: bool) -> Markup:
    squares, fill = range(board.lowest, board.squares + 1), dict(fills)
    jumps = enumerate(sorted(board.jumps, key=lambda jump: jump.kind))
    numbers = (_number(board, square) for square in squares)
    return (
        joined(_square(board, square, fill.get(square)) for square in squares)
        + tag("g", *(_jump(board, jump, n) for n, jump in jumps), opacity="0.28" if faint else None)
        + tag("g", *numbers, fill="currentColor", font_size=15, font_weight=600)
    )


def tile(board: Board, square: int, **attributes: object) -> Markup:
    corner = centre(board, square) - complex(CELL / 2 - 1, CELL / 2 - 1)
    x, y = int(corner.real), int(corner.imag)
    return tag("rect", x=x, y=y, width=CELL - 2, height=CELL - 2, rx=6, **attributes)


def _square(board: Board, square: int, fill: str | None) -> Markup:
    ends = {board.start: f"{palette.GREEN}55", board.squares: "#e9b94999"}
    return tile(
        board, square, fill=fill or ends.get(square, f"#8b93a1{'1c' if square % 2 else '38'}")
    )


def _number(board: Board, square: int) -> Markup:
    at = centre(board, square)
    number = tag("text", square or "", x=int(at.real) - 25, y=int(at.imag) - 13)
    word = {board.start: "Start", board.squares: "Finish"}.get(square)
    if word is None:
        return number
    return number + tag("text", word, x=at.real, y=at.imag + 25, text_anchor="middle", font_size=14)


def _jump(board: Board, jump: Jump, index: int) -> Markup:
    start, end = (centre(board, square) + complex(5, 7) for square in jump)
    if jump.kind == "ladder":
        return _ladder(start, end)
    return _snake(start, end, SKINS[index % len(SKINS)], 1 if jump.start % 2 else -1)


def _ladder(foot: complex, top: complex) -> Markup:
    side = (top - foot) / abs(top - foot) * 7.5j
    rungs = max(3, round(abs(top - foot) / 15))
    steps = (foot + (top - foot) * (rung + 0.5) / rungs for rung in range(rungs))
    rails = (f"M{points([foot + offset, top + offset])}" for offset in (side, -side))
    return tag(
        "g",
        tag("path", d="".join(f"M{points([s - side, s + side])}" for s in steps), stroke_width=2.6),
        tag("path", d="".join(rails), stroke_width=4),
        stroke=WOOD,
        stroke_linecap="round",
    )


def _snake(head: complex, tail: complex, skin: str, bend: int) -> Markup:
    span = abs(tail - head)
    along = np.linspace(0, 1, min(70, max(20, int(span / 6))))
    sway = 11 * bend * np.sin(along * math.pi * max(2, round(span / 52)))
    spine = head + (tail - head) * (along + 1j * sway / span)
    heading = np.gradient(spine) / np.abs(np.gradient(spine))
    girth = 1j * heading * 6.2 * (1 - along**3.5)
    outline = "M" + "L".join(
        f"{p.real:.1f},{p.imag:.1f}" for p in (*spine + girth, *(spine - girth)[::-1])
    )
    face = tag(
        "g",
        tag("path", d="M-10,0h-8l-4,-3m4,3l-4,3", stroke="#e5484d", stroke_width=1.6, fill="none"),
        tag("ellipse", rx=12, ry=8.6, fill=skin),
        *(tag("circle", cx=-3, cy=y, r=3, fill="#fff") for y in (-4, 4)),
        *(tag("circle", cx=-4, cy=y, r=1.5, fill="#111") for y in (-4, 4)),
        transform=f"translate({points([head])}) rotate({np.angle(heading[1], deg=True):.0f})",
    )
    spots = tag(
        "polyline",
        points=points(spine[2 : len(spine) * 5 // 6]),
        fill="none",
        stroke="#fff9",
        stroke_width=3.4,
        stroke_dasharray="0.1 10",
        stroke_linecap="round",
    )
    return tag("path", d=outline + "Z", fill=skin) + spots + face


def _seat_offset(seat: int, players: int) -> complex:
    """Seats stand on a diagonal, so their paths are apart both across and up."""
    return complex(1, 1) * (seat - (players + 1) / 2) * min(11, 34 / players) + 5j


def tokens(board: Board, squares: Iterable[int]) -> Markup:
    """A numbered counter for each seat, spread out where several share a square."""
    places, counters = list(squares), []
    for seat, square in enumerate(places):
        sharing = places.count(square)
        turn = 2 * math.pi * places[:seat].count(square) / sharing
        at = centre(board, square) + 5j - (13 * np.exp(1j * turn) if sharing > 1 else 0)
        counters += [
            tag("circle", cx=at.real, cy=at.imag, r=13, fill=palette.SERIES[seat], stroke="#fff"),
            tag("text", seat + 1, x=at.real, y=at.imag + 6, fill="#fff"),
        ]
    return tag("g", *counters, stroke_width=2, font_size=17, font_weight=700, text_anchor="middle")


def paths(board: Board, moves: list[Move], players: int, from_round: int = 1) -> Markup:
    """The ways taken from a round on, with each token where these moves leave it."""
    places = {move.seat: move.to_square for move in moves}
    squares = (places.get(seat + 1, board.start) for seat in range(players))
    return _ways(board, [m for m in moves if m.round >= from_round], players) + tokens(
        board, squares
    )


def _ways(board: Board, moves: list[Move], players: int) -> Markup:
    """Each player's way: solid along the squares, dashed where a jump or a rule moved the token."""
    lines = []
    for seat in range(1, players + 1):
        own = [move for move in moves if move.seat == seat]
        offset = _seat_offset(seat, players)
        at = [centre(board, square) + offset for square in range(board.squares + 1)]
        walks = {tuple(sorted((m.from_square, m.landed_on))) for m in own}
        steps = sorted({step for low, high in walks for step in pairwise(range(low, high + 1))})
        leaps = sorted({(m.landed_on, m.to_square) for m in own if m.landed_on != m.to_square})
        stops = sorted({move.to_square for move in own})
        lines.append(
            tag(
                "g",
                tag("path", d=_segments(at, steps)),
                tag("path", d=_segments(at, leaps), stroke_dasharray="5 6"),
                tag("path", d=_segments(at, [(s, s) for s in stops]), stroke_width=9),
                stroke=palette.SERIES[seat - 1],
            )
        )
    return tag("g", *lines, stroke_width=3, stroke_linecap="round")


def _segments(at: list[complex], pairs: Iterable[tuple[int, int]]) -> str:
    return "".join(f"M{points([at[a], at[b]])}" for a, b in pairs)


def taps(board: Board, marked: int | None = None) -> Markup:
    """A layer that reports the square tapped. One square takes the focus; arrows reach the rest."""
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
        for square in range(board.lowest, board.squares + 1)
    )
    ring = (
        ""
        if marked is None
        else tile(board, marked, fill="none", stroke=palette.BLUE, stroke_width=5)
    )
    return tag("g", ring, *targets, fill="transparent")


def heat(board: Board, values: Floats, write: Callable[[float], str]) -> Markup:
    """The board shaded by a value for each square, which is also written on it."""
    shown = [s for s in range(board.lowest, board.squares + 1) if values[s] > 0]
    most = max((values[square] for square in shown if square != board.squares), default=1)
    fills = {s: f"{palette.ORANGE}{int(200 * min(1, values[s] / most)) + 12:02x}" for s in shown}
    labels = (
        tag("text", write(values[s]), x=centre(board, s).real, y=centre(board, s).imag + 8)
        for s in shown
    )
    layer = tag("g", *labels, fill="currentColor", font_size=17, text_anchor="middle")
    return draw(board, layer, fills=fills, faint=True)
