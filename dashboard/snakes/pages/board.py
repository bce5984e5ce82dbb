"""/snakes-board: what if I change the board?"""

from functools import partial

import streamlit as st

from dashboard.pictures import on_page
from dashboard.snakes.answers import headlines
from dashboard.snakes.figures import boards, lengths, tables
from dashboard.snakes.pages import edit_tools, insight_tools, source_tools, table_controls, tapping
from dashboard.snakes.state.editor import MAPS, TOOLS, Editor
from dashboard.state import controls, keys, messages
from dashboard.state.links import setting
from dashboard.ui import page

SHOW_TOOL = {
    "sliders": edit_tools.sliders,
    "table": edit_tools.table,
    "worth": insight_tools.worth_of_each,
    "design": source_tools.designer,
}


def show(state: Editor) -> None:
    left, right = st.columns(2, gap="large")
    with left:
        controls.segments("Show", MAPS, state.map, setting("map"), label_visibility="collapsed")
        with st.container(gap="xsmall"):
            hint = ""  # A map that is refused has none, but keeps Undo and the tools.
            with st.container(), messages.refusals_here():
                _picture(state)
                hint = _hint(state)
            with tapping.bar(hint):
                _buttons(state)
        with st.container(horizontal=True):
            table_controls.save(state.table, "board")
            if state.map == "board":
                on_page.save({"The board": partial(boards.board, state)})
    with right:
        with st.container(), messages.refusals_here():
            _figures(state)
        table_controls.setup(state)
        table_controls.rules(state.table)
        controls.segments("Tools", TOOLS, state.tool, setting("tool"))
        source_tools.loader(state)
        if state.tool != "load":
            _tool(state)


def _tool(state: Editor) -> None:
    with st.container(border=True), messages.refusals_here():
        SHOW_TOOL[state.tool](state)
        if state.tool == "design":
            with st.container(horizontal=True):
                table_controls.save(state.table, "designed")


def _picture(state: Editor) -> None:
    if state.map == "board":
        tapping.board(state.board, state.held, Editor.tapped, Editor.joined)
    else:
        insight_tools.heat_map(state)


def _hint(state: Editor) -> str:
    if state.map != "board":
        return boards.map_meaning(state)
    if state.held is None:
        return (
            "Tap two squares to add a snake or ladder. "
            "Tap one to move or remove an end, or to make it special."
        )
    if state.held_jump:
        special = state.board.special_on(state.held)
        says = f"It says “{special.says}”. " if special else ""
        return f"{says}**Tap where this end of {state.held_jump} should go.**"
    if 0 < state.held < state.board.squares:
        return tapping.next_tap(state.held, state.held_feature)
    return f"Nothing can start on square {state.held}. **Tap it again** to let go."


def _buttons(state: Editor) -> None:
    square, held = state.held, state.held_feature
    if square and square < state.board.squares:
        tapping.choices(state.board, square, held, Editor.with_feature, Editor.without)
        return
    buttons = [keys.undo_button()]
    if held:
        buttons.append(keys.Button("Remove", partial(Editor.without, feature=held), "delete"))
    keys.row("board-buttons", *buttons)


def _figures(state: Editor) -> None:
    on_page.show("Game lengths", partial(lengths.before_and_after, state))
    page.show(tables.boards(headlines.before_and_after(state), state.table.pace))
