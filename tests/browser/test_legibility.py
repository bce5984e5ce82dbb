"""On the narrowest phone, in both themes, all text is whole and stands out from its ground."""

import pytest

from dashboard.site.routes import ROUTES
from tests.dashboard.test_mine import FILE
from tests.support import legibility
from tests.support.browser import DESKTOP, settle, show_whole, tap, upload, use_theme
from tests.support.sample_clubs import LADDER
from tests.walks.looking import open_folds, unfold_like

NARROWEST = 320
# These show what no page does at first.
LINKS = [
    "snakes?players=nine",
    "snakes?board=classic&players=3&compare=2-8&roll-again=1&games=1000000",
    "snakes?board=goose&within=10",
    "snakes-enter?squares=100&width=10&start=0&jumps=4-14.30-7&jump-from=4",
    "snakes-board?tool=worth&map=tokens",
    "snakes-board?tool=worth&map=left&board=classic&knock-off=1&players=3",
    "snakes-live?players=8&tokens=5-9-14-20-27-33-45-50",
    "snakes-live?dice=2&knock-off=1&last=2-7-slid&tokens=5-9",
    "shop?clues=rrrrr-1-0.rppbb-2-0",
    "shop?level=classic&clues=rrpp-1-1",
    "data?table=shop_matrices",
]


def faint_in_either_theme(page):
    found = []
    for theme in ("dark", "light"):
        use_theme(page, theme)
        found += [f"{theme}: {text}" for text in legibility.faint(page)]
    return found


@pytest.mark.parametrize("link", [*ROUTES, *LINKS])
def test_all_text_can_be_read(open_page, link):
    page = open_page(link, NARROWEST)
    unfold_like(page, [True] * len(open_folds(page)))
    show_whole(page)
    assert legibility.cut_off(page) + faint_in_either_theme(page) == []


@pytest.mark.parametrize("route", ["mine", "", "shop"])
def test_the_visitors_things_can_be_read(open_page, server, route):
    page = open_page("mine", NARROWEST)
    upload(page, FILE, "things.json")
    page.get_by_text("Added 4 things").wait_for()
    page.goto(f"{server.url}/{route}")
    show_whole(settle(page))
    assert legibility.cut_off(page) + faint_in_either_theme(page) == []


def test_a_club_can_be_read_by_a_friend_and_while_a_game_is_mended(open_page):
    page = open_page(LADDER, NARROWEST)
    show_whole(page)
    assert legibility.cut_off(page) + faint_in_either_theme(page) == []
    tap(page, "Keep a copy")
    tap(page, "Scout player1")
    page.get_by_role("button", name="Mend:").first.click()
    unfold_like(settle(page), [True] * len(open_folds(page)))
    show_whole(page)
    assert legibility.cut_off(page) + faint_in_either_theme(page) == []


def test_the_menu_can_be_read_on_a_phone(open_page):
    page = open_page("hosting", NARROWEST)
    show_whole(page)
    page.get_by_test_id("stExpandSidebarButton").click()
    settle(page)
    assert legibility.cut_off(page) + faint_in_either_theme(page) == []


def test_the_menu_can_be_read_on_a_desktop(open_page):
    page = open_page("hosting", DESKTOP)
    page.get_by_test_id("stHeader").get_by_text("About", exact=True).first.click()
    settle(page)
    assert faint_in_either_theme(page) == []


def test_each_kind_of_fault_is_seen(tabs):
    with tabs.blank(NARROWEST) as page:
        page.set_content("""<body class="sample">
            <p style="color: #767676">just enough</p>
            <p style="color: #777">grey</p>
            <div style="opacity: 0.5"><p>faded</p></div>
            <p style="background: #000a">tinted</p>
            <p><template shadowrootmode="open"><b style="color: #fff">shadowed</b></template></p>
            <svg height="30"><rect width="99" height="30"/><text y="20">drawn</text></svg>
            <button disabled style="color: #ccc">disabled</button>
            <p style="overflow: hidden; text-overflow: ellipsis; width: 2em">ellipsised</p>
            <input size="2" value="overfull">
            <p style="overflow: auto; width: 2em">scrolled</p>""")
        faint, cut_off = legibility.faint(page), legibility.cut_off(page)

    def words(faults):
        return {fault[1:].split("”")[0] for fault in faults}

    assert words(faint) == {"grey", "faded", "tinted", "shadowed", "drawn"}
    assert words(cut_off) == {"ellipsised", "overfull", "scrolled"}
