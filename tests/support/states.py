"""States and visits, without Streamlit."""

from dataclasses import replace
from functools import partial
from urllib.parse import parse_qsl

from dashboard.openings.state import adding
from dashboard.shop.state import box, levels
from dashboard.site.routes import question_at
from dashboard.snakes.state.table import Table
from dashboard.state.actions import Look
from dashboard.state.visit import Visit


def destination(link):
    """A link's kind of state, and its address."""
    route, _, query = link.partition("?")
    return question_at(route).state, parse_qsl(query, keep_blank_values=True)


def opened(link, visit=None):
    visit = visit or Visit()
    visit.arrive(*destination(link))
    return visit


def rule(**changes):
    return lambda state: replace(state, table=replace(state.table, **changes))


def built_in(name):
    return lambda state: Look(state.at(Table(board=name)))


def own_board(thing):
    return lambda state: Look(state.at(Table()), thing.id)


def level(name, things):
    return lambda state: levels.turned_to(state, [name], things)


def squares(*numbers):
    return [lambda state, number=number: state.tapped(number) for number in numbers]


def rolls(*numbers):
    return [lambda state, number=number: state.rolled(number) for number in numbers]


def colours(*names):
    return [partial(box.toggled, colour=name) for name in names]


def games_file(text, name="club.csv"):
    return partial(adding.with_file, name=name, content=text.encode())


def did(visit, *actions):
    """Carry out actions that must succeed, and give the state."""
    for action in actions:
        assert visit.act("control", action), visit.message
    return visit.state


def undone(visit, times=1):
    for _ in range(times):
        assert visit.can_undo
        visit.undo("undo")
    return visit.state
