"""The ways for a visitor to give their own games: a file, or pasted text."""

from collections.abc import Callable
from functools import partial
from typing import Any

import streamlit as st

from analytics.errors import InputError
from analytics.files.dates import DateOrderError
from analytics.files.habits import Habits, Reading
from analytics.openings.season import UnsafeChangeError
from analytics.phrases import quoted
from dashboard.openings.state import sources
from dashboard.openings.state.choices import OwnGames
from dashboard.openings.state.sources import Source
from dashboard.openings.state.uploads import LET_GO
from dashboard.state import controls, keys, session
from dashboard.state.actions import Action, QuestionError, Told
from dashboard.ui import page, words

UPLOAD_LABEL = (
    "A spreadsheet, BoardGameArena logs or SuperDuperGames transcripts (one file or a zip, with up "
    f"to {sources.MOST_UPLOADED_GAMES:,} rows or logs)"
)


def show(state: OwnGames) -> None:
    controls.upload(UPLOAD_LABEL, _with_upload)
    inside = page.fold("Or paste logs", "paste")
    if inside.open or controls.has_draft("paste"):
        with inside:
            _paste_form(state)
    keys.question()


def _paste_form(state: OwnGames) -> None:
    """The box is emptied once its games are in use. Text that was refused stays."""
    key = controls.draft_key("paste", state.upload and state.upload.key)
    with st.form("paste", border=False):
        st.text_area("One game’s log, or several one after another", key=key, height=150)
        with st.container(horizontal=True):
            if state.source is state.upload:
                controls.submit("Add to my games", [key], _with_more, type="primary")
                controls.submit("Use only these", [key], _with_pasted)
            else:
                controls.submit("Use these games", [key], _with_pasted, type="primary")


def _with_upload(state: OwnGames, name: str, content: bytes, dates: str = "") -> OwnGames:
    try:
        return _using(state, sources.uploaded(name, content, Reading(Habits(dates))))
    except DateOrderError as doubt:
        raise _which_day(doubt, partial(_with_upload, name=name, content=content)) from None
    except InputError as error:
        raise InputError(f"Your file {quoted(name)} was not used. {error}") from None


def _with_pasted(state: OwnGames, values: list[Any], dates: str = "") -> OwnGames:
    try:
        return _using(state, sources.pasted(values[0] or "", Reading(Habits(dates))))
    except DateOrderError as doubt:
        raise _which_day(doubt, partial(_with_pasted, values=values)) from None


def _with_more(state: OwnGames, values: list[Any], dates: str = "", even_so: bool = False) -> Told:
    held = state.source
    if state.upload and not state.upload.is_held():
        raise InputError(LET_GO)
    usual = Habits(held.load().habits.dates)  # So the visitor is asked only once for these games.
    try:
        more = sources.pasted(values[0] or "", Reading(Habits(dates), usual))
        both = sources.joined(held, more, even_so)
    except DateOrderError as doubt:
        raise _which_day(doubt, partial(_with_more, values=values)) from None
    except UnsafeChangeError as refusal:
        answers: dict[str, Action] = {
            "Add as other games": partial(_with_more, values=values, dates=dates, even_so=True),
            "Use only the pasted games": partial(
                _with_pasted, values=values, dates=more.load().habits.dates
            ),
        }
        evidence = {"What you pasted": refusal.given, "Your earlier games": refusal.kept}
        raise QuestionError(f"{refusal} Nothing has been added.", answers, evidence) from None
    new = both.load().games - held.load().games
    known = more.load().games - new
    report = f"Added {words.counted(new, 'game')}"
    report += f"; you had {known:,} already. That makes {both.load().games:,}." if known else "."
    return Told(_using(state, both), report)


def _which_day(doubt: DateOrderError, again: Callable[..., Any]) -> QuestionError:
    answers = {
        f"{day.day} {day:%B %Y}": partial(again, dates=order)
        for order, day in doubt.choices.items()
    }
    text = f"Which day is {quoted(doubt.day)}? All the dates will be read that way."
    return QuestionError(text, answers, {})


def _using(state: OwnGames, source: Source) -> OwnGames:
    session.screen().visit.keep_file(source.key, source)
    return state.with_upload(source.key)
