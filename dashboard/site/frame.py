"""One drawing of a page: its question, its answer, then the rest. A failure is shown here."""

import logging
from contextlib import ExitStack
from typing import Any

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from analytics import InputError
from dashboard.question import Question
from dashboard.server import kernels, pool, storage
from dashboard.server.errors import BusyError, OverBudgetError
from dashboard.site import heading
from dashboard.site.routes import page_for, question_at, tab_title_at
from dashboard.state import messages, ownership, session
from dashboard.state.links import State
from dashboard.ui import html, page, picture, words
from dashboard.ui.answer import Answer, stress_escaped
from db import StoreError

log = logging.getLogger("tabletop-odds")


@st.fragment  # So that a control reruns the page alone, without the navigation.
def redraw(path: str) -> None:
    with ExitStack() as request:
        try:
            _prepare_store()
            request.enter_context(pool.visitor(session.check_is_there, session.show_the_wait))
            state = session.catch_up()
        except Exception as error:
            _fail(_head(path, None), error)
            return
        notes = _head(path, state)
        try:
            _draw(path, state, notes)
        except Exception as error:
            _fail(notes, error)


def _prepare_store() -> None:
    if storage.is_ready():
        kernels.begin()
        return
    bar = st.progress(0.0, "Working out the answers; this happens once.")

    def report(done: int, total: int, what: str) -> None:
        bar.progress(done / total, f"Working out the answers; this happens once. {what}…")

    storage.build(report)
    st.rerun()


def _head(path: str, state: State | None) -> DeltaGenerator:
    """What even a page that fails begins with. Gives the place for notes, below the title."""
    session.publish()
    if state and (thing := session.screen().visit.open_thing):
        state = state.under_name(thing.name)
    st.set_page_config(tab_title_at(path, state))
    tabs = heading.tabs(path, session.screen().visit)
    picture.mount(tabs + heading.draw(path, state), "title")
    return st.container()


def _draw(path: str, state: State, notes: DeltaGenerator) -> None:
    for complaint in session.screen().visit.complaints:
        notes.warning(page.plain(complaint), icon=":material/link_off:")
    for notice in session.screen().visit.notices:
        notes.warning(page.plain(notice), icon=":material/update:")
    with notes:
        ownership.warn_of_any_unkept()
    _answer(question_at(path), state)
    with messages.refusals_here():
        page_for(path).show(state)
    with notes:
        messages.show_by(None)  # If the control that caused it is gone.


def _answer(question: Question[Any], state: State) -> None:
    """Show it. If there is none, the reason is shown, and the controls stay for mending it."""
    if question.answer is None:
        return
    try:
        page.show(html.answer(question.answer(state), is_refusal=False, role="status"))
    except (InputError, OverBudgetError) as refusal:
        if messages.is_new(str(refusal)):
            said = Answer(stress_escaped(str(refusal)))
            page.show(html.answer(said, is_refusal=True, role="status"))


def _fail(notes: DeltaGenerator, error: Exception) -> None:
    if isinstance(error, BusyError):
        message = str(error)
    elif isinstance(error, StoreError):
        log.error(error.in_full())
        message = f"{error} The server's log has the details." if error.detail else str(error)
    else:
        log.error("A page failed", exc_info=error)
        message = "Something went wrong on our side; the server's log has the details."
    notes.error(page.plain(words.without_backticks(message)), icon=":material/error:")
    notes.button("Try again", key="try-again")
