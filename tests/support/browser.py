"""Real Chromium, driven by Playwright."""

import os
import shutil

from playwright.sync_api import expect

PHONE, DESKTOP = 390, 1280
# Notes when the page last spoke to the server and heard from it.
LISTEN = """
const send = WebSocket.prototype.send;
WebSocket.prototype.send = function (message) {
  if (!window.sent) this.addEventListener("message", () => (window.heard = performance.now()));
  window.sent = performance.now();
  return send.call(this, message);
};
"""
# The page takes two taps on one key within 350 ms for one, so idle lasts past that.
IDLE = """document.querySelector('.stApp')?.dataset.testScriptState === 'notRunning'
    && !(window.sent > window.heard && performance.now() - window.sent < 10000)
    && !(performance.now() - window.heard < 150 || performance.now() - window.sent < 350)
    && !document.getAnimations().some((a) => a.playState === 'running')
    && !document.querySelector('[data-testid=stSkeleton]')"""
expect.set_options(timeout=30_000)


def chromium_path():
    names = ("chromium", "chromium-browser", "google-chrome", "chrome")
    return os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, names)), None)


def launch(playwright):
    quiet = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
    return playwright.chromium.launch(executable_path=chromium_path(), args=quiet)


def settle(page):
    """Wait until the script has run and what it sent is drawn."""
    page.wait_for_selector("h1")
    for _ in range(2):
        page.wait_for_timeout(100)
        page.wait_for_function(IDLE, polling=50, timeout=60_000)
    return page


def answer(page):
    return page.locator(".answer")


def tap(page, name, role="button"):
    page.get_by_role(role, name=name, exact=True).first.click()
    settle(page)


def slide(page, label, key="ArrowRight"):
    page.get_by_role("slider", name=label).first.press(key)
    page.wait_for_timeout(250)  # Streamlit waits for the keys to stop.
    settle(page)
