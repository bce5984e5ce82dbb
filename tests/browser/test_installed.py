"""The wheel, unpacked away from the checkout, serves every page of the same themed app."""

import os
import subprocess
import sys

from playwright.sync_api import expect

from dashboard.site.routes import ROUTES, question_at
from tests.support.browser import answer, settle
from tests.support.processes import ROOT, serving


def test_the_wheel_serves_the_themed_app(open_page, built, tmp_path):
    site = tmp_path / "site"
    install = ["install", "--quiet", "--no-deps", "--no-build-isolation", "--target", site, ROOT]
    subprocess.run([sys.executable, "-m", "pip", *install], check=True)
    program = site / ("Scripts" if os.name == "nt" else "bin") / "tabletop-odds"
    away = {"cwd": tmp_path, "env": {"PYTHONPATH": str(site)}}
    with serving(built.path, lambda port: [program, "serve", "--port", port], **away) as server:
        page = open_page(f"{server.url}/snakes")
        expect(answer(page)).to_contain_text("14.4 rounds")
        expect(page.locator(".stApp")).to_have_css("background-color", "rgb(253, 252, 249)")
        expect(page.locator(".picture svg")).to_be_visible()
        for route in ROUTES:
            page.goto(f"{server.url}/{route}")
            expect(settle(page).locator("h1")).to_have_text(question_at(route).text)
            expect(page.locator(".stAlert, .stException")).to_have_count(0)
    where = [sys.executable, "-c", "import dashboard; print(dashboard.__file__)"]
    found = subprocess.check_output(where, cwd=tmp_path, env=os.environ | away["env"], text=True)
    assert found.startswith(str(site))  # It was this copy that ran.
