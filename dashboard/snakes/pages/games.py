"""/snakes-games: what do the shortest and longest games look like?"""

from functools import partial

import streamlit as st

from dashboard.snakes.answers import sentences
from dashboard.snakes.figures import saved, scenes, tables
from dashboard.snakes.pages import table_controls
from dashboard.snakes.state.length import ENDS, Replay
from dashboard.state import controls, keys
from dashboard.state.links import setting
from dashboard.ui import page, picture


def show(state: Replay) -> None:
    with st.container(horizontal=True, gap="medium", vertical_alignment="bottom"):
        controls.segments("Show the three", ENDS, state.show, Replay.with_show)
        table_controls.players(state.table)
        table_controls.board(state.table)
        keys.row("undo", keys.undo_button())
    table_controls.rules(state.table)
    picture.mount(scenes.gallery(state), "games")
    page.save(
        {
            "All three games": partial(saved.gallery, state),
            f"The {state.show} game": partial(saved.extreme_game, state),
        }
    )
    page.section("Replay one, round by round")
    _replay(state)


def _replay(state: Replay) -> None:
    three = scenes.three_games(state)
    moves, now = scenes.replayed(state)
    left, right = st.columns(2, gap="large")
    with left:
        labels = {n: f"Game {n}: {sentences.result(each)}" for n, each in enumerate(three, start=1)}
        controls.menu("Game", labels, state.game, Replay.with_game)
        controls.slider("Round", 0, moves[-1].round, now, setting("round"))
        picture.mount(scenes.one_round(state), "replay")
        page.save({"This round": partial(saved.one_round, state)})
    with right:
        page.show(tables.one_round(state.table.game, moves, now))
