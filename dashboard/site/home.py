"""The home page: the visitor's latest things; then each game's question, answer and picture."""

import importlib

import streamlit as st

from dashboard.site.mine import kinds, rows
from dashboard.site.routes import PURPOSE, ROUTES
from dashboard.state import session
from dashboard.state.links import State, Texts
from dashboard.state.session import page_at
from dashboard.ui import page, picture
from dashboard.ui.html import tag

GAMES = ("snakes", "shop", "openings")  # Each is a route, and a folder with a `card` module.
MOST_LATEST = 3


def show(state: State) -> None:
    with st.container():
        _latest_things()
    page.say(PURPOSE)
    for game, column in zip(GAMES, st.columns(len(GAMES), border=True), strict=True):
        card = importlib.import_module(f"dashboard.{game}.card")
        with column:
            page.show(
                tag("small", ROUTES[game].group, class_="note"),
                tag("h2", card.QUESTION, class_="section", style="margin:0"),
            )
            sentence, drawing = card.answer()
            page.say(sentence)
            picture.mount(tag("div", drawing, class_="thumbnail"), f"card-{game}")
            if hasattr(card, "editions"):
                _editions(game, card.editions(session.things()))
            st.page_link(page_at(game), label=card.INVITATION, icon=":material/arrow_forward:")
    st.page_link(page_at("data"), label="Where each number comes from", icon=":material/table:")


def _latest_things() -> None:
    latest = kinds.listed(session.things())[:MOST_LATEST]
    if not latest:
        return
    picture.mount(rows.latest(latest), "latest")
    st.page_link(page_at("mine"), label="All my things", icon=":material/inventory_2:")


def _editions(route: str, queries: dict[str, Texts]) -> None:
    """A link by name to each of the games that one page serves."""
    with st.container(horizontal=True, gap=None, key="editions"):
        for name, query in queries.items():
            st.page_link(page_at(route), label=name, query_params=query)
