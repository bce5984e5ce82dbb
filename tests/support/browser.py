"""Real Chromium, driven by Playwright."""

import os
import shutil
from contextlib import contextmanager

from playwright.sync_api import expect

from dashboard.site.routes import ROUTES, question_at
from dashboard.state import browser_storage
from dashboard.state.things import Things

PHONE, DESKTOP = 390, 1280
# Notes when the page last spoke to the server and heard from it, and lets a test spoil the line:
# hold messages back by `lag` ms, lose them while the server `isDeaf` or `isMute`, or `forget` the
# session.
LINE = """
window.line = { lag: 0, isDeaf: false, isMute: false, forget: false, sent: 0, heard: 0, held: 0 };
window.WebSocket = class extends WebSocket {
  constructor(url, protocols) {
    super(url, line.forget ? protocols.slice(0, 2) : protocols);
    line.socket = this;
    this.addEventListener("message", (event) => {
      if (line.isMute) event.stopImmediatePropagation();
      line.heard = performance.now();
    });
  }
  send(message) {
    if (line.isDeaf) return;
    const copy = message.slice();
    const send = () => ((line.sent = performance.now()), super.send(copy));
    if (!line.lag) return send();
    line.held += 1;
    setTimeout(() => ((line.held -= 1), send()), line.lag);
  }
};
"""
# The page takes two taps on one key within 350 ms for one, so idle lasts past that.
IDLE = """document.querySelector('.stApp')?.dataset.testScriptState === 'notRunning'
    && document.querySelector('.stApp').dataset.testConnectionState === 'CONNECTED'
    && !line.held && !(line.sent > line.heard && performance.now() - line.sent < 10000)
    && performance.now() - line.heard > 180 && performance.now() - line.sent > 350
    && !document.getAnimations().some((a) => a.playState === 'running')
    && !document.querySelector(
      '[data-testid=stSkeleton], [data-waiting], [data-pick][aria-disabled], .picture:empty')
    && !document.querySelector('.stDataFrame:not(:has(tr), details:not([open]) *)')"""
expect.set_options(timeout=30_000)


def chromium_path():
    names = ("chromium", "chromium-browser", "google-chrome", "chrome")
    return os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, names)), None)


def launch(playwright):
    quiet = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
    return playwright.chromium.launch(executable_path=chromium_path(), args=quiet)


def new_visitor(browser, width=DESKTOP, **options):
    """A browser's context, with nothing kept in it unless the options say so."""
    context = browser.new_context(viewport={"width": width, "height": 900}, **options)
    context.grant_permissions(["clipboard-read", "clipboard-write"])
    context.add_init_script(LINE)
    return context


def settle(page):
    """Wait until the script has run and what it sent is drawn."""
    page.wait_for_selector("h1", timeout=60_000)
    for _ in range(2):
        page.wait_for_timeout(60)
        page.wait_for_function(IDLE, polling=40, timeout=60_000)
    return page


def use_theme(page, theme):
    """Set the device to "light" or "dark", which the page follows."""
    page.emulate_media(color_scheme=theme)
    scheme = "getComputedStyle(document.querySelector('.stApp')).colorScheme"
    page.wait_for_function(f"{scheme} === '{theme}'")
    settle(page)


def show_whole(page):
    """Make the window as tall as the page."""
    height = page.evaluate("document.querySelector('.stMainBlockContainer').scrollHeight")
    page.set_viewport_size({"width": page.viewport_size["width"], "height": height})
    settle(page)


@contextmanager
def cut_off(page, *, forget=False):
    """The connection is down inside this. With `forget` the session ends too, as after a sleep."""
    page.context.set_offline(True)
    page.evaluate("forget => { line.forget = forget; line.socket.close(); }", forget)
    page.wait_for_selector(".stApp:not([data-test-connection-state=CONNECTED])")
    yield
    page.evaluate("line.isDeaf = line.isMute = false")
    page.context.set_offline(False)
    settle(page)


def go_by_menu(page, group, title):
    """Choose a page from the menu, which is at the side on a phone and on top otherwise."""
    if page.viewport_size["width"] == PHONE:
        page.get_by_test_id("stExpandSidebarButton").click()
    elif group:
        page.get_by_test_id("stHeader").get_by_text(group, exact=True).first.click()
    entries = page.get_by_role("link", name=title, exact=True).or_(
        page.get_by_role("menuitem", name=title, exact=True)
    )
    outside_the_page = page.locator(":not(.stMain *)")
    entries.and_(outside_the_page).filter(visible=True).first.click()
    path = next(path for path, route in ROUTES.items() if route.title == title)
    expect(page.locator("h1")).to_have_text(question_at(path).text)
    return settle(page)


def answer(page):
    return page.locator(".answer")


def stored(page):
    """The things in this browser's storage."""
    entries = page.evaluate("Object.entries(localStorage)")
    return Things.of(filter(None, (browser_storage.read(*entry) for entry in entries)))


def tap(page, name, role="button"):
    page.get_by_role(role, name=name, exact=True).first.click()
    settle(page)


def choose(page, label, option):
    menu = page.get_by_role("combobox", name=label).first
    menu.scroll_into_view_if_needed()
    page.wait_for_timeout(100)  # A menu closes if the page scrolls under it.
    menu.click()
    tap(page, option, "option")


def upload(page, text, name="club.csv"):
    file = {"name": name, "mimeType": "text/csv", "buffer": text.encode()}
    page.locator("input[type=file]").set_input_files(file)


def type_in_top_row(table, across, text):
    """Edit the cell this far across. The grid can miss a double click that takes no time."""
    canvas, page = table.locator(".dvn-scroller"), table.page
    place = {"x": canvas.bounding_box()["width"] * across, "y": 52}
    canvas.hover(position=place)
    page.wait_for_timeout(200)
    canvas.dblclick(position=place, delay=60)
    page.locator(".gdg-input").fill(text)
    page.wait_for_timeout(200)
    page.keyboard.press("Enter")
    page.wait_for_timeout(400)


def slide(page, label, key="ArrowRight"):
    page.get_by_role("slider", name=label).first.press(key)
    page.wait_for_timeout(250)  # Streamlit waits for the keys to stop.
    settle(page)
