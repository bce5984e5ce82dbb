"""/snakes-enter: what is on my board?"""

from functools import partial

import streamlit as st

from dashboard.pictures import on_page
from dashboard.snakes.figures import boards
from dashboard.snakes.pages import chooser, edit_tools, source_tools, table_controls, tapping
from dashboard.snakes.state.entry import USUAL_SIZES, Entry
from dashboard.snakes.state.table import LARGEST_BOARD
from dashboard.state import actions, controls, keys, ownership
from dashboard.state.session import page_at
from dashboard.ui import page


def show(state: Entry) -> None:
    if state.needs_size:
        _sizes(state)
        return
    left, right = st.columns([3, 2], gap="large")
    with left, st.container(gap="xsmall", key="entry"):
        tapping.board(state.board, state.jump_from, Entry.tapped, Entry.joined)
        with tapping.bar(_hint(state)):
            _buttons(state)
    with right:
        chooser.show(state)
        ownership.name_box("Name of this board")
        page.say("**Does it look like yours?**")
        edit_tools.shape(state.board, Entry.with_width, Entry.with_start)
        table_controls.players(state.table)
        table_controls.rules(state.table)
        with st.container(horizontal=True):
            table_controls.save(state.table, "board")
            on_page.save({"The board": partial(boards.board, state)})


def _sizes(state: Entry) -> None:
    sizes = (
        keys.Button(f"{squares} squares", partial(Entry.blank, squares=squares), is_primary=True)
        for squares in USUAL_SIZES
    )
    keys.row("sizes", *sizes, rests_on=lambda state: state.needs_size)
    label = "Or type the number on its last square"
    controls.number(label, 2, LARGEST_BOARD, None, Entry.blank, width=280)
    if (inside := page.fold("Or load one that you saved", "load")).open:
        with inside:
            source_tools.form()
    if state.has_board:
        back = keys.Button("Keep the board that I have", Entry.kept)
        keys.row("keep", back, rests_on=actions.nothing)
    chooser.show(state)


def _hint(state: Entry) -> str:
    if state.jump_from is None:
        return (
            "Tap a **ladder’s foot** or a **snake’s head**, then its other end. "
            "Or tap a square that says something."
        )
    return tapping.next_tap(state.jump_from, state.held_feature)


def _buttons(state: Entry) -> None:
    """Done is not offered between taps, or half a jump would wait for their return."""
    if square := state.jump_from:
        tapping.choices(state.board, square, state.held_feature, Entry.with_feature, Entry.without)
        return
    keys.row("board-buttons", keys.undo_button(), keys.Button("Start again", Entry.asked_again))
    st.page_link(page_at("snakes"), label="Done", icon=":material/check:")
