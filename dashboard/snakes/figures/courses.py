"""The course that each snake and ladder takes across the board, around what is there already."""

import copy
import math
from functools import cache, lru_cache

import numpy as np

from analytics.arrays import Floats, Ints
from analytics.snakes.board import Board, Jump
from analytics.snakes.tangles import Points
from dashboard.snakes.figures import geometry
from dashboard.snakes.figures.geometry import CELL, HALF_BAND, REACH, Plate

GRAIN = 4  # The side of a cell in the map of tolls.
HALF_BODY = 7
STEP = 6.5  # Between the points of a course, unless it would have too many.
FEWEST_POINTS, MOST_POINTS = 16, 73
SWAY = 8.5
HALF_WAVE = 48
MOST_HALF_WAVES = 9
BOWS = (0, 0.4, -0.4, 1, -1)  # How far a snake may arch to one side, as shares of the widest.
WIDEST_BOW = 42
STRAIGHT = np.zeros((1, 1)), np.zeros(1)  # The one way for a ladder, in the form of `_bends`.
SHORTEST = 58  # Any less would be all head, or all foot.
# What it costs to run a unit of length over each thing.
OFF_THE_BOARD = 100.0
OVER_A_START = 8.0
OVER_A_SIGN = 4.0
OVER_A_BODY = 2.0
OVER_A_NUMBER = 1.0
NEAR_A_START = 0.3
# An end counts as so much length, since it tells where the jump is from or to.
WEIGHT_OF_AN_END = 25
# What it costs for each unit by which an end is off its square's centre, or a snake arches.
STRAYING = 0.2
FOOT_TETHER = 8  # A foot rises so much less readily, since it should stand on its sign.


@lru_cache(maxsize=8)
def courses(board: Board) -> dict[Jump, Points]:
    """Each jump's middle line, from the middle of its head or foot to its other end.

    Ladders and short jumps choose first, since they have the least choice.
    """
    tolls = copy.deepcopy(_blank_tolls(geometry.blank(board)))
    tolls.charge_plates([geometry.sign(board, jump) for jump in board.jumps], OVER_A_SIGN)
    tolls.charge_plates([caption.plate for caption in geometry.sayings(board)], OVER_A_SIGN)
    starts = np.array([geometry.centre(board, jump.start) for jump in board.jumps], complex)
    tolls.charge(starts, CELL / 2, NEAR_A_START)
    starting = {jump.start: jump for jump in board.jumps}
    chosen = {}
    for jump in sorted(board.jumps, key=lambda jump: (jump.kind, _span(board, jump))):
        lines, straying = _choices(board, jump, starting.get(jump.end))
        line = lines[np.argmin(tolls.along(lines) + STRAYING * straying)].copy()
        tolls.charge(line, 2 * HALF_BODY, OVER_A_BODY)
        tolls.charge(line[[0, -1]], REACH + HALF_BODY, OVER_A_START)
        chosen[jump] = line
    return chosen


def _span(board: Board, jump: Jump) -> float:
    return abs(geometry.centre(board, jump.end) - geometry.centre(board, jump.start))


def _choices(board: Board, jump: Jump, onward: Jump | None) -> tuple[Points, Floats]:
    """The lines that a jump might take, one to a row, and how far each is from the plainest.

    `onward` is the jump that starts where this one ends.
    """
    first, last = geometry.centre(board, jump.start), geometry.centre(board, jump.end)
    span = abs(last - first)
    along = np.linspace(0, 1, min(MOST_POINTS, max(FEWEST_POINTS, int(span / STEP))))
    bends, arching = _bends(span, along) if jump.kind == "snake" else STRAIGHT
    last_spots = geometry.free_spots(board, jump.end, onward, HALF_BODY)
    pairs = [
        (start, end)
        for start in geometry.free_spots(board, jump.start, jump, REACH)
        for end in last_spots
        if abs(end - start) >= SHORTEST
    ]
    starts, ends = np.array(pairs).T[:, :, None, None]
    sideways = 1j * (ends - starts) / np.abs(ends - starts)
    lines = starts + (ends - starts) * along + sideways * bends
    straying = np.abs(starts - first) + np.abs(ends - last) + arching[:, None]
    if jump.kind == "ladder" and last.real >= first.real:  # Leftwards, it must clear the number.
        straying += FOOT_TETHER * np.abs((starts - first).imag)
    return lines.reshape(-1, len(along)), straying.ravel()


def _bends(span: float, along: Floats) -> tuple[Floats, Floats]:
    """The ways for a snake to wind, as distances from the straight line, and each one's arch."""
    half_waves = min(MOST_HALF_WAVES, max(2, round(span / HALF_WAVE)))
    sway = min(SWAY, span / 11) * np.sin(math.pi * half_waves * along)
    bows = min(WIDEST_BOW, span / 5) * np.array(BOWS)
    arches = np.outer(bows, np.sin(math.pi * along))
    return np.vstack([arches + sway, arches - sway]), np.tile(np.abs(bows), 2)


class _Tolls:
    """A map of what it costs for the middle of a body to pass over each point."""

    def __init__(self, board: Board) -> None:
        width, height = geometry.extent(board)
        self._map = np.zeros((height // GRAIN, width // GRAIN), np.float32)
        rim = math.ceil(HALF_BODY / GRAIN)
        self._map[:rim] = self._map[-rim:] = self._map[:, :rim] = self._map[:, -rim:] = (
            OFF_THE_BOARD
        )

    def along(self, lines: Points) -> Floats:
        """The toll for each line."""
        tolls = self._map[self._cells(lines)]
        lengths = np.abs(lines[:, -1] - lines[:, 0])
        return tolls.mean(axis=1) * lengths + WEIGHT_OF_AN_END * (tolls[:, 0] + tolls[:, -1])

    def charge(self, points: Points, radius: float, toll: float) -> None:
        """Add the toll, once, wherever one of the points is within the radius."""
        self._map[self._cells(points[:, None] + _disc(radius))] += toll

    def charge_plates(self, plates: list[Plate], toll: float) -> None:
        firsts, lasts = np.array([plate.axis for plate in plates], complex).reshape(-1, 2).T
        axes = np.concatenate([firsts, (firsts + lasts) / 2, lasts])
        self.charge(axes, HALF_BAND + HALF_BODY - 2, toll)

    def _cells(self, points: Points) -> tuple[Ints, Ints]:
        height, width = self._map.shape
        rows = (points.imag / GRAIN).astype(int).clip(0, height - 1)
        columns = (points.real / GRAIN).astype(int).clip(0, width - 1)
        return rows, columns


@lru_cache(maxsize=4)
def _blank_tolls(blank: Board) -> _Tolls:
    """The tolls for the edges and the numbers. They are shared, so charge only a copy."""
    tolls = _Tolls(blank)
    written = [caption.plate for caption in geometry.every_caption(blank)]
    tolls.charge_plates(written, OVER_A_NUMBER)
    return tolls


@cache
def _disc(radius: float) -> Points:
    """Points within the radius of the origin, so close together that they miss no cell."""
    steps = np.arange(-radius, radius + 1, GRAIN / 1.5)
    square = (steps + 1j * steps[:, None]).ravel()
    return square[np.abs(square) <= radius]
