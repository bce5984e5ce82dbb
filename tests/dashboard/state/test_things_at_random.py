"""The rules of things and views hold for any sequence of steps, in any number of tabs."""

import datetime
import random
from dataclasses import replace
from functools import partial

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from analytics.shop.rules import PLAYED_LEVELS
from dashboard.openings.state import editing
from dashboard.openings.state.clubs import CLUB
from dashboard.snakes.state.table import BOARD
from dashboard.state import links
from dashboard.state.actions import Keep
from tests.dashboard.test_links import LINKS
from tests.support.sample_clubs import CLUB_LINKS
from tests.support.states import (
    built_in,
    colours,
    games_file,
    level,
    own_board,
    rolls,
    rule,
    squares,
)
from tests.support.storage import Browser, Tab

pytestmark = pytest.mark.usefixtures("store")
KEEPING = ("snakes", "snakes-enter", "snakes-board", "snakes-live", "shop", "shop-play")
ROUTES = (*KEEPING, "snakes-games", "shop-strategies", "mine", "")
FRIENDS = [link for link in LINKS if link.partition("?")[0] in KEEPING]
CLUB_ROUTES = ("openings-players", "openings-games", "openings", "mine", "")
CLUB_FRIENDS = [*CLUB_LINKS, "openings?data=league", "openings-games?data=none"]
PLAYERS = [f"player{number}" for number in range(1, 6)]
TODAY = datetime.date(2026, 3, 6)
SEEDS = st.integers(0, 10**6)


class Visitor:
    """Each step is taken in any of their tabs, which hear of the others only now and then."""

    routes, friends = ROUTES, FRIENDS

    def __init__(self, seed):
        self.pick, self.browser = random.Random(seed), Browser()
        self.tabs, self.addresses = [Tab(self.browser, self.routes[0])], [self.routes[0]]

    def any_tab(self):
        tab = self.pick.choice(self.tabs)
        self.addresses.append(tab.link)
        return tab

    def look(self, tab):
        pick = self.pick
        steps = [
            lambda: tab.go(pick.choice(self.friends)),
            lambda: tab.go(pick.choice(self.addresses)),  # Back, or a bookmark.
            lambda: tab.go(pick.choice(self.routes)),
            lambda: self.tabs.append(Tab(self.browser, pick.choice(self.addresses))),
            tab.reload,
            tab.wake,
            tab.sync,
            *(partial(tab.tries, each) for each in self._looks(tab)),
        ]
        pick.choice(steps)()

    def edit(self, tab):
        if edits := self._edits(tab):
            for action in self.pick.choice(edits):
                tab.tries(action)

    def _looks(self, tab):
        pick, things = self.pick, tab.visit.things
        if tab.route.startswith("shop"):
            return [level(pick.choice(list(PLAYED_LEVELS)), things)] * 3
        if not tab.route.startswith("snakes"):
            return []
        views = {"snakes": {"rounds": 9}, "snakes-board": {"map": "left"}}.get(tab.route, {})
        own = map(own_board, things.of_kind(BOARD)[:3])
        return [built_in(pick.choice(["family", "classic"])), partial(replace, **views), *own]

    def _edits(self, tab):
        pick = self.pick
        rules = [rule(players=pick.randint(1, 4))], [rule(pace=pick.randint(5, 60))]
        jump = squares(*pick.sample(range(2, 30), 2))
        swap = colours(pick.choice(["black", "white"]), pick.choice(["red", "blue"]))
        swaps = [swap] if tab.route.startswith("shop") and tab.state.kit.has_box else []
        keep = [lambda _: Keep()]
        return {
            "snakes": [*rules, keep],
            "snakes-enter": [[lambda state: state.blank(30)], jump, jump],
            "snakes-board": [*rules, jump],
            "snakes-live": [rolls(pick.randint(1, 6)), rolls(1), keep],
            "shop": [[lambda state: replace(state, guess=pick.randrange(9))], *swaps],
            "shop-play": [[lambda state: state.wearing(pick.randrange(9)).guessed()], *swaps],
            "shop-strategies": swaps,
        }.get(tab.route)


