"""Short random walks. `python -m tests.walks` takes long ones."""

import pytest

from dashboard.site.routes import ROUTES
from tests.support.browser import DESKTOP, PHONE
from tests.walks.walk import walk

STEPS = 3
AMONG_TABS = ("use", "other_tab", "friend", "reopen", "back")


@pytest.mark.parametrize("width", [PHONE, DESKTOP])
@pytest.mark.parametrize("route", [*ROUTES, "shop?level=classic"])
def test_a_walk(tabs, server, route, width):
    assert len(walk(tabs, server, route, width, seed=0, length=STEPS)) == STEPS


@pytest.mark.parametrize("route", ["snakes-live", "shop?level=classic", "openings-players"])
def test_a_walk_among_tabs_links_and_weeks(tabs, server, route):
    steps = walk(tabs, server, route, PHONE, seed=1, length=12, kinds=AMONG_TABS)
    assert len(steps) == 12


@pytest.mark.parametrize("route", ["openings", "openings-games", "openings-players"])
def test_a_walk_in_a_club(tabs, server, route):
    kinds = ("use", "use_and_undo", "reload")
    assert len(walk(tabs, server, route, PHONE, seed=1, length=6, kinds=kinds)) == 6
