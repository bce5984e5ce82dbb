"""Choosing the game, its level, and the colours in the player's box."""

from collections.abc import Callable, Collection
from dataclasses import replace
from functools import partial

import streamlit as st

from analytics.shop.editions import CUSTOM
from dashboard.shop.figures import keypads
from dashboard.shop.state import box, levels
from dashboard.shop.state.colours import BOX_COLOURS
from dashboard.shop.state.kit import Kit
from dashboard.shop.state.play import Play
from dashboard.shop.state.solver import Solver
from dashboard.shop.state.strategies import Strategies
from dashboard.state import controls, keys, links, ownership, session
from dashboard.state.actions import Action, Keys, Look
from dashboard.state.session import page_at
from dashboard.ui import html, page

PAGES = {Solver: "shop", Play: "shop-play", Strategies: "shop-strategies"}


def game_and_level(level: str, offered: Collection[str]) -> None:
    """For a state that has `with_level`. The level is asked only of a game that has several."""
    games = {game: game for game in levels.GAMES if levels.of_game(game, offered)}
    hidden = {"label_visibility": "collapsed"}
    with st.container(horizontal=True, key="games", gap="xsmall"):
        controls.segments(
            "Game", games, levels.game_at(level), partial(_to_game, offered), **hidden
        )
        if len(labels := levels.labels(level, offered)) > 1:
            controls.menu("Level", labels, level, _to_level, **hidden)


def _to_game(offered: Collection[str], state: links.State, game: str) -> Look:
    return levels.turned_to(state, levels.of_game(game, offered), session.things())


def _to_level(state: links.State, level: str) -> Look:
    return levels.turned_to(state, [level], session.things())


def no_leading_zero(leading_zero: bool) -> None:
    """For a state that has the field `leading_zero`."""
    controls.toggle(
        "No leading zero", not leading_zero, lambda state, on: replace(state, leading_zero=not on)
    )


def afresh(action: Callable[..., Solver | Play]) -> Action:
    """An action that begins another game, which is then played with the visitor's own colours."""
    return lambda state: action(state).as_own(session.things())


def whose_game(state: Solver | Play) -> None:
    """What this game is kept as; and the way back to the visitor's own, if this is another."""
    own = levels.turned_to(state, [state.level], session.things())
    thing = session.things().get(own.thing)
    is_another = thing is not None and thing != session.screen().visit.open_thing
    back = keys.Button("Back to my latest game", lambda _: own)
    ownership.status(*([back] if is_another else []))


def own_box(state: Solver | Play | Strategies) -> None:
    kit = state.kit
    if not kit.has_box:
        return
    inside = page.fold("The colours in your box", "box")
    if not inside.open:
        return
    ticked = box.ticked(kit, state.swapping)
    drawn = html.stack(keypads.box(ticked), html.paragraph(_what_next(kit, len(ticked))))
    taps = {name: partial(box.toggled, colour=name) for name in BOX_COLOURS}
    with inside:
        keys.picture("box", drawn, Keys(taps, rests_on=lambda state: state.level))
        if kit.box and kit.level != CUSTOM:
            _to_other_pages(state)


def _what_next(kit: Kit, ticked: int) -> str:
    wanted = kit.game.colours
    if ticked == wanted:
        return f"This game takes {wanted} colours. To swap one, tap it and then another."
    remedy = f"Take out {ticked - wanted}" if ticked > wanted else f"Choose {wanted - ticked} more"
    return f"**{remedy}**, to make {wanted}. Until then the game keeps its colours."


def _to_other_pages(state: Solver | Play | Strategies) -> None:
    with st.container(horizontal=True, gap="small", vertical_alignment="center"):
        st.html(html.note("With these colours:"), width="content")
        for kind, route in PAGES.items():
            if kind is not type(state):
                query = links.signed(links.shown(kind(level=state.level, box=state.box)))
                st.page_link(page_at(route), query_params=query)
