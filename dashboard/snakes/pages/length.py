"""/snakes: how long does a game take, and was ours unusual?"""

from functools import partial

import streamlit as st

from analytics.snakes.outlook import Outlook
from analytics.snakes.rules import MOST_PLAYERS
from dashboard.snakes.answers import headlines, results, sentences
from dashboard.snakes.figures import drawing, saved, scenes, tables
from dashboard.snakes.pages import table_controls
from dashboard.snakes.state.length import MOST_ROUNDS, VIEWS, Lengths
from dashboard.state import controls, keys, messages
from dashboard.state.links import setting
from dashboard.ui import html, page, picture

METHOD = """
- A **round** gives each player one turn. A game's length is the winner's number of turns.
- **Exact** figures come from a Markov chain: we follow the chance of a token being on every
  square, turn by turn. No dice are rolled.
- The **grey bars** are games played with random dice, as a check. They wobble about the line.
- Without knock-off, more players mean fewer rounds, because the luckiest of them ends the game,
  but more **turns**, and so a longer evening.
"""


def show(state: Lengths) -> None:
    main, side = st.columns([5, 3], gap="large")
    with main, messages.refusals_here():
        table_controls.players(state.table)
        outlook = results.outlook(state.table.game)
        _distribution(state, outlook)
        _tables(state, outlook)
    with side:
        with st.container(horizontal=True, vertical_alignment="bottom"):
            table_controls.board(state.table)
            keys.row("undo", keys.undo_button())
        table_controls.rules(state.table)
        picture.mount(drawing.draw(state.table.layout), "drawing")
        page.save({"The board": partial(saved.board, state)})
    page.method(METHOD)


def _distribution(state: Lengths, outlook: Outlook) -> None:
    longest = max(100, state.rounds, min(MOST_ROUNDS, outlook.length.quantile(0.999)))
    controls.slider("Our game took this many rounds", 1, longest, state.rounds, setting("rounds"))
    with messages.refusals_here():
        about = f"The chance of each game length. {sentences.spread(outlook)}"
        page.chart(scenes.lengths(state), about, "lengths")
        if bars := scenes.simulated_games(state):
            st.caption(f"The grey bars are {bars}.")
        page.save({"Game lengths": partial(saved.lengths, state)})
    controls.segments("Show the chance of", VIEWS, state.view, setting("view"))
    counts = range(1, MOST_PLAYERS + 1)
    controls.pills("Compare with this many players", counts, state.compare, setting("compare"))


def _tables(state: Lengths, outlook: Outlook) -> None:
    parts = [tables.player_counts(headlines.compared(state), state.table.pace, state.rounds)]
    if state.table.players > 1:
        parts += [html.section("Does going first help?"), tables.seats(outlook)]
    page.show(html.stack(*parts))
