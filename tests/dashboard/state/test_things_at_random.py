"""The rules of things and views hold for any sequence of steps, in any number of tabs."""

import random
from dataclasses import replace
from functools import partial

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from analytics.shop import LEVELS
from dashboard.snakes.state.table import BOARD
from dashboard.state import links
from dashboard.state.actions import Keep
from tests.dashboard.test_links import LINKS
from tests.support.states import built_in, colours, level, own_board, rolls, rule, squares
from tests.support.storage import Browser, Tab

pytestmark = pytest.mark.usefixtures("store")
KEEPING = ("snakes", "snakes-enter", "snakes-board", "snakes-live", "shop", "shop-play")
ROUTES = (*KEEPING, "snakes-games", "shop-strategies", "mine", "")
FRIENDS = [link for link in LINKS if link.partition("?")[0] in KEEPING]
SEEDS = st.integers(0, 10**6)


class Visitor:
    """Each step is taken in any of their tabs, which hear of the others only now and then."""

    def __init__(self, seed):
        self.pick, self.browser = random.Random(seed), Browser()
        self.tabs, self.addresses = [Tab(self.browser, "snakes")], ["snakes"]

    def any_tab(self):
        tab = self.pick.choice(self.tabs)
        self.addresses.append(tab.link)
        return tab

    def look(self, tab):
        pick = self.pick
        steps = [
            lambda: tab.go(pick.choice(FRIENDS)),
            lambda: tab.go(pick.choice(self.addresses)),  # Back, or a bookmark.
            lambda: tab.go(pick.choice(ROUTES)),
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
            return [level(pick.choice(list(LEVELS)), things)] * 3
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


@pytest.mark.slow
@settings(max_examples=40)
@given(SEEDS)
def test_no_sequence_of_looks_in_any_number_of_tabs_changes_any_thing(seed):
    visitor = Visitor(seed)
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
@settings(max_examples=60)
@given(SEEDS)
def test_an_edit_or_an_undo_takes_away_only_what_its_tab_has_open(seed):
    """A revision that the tab has not seen stays, even of that thing. A swap also edits a box."""
    visitor = Visitor(seed)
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
@settings(max_examples=30)
@given(SEEDS)
def test_an_address_shows_a_friend_what_the_sender_saw_and_a_reload_changes_nothing(seed):
    visitor = Visitor(seed)
    for _ in range(40):
        visitor.look(tab := visitor.any_tab())
        visitor.edit(tab)
        state, thing = tab.sync().state, tab.visit.open_thing
        assert links.shown(Tab(Browser(), tab.link).state) == links.shown(state)
        assert links.shown(tab.reload().state) == links.shown(state)
        assert tab.visit.open_thing == thing
