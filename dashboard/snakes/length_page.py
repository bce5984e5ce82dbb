"""/snakes: how long does a game take, and was ours unusual?"""

from dataclasses import replace

import streamlit as st

from analytics.snakes.outlook import Outlook
from analytics.snakes.rules import MOST_PLAYERS, Game
from dashboard import links, words
from dashboard.snakes import answers, choices, drawing, sentences
from dashboard.snakes.charts import VIEWS, length_chart
from dashboard.snakes.tables import seat_table
from dashboard.ui import charts, controls, html, page
from dashboard.ui.picture import picture

MOST_ROUNDS = 10_000
ROUNDS = links.whole("rounds", 40, 1, MOST_ROUNDS)
VIEW = links.choice("view", "exactly", VIEWS)
COMPARE = links.several("compare", 1, MOST_PLAYERS, MOST_PLAYERS)

METHOD = """
- A **round** gives each player one turn. A game's length is the winner's number of turns.
- **Exact** figures come from a Markov chain: we follow the chance of a token being on every
  square, turn by turn. No dice are rolled.
- The **grey bars** are games played with random dice, as a check. They wobble about the line.
- More players mean fewer rounds, because the luckiest of them ends the game, but more **turns**,
  and so a longer evening.
"""


def show() -> None:
    choices.follow(ROUNDS, VIEW, COMPARE)
    page.question("How long does a game take?")
    main, side = st.columns([5, 3], gap="large")
    with main:
        choices.players_control()
    with side:
        choices.board_control()
        choices.rule_controls()
        picture(drawing.draw(choices.board()), "drawing")
    game = choices.game()
    outlook = answers.outlook(game)
    page.answer(
        f"A game on {choices.board_name()} takes **{words.amount(outlook.length.mean)} rounds** on "
        f"average, {words.about(outlook.minutes(choices.PACE.get()))}. "
        f"{sentences.how_unusual(outlook, ROUNDS.get())}",
        sentences.spread(outlook),
        outlook.method.capitalize(),
    )
    with main:
        _distribution(game, outlook)
        _seats(outlook)
    page.method(METHOD)


def _distribution(game: Game, outlook: Outlook) -> None:
    longest = max(100, ROUNDS.get(), min(MOST_ROUNDS, outlook.length.quantile(0.999)))
    st.slider("Our game took this many rounds", 1, longest, **controls.linked(ROUNDS))
    counts = dict.fromkeys([game.players, *sorted(COMPARE.get())])
    outlooks = {
        words.counted(n, "player"): answers.outlook(replace(game, players=n)) for n in counts
    }
    simulated = answers.simulated_rounds(game)
    lengths = {name: each.length for name, each in outlooks.items()}
    charts.show(
        length_chart(lengths, VIEW.get(), simulated, ROUNDS.get()),
        f"The chance of each game length. {sentences.spread(outlook)}",
        "lengths",
    )
    if simulated is not None:
        st.caption(
            f"The grey bars are {simulated.sum():,} simulated {words.players(game.players)} games."
        )
    controls.segments("Show the chance of", VIEWS, **controls.linked(VIEW))
    st.pills(
        "Compare with this many players",
        range(1, MOST_PLAYERS + 1),
        selection_mode="multi",
        **controls.tied("compare", list(COMPARE.get()), lambda picked: COMPARE.set(tuple(picked))),
    )
    rows = (
        (
            name,
            words.amount(each.length.mean),
            words.amount(each.mean_turns),
            words.duration(each.minutes(choices.PACE.get())),
            words.chance(each.length.at_least(ROUNDS.get())),
        )
        for name, each in outlooks.items()
    )
    page.show(
        html.table(
            ("Game", "Rounds", "Turns in all", "Time", f"{ROUNDS.get():,} rounds or more"), rows
        )
    )


def _seats(outlook: Outlook) -> None:
    if len(outlook.seat_wins) > 1:
        page.section("Does going first help?")
        page.show(seat_table(outlook, range(1, len(outlook.seat_wins) + 1)))
