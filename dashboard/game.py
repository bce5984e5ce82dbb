"""All that the site and the command line know of a game.

Every command imports these values, so what is slow to import is behind a function that loads it.
Only `pages` loads Streamlit.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

import click

if TYPE_CHECKING:
    from dashboard.card import Card
    from dashboard.listing import Listing
    from dashboard.question import Page, Question
    from dashboard.state.visit import Visit

Questions = Mapping[str, "Question[Any]"]  # By route.
Pages = Sequence["Page"]
Listings = Sequence["Listing[Any]"]


@dataclass(frozen=True, kw_only=True)
class Section:
    """A group in the menu. `routes` gives the title of each; each has a question, and a page.

    A route with no title is in no menu: other pages link to it.
    """

    name: str
    routes: Mapping[str, str]
    questions: Callable[[], Questions]
    pages: Callable[[], Pages]


@dataclass(frozen=True, kw_only=True)
class Game(Section):
    """`things` has a listing for each kind of thing that a visitor can keep.

    Where the pages serve several games, `same_game_at` gives the link to a route that stays with
    the one that a visit shows.
    """

    card: Callable[[], "Card"]
    commands: click.Group
    things: Callable[[], Listings] = tuple
    same_game_at: Callable[[str, "Visit"], str] = lambda route, visit: route

    @property
    def first_route(self) -> str:
        return next(iter(self.routes))
