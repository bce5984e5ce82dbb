"""The tabs stay with the guessing game that is shown."""

import pytest

from dashboard.shop.state import other_pages
from tests.support.states import opened

pytestmark = pytest.mark.usefixtures("store")


@pytest.mark.parametrize(
    ("link", "route", "level"),
    [
        ("shop?level=super", "shop-strategies", "super"),
        ("shop-matrices?level=beginner", "shop-play", "beginner"),
        ("shop-play?level=mastermind-8", "shop-matrices", "classic"),
        ("shop?level=bulls-and-cows", "shop-matrices", "advanced"),
        ("shop?level=custom&features=6&colours=6", "shop-play", "advanced"),
        ("shop-lock", "shop", "advanced"),
    ],
)
def test_the_level_goes_along_where_the_page_has_it(link, route, level):
    visit = opened(link)
    there = opened(other_pages.link(route, visit), visit)
    assert there.state.level == level and not there.complaints and not there.things


def test_a_friends_game_is_still_there_after_another_tab():
    visit = opened("shop?level=classic&clues=rrpp-1-1")
    theirs = visit.state
    opened(other_pages.link("shop-strategies", visit), visit)
    assert opened(other_pages.link("shop", visit), visit).state == theirs


def test_a_page_that_was_at_another_game_turns_to_this_one():
    visit = opened("shop", opened("shop-strategies?level=classic"))
    assert opened(other_pages.link("shop-strategies", visit), visit).state.level == "advanced"
