"""The ways to begin a board: blank, loaded or designed."""

from dataclasses import replace
from functools import partial

import streamlit as st

from analytics.snakes import Board
from dashboard.snakes.figures import miniature
from dashboard.snakes.pages import chooser, source_tools, table_controls
from dashboard.snakes.state.editor import WAYS_TO_BEGIN, Editor
from dashboard.snakes.state.entry import USUAL_SIZES, Entry
from dashboard.snakes.state.table import LARGEST_BOARD
from dashboard.state import actions, controls, keys, messages
from dashboard.state.actions import Go, Keys
from dashboard.state.links import setting
from dashboard.ui import html

WAY = "Way to begin"


def screen(state: Entry) -> None:
    """In the editor's place, until there is a board to edit."""
    way = state.way_to_begin
    with st.container(key="beginning"):
        controls.segments(WAY, WAYS_TO_BEGIN, way, setting("tool"), label_visibility="collapsed")
        source_tools.loader(is_shown=way == "load")
        if way == "blank":
            _sizes()
        if way == "design":
            _designer(state)
            table_controls.players(state.table)
            table_controls.rules(state.table)
        if state.has_board:
            back = keys.Button("Keep the board that I have", Entry.kept)
            keys.row("keep", back, rests_on=actions.nothing)
        chooser.show(state, is_in_the_editor=True)


def fold(state: Editor) -> None:
    """Within the editor, so that one design after another can be tried."""
    way = state.tool if state.tool in ("load", "design") else None
    inside = controls.fold("Begin another board", "begin", is_in_use=bool(way))
    with inside:
        controls.segments(WAY, WAYS_TO_BEGIN, way, _with_way, label_visibility="collapsed")
        source_tools.loader(is_shown=way == "load")
        if way == "design":
            _designer(state)


def _with_way(state: Editor, way: str) -> Editor | Go:
    return chooser.new_board(state) if way == "blank" else replace(state, tool=way)


def _designer(state: Editor) -> None:
    with st.container(), messages.refusals_here():
        source_tools.designer(state)


def _sizes() -> None:
    sizes = {f"{squares} squares": squares for squares in USUAL_SIZES}
    buttons = (
        html.button(name, name, miniature.draw(Board(squares)), name)
        for name, squares in sizes.items()
    )
    blanks = {name: partial(Entry.blank, squares=squares) for name, squares in sizes.items()}
    offered = Keys(blanks, rests_on=lambda state: state.is_beginning)
    keys.picture("sizes", html.tag("div", *buttons, class_="sizes"), offered)
    controls.number("Another number of squares", 2, LARGEST_BOARD, None, Entry.blank, width=280)
