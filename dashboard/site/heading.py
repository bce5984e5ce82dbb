"""A page's tabs, game and question, with the button that shares it."""

from markupsafe import Markup

from dashboard.site.routes import ROUTES, game_at, question_at
from dashboard.state import links
from dashboard.state.links import State
from dashboard.state.visit import Visit
from dashboard.ui import html


def tabs(path: str, visit: Visit) -> Markup:
    """Links to the game's other pages. A route with no title is under the tab before it."""
    game = ROUTES[path].game
    if game is None:
        return Markup()
    titled = {route: title for route, title in game.routes.items() if title}
    routes = list(game.routes)
    *_, current = (route for route in routes[: routes.index(path) + 1] if route in titled)

    def tab(route: str, title: str) -> Markup:
        if route == current:
            return html.tag("b", title, aria_current="page")
        return html.tag("a", title, href=game.same_game_at(route, visit), data_within="")

    return html.tag("nav", *map(tab, titled, titled.values()), class_="tabs", aria_label=game.name)


def draw(path: str, state: State | None, *, is_live: bool = True) -> Markup:
    """One that is not live only holds the place, and is no heading to a screen reader."""
    game = game_at(path, state)
    question = html.tag("h1" if is_live else "div", question_at(path).text, class_="question")
    title = html.tag("hgroup", html.tag("p", game, class_="game") if game else "", question)
    if state is None:
        return html.tag("header", title)
    share = html.share_button(links.query(state.for_others()), *state.sharing())
    return html.tag("header", title, share)
