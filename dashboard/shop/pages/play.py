"""/shop-play: how well do I play?"""

from functools import partial

import streamlit as st

from analytics.shop import LEVELS, solver
from dashboard.shop.answers import results, sentences
from dashboard.shop.figures import pegs, saved, scenes, tables
from dashboard.shop.pages import coach, colour_keys
from dashboard.shop.pages.colour_keys import TURN
from dashboard.shop.state.play import Play
from dashboard.state import controls, keys, links
from dashboard.ui import html, page, picture, words


def show(state: Play) -> None:
    played = state.played
    left, right = st.columns(2, gap="large")
    with right:
        with st.container():
            if played.clues:
                page.show(tables.clues_played(state.game, played.clues))
        _game_controls(state)
    with left:
        (_ending if played.is_over else _turn)(state)
        page.save({"This game": partial(saved.outfit, state)})


def _ending(state: Play) -> None:
    picture.mount(scenes.outfit(state), "character")
    if state.played.clues:
        coach.show(state.game, state.played.clues)


def _turn(state: Play) -> None:
    game = state.game
    advice = results.advice(game, state.played.clues) if state.hints else None
    chances = solver.colour_chances(game, advice.candidates) if advice else None
    colour_keys.show(game, state.worn, chances, Play.recoloured, scenes.outfit(state))
    with st.container(horizontal=True, vertical_alignment="center"):
        keys.row("check", keys.Button("Check", Play.guessed, is_primary=True), rests_on=TURN)
        controls.toggle("Hints", state.hints, links.setting("hints"))
        if advice and advice.guess is not None:
            wear = keys.Button("Wear the hint", partial(Play.wearing, code=advice.guess))
            keys.row("hint", wear, rests_on=TURN)
    if advice and advice.guess is not None:
        page.say(
            f"{words.counted(len(advice.candidates), 'code')} left. Try "
            f"**{pegs.in_words(game, advice.guess)}**. {sentences.reasons(game, advice)}"
        )


def _game_controls(state: Play) -> None:
    is_over = state.played.is_over
    controls.segments("Level", list(LEVELS), state.level, Play.with_level)
    keys.row(
        "game",
        keys.undo_button(),
        keys.Button("New game", Play.new_game, is_primary=is_over),
        keys.Button("Give up", None if is_over else Play.given_up),
        rests_on=lambda state: state.puzzle,
    )
    about = html.note("That link has your guesses. “Challenge a friend” leaves them out.")
    picture.mount(html.stack(html.share_button(links.query(state)), about), "own-link")
