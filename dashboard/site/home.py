"""The home page: the visitor's latest things; then each game's question, answer and picture."""

import streamlit as st

from dashboard.game import Game
from dashboard.games import GAMES
from dashboard.site.brand import PURPOSE
from dashboard.site.mine import listings, rows
from dashboard.state import session
from dashboard.state.links import State, Texts
from dashboard.state.session import page_at
from dashboard.ui import page, picture
from dashboard.ui.html import tag

MOST_LATEST = 3


def show(state: State) -> None:
    with st.container():
        _latest_things()
    page.say(PURPOSE)
    for game, column in zip(GAMES, st.columns(len(GAMES), border=True), strict=True):
        with column:
            _card(game)
    st.page_link(page_at("data"), label="Where each number comes from", icon=":material/table:")


def _latest_things() -> None:
    latest = listings.listed(session.things())[:MOST_LATEST]
    if not latest:
        return
    picture.mount(rows.latest(latest), "latest")
    st.page_link(page_at("mine"), label="All my things", icon=":material/inventory_2:")


def _card(game: Game) -> None:
    card, route = game.card(), game.first_route
    page.show(
        tag("small", game.name, class_="note"),
        tag("h2", card.question, class_="section", style="margin:0"),
    )
    sentence, drawing = card.answer()
    page.say(sentence)
    picture.mount(tag("div", drawing, class_="thumbnail"), f"card-{route}")
    if card.editions:
        _editions(route, card.editions(session.things()))
    for to, label in {route: card.invitation, **card.also}.items():
        st.page_link(page_at(to), label=label, icon=":material/arrow_forward:")


def _editions(route: str, queries: dict[str, Texts]) -> None:
    """A link by name to each of the games that one page serves."""
    with st.container(horizontal=True, gap=None, key="editions"):
        for name, query in queries.items():
            st.page_link(page_at(route), label=name, query_params=query)
