"""A visitor's games as files: those that they add, by upload or paste, and the club's own."""

from functools import partial

import streamlit as st

from analytics.openings import reading
from analytics.phrases import quoted
from dashboard.openings.state import adding, sources
from dashboard.openings.state.chosen_games import ChosenGames
from dashboard.openings.state.players import CLUB_FILE
from dashboard.state import controls, session
from dashboard.state.things import LONGEST_NAME
from dashboard.ui import page

KINDS = "a spreadsheet, or logs from BoardGameArena or SuperDuperGames (one file, or a zip)"
HOW_TO_COPY = "On BoardGameArena, open a finished game’s log and copy it all."
PASTE = "paste"
CONTROLS = UPLOAD, ADD, USE = "Games file", "Add to my games", "Use these games"


def upload(state: ChosenGames) -> None:
    thing = session.screen().visit.open_thing
    club = quoted(thing.name, LONGEST_NAME) if thing else "a copy of this club"
    lead = f"Add to {club}:" if state.club else "Start a club from"
    controls.upload(UPLOAD, adding.with_file, page.plain(f"{lead} {KINDS}"))


def paste(state: ChosenGames) -> None:
    """The box is emptied once its games have changed the club. Text that was refused stays."""
    key = controls.draft_key(PASTE, state.club)
    with st.form(PASTE, border=False):
        label = "One game’s log, or several one after another"
        st.text_area(label, key=key, height=150, placeholder=HOW_TO_COPY)
        controls.submit(
            ADD if state.club else USE,
            [key],
            lambda state, values: adding.with_pasted(state, values[0] or ""),
            type="primary",
        )


def template() -> None:
    page.download("Spreadsheet template", lambda: reading.TEMPLATE, "games.csv")


def download(state: ChosenGames) -> None:
    if state.own.games:
        page.download("Download these games", partial(sources.as_csv, state.source), CLUB_FILE)
