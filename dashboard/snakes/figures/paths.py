"""The ways that tokens took, as a layer over the board."""

from collections.abc import Iterable
from functools import cache
from itertools import pairwise

from markupsafe import Markup

from analytics.snakes.board import Board
from analytics.snakes.playthrough import Move
from dashboard.snakes.figures import drawing
from dashboard.ui import palette
from dashboard.ui.html import points, tag


def draw(
    board: Board,
    moves: list[Move],
    players: int,
    seats: Iterable[int],
    only_round: int | None = None,
) -> Markup:
    """The ways of these `seats`, with each token where the moves leave it.

    The ways of `only_round` are few and short, so they are drawn bolder.
    """
    places = {move.seat: move.to_square for move in moves}
    squares = (places.get(seat, board.start) for seat in range(1, players + 1))
    shown = list(seats)
    ways = (
        _way(
            board,
            [move for move in moves if move.seat == seat and only_round in (None, move.round)],
            palette.SERIES[seat - 1],
            _offset(place, len(shown)),
        )
        for place, seat in enumerate(shown, start=1)
    )
    lines = tag("g", *ways, stroke_width=3 if only_round is None else 5, stroke_linecap="round")
    return lines + drawing.tokens(board, squares)


def _offset(place: int, ways: int) -> complex:
    """Ways stand on a diagonal, so that they are apart both across and up."""
    from_the_middle = place - (ways + 1) / 2
    spacing = min(11, 34 / ways)
    return complex(1, 1) * from_the_middle * spacing + 5j


def _way(board: Board, moves: list[Move], colour: str, offset: complex) -> Markup:
    """Solid along the squares, dashed where a jump or a rule moved the token; a dot at a stop."""
    thrown = {(board.start, sum(throw.faces), throw.square) for throw in board.first_throws}
    walks: set[tuple[int, int]] = set()
    leaps: set[tuple[int, int]] = set()
    for _, _, roll, start, landed, end in moves:
        is_first_throw = (start, roll, landed) in thrown
        (leaps if is_first_throw else walks).add((min(start, landed), max(start, landed)))
        if landed != end:
            leaps.add((landed, end))
    steps = {step for low, high in walks for step in pairwise(range(low, high + 1))}
    stops = {(move.to_square, move.to_square) for move in moves}

    @cache
    def place(square: int) -> str:
        return points([drawing.centre(board, square) + offset])

    def lines(pairs: set[tuple[int, int]]) -> str:
        return "".join(f"M{place(start)} {place(end)}" for start, end in sorted(pairs))

    return tag(
        "g",
        tag("path", d=lines(steps)),
        tag("path", d=lines(leaps), stroke_dasharray="5 8"),
        tag("path", d=lines(stops), stroke_width=10),
        stroke=colour,
    )
