"""Changes to the board, with undo. A change that would break it is refused and explained."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace

import streamlit as st

from analytics.errors import InputError
from analytics.snakes.board import BOARDS, Board, Jump
from dashboard import links
from dashboard.snakes import choices
from dashboard.snakes.choices import BASE, THIS


def starting_board() -> Board:
    if BASE.get() == THIS:
        return choices.board()
    return links.parsed(BASE, _read_base) or BOARDS[choices.BOARD.get()]


def _read_base(text: str) -> Board:
    squares, _, rest = text.partition(".")
    start, _, jumps = rest.partition(".")
    size, first = (links.read_whole(part, 0, choices.MOST_SQUARES) for part in (squares, start))
    return Board(size, choices.read_jumps(jumps), start=first)


def edit(change: Callable[[Board], Board]) -> bool:
    """Change the board, and say whether that could be done."""
    old = choices.board()
    with explained():
        _keep(change(old))
        if BASE.get() == THIS:
            BASE.set(f"{old.squares}.{old.start}.{choices.write_jumps(old.jumps)}")
        return True
    return False


def start_from(board: Board) -> None:
    """Take a loaded or designed board as the new starting point."""
    if board.squares > choices.MOST_SQUARES:
        raise InputError(
            f"The pages take boards of up to {choices.MOST_SQUARES} squares; the command line "
            "takes larger ones."
        )
    _keep(board)
    BASE.set(THIS)


def swap(old: Jump | None, new: Jump | None) -> bool:
    """Add, move or remove one jump."""
    kept = [jump for jump in choices.board().jumps if jump != old]
    return edit(lambda board: replace(board, jumps=(*kept, *([new] if new else []))))


def can_undo() -> bool:
    return bool(st.session_state.get("undo"))


def undo() -> None:
    if can_undo():
        name, board, base = st.session_state["undo"].pop()
        choices.BOARD.set(name)
        choices.set_board(board)
        BASE.set(base)
        st.session_state["held"] = None


@contextmanager
def explained() -> Iterator[None]:
    """In a callback, keep a refusal for the page to show."""
    try:
        yield
    except InputError as error:
        st.session_state["refusal"] = f"{error} Your board is as it was."


def refusal() -> str | None:
    return st.session_state.pop("refusal", None)


def held() -> int | None:
    """The square of a first tap, which waits for its second."""
    square = st.session_state.get("held")
    return square if square is not None and square <= choices.board().squares else None


def held_jump() -> Jump | None:
    """The jump with an end on the held square; one that starts there comes first."""
    jumps = choices.board().jumps
    return next((jump for end in (0, 1) for jump in jumps if jump[end] == held()), None)


def tap(pick: str) -> None:
    """Two taps add a jump; or, if the first was on the end of one, move that end."""
    square, first, jump = int(pick), held(), held_jump()
    st.session_state.update(held=square if first is None else None, tapped=True)
    if first is None or first == square:
        return
    keeps_start = jump is not None and jump.start != first
    if jump is None:
        swap(None, Jump(first, square))
    else:
        swap(jump, Jump(jump.start, square) if keeps_start else Jump(square, jump.end))


def remove(jump: Jump) -> None:
    swap(jump, None)
    st.session_state["held"] = None


def _keep(board: Board) -> None:
    choices.keep_for_undo()
    choices.set_board(board)
