"""The home page: each game's question, with its live answer and a picture."""

import importlib

import streamlit as st

from dashboard import links, routes
from dashboard.ui import page
from dashboard.ui.html import tag
from dashboard.ui.picture import picture

GAMES = ("snakes", "shop", "openings")  # Each is a route, and a folder with a `card` module.


def show() -> None:
    links.follow()
    page.question("Tabletop Odds")
    page.say("Settle questions about a board game with the true numbers.")
    for game, column in zip(GAMES, st.columns(len(GAMES), border=True), strict=True):
        card = importlib.import_module(f"dashboard.{game}.card")
        with column:
            page.show(
                tag("small", routes.ROUTES[game].group, class_="note"),
                tag("h2", card.QUESTION, class_="section", style="margin:0"),
            )
            sentence, drawing = card.answer()
            page.say(sentence)
            picture(tag("div", drawing, class_="thumbnail"), f"card-{game}")
            st.page_link(
                routes.page_at(game), label=card.INVITATION, icon=":material/arrow_forward:"
            )
    st.page_link(
        routes.page_at("data"), label="Where each number comes from", icon=":material/table:"
    )
