"""The pages, grouped by game. Each is a module with a `show` function, imported when first seen."""

from typing import NamedTuple

import streamlit as st
from streamlit.navigation.page import StreamlitPage

from dashboard.redraw import redraw


class Route(NamedTuple):
    group: str
    title: str
    module: str


ROUTES = {
    "": Route("", "Home", "home"),
    "snakes": Route("Snakes and ladders", "How long is a game?", "snakes.length_page"),
    "snakes-games": Route("Snakes and ladders", "Shortest and longest", "snakes.games_page"),
    "snakes-board": Route("Snakes and ladders", "Change the board", "snakes.board_page"),
    "snakes-live": Route("Snakes and ladders", "Who is winning?", "snakes.live_page"),
    "shop": Route("Purble Shop", "Solver", "shop.solver_page"),
    "shop-play": Route("Purble Shop", "Play, with a coach", "shop.play_page"),
    "shop-strategies": Route("Purble Shop", "Strategies", "shop.strategies_page"),
    "shop-matrices": Route("Purble Shop", "Lookup matrices", "shop.matrices_page"),
    "openings": Route("Homeworlds", "Openings", "openings.advice_page"),
    "openings-games": Route("Homeworlds", "Your own games", "openings.games_page"),
    "data": Route("About", "Data and downloads", "data_page"),
}


def page_at(path: str) -> StreamlitPage:
    route = ROUTES[path]

    def show() -> None:
        redraw(route.module)

    return st.Page(show, title=route.title, url_path=path or "home", default=not path)


def navigation() -> StreamlitPage:
    groups: dict[str, list[StreamlitPage]] = {}
    for path, route in ROUTES.items():
        groups.setdefault(route.group, []).append(page_at(path))
    return st.navigation(groups, position="top", expanded=True)
