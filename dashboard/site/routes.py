"""Every page, by its path, in the order of the menu."""

from typing import Any, NamedTuple

from dashboard.game import Game, Section
from dashboard.games import GAMES
from dashboard.question import Page, Question
from dashboard.site.sections import ABOUT, FRONT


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


def page_for(path: str) -> Page:
    """Unlike a question, it needs Streamlit."""
    question = question_at(path)
    return next(page for page in ROUTES[path].section.pages() if page.question is question)
