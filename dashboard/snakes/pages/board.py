"""/snakes-board and /snakes-enter: the one editor of a board, by taps and by sliders."""

from functools import partial

import streamlit as st

from dashboard.pictures import on_page
from dashboard.snakes.answers import headlines
from dashboard.snakes.figures import boards, lengths, tables
from dashboard.snakes.pages import beginning, insight_tools, sliders, table_controls, tapping
from dashboard.snakes.state.editor import MAPS, Editor
from dashboard.snakes.state.entry import Entry
from dashboard.state import controls, messages, ownership
from dashboard.state.links import setting
from dashboard.ui import page


def show(state: Editor) -> None:
    if isinstance(state, Entry) and state.is_beginning:
        beginning.screen(state)
        return
    left, right = st.columns(2, gap="large")
    with left:
        if not isinstance(state, Entry):  # Whose board needs the whole of a phone's screen.
            controls.segments("Show", MAPS, state.map, setting("map"), label_visibility="collapsed")
        _picture(state)
        with st.container(horizontal=True):
            table_controls.save(state.table, "board")
            if state.map == "board":
                on_page.save({"The board": partial(boards.board, state)})
    with right:
        with st.container(border=True):
            sliders.jumps(state)
        with st.container(), messages.refusals_here():
            on_page.show("Game lengths", partial(lengths.before_and_after, state))
            page.show(tables.boards(headlines.before_and_after(state), state.table.pace))
        with st.container(border=True):
            sliders.shape(state)
        table_controls.setup(state, is_in_the_editor=True)
        with st.container():
            ownership.name_box("Name of this board")
        table_controls.rules(state.table)
        _worths(state)
        beginning.fold(state)


def _picture(state: Editor) -> None:
    """A map that is refused has no hint, but keeps the bar's buttons."""
    hint = ""
    with st.container(gap="xsmall", key="entry" if isinstance(state, Entry) else None):
        with st.container(), messages.refusals_here():
            if state.map == "board":
                tapping.board(state)
                hint = tapping.hint(state)
            else:
                insight_tools.heat_map(state)
                hint = boards.map_meaning(state)
        tapping.bar(state, hint)


def _worths(state: Editor) -> None:
    is_in_use = state.tool == "worth"
    if (inside := controls.fold("What each jump is worth", "worth", is_in_use=is_in_use)).open:
        with inside, messages.refusals_here():
            insight_tools.worth_of_each(state)
