import re
import subprocess
import sys
from dataclasses import replace

import pytest

from analytics.openings.stored.tables import COUNT_TABLE
from dashboard.site.routes import ROUTES
from db import StoreError
from tests.support.pages import answer, change, go, markup, messages, text, visit
from tests.support.processes import ROOT
from tests.support.wording import says

pytestmark = pytest.mark.usefixtures("store")


@pytest.mark.parametrize("route", ROUTES)
def test_every_page_answers_before_any_click(route):
    app = visit(route)
    assert not app.error and not app.warning and set(app.query_params) <= {"check", "puzzle"}
    assert re.search("<h1[^>]*>(.+?)</h1>", markup(app))[1].endswith("?") == bool(route)
    assert len(answer(app) if route else text(app)) > 30


def modules_after(code):
    command = [sys.executable, "-c", f"import sys; {code}; print(*sys.modules)"]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=True)
    return set(done.stdout.split())


@pytest.mark.slow
def test_all_but_a_games_pages_loads_without_streamlit():
    loaded = modules_after(
        "from dashboard.games import GAMES;"
        "[(game.questions(), game.card(), game.things()) for game in GAMES]"
    )
    assert "dashboard.openings.questions" in loaded and "streamlit" not in loaded


@pytest.mark.slow
def test_the_home_page_loads_no_games_charts_or_pages():
    loaded = modules_after("from tests.support.pages import visit; visit('')")
    assert "dashboard.site.home" in loaded
    assert not loaded & {"altair", "dashboard.snakes.questions", "dashboard.snakes.pages"}


def test_home_has_three_live_answers():
    words = text(visit(""))
    assert all(part in words for part in ("14.4 rounds", "red, red, purple", "4,928 games"))


def test_data_lists_provenance():
    app = visit("data")
    change(app, "selectbox", "Look at", "snake_moves")
    assert "seed 2026" in text(app) and "Babamots" in text(app)


def test_data_shows_no_backticks_from_an_older_store(store):
    with store.writing() as writer:
        writer.describe(replace(COUNT_TABLE, source="Imported with `openings import`"))
    shown = text(visit("data?table=opening_counts"))
    assert "Imported with “openings import”" in shown and "`" not in shown


def test_a_stores_error_is_shown_without_backticks(store, monkeypatch):
    def fail(state):
        raise StoreError("There is no store yet; run `tabletop-odds build`.", store.path)

    monkeypatch.setattr("dashboard.site.data_page.show", fail)
    assert "run “tabletop" in messages(visit("data").error)


@pytest.mark.slow
def test_the_first_visit_builds_what_is_missing(store):
    store.path.unlink()
    assert "14.4 rounds" in answer(visit("snakes"))


def test_an_unforeseen_failure_shows_no_detail(monkeypatch):
    app = visit("data")
    monkeypatch.setattr("dashboard.site.data_page.show", lambda state: 1 / 0)
    assert "our side" in messages(app.run().error) and not app.exception


def test_choices_carry_over_to_other_pages():
    app = visit("snakes?players=4&board=classic")
    assert says(answer(go(app, "snakes-board")), "four-player", "Chutes and Ladders")
