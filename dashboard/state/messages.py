"""The one channel from an action to the page. Nothing is said twice in one drawing."""

from collections.abc import Iterator
from contextlib import contextmanager

import streamlit as st

from analytics import InputError
from dashboard.server.errors import OverBudgetError
from dashboard.state import session
from dashboard.ui import html
from dashboard.ui.page import plain


def show_by(control: str | None) -> None:
    """Show the last action's message if this control caused it; with None, whichever did."""
    message = session.screen().visit.message
    if not message or message.question:  # `keys.question` shows that, with its answers.
        return
    if control in (None, message.control) and is_new(message.text):
        place = st.container(key="message")  # The stylesheet holds it in view.
        (place.warning if message.is_warning else place.success)(plain(message.text))
        if message.notes:
            place.html(html.table(["Notes"], zip(message.notes)))


def take_report(*controls: str) -> str:
    """Any good news from these controls, for a page that has its own place for it."""
    message = session.screen().visit.message
    if not message or message.is_warning or message.control not in controls:
        return ""
    return message.text if is_new(message.text) else ""


@contextmanager
def refusals_here() -> Iterator[None]:
    """If this part of the page cannot be made, say why in its place, and go on with the rest."""
    try:
        yield
    except (InputError, OverBudgetError) as refusal:
        if is_new(str(refusal)):
            st.warning(plain(str(refusal)))


def is_new(text: str) -> bool:
    """Whether this is yet to be said, which the caller must then do."""
    said = session.said()
    was_said = text in said
    said.add(text)
    return not was_said