class Organiser(Visitor):
    """They keep clubs, and open the links of other clubs."""

    routes, friends = CLUB_ROUTES, CLUB_FRIENDS

    def _looks(self, tab):
        if not tab.route.startswith("openings"):
            return []
        kind, things = type(tab.state), tab.visit.things.of_kind(CLUB)
        view = {"who" if tab.route == "openings-players" else "player": self.pick.choice(PLAYERS)}
        other = partial(kind.with_data, key=self.pick.choice(["none", "bga"]))
        own = (partial(kind.with_thing, thing_id=thing.id) for thing in things[:3])
        return [other, partial(replace, **view), partial(replace, min_turns=12), *own]

    def _edits(self, tab):
        if not tab.route.startswith("openings"):
            return None
        one, other = self.pick.sample(PLAYERS, 2)
        day = TODAY - datetime.timedelta(self.pick.randrange(300))
        file = games_file(f"date,p1,p2,first,second,result\n{day},{one},{other},SM,LL,1\n")
        has_a_file = self.pick.random() < 0.2  # Reading and comparing one is slow.
        files = [[file]] if has_a_file else []
        keep = [[lambda _: Keep()]] if tab.state.club else []
        if tab.route == "openings-players":
            return [*files, *keep, *self._in_the_form(tab.state.own, one, other)]
        return [*files, *keep] if tab.route == "openings-games" else keep

    def _in_the_form(self, club, one, other):
        picks = [partial(editing.with_player, typed=name) for name in (one, other)]
        result = partial(editing.with_result, wins=self.pick.choice([0, 0.5, 1]), today=TODAY)
        edits = [picks, [*picks, result], [partial(editing.renamed, name=one, typed=other)]]
        if club.games:
            place = self.pick.randrange(len(club.games))
            mend = partial(editing.mending, place=place)
            edits += [[mend], [mend, result], [partial(editing.without_game, place=place)]]
        return edits


def in_a_link(state):
    """But for a club's key, which is another for those who have its players only by number."""
    texts = links.shown(state)
    return texts | {"data": "its key"} if "club" in texts else texts


for_each_visitor = pytest.mark.parametrize("kind", [Visitor, Organiser])


@pytest.mark.slow
@for_each_visitor
@settings(max_examples=40)
@given(SEEDS)
def test_no_sequence_of_looks_in_any_number_of_tabs_changes_any_thing(kind, seed):
    visitor = kind(seed)
    for _ in range(25):
        visitor.look(tab := visitor.any_tab())
        visitor.edit(tab)
    before = Tab(visitor.browser, "mine").browser.things  # Any stale edit has become a copy.
    stored = dict(visitor.browser.stored)
    for _ in range(60):
        visitor.look(visitor.any_tab())
        assert (visitor.browser.things, visitor.browser.stored) == (before, stored)
    assert len(before)


@pytest.mark.slow
@for_each_visitor
@settings(max_examples=60)
@given(SEEDS)
def test_an_edit_or_an_undo_takes_away_only_what_its_tab_has_open(kind, seed):
    """A revision that the tab has not seen stays, even of that thing. A swap also edits a box."""
    visitor = kind(seed)
    for _ in range(80):
        visitor.look(tab := visitor.any_tab())
        before, seen, opened = visitor.browser.things, tab.visit.things, tab.visit.open_thing
        is_undo = visitor.pick.random() < 0.25
        tab.undo() if is_undo else visitor.edit(tab)
        left = {thing.revision for thing in visitor.browser.things}
        for gone in (thing for thing in before if thing.revision not in left):
            assert gone.revision in {thing.revision for thing in seen}
            assert gone.kind == "box" or gone.revision == opened.revision


@pytest.mark.slow
@for_each_visitor
@settings(max_examples=30)
@given(SEEDS)
def test_an_address_shows_a_friend_what_the_sender_saw_and_a_reload_changes_nothing(kind, seed):
    visitor = kind(seed)
    for _ in range(40):
        visitor.look(tab := visitor.any_tab())
        visitor.edit(tab)
        state, thing = tab.sync().state, tab.visit.open_thing
        assert in_a_link(Tab(Browser(), tab.link).state) == in_a_link(state)
        if not (tab.visit.address or tab.visit.view.values):
            continue  # With no query and no view, a reload opens whatever was last edited.
        assert links.shown(tab.reload().state) == links.shown(state)
        assert tab.visit.open_thing == thing
