"""Where else a board can come from: a file, pasted text, or the designer."""

from dataclasses import replace
from typing import Any

import streamlit as st

from analytics.snakes import Board
from dashboard.snakes.answers import new_boards
from dashboard.snakes.state import editor
from dashboard.snakes.state.editor import Editor
from dashboard.snakes.state.table import LARGEST_BOARD, LAST_SEED, AtTable
from dashboard.state import actions, controls, keys, session
from dashboard.state.actions import Change, Made
from dashboard.ui import page

BOX_WIDTH = 150  # The width of a box for a number.
WISHES = {"minutes": "Minutes", "rounds": "Rounds", "within": "A time limit"}
LENGTH_LABELS = {
    "minutes": "It should last, in minutes on average",
    "rounds": "It should last, in rounds on average",
    "within": "Minutes within which nine games in ten end",
}
TYPED, LAST, FIRST, ONLY = "load-text", "last", "first", "only-board"  # The form's keys.


def loader(*, is_shown: bool) -> None:
    """Once shown, the form is only hidden for another way, so that its whole draft stays."""
    with st.container(key="loader" if is_shown else "hidden-loader"):
        if is_shown or controls.has_draft("file"):
            _form()


def _form() -> None:
    """It is no `st.form`, whose drafts are lost with the page."""
    st.text_area(
        "Type or paste the jumps",
        key=TYPED,
        placeholder="4>14, 9>31, 17>7",
        max_chars=20_000,
        persist_state="session",
    )
    with st.container():  # A message rises within this, and so never covers the jumps.
        file = controls.draft_key("file")
        label = "Or choose a file: CSV, text, JSON, YAML or .xlsx"
        st.file_uploader(label, key=file, max_upload_size=1)
        with st.container(key="typed"):  # The stylesheet keeps a message from covering these.
            _boxes()
            st.checkbox(new_boards.ONLY_BOX, key=ONLY, persist_state="session")
            draft = TYPED, file, LAST, FIRST, ONLY
            controls.submit("Use this board", draft, _load, button=st.button, type="primary")


def _boxes() -> None:
    """With a range, a box would only turn red; the board's own checks say why."""
    box: dict[str, Any] = {"step": 1, "value": None, "width": 190, "persist_state": "session"}
    with st.container(horizontal=True):
        st.number_input(new_boards.LAST_BOX, key=LAST, placeholder="Such as 100", **box)
        st.number_input(new_boards.FIRST_BOX, key=FIRST, placeholder="Usually 0", **box)


def _load(state: AtTable, values: list[Any]) -> Made:
    typed, file, last, first, only_board = values
    made = new_boards.loaded(
        state, typed, file.getvalue() if file else None, last, first, only_board
    )
    controls.empty_form({TYPED: "", LAST: None, FIRST: None, ONLY: False}, "file")
    if file:
        session.release(file)
    return made


def designer(state: Editor) -> None:
    wish, most = state.wish, editor.MOST_DESIGNED_JUMPS
    page.say(_about_designing(state.board))
    controls.segments("Set its length by", WISHES, wish.unit, _wish("unit"))
    longest = editor.LONGEST_WISH
    label = LENGTH_LABELS[wish.unit]
    controls.number(label, 1, longest, wish.length, _wish("length"), width=2 * BOX_WIDTH)
    with st.container(horizontal=True):
        sizes = editor.FEWEST_DESIGNED_SQUARES, LARGEST_BOARD
        controls.number("Squares", *sizes, state.wished_squares, _wish("squares"), width=BOX_WIDTH)
        controls.number("Snakes", 0, most, wish.snakes, _wish("snakes"), width=BOX_WIDTH)
        controls.number("Ladders", 0, most, wish.ladders, _wish("ladders"), width=BOX_WIDTH)
        hint = "Another number gives another board."
        controls.number(
            "Variation", 0, LAST_SEED, wish.seed, _wish("seed"), width=BOX_WIDTH, help=hint
        )
    design = keys.Button("Design it", new_boards.designed, is_primary=True, meanwhile="Designing…")
    keys.row("design", design, rests_on=actions.nothing)


def _about_designing(board: Board) -> str:
    about = "Design a new board for these players and house rules, with few very long games."
    return f"{about} It keeps this board’s special squares." if board.special else about


def _wish(name: str) -> Change:
    return lambda state, value: replace(state, wish=replace(state.wish, **{name: value}))
