"""/snakes: how long does a game take, was ours unusual, and which rule would shorten it?"""

from functools import partial

import streamlit as st

from analytics.snakes.rules import MOST_PLAYERS
from dashboard.pictures import on_page
from dashboard.snakes.answers import deadline, headlines, results, rule_words, tonight
from dashboard.snakes.figures import boards, lengths, tables, tonight_table
from dashboard.snakes.pages import table_controls
from dashboard.snakes.state.length import (
    GAME_COUNTS,
    MOST_MINUTES,
    MOST_TOLD_ROUNDS,
    VIEWS,
    Lengths,
)
from dashboard.snakes.state.table import BOARD
from dashboard.state import actions, controls, keys, messages, session
from dashboard.state.actions import Keys
from dashboard.state.links import setting
from dashboard.ui import html, page, picture

METHOD = """
- A **round** gives each player one turn. A game's length is the round in which it ends. A missed
  turn counts as a turn.
- A game ends when somebody wins, or with **no winner** when every token is held. Both kinds count
  in its lengths, but only a win counts in the chance for **the time that you have**.
- **Minutes** are all the players' turns, at the pace under "House rules and pace".
- **Exact** figures come from a Markov chain: we follow the chance of a token being on every
  square, turn by turn. No dice are rolled.
- Knock-off, and squares that hold, tie the tokens together. Figures for three or more players are
  then **simulated**, as are those for two if the chain is too large.
- The **grey bars** are games played with random dice, as a check. The more games there are, the
  closer they come to the line.
- Otherwise, more players mean fewer rounds, because the luckiest of them ends the game,
  but more **turns**, and so a longer evening.
"""


def show(state: Lengths) -> None:
    main, side = st.columns([5, 3], gap="large")
    with main:
        _our_evening(state)
        with st.container(), messages.refusals_here():
            on_page.show("Game lengths", partial(lengths.by_players, state))
        table_controls.setup(state, keys.undo_button())
        table_controls.rules(state.table)
        with st.container(), messages.refusals_here():
            _more(state)
    with side:
        with st.container(), messages.refusals_here():
            _rule_table(state)
        _kept_boards(state)
        if state.table.players > 1:
            with messages.refusals_here():
                seats = tables.seats(results.outlook(state.table.game))
                page.show(html.stack(html.section("Does going first help?"), seats))
    on_page.show("The board", partial(boards.board, state))
    page.method(METHOD)


def _our_evening(state: Lengths) -> None:
    """These come before the chart, so that the answer is in view while they are filled in."""
    with st.container(horizontal=True, key="evening"):
        box = partial(controls.optional_number, placeholder="How many?")
        box("Minutes that we have", 1, MOST_MINUTES, state.within, setting("within"))
        box("Rounds our game took", 1, MOST_TOLD_ROUNDS, state.rounds, setting("rounds"))


def _kept_boards(state: Lengths) -> None:
    kept = session.things().of_kind(BOARD)
    if len(kept) >= tonight.FEWEST_BOARDS:
        choice = tonight.choice(kept, state.table.players, state.within)
        picture.mount(tonight_table.draw(choice), "tonight")


def _simulated_games(state: Lengths) -> None:
    with st.container(horizontal=True, vertical_alignment="bottom", gap="medium"):
        counts = sorted({*GAME_COUNTS, state.games})
        controls.steps("Simulated games", counts, state.games, setting("games"), "{:,}".format)
        again = keys.Button("Roll again", Lengths.rolled_again, "casino", repeats=True)
        keys.row("roll-again", again, rests_on=actions.nothing)
    with messages.refusals_here():
        st.caption(headlines.bars(state))


def _more(state: Lengths) -> None:
    usual = Lengths(state.table, rounds=state.rounds, within=state.within)
    title = "Simulated games, and other views"
    if (inside := controls.fold(title, "more", is_in_use=state != usual)).open:
        with inside:
            _simulated_games(state)
            controls.segments("Show the chance of", VIEWS, state.view, setting("view"))
            counts = range(1, MOST_PLAYERS + 1)
            label = "Compare with this many players"
            controls.pills(label, counts, state.compare, setting("compare"))
            outlooks = headlines.compared(state)
            page.show(tables.player_counts(outlooks, state.table.pace, state.rounds))


def _rule_table(state: Lengths) -> None:
    table = state.table
    comparison = results.comparison(table.game)
    changes = (variation.change for variation in comparison.variations)
    adopt = {tables.pick(each): partial(Lengths.adopting, change=each) for each in changes if each}
    best = "" if headlines.names_the_best_rule(state) else headlines.best_rule(state)
    time = deadline.if_given(state.within, table.pace)
    parts = (
        html.section("Which rule gets us to bed?", best),
        tables.rule_changes(table.rules, comparison, table.pace, time),
        html.note(rule_words.footnote(table.rules, comparison, table.pace)),
    )
    keys.picture("house-rules", html.joined(parts), Keys(adopt, lambda state: state.table.rules))
