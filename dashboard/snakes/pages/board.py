"""/snakes-board: what if I change the board?"""

from functools import partial

import streamlit as st

from analytics.snakes.board_files import write_board
from dashboard.snakes.answers import headlines, results, sentences
from dashboard.snakes.figures import drawing, saved, scenes, tables
from dashboard.snakes.figures.printable import printable
from dashboard.snakes.pages import edit_tools, insight_tools, source_tools, table_controls
from dashboard.snakes.state.editor import MAPS, TOOLS, Editor
from dashboard.state import controls, keys, messages
from dashboard.state.actions import Keys
from dashboard.state.links import setting
from dashboard.ui import html, page

SHOW_TOOL = {
    "sliders": edit_tools.sliders,
    "table": edit_tools.table,
    "worth": insight_tools.worths,
    "design": source_tools.designer,
}


def show(state: Editor) -> None:
    left, right = st.columns(2, gap="large")
    with left:
        controls.segments("Show", MAPS, state.map, setting("map"), label_visibility="collapsed")
        with st.container(), messages.refusals_here():
            (_board if state.map == "board" else insight_tools.heat_map)(state)
        with st.container(horizontal=True):
            _buttons(state)
            _downloads(state, "board")
            if state.map == "board":
                page.save({"The board": partial(saved.board, state)})
        table_controls.board(state.table)
    with right:
        with st.container(), messages.refusals_here():
            _figures(state)
        table_controls.players(state.table)
        table_controls.rules(state.table)
        controls.segments("Edit, weigh, load or design", TOOLS, state.tool, setting("tool"))
        source_tools.loader(state)
        if state.tool != "load":
            _tool(state)


def _tool(state: Editor) -> None:
    with st.container(border=True), messages.refusals_here():
        SHOW_TOOL[state.tool](state)
        if state.tool == "design":
            with st.container(horizontal=True):
                _downloads(state, "designed")


def _board(state: Editor) -> None:
    board = state.board
    squares = range(board.lowest, board.squares + 1)
    taps = {str(square): partial(Editor.tapped, square=square) for square in squares}
    drawn = drawing.draw(board, drawing.taps(board, state.held))
    hint = html.paragraph(_hint(state))
    keys.picture("squares", html.stack(drawn, hint), Keys(taps, rests_on=_grid))


def _hint(state: Editor) -> str:
    if state.held is None:
        return "Tap two squares to add a snake or ladder. Tap the end of one to move or remove it."
    what = f"this end of {state.held_jump}" if state.held_jump else f"square {state.held}"
    return f"**Tap where {what} should go.**"


def _grid(state: Editor) -> object:
    return state.table.board, state.board.squares, state.board.width, state.map


def _buttons(state: Editor) -> None:
    buttons = [keys.undo_button()]
    if jump := state.held_jump:
        buttons.append(keys.Button("Remove", partial(Editor.without, jump=jump), "delete"))
    keys.row("board-buttons", *buttons)


def _downloads(state: Editor, name: str) -> None:
    """A board whose games never end can be saved, but not printed to play on."""
    table = state.table
    page.download("Save", partial(write_board, state.board), f"{name}.json")
    with messages.refusals_here():
        sheet = partial(printable, table.game, results.outlook(table.game), table.pace)
        page.download("Print", sheet, f"{name}.html", "print")


def _figures(state: Editor) -> None:
    spread = sentences.spread(results.outlook(state.table.game))
    page.chart(
        scenes.changed_lengths(state), f"The chance of each game length. {spread}", "lengths"
    )
    page.save({"Game lengths": partial(saved.changed_lengths, state)})
    page.show(tables.boards(headlines.before_and_after(state), state.table.pace))
