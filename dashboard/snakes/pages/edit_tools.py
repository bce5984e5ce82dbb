"""Editing the board with sliders, or as a table."""

from functools import partial

import streamlit as st

from analytics.snakes.board import Board, Jump
from dashboard.snakes.state.editor import Editor
from dashboard.snakes.state.table import LARGEST_BOARD
from dashboard.state import controls, keys
from dashboard.state.actions import Change
from dashboard.state.links import setting

MOST_WIDTH = 20


def sliders(state: Editor) -> None:
    board, jump = state.board, state.chosen_jump
    buttons = [keys.Button("Add one", Editor.with_a_ladder, "add")]
    if jump:
        _one_jump(state, jump)
        remove = partial(Editor.without, feature=jump)
        buttons.append(keys.Button("Remove this one", remove, "delete"))
    keys.row("jump-buttons", *buttons, rests_on=lambda state: state.chosen_jump)
    controls.slider("Squares", 2, LARGEST_BOARD, board.squares, Editor.with_squares)
    shape(board, Editor.with_width, Editor.with_start)
    if board.first_throws:
        without = keys.Button("Remove the first throws", Editor.without_first_throws, "delete")
        keys.row("first-throws", without)


def shape(board: Board, with_width: Change, with_start: Change) -> None:
    widest = max(MOST_WIDTH, board.width)
    controls.slider("Squares in a row", 1, widest, board.width, with_width)
    starts = {0: "Off the board"} | {n: f"On square {n}" for n in (1, board.start) if n}
    controls.segments("Tokens start", starts, board.start, with_start)


def _one_jump(state: Editor, jump: Jump) -> None:
    board = state.board
    labels = {each.start: str(each).capitalize() for each in board.jumps}
    controls.menu("Snake or ladder", labels, jump.start, setting("jump"))
    ends = board.lowest, board.squares
    controls.slider("From square", *ends, jump.start, lambda s, n: s.with_end_moved("start", n))
    controls.slider("To square", *ends, jump.end, lambda s, n: s.with_end_moved("end", n))


def table(state: Editor) -> None:
    controls.pairs_table("Jumps", ("From", "To"), frozenset(state.board.jumps), Editor.with_jumps)
    st.caption(
        "Type in the last row to add one; a row counts only when both of its cells are filled. "
        "Tick a row and press Delete to remove it."
    )
