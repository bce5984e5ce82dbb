"""A page's question, with the button that shares it."""

from typing import Any

from markupsafe import Markup

from dashboard.question import Question
from dashboard.state import links
from dashboard.state.links import State
from dashboard.ui import html


def draw(question: Question[Any], state: State | None, *, is_live: bool = True) -> Markup:
    """One that is not live only holds the place, and is no heading to a screen reader."""
    title = html.tag("h1" if is_live else "div", question.text, class_="question")
    if state is None:
        return html.tag("header", title)
    share = html.share_button(links.query(state.for_others()), *state.sharing())
    return html.tag("header", title, share)
