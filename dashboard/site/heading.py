"""A page's game and question, with the button that shares it."""

from markupsafe import Markup

from dashboard.site.routes import game_at, question_at
from dashboard.state import links
from dashboard.state.links import State
from dashboard.ui import html


def draw(path: str, state: State | None, *, is_live: bool = True) -> Markup:
    """One that is not live only holds the place, and is no heading to a screen reader."""
    game = game_at(path, state)
    question = html.tag("h1" if is_live else "div", question_at(path).text, class_="question")
    title = html.tag("hgroup", html.tag("p", game, class_="game") if game else "", question)
    if state is None:
        return html.tag("header", title)
    share = html.share_button(links.query(state.for_others()), *state.sharing())
    return html.tag("header", title, share)
