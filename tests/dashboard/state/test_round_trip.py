"""Link -> state -> link, for any link at all and for every state that a page's actions reach."""

import ast
from dataclasses import replace
from functools import partial
from urllib.parse import urlencode

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from analytics.openings.club import pack
from dashboard.site.routes import ROUTES, question_at
from dashboard.state import links
from dashboard.state.actions import Keep
from tests.dashboard.test_links import LINKS
from tests.support.processes import ROOT
from tests.support.sample_clubs import CLUB_LINKS, CLUBS, LADDER
from tests.support.states import destination, opened
from tests.support.storage import Browser, Tab

pytestmark = pytest.mark.usefixtures("store")
# Every text that a released link or a club's gives any name, so that most draws make sense.
TEXTS = {}
for link in [*LINKS, *CLUB_LINKS]:
    for name, text in destination(link)[1]:
        TEXTS.setdefault(name, []).append(text)
ANY = st.integers(0, 3).map(str) | st.integers(0, 70).map(str) | st.text(max_size=6)


@st.composite
def addresses(draw, route):
    """With no club: the tests of clubs add one."""
    offered = sorted(links.names(question_at(route).state) - {"club"})
    names = draw(st.lists(st.sampled_from(offered), unique=True, max_size=8))
    known = {name: st.sampled_from(TEXTS.get(name, ["1"])) for name in names}
    return {name: draw(known[name] | known[name] | ANY) for name in names}


@pytest.mark.slow
@pytest.mark.parametrize(
    "route", [route for route in ROUTES if links.names(question_at(route).state)]
)
@settings(max_examples=80)
@given(st.data())
def test_a_state_is_its_link(route, data):
    state = opened(f"{route}?{urlencode(data.draw(addresses(route)))}").state
    again = opened(f"{route}?{links.query(state)}")
    assert (again.state, again.complaints) == (state, [])
    assert links.query(again.state) == links.query(state)


def with_a_club(route, data):
    club = data.draw(st.sampled_from(CLUBS))
    values = data.draw(addresses(route)) | {"club": pack(club)}
    return club, opened(f"{route}?{urlencode(values)}")


@pytest.mark.slow
@settings(max_examples=80)
@given(st.data())
def test_a_ladder_is_its_link(data):
    club, sender = with_a_club("openings-players", data)
    again = opened(f"openings-players?{links.query(sender.state)}")
    assert (again.state, again.state.own, again.complaints) == (sender.state, club, [])
    assert links.query(again.state) == links.query(sender.state)


@pytest.mark.slow
@pytest.mark.parametrize("route", ["openings", "openings-games"])
@settings(max_examples=80)
@given(st.data())
def test_a_clubs_advice_is_its_link_but_for_the_names(route, data):
    club, sender = with_a_club(route, data)
    state, link = sender.state, f"{route}?{links.query(sender.state)}"
    reader = opened(link)
    read = reader.state
    assert (read.own, reader.complaints) == (club.numbered(), [])
    assert replace(read, club=state.club, player=state.player) == state
    numbers = dict(zip(club.for_others().active, read.own.active, strict=True))
    assert read.player == (state.player and numbers[state.player])
    assert opened(f"{route}?{links.query(read)}").state == read
    assert opened(link, sender).state.own == club  # The tab that had the names still has them.


def test_the_tab_that_has_the_names_keeps_the_player_of_its_filter():
    tab = Tab(Browser(), LADDER).do(lambda _: Keep()).go("openings")
    state = tab.do(partial(replace, player="player2")).state
    assert "player2" not in tab.link and tab.reload().state == state


@pytest.mark.parametrize("query", ["player=nobody", "player-number=99"])
def test_a_filter_on_someone_with_no_games_in_the_club_is_named_and_left_out(query):
    visit = opened(f"openings?club={opened(LADDER).state.club}&{query}")
    assert "no games" in visit.complaints[0] and not visit.state.is_filtered


@pytest.mark.parametrize("link", LINKS, ids=lambda link: link[:60])
def test_a_released_link_is_written_as_it_was_read(link):
    given, written = dict(destination(link)[1]), links.shown(opened(link).state)
    assert written.items() - given.items() <= {("puzzle", written.get("puzzle"))}
    kind = destination(link)[0]
    for name in given.keys() - written.keys():  # Only defaults are left out.
        assert links.read(kind, {name: given[name]}, links.Reading()) == kind()


def test_one_module_touches_the_session_and_the_address():
    def touches(file):
        nodes = list(ast.walk(ast.parse(file.read_text(encoding="utf-8"))))
        used = {node.attr for node in nodes if isinstance(node, ast.Attribute)}
        used |= {node.name for node in nodes if isinstance(node, ast.alias)}
        return used & {"session_state", "query_params"}

    files = [file for file in (ROOT / "dashboard").rglob("*.py") if touches(file)]
    assert files == [ROOT / "dashboard" / "state" / "session.py"]
