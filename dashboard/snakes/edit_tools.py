"""Editing the board with sliders, or as a table."""

from dataclasses import replace
from functools import partial
from typing import Any

import pandas as pd
import streamlit as st

from analytics.errors import InputError, listed
from analytics.snakes.board import Board, Jump
from dashboard import links
from dashboard.snakes import choices, editing
from dashboard.ui import controls

CHOSEN = links.whole("jump", None, 1, choices.MOST_SQUARES)  # Where the sliders' jump starts.


def sliders() -> None:
    board = choices.board()

    def tie(field: str) -> dict[str, Any]:
        def change(value: Any) -> None:
            editing.edit(
                partial(_resized, squares=value)
                if field == "squares"
                else lambda old: replace(old, **{field: value})
            )

        return controls.tied(field, getattr(board, field), change)

    labels = {jump: str(jump).capitalize() for jump in board.jumps}
    if jump := next((j for j in labels if j.start == CHOSEN.get()), next(iter(labels), None)):
        controls.menu("Snake or ladder", labels, **controls.tied("jump", jump, _choose))
        for end, label in (("start", "From square"), ("end", "To square")):
            moved = controls.tied(f"jump-{end}", getattr(jump, end), partial(_move, jump, end))
            st.slider(label, board.lowest, board.squares, **moved)
    with st.container(horizontal=True):
        st.button("Add one", icon=":material/add:", on_click=_add)
        if jump:
            st.button(
                "Remove this one", icon=":material/delete:", on_click=editing.remove, args=[jump]
            )
    st.slider("Squares", 2, choices.MOST_SQUARES, **tie("squares"))
    st.slider("Squares in a row", 1, max(choices.MOST_WIDTH, board.width), **tie("width"))
    starts = {0: "Off the board"} | {n: f"On square {n}" for n in (1, board.start) if n}
    controls.segments("Tokens start", starts, **tie("start"))


def _resized(board: Board, squares: int) -> Board:
    if cut := [jump for jump in board.jumps if jump.start >= squares or jump.end > squares]:
        raise InputError(
            f"With {squares} squares there is no room for {listed(cut[-3:])}; move or remove what "
            "is in the way first."
        )
    return replace(board, squares=squares)


def _choose(jump: Jump) -> None:
    CHOSEN.set(jump.start)


def _move(jump: Jump, end: str, square: int) -> None:
    moved = jump._replace(**{end: square})
    if editing.swap(jump, moved):
        _choose(moved)


def _add() -> None:
    """A short ladder on the first free squares, ready to be moved."""
    board = choices.board()
    used = {square for jump in board.jumps for square in jump}
    free = [square for square in range(board.start + 1, board.squares) if square not in used] or [0]
    jump = Jump(free[0], free[min(board.width, len(free) - 1)])
    if editing.swap(None, jump):
        _choose(jump)


def table() -> None:
    """The editor keeps what was typed, even while it makes no board, until the board changes."""
    jumps, kept = choices.board().jumps, st.session_state.get("jump-table")
    if kept is None or kept["shows"] != jumps or kept["key"] not in st.session_state:
        number = kept["number"] + 1 if kept else 0
        kept = {"rows": jumps, "shows": jumps, "number": number, "key": f"jump-table-{number}"}
        st.session_state["jump-table"] = kept
    square = st.column_config.NumberColumn(step=1, format="%d")
    st.data_editor(
        pd.DataFrame(list(kept["rows"]), columns=["From", "To"], dtype="Int64"),
        num_rows="dynamic",
        hide_index=True,
        column_config={"From": square, "To": square},
        key=kept["key"],
        on_change=partial(_table_changed, kept),
    )
    st.caption("Type in the last row to add one. Tick a row and press Delete to remove it.")


def _table_changed(kept: dict[str, Any]) -> None:
    changes = st.session_state[kept["key"]]
    rows = [
        {"From": jump.start, "To": jump.end} | changes["edited_rows"].get(index, {})
        for index, jump in enumerate(kept["rows"])
        if index not in changes["deleted_rows"]
    ]
    pairs = [(row.get("From"), row.get("To")) for row in rows + changes["added_rows"]]
    jumps = tuple(Jump(int(a), int(b)) for a, b in pairs if a is not None and b is not None)
    if set(jumps) != set(choices.board().jumps):
        editing.edit(lambda board: replace(board, jumps=jumps))
    kept["shows"] = choices.board().jumps
