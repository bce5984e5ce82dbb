"""Why the board plays as it does: what each jump is worth, and where tokens are."""

import streamlit as st
from markupsafe import Markup

from analytics.errors import listed
from analytics.snakes import insight
from analytics.snakes.rules import Game
from dashboard import links, words
from dashboard.snakes import answers, drawing
from dashboard.ui import controls, html, page

VIEWS = {"board": "Edit", "tokens": "Where tokens are", "left": "Rounds left"}
VIEW = links.choice("map", "board", VIEWS)
AFTER = links.whole("after", 5, 1, 100)


def heat_map(game: Game) -> Markup:
    """The chosen map, after its own control and caption."""
    apart = " Knock-off is left out." if game.is_coupled else ""
    if VIEW.get() == "left":
        st.caption(
            f"The rounds that a lone token needs, on average, after landing on each square.{apart}"
        )
        return drawing.heat(game.board, insight.rounds_left(game), _short)
    st.slider("After round", 1, 100, **controls.linked(AFTER))
    st.caption(f"The chance that a token is on each square.{apart}")
    return drawing.heat(game.board, insight.token_after(game, AFTER.get()), words.percent)


def _short(rounds: float) -> str:
    return (
        words.amount(rounds)
        if rounds < 1000
        else f"{rounds:.0e}".replace("e+0", "e").replace("+", "")
    )


def worths(game: Game) -> None:
    found = sorted(answers.worths(game), key=lambda worth: worth.rounds or 0)
    odd = [
        f"{w.jump} {'lengthens' if w.jump.kind == 'ladder' else 'shortens'}"
        for w in found
        if w.is_surprise
    ]
    page.say(
        (
            f"**Surprise:** {listed(odd[:4])} the game."
            if odd
            else "Here no ladder lengthens the game."
        )
        + (" These figures leave out knock-off." if game.is_coupled else "")
    )
    rows = (
        (
            f"{w.jump.kind.capitalize()} {w.jump.start} → {w.jump.end}".replace(
                " ", "\N{NO-BREAK SPACE}"
            ),
            "No end without it" if w.rounds is None else _signed(w.rounds),
            f"{w.taken:.2f}" if w.taken < 100 else words.amount(w.taken),
        )
        for w in found
    )
    headings = ("Jump", "Rounds it adds to a game", "Times taken in a game")
    page.show(html.table(headings, rows, (worth.is_surprise for worth in found)))


def _signed(rounds: float) -> str:
    size = f"{abs(rounds):.2f}" if abs(rounds) < 100 else words.amount(abs(rounds))
    return ("−" if rounds < 0 else "+") + size
