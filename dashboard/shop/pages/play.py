"""/shop-play: how well do I play?"""

from functools import partial

import streamlit as st

from analytics.shop.advice import Advice
from analytics.shop.rules import PLAYED_LEVELS
from dashboard.pictures import on_page
from dashboard.shop import results
from dashboard.shop.answers import sentences
from dashboard.shop.figures import games, tables
from dashboard.shop.pages import colour_keys, kit_controls, review
from dashboard.shop.pages.colour_keys import TURN
from dashboard.shop.state.play import Play
from dashboard.state import controls, keys, links, messages
from dashboard.ui import html, page, picture


def show(state: Play) -> None:
    played = state.played
    kit_controls.game_and_level(state.level, PLAYED_LEVELS)
    left, right = st.columns(2, gap="large")
    with right:
        with st.container():
            if played.clues:
                page.show(tables.clues_played(state.kit, played.clues))
        _game_controls(state)
    with left:
        with messages.refusals_here():
            if played.is_over:
                _ending(state)
            else:
                _turn(state)
        on_page.save({"This game": partial(games.outfit, state)})


def _ending(state: Play) -> None:
    picture.mount(games.worn(state), "character")
    if state.played.clues:
        review.show(state.kit, state.played.clues, hinted=state.hinted)


def _turn(state: Play) -> None:
    kit = state.kit
    advice = results.advice(state.game, state.played.clues) if state.hints else None
    colour_keys.show(kit, state.worn, advice, Play.recoloured, games.worn(state))
    with st.container(horizontal=True, vertical_alignment="center"):
        check = partial(Play.guessed, hint=advice.guess if advice else None)
        keys.row("check", keys.Button("Check", check, is_primary=True), rests_on=TURN)
        controls.toggle("Hints", state.hints, links.setting("hints"))
        if advice and advice.guess is not None:
            label = "Wear the hint" if kit.has_character else "Use the hint"
            wear = keys.Button(label, partial(Play.wearing, code=advice.guess))
            keys.row("hint", wear, rests_on=TURN)
    if advice:
        page.say(_hint(state, advice))
        colour_keys.chances(kit, state.worn, advice)


def _hint(state: Play, advice: Advice) -> str:
    assert advice.guess is not None  # The secret always fits.
    doubt = "" if advice.proven else f" ({sentences.standing(advice).lower()})"
    tries_left = state.played.tries_left
    is_at_risk = sentences.could_run_out(tries_left, advice.most)  # Else the answer has the tries.
    reasons = sentences.in_brief(state.kit.edition, advice, tries_left if is_at_risk else None)
    return f"Try **{state.kit.in_words(advice.guess)}**{doubt}. {reasons}"


def _game_controls(state: Play) -> None:
    is_over = state.played.is_over
    keys.row(
        "game",
        keys.undo_button(),
        keys.Button("New game", kit_controls.afresh(Play.new_game), is_primary=is_over),
        keys.Button("Give up", None if is_over else Play.given_up),
        rests_on=lambda state: state.puzzle,
    )
    kit_controls.whose_game(state)
    kit_controls.own_box(state)
    shown = "this game and its secret" if is_over else "this game as it stands"
    about = html.note(f"That link shows {shown}. “Challenge a friend” starts it afresh.")
    picture.mount(html.stack(html.share_button(links.query(state)), about), "own-link")
