"""A board whose squares are tapped or dragged between, and the bar that stays in view below it."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any

import streamlit as st

from analytics.snakes.board import Board
from dashboard.snakes.figures import drawing
from dashboard.snakes.state.table import AtTable
from dashboard.state import keys, messages
from dashboard.state.actions import Action, Keys, Told
from dashboard.ui import html, page

SQUARES = "squares"  # The picture's name as a control.


def board(
    shown: Board,
    marked: int | None,
    tapped: Callable[..., AtTable | Told],
    joined: Callable[[Any, int, int], AtTable | Told],
) -> None:
    """`tapped` takes a `square`; `joined` takes the two ends of a mouse's drag."""
    squares = range(shown.lowest, shown.squares + 1)
    taps = {str(square): partial(tapped, square=square) for square in squares}

    def dragged(start: str, end: str) -> Action:
        return lambda state: joined(state, int(start), int(end))

    rows = shown.rows + 1 if shown.start == 0 else shown.rows
    drawn = html.tag(
        "div",
        drawing.draw(shown, drawing.taps(shown, marked)),
        data_drags="",
        style=f"--shape:{shown.width / rows:.3f}",
    )
    keys.picture(SQUARES, drawn, Keys(taps, _grid, dragged), has_message=False)


@contextmanager
def bar(hint: str) -> Iterator[None]:
    """What the last tap had to say, a hint for the next, and a row for buttons."""
    with st.container(key="board-bar", gap="xsmall"):
        with st.container():
            messages.show_by(SQUARES)
        page.say(hint)
        with st.container(horizontal=True, vertical_alignment="center", gap="xsmall"):
            yield


def _grid(state: AtTable) -> object:
    board = state.table.layout
    return state.table.board, board.squares, board.width
