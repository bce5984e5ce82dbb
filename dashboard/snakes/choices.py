"""The board, the rules and the players: in the link, and shared by all the snakes pages."""

from dataclasses import replace
from typing import Any

from analytics.errors import InputError, quoted
from analytics.snakes.board import BOARDS, FINISHES, Board, Jump
from analytics.snakes.rules import MOST_PLAYERS, Game
from dashboard import links
from dashboard.ui import controls

MOST_SQUARES = 400  # More cannot be read on a screen; the command line takes larger boards.
MOST_WIDTH = 20
FINISH_LABELS = {"overshoot": "Reach or pass", "exact": "Exact roll", "bounce": "Bounce back"}


def _read_jumps(text: str) -> tuple[Jump, ...]:
    pairs = [] if text == "none" else [part.split("-") for part in text.split(".")]
    for pair in pairs:
        if len(pair) != 2:
            raise InputError(f"{quoted('-'.join(pair))} is not a jump such as 2-15.")
    return tuple(Jump(*(links.read_whole(end, 0, MOST_SQUARES) for end in pair)) for pair in pairs)


def _write_jumps(jumps: tuple[Jump, ...] | None) -> str:
    return ".".join(f"{start}-{end}" for start, end in jumps or ()) or "none"


BOARD = links.choice("board", "family", BOARDS)
# How the board differs from the named one. Each is named after a field of Board.
LAYOUT: tuple[links.Param[Any], ...] = (
    links.whole("squares", None, 2, MOST_SQUARES),
    links.whole("width", None, 1, MOST_SQUARES),
    links.whole("start", None, 0, MOST_SQUARES),
    links.choice("finish", None, FINISHES),
    links.Param("jumps", None, _read_jumps, _write_jumps),
)
PLAYERS = links.whole("players", 2, 1, MOST_PLAYERS)


def follow(*more: links.Param[Any]) -> None:
    """Read the link, and drop the parts of it that do not make a board together."""
    links.follow(BOARD, *LAYOUT, PLAYERS, *more)
    try:
        board()
    except InputError as error:
        links.discard(error, *LAYOUT)


def board() -> Board:
    changes = {param.name: param.get() for param in LAYOUT if param.get() is not None}
    return replace(BOARDS[BOARD.get()], **changes)


def set_board(new: Board) -> None:
    for param in LAYOUT:
        value = getattr(new, param.name)
        param.set(None if value == getattr(BOARDS[BOARD.get()], param.name) else value)


def game() -> Game:
    return Game(board(), players=PLAYERS.get())


def board_name() -> str:
    named = BOARDS[BOARD.get()]
    is_named = replace(board(), finish=named.finish) == named
    return f"the {BOARD.get()} board" if is_named else "your board"


def players_control() -> None:
    controls.segments("Players", range(1, MOST_PLAYERS + 1), **controls.linked(PLAYERS))


def board_controls() -> None:
    controls.segments("Board", list(BOARDS), **controls.linked(BOARD, *LAYOUT))
    controls.segments(
        "To finish",
        FINISH_LABELS,
        help="Reach or pass: any roll that gets there wins. Exact roll: a roll that is too large "
        "is not moved. Bounce back: the excess is counted back from the last square.",
        **controls.tied("finish", board().finish, lambda f: set_board(replace(board(), finish=f))),
    )
