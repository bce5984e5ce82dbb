"""The heatmap of one turn, whose cell is chosen by a tap or by its two squares."""

from dataclasses import replace
from functools import partial

import streamlit as st

from dashboard.pictures import on_page
from dashboard.snakes.answers import one_turn
from dashboard.snakes.figures import turn_map
from dashboard.snakes.state.editor import MAPS, Editor
from dashboard.state import controls, keys
from dashboard.state.actions import Action, Keys
from dashboard.state.links import setting


def show(state: Editor) -> None:
    squares = one_turn.squares(state.table.game)
    rows = {str(square): partial(replace, row=square) for square in squares}
    taps = Keys(rows, rests_on=lambda state: state.table.game, dragged=_tapped)
    keys.picture("turn-map", turn_map.to_tap(state), taps)
    row, column = one_turn.chosen(state)
    with st.container(horizontal=True, wrap=False):
        controls.number("Turn starts on", squares[0], squares[-1], row, setting("row"))
        controls.optional_number("Turn ends on", squares[0], squares[-1], column, setting("column"))
    on_page.save({MAPS[state.map]: partial(turn_map.figure, state)})


def _tapped(row: str, column: str) -> Action:
    def choose(state: Editor) -> Editor:
        start, end = one_turn.nearest(state.table.game, int(row), int(column))
        return replace(state, row=start, column=end)

    return choose
