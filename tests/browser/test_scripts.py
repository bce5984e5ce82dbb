"""How the scripts reach the browser."""

import shutil

from playwright.sync_api import expect

from tests.support.browser import answer, new_visitor, settle, tap
from tests.support.processes import ROOT, free_port, serving


def test_every_module_is_asked_for_by_the_first_html_and_only_once(browser, server):
    with new_visitor(browser) as visitor:
        page, asked = visitor.new_page(), []
        page.on("request", lambda request: asked.append(request.url))
        first_html = page.goto(f"{server.url}/snakes").text()
        settle(page)
    ours = [url.removeprefix(f"{server.url}/") for url in asked if "/component/" in url]
    assert len(ours) == len(list((ROOT / "dashboard/scripts").glob("*.js")))
    assert [address for address in ours if address not in first_html] == []


def test_a_tab_that_outlives_an_upgrade_runs_only_the_new_scripts(browser, store, tmp_path):
    clone, port = tmp_path / "clone", free_port()
    for folder in ("analytics", "dashboard", "db", ".streamlit"):
        shutil.copytree(ROOT / folder, clone / folder)
    with new_visitor(browser) as visitor:
        page = visitor.new_page()
        with serving(store.path, cwd=clone, port=port) as server:
            page.goto(f"{server.url}/snakes-live?players=3")
            before = answer(settle(page)).inner_text()
            page.evaluate("window.release = 'old'")
        with (clone / "dashboard/scripts/storage.js").open("a") as script:
            script.write("window.release ??= 'new';")
        with serving(store.path, cwd=clone, port=port):
            page.wait_for_function("window.release === 'new'", timeout=120_000)
            expect(answer(settle(page))).to_have_text(before, use_inner_text=True)
            tap(page, "Copy link")
            assert "players=3" in page.evaluate("navigator.clipboard.readText()")
