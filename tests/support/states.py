"""States and visits, without Streamlit."""

from dataclasses import replace
from urllib.parse import parse_qsl

from dashboard.site.routes import question_at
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
