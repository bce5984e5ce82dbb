"""The way from one guessing game's page to another, for the same game."""

from collections.abc import Collection

from analytics.shop.rules import PLAYED_LEVELS, SMALL_LEVELS
from dashboard.shop.state import levels
from dashboard.shop.state.matrices import Matrices
from dashboard.shop.state.play import Play
from dashboard.shop.state.solver import Solver
from dashboard.shop.state.strategies import Strategies
from dashboard.state import links
from dashboard.state.visit import Visit

AtALevel = Solver | Play | Strategies | Matrices
PAGES: dict[str, tuple[type[AtALevel], Collection[str]]] = {
    "shop": (Solver, PLAYED_LEVELS),
    "shop-play": (Play, PLAYED_LEVELS),
    "shop-strategies": (Strategies, PLAYED_LEVELS),
    "shop-matrices": (Matrices, SMALL_LEVELS),
}


def link(route: str, visit: Visit) -> str:
    """With no query, a page shows what it had before. That serves if it was at this level."""
    if route not in PAGES or not isinstance(visit.state, AtALevel):
        return route
    kind, offered = PAGES[route]
    level, before = _nearest(visit.state.level, offered), visit.view_of(kind)
    if level is None or (before and before.get("level", kind.level) == level):
        return route
    state, thing_id = levels.turned_to(kind(), [level], visit.things)
    return links.to_thing(route, state.as_own(visit.things), thing_id)


def _nearest(level: str, offered: Collection[str]) -> str | None:
    """That level, or else the usual one of its game, if the page has either."""
    if level in offered:
        return level
    game = levels.game_at(level)
    return next(reversed(levels.of_game(game, offered)), None) if game else None
