"""Every page, by its path, in the order of the menu."""

from typing import Any, NamedTuple

from dashboard.game import Game, Section
from dashboard.games import GAMES
from dashboard.question import Page, Question
from dashboard.site.brand import NAME
from dashboard.site.sections import ABOUT, FRONT
from dashboard.state.links import State


class Route(NamedTuple):
    title: str
    section: Section

    @property
    def group(self) -> str:
        """Its heading in the menu, if it is under one."""
        return self.section.name

    @property
    def game(self) -> Game | None:
        return self.section if isinstance(self.section, Game) else None


ROUTES = {
    path: Route(title, section)
    for section in (FRONT, *GAMES, ABOUT)
    for path, title in section.routes.items()
}


def question_at(path: str) -> Question[Any]:
    return ROUTES[path].section.questions()[path]


def game_at(path: str, state: State | None) -> str:
    """The name of the game that the page is about, if any."""
    game, name_of = ROUTES[path].game, question_at(path).game
    if state and name_of:
        return name_of(state)
    return game.name if game else ""


def title_at(path: str, state: State | None) -> str:
    """For a link's preview. The game comes first, as a long title is cut short."""
    return ": ".join(filter(None, [game_at(path, state), question_at(path).text]))


def tab_title_at(path: str, state: State | None) -> str:
    return f"{title_at(path, state)} · {NAME}" if path else NAME


def page_for(path: str) -> Page:
    """Unlike a question, it needs Streamlit."""
    question = question_at(path)
    return next(page for page in ROUTES[path].section.pages() if page.question is question)
