import os
import shutil

import pytest
from playwright.sync_api import sync_playwright

from tests.support.browser import DESKTOP, chromium_path, launch, new_visitor, settle
from tests.support.processes import Restartable


@pytest.fixture(scope="session")
def browser():
    if not chromium_path():
        reason = "no Chromium: install it, or name its program in CHROMIUM"
        (pytest.fail if os.environ.get("REQUIRE_BROWSER") else pytest.skip)(reason)
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture(scope="session")
def server(browser, built, tmp_path_factory):
    path = shutil.copy(built.path, tmp_path_factory.mktemp("served"))
    with Restartable(path) as running:
        yield running


@pytest.fixture
def open_page(browser, server):
    """Opens a link as a new visitor. `page.errors` and `page.requests` record what happens."""
    contexts = []

    def opened(link, width=DESKTOP):
        context = new_visitor(browser, width)
        contexts.append(context)
        page = context.new_page()
        page.errors, page.requests = [], []
        page.on("console", lambda message: message.type == "error" and page.errors.append(message))
        page.on("pageerror", lambda error: page.errors.append(error))
        page.on("request", lambda request: page.requests.append(request.url))
        page.goto(link if link.startswith("http") else f"{server.url}/{link}")
        return settle(page)

    yield opened
    for context in contexts:
        context.close()
