"""Where each roll lands a token: along the squares, back from the finish, and on from repeats."""

from typing import NamedTuple

import numpy as np

from analytics.arrays import Ints
from analytics.errors import InputError
from analytics.snakes.board import Board
from analytics.snakes.throws import Throws

NOT_MOVED = -1


class Walks(NamedTuple):
    """Both are by [state, column].

    `landings` is the square landed on, after any repeats and before any jump; or `NOT_MOVED`.
    `repeats` are the squares from which the roll was moved again, where there are any.
    """

    landings: Ints
    repeats: dict[tuple[int, int], tuple[int, ...]]


def walks(board: Board, throws: Throws, states: int) -> Walks:
    """Raises InputError if a repeat goes on for ever."""
    goal = board.squares
    reached = np.arange(states)[:, None] + throws.totals
    for faces, square in throws.first.items():
        reached[board.start, throws.rolls.index(faces)] = square
    landings = np.where(reached > goal, _past_the_finish(board, reached), reached)
    landings[goal:] = NOT_MOVED
    repeating = set(board.squares_of("repeat"))
    repeats = {}
    for state, column in np.argwhere(np.isin(landings, list(repeating))).tolist():
        cell = state, column
        step = throws.totals.item(column) * (-1 if reached[cell] > goal else 1)
        *passed, landings[cell] = _repeated(board, repeating, landings.item(cell), step)
        repeats[cell] = tuple(passed)
    return Walks(landings, repeats)


def _past_the_finish(board: Board, reached: Ints | int) -> Ints | int:
    if board.finish == "bounce":
        return np.maximum(2 * board.squares - reached, board.lowest)
    return board.squares if board.finish == "overshoot" else NOT_MOVED


def _repeated(board: Board, repeating: set[int], square: int, step: int) -> list[int]:
    """The squares landed on, from this one. `step` is the roll, and is negative after a bounce."""
    squares = [square]
    while square in repeating:
        if step < 0 and square == board.lowest:
            raise InputError(
                f"A token that bounces back to square {square} would move again from it for ever, "
                "as it can go no further back; remove that repeat, or change the finish."
            )
        square = max(square + step, board.lowest)
        if square > board.squares:
            square, step = int(_past_the_finish(board, square)), -step
        if square != NOT_MOVED:
            squares.append(square)
    return squares
