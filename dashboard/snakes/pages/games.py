"""/snakes-games: what do the shortest and longest games look like?"""

from functools import partial

import streamlit as st

from dashboard.pictures import on_page
from dashboard.snakes.answers import move_words
from dashboard.snakes.figures import games, turns
from dashboard.snakes.pages import table_controls
from dashboard.snakes.state.length import ENDS, EVERYONE, Replay
from dashboard.state import controls, keys, messages
from dashboard.state.links import setting
from dashboard.ui import html, page, picture


def show(state: Replay) -> None:
    controls.segments("Games", ENDS, state.show, Replay.with_show, label_visibility="collapsed")
    alone = {f"The {state.show} game": partial(games.extreme_game, state)}
    with st.container(), messages.refusals_here():
        on_page.show("All three games", partial(games.gallery, state), alone)
    if state.table.players > 1:
        seats = {seat: str(seat) for seat in range(1, state.table.players + 1)}
        choices = {EVERYONE: "Everyone"} | seats
        controls.segments("Show the path of player", choices, state.picked, setting("path"))
    table_controls.setup(state, keys.undo_button())
    table_controls.rules(state.table)
    page.section("Replay one, round by round")
    _replay(state)


def _replay(state: Replay) -> None:
    three = games.three_games(state)
    moves, now = games.replayed(state)
    last = moves[-1].round
    with st.container(horizontal=True, vertical_alignment="bottom", gap="medium"):
        ends = (move_words.result(state.table.game, each) for each in three)
        labels = {number: f"Game {number}: {end}" for number, end in enumerate(ends, start=1)}
        controls.menu("Game", labels, state.game, Replay.with_game, width=320)
        controls.slider("Round", 0, last, now, setting("round"))
    keys.player(
        "steps",
        back=partial(Replay.stepped, by=-1, last=last) if now else None,
        on=partial(Replay.stepped, by=1, last=last) if now < last else None,
        rewind=Replay.rewound,
        rests_on=Replay.rewound,
    )
    so_far = turns.latest_moves(state.table.game, moves, now, state.picked)
    this_round = partial(games.one_round, state)
    picture.mount(html.tag("div", this_round().body, so_far, class_="replay"), "replay")
    on_page.save({"This round": this_round})
