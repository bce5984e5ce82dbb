"""/openings-games: what do my own games say?"""

from functools import partial

import streamlit as st

from dashboard.openings.answers.study import Study
from dashboard.openings.pages import (
    choice_controls,
    explorer,
    linked_club,
    own_games,
    public_record,
    skill_view,
    totals_editor,
)
from dashboard.openings.state.choices import OwnGames
from dashboard.openings.state.chosen_games import ChosenGames
from dashboard.openings.state.players import ROUTE
from dashboard.openings.state.sources import LEAGUE, NO_GAMES
from dashboard.state import actions, controls, keys, links, messages
from dashboard.ui import page


def show(state: OwnGames) -> None:
    """The advice is on the left, so that on a phone its keys come straight after the answer."""
    left, right = st.columns([4, 3], gap="large")
    with right:
        _files(state)
    if state.is_empty:
        with left:
            page.show(public_record.draw())
        with right:
            _other_ways_to_begin(state)
            linked_club.show(state)
            choice_controls.menu(state)
            totals_editor.show(None)
        return
    with left:
        choice_controls.seat_and_undo(state)
    with right:
        linked_club.show(state)
        choice_controls.games(state)
        choice_controls.model(state)
        study = Study.of(state)
        if study.source.key != LEAGUE:  # Its totals, once edited, would pass for real ones.
            totals_editor.show(study.games.counts)
    with left:
        explorer.show(study)
    with right:
        if "skill" in state.models:
            with messages.refusals_here():
                skill_view.show(study)
        _onwards(study)


def _files(state: OwnGames) -> None:
    own_games.upload(state)
    inside = page.fold("Paste a game’s log", own_games.PASTE)
    if inside.open or controls.has_draft(own_games.PASTE):
        with inside:
            own_games.paste(state)
    keys.question()
    with st.container(horizontal=True):
        own_games.template()
        own_games.download(state)


def _other_ways_to_begin(state: OwnGames) -> None:
    new_or_open = links.shown(state) if state.club else {"data": NO_GAMES}
    choice_controls.link(ROUTE, "Enter games one by one", _of_the_games(new_or_open))
    example = keys.Button("Try a simulated league", partial(OwnGames.with_data, key=LEAGUE))
    keys.row("begin", example, keys.undo_button(), rests_on=actions.nothing)


def _onwards(study: Study) -> None:
    texts = links.shown(study.state)
    choice_controls.link("openings", "Heatmaps and more for these games", texts)
    if study.games.has("first_player"):
        choice_controls.link(ROUTE, "Who is strongest in these games", _of_the_games(texts))


def _of_the_games(texts: links.Texts) -> links.Texts:
    return {name: text for name, text in texts.items() if name in links.names(ChosenGames)}
