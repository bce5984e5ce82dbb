"""A board's parts as a link writes them: `2-15.19-4`, `9-miss.22-miss2` and `3-6-26`."""

from collections.abc import Iterable

from analytics.errors import InputError
from analytics.phrases import quoted
from analytics.snakes.board import Board, Jump
from analytics.snakes.special import FirstThrow, Special, as_first_throws, as_special
from dashboard.state import params

LARGEST_BOARD = 400  # More cannot be read on a screen; the command line takes larger boards.
NONE = "none"


def read_jumps(text: str) -> tuple[Jump, ...]:
    return tuple(Jump(*map(_square, ends)) for ends in _items(text, "a jump", "2-15"))


def _read_special(text: str) -> tuple[Special, ...]:
    pairs = _items(text, "a special square", "9-miss")
    return as_special([(_square(square), kind) for square, kind in pairs])


def _read_first_throws(text: str) -> tuple[FirstThrow, ...]:
    throws = _items(text, "a first throw", "3-6-26")
    return as_first_throws([tuple(map(_square, numbers)) for numbers in throws])


def _items(text: str, what: str, example: str) -> list[list[str]]:
    """The parts of each item, which has as many as the example."""
    items = [] if text == NONE else text.split(".")
    for item in items:
        if item.count("-") != example.count("-"):
            raise InputError(f"{quoted(item)} is not {what} such as {example}.")
    return [item.split("-") for item in items]


def _square(text: str) -> int:
    return params.read_whole(text, 0, LARGEST_BOARD)


def write_items(items: Iterable[tuple[object, ...]]) -> str:
    return ".".join("-".join(map(str, item)) for item in items) or NONE


def read_board(text: str) -> Board:
    """A whole board in one value: its size, its start and its jumps; then any more, after `_`."""
    squares, _, rest = text.partition(".")
    start, _, rest = rest.partition(".")
    jumps, special, first_throws = [*rest.split("_", 2), NONE, NONE][:3]
    return Board(
        _square(squares),
        read_jumps(jumps),
        start=_square(start),
        special=_read_special(special),
        first_throws=_read_first_throws(first_throws),
    )


def write_board(board: Board) -> str:
    plain = f"{board.squares}.{board.start}.{write_items(board.jumps)}"
    more = f"_{write_items(board.special)}_{write_items(board.first_throws)}"
    return plain + more if board.special or board.first_throws else plain


JUMPS = params.alone(read_jumps, write_items)
SPECIAL = params.alone(_read_special, write_items)
FIRST_THROWS = params.alone(_read_first_throws, write_items)
