"""Changes to a board. Each gives a new board, or raises InputError to say what is in the way."""

from collections.abc import Iterable
from dataclasses import replace

from analytics.errors import InputError
from analytics.phrases import listed
from analytics.snakes.board import Board, Jump
from analytics.snakes.special import Special

MOST_NAMED = 3  # In a refusal; the rest are counted.


def with_jumps(board: Board, jumps: Iterable[Jump]) -> Board:
    """These in place of the board's own."""
    jumps = tuple(jumps)
    for jump in jumps:
        if special := board.special_on(jump.start):
            raise InputError(
                f"Square {jump.start} says “{special.says}”, so no jump can start there; "
                "remove that first."
            )
    return replace(board, jumps=jumps)


def with_jump(board: Board, jump: Jump) -> Board:
    if jump in board.jumps:
        raise InputError(f"The board already has {jump}.")
    return with_jumps(board, (*board.jumps, jump))


def with_jump_moved(board: Board, old: Jump, new: Jump) -> Board:
    return with_jump(board.without(old), new)


def with_feature(board: Board, new: Jump | Special) -> Board:
    """It takes the place of whatever its square had."""
    old = feature_on(board, square_of(new))
    if old == new:
        raise InputError(f"The board already has {new}.")
    rest = board.without(old) if old else board
    if isinstance(new, Jump):
        return with_jump(rest, new)
    return replace(rest, special=(*rest.special, new))


def resized(board: Board, squares: int) -> Board:
    cut = [
        *(throw for throw in board.first_throws if throw.square > squares),
        *(special for special in board.special if special.square >= squares),
        *(jump for jump in board.jumps if jump.start >= squares or jump.end > squares),
    ]
    if cut:
        named, rest = cut[:MOST_NAMED], cut[MOST_NAMED:]
        in_the_way = listed([*named, f"{len(rest)} more"] if rest else named)
        raise InputError(
            f"With {squares} squares there is no room for {in_the_way}; move or remove what "
            "is in the way first."
        )
    return replace(board, squares=squares)


def with_start(board: Board, start: int) -> Board:
    """A jump off the board means "back to start", so it follows the start onto the board."""
    if Jump(start, 0) in board.jumps:
        raise InputError(f"Square {start} sends a token back to the start; remove that first.")
    jumps = (Jump(jump.start, jump.end or start) for jump in board.jumps)
    return replace(board, start=start, jumps=tuple(jumps))


def square_of(feature: Jump | Special) -> int:
    return feature.start if isinstance(feature, Jump) else feature.square


def feature_on(board: Board, square: int) -> Jump | Special | None:
    """What a token that lands on this square meets."""
    starting = (jump for jump in board.jumps if jump.start == square)
    return next(starting, None) or board.special_on(square)


def jump_at(board: Board, square: int) -> Jump | None:
    """The jump with an end on this square; one that starts there comes first."""
    starting = [jump for jump in board.jumps if jump.start == square]
    ending = [jump for jump in board.jumps if jump.end == square]
    return next(iter(starting + ending), None)


def free_ladder(board: Board) -> Jump:
    """A ladder about one row high, on the first squares that are plain and that no jump uses."""
    used = {square for jump in board.jumps for square in jump}
    used |= {special.square for special in board.special}
    free = [square for square in range(board.start + 1, board.squares) if square not in used]
    if len(free) < 2:
        raise InputError("There are no two free squares for another ladder.")
    return Jump(free[0], free[min(board.width, len(free) - 1)])
