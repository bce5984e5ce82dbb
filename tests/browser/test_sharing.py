"""The answer that comes with the HTML, and the button that shares a link."""

import pytest
from playwright.sync_api import expect

from dashboard.site.routes import ROUTES
from tests.support.browser import DESKTOP, PHONE, answer, new_visitor, settle, tap
from tests.support.previews import Fetched
from tests.support.processes import wait_for

FIRST_SIGHT = "#first-sight"
# Where each line of the question and of the answer lies, and how it looks.
LINES = """root => [...root.querySelectorAll('.question, .sentence, .said')]
  .slice(0, 2).map(part => {
    const range = document.createRange();
    range.selectNodeContents(part);
    const { color, fontSize, fontWeight } = getComputedStyle(part);
    const boxes = [...range.getClientRects()].map(b => [b.x, b.y, b.width].map(Math.round));
    return [part.textContent, color, fontSize, fontWeight, boxes];
})"""
SHEET = """window.shared = [];
navigator.share = async (data) => {
    shared.push(data);
    if (window.refusal) throw new DOMException("", refusal);
};"""


@pytest.fixture
def visitor(browser):
    with new_visitor(browser) as context:
        yield context


def before_streamlit(page, url):
    """The page with Streamlit's script held back. Gives a function that lets it load."""
    held = []
    page.route("**/static/js/index.*.js", lambda route: held.append(route), times=1)
    page.goto(url, wait_until="commit")
    page.wait_for_selector("#root", state="attached")
    wait_for(lambda: page.evaluate("document.fonts.status") == "loaded" and held)
    return lambda: held[0].continue_() or settle(page)


@pytest.mark.parametrize(("width", "theme"), [(PHONE, "dark"), (DESKTOP, "light")])
def test_the_answer_is_there_at_once_and_does_not_move(visitor, server, width, theme):
    page = visitor.new_page()
    page.set_viewport_size({"width": width, "height": 900})
    page.emulate_media(color_scheme=theme)
    for route in ROUTES:
        url = f"{server.url}/{route}?check=0000&utm_source=chat"
        wait_for(lambda url=url: "first-sight" in Fetched(url).source)
        page.goto("about:blank")
        load = before_streamlit(page, url)
        page.evaluate("document.fonts.load('16px \"Source Sans\"')")
        first = page.locator(FIRST_SIGHT).evaluate(LINES)
        load()
        expect(page.locator(FIRST_SIGHT)).to_have_count(0)
        assert page.locator(".stMain").evaluate(LINES) == first and len(first) == 2


def test_a_visitors_own_work_is_not_hidden_by_anothers_answer(visitor, server):
    page = visitor.new_page()
    page.goto(f"{server.url}/snakes")
    tap(settle(page), "5", "radio")
    earlier = page.url
    tap(page, "3", "radio")
    for address in (f"{server.url}/snakes", f"{server.url}/snakes?__theme=dark", earlier):
        load = before_streamlit(page, address)
        expect(page.locator(FIRST_SIGHT)).to_have_count(0)
        expect(answer(load())).to_contain_text("three-player")


def test_a_theme_that_was_chosen_is_there_at_once(visitor, server):
    page = visitor.new_page()
    page.goto(f"{server.url}/data")
    settle(page).get_by_test_id("stMainMenu").get_by_role("button").click()
    page.get_by_role("menuitemradio", name="Dark").click()
    expect(page.locator(".stApp")).to_have_css("background-color", "rgb(20, 24, 31)")
    before_streamlit(page, f"{server.url}/data")
    expect(page.locator(FIRST_SIGHT)).to_have_css("background-color", "rgb(20, 24, 31)")


def test_a_phone_shares_by_its_sheet(visitor, server):
    visitor.add_init_script(SHEET)
    page = visitor.new_page()
    page.set_viewport_size({"width": PHONE, "height": 900})
    page.goto(f"{server.url}/snakes?players=5")
    settle(page).evaluate("navigator.clipboard.writeText('before')")
    for refusal in (None, "AbortError"):  # Sent; and closed unsent.
        page.evaluate("name => { window.refusal = name }", refusal)
        tap(page, "Share link")
    assert page.evaluate("shared") == [{"title": "How long does a game take?", "url": page.url}] * 2
    assert page.evaluate("navigator.clipboard.readText()") == "before"
    page.evaluate("refusal = 'NotAllowedError'")
    tap(page, "Share link")
    assert page.evaluate("navigator.clipboard.readText()") == page.url


def test_a_loopback_link_says_that_friends_cannot_open_it(visitor, server):
    page = visitor.new_page()
    page.goto(f"{server.url}/snakes")
    tap(settle(page), "Copy link")
    expect(page.get_by_role("alert")).to_contain_text("Friends cannot open this link")
    with visitor.expect_page() as opened:
        page.get_by_role("link", name="How to put it online").click()
    expect(settle(opened.value).get_by_text("Streamlit Community Cloud")).to_be_visible()


def test_the_public_address_is_the_one_that_is_shared(open_page):
    page = open_page("snakes?players=3")
    page.evaluate("""document.head.append(Object.assign(document.createElement('meta'),
        { name: 'public-url', content: 'https://example.test/odds' }))""")
    tap(page, "Copy link")
    link = page.evaluate("navigator.clipboard.readText()")
    assert link == "https://example.test/odds/snakes?" + page.url.partition("?")[2]
    expect(page.get_by_role("alert")).to_have_count(0)


def test_the_prominent_button_shares_the_challenge_and_not_the_game(open_page):
    page = open_page("shop-play?puzzle=5&guesses=rrrrr&gave-up=1", PHONE)
    page.locator(".stMain header").get_by_role("button").click()
    challenge = page.evaluate("navigator.clipboard.readText()")
    assert challenge.endswith("&puzzle=5")
    tap(page, "Copy link")
    assert page.evaluate("navigator.clipboard.readText()") == page.url
