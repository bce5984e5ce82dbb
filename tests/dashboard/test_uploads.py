"""An upload that the server has had to let go."""

import gc
import weakref

import cachetools
import pytest

from analytics import InputError
from analytics.openings import reading
from dashboard.openings.state import sources, uploads
from dashboard.openings.state.uploads import LET_GO, Upload
from dashboard.server import cache
from tests.support import large_files
from tests.support.pages import answer, change, control, go, messages, press, text, visit

pytestmark = pytest.mark.usefixtures("store")


def club(seed):
    return large_files.games(seed, 60, 8)


def upload(app, seed):
    return app.file_uploader[0].set_value((f"{seed}.csv", club(seed), "text/csv")).run()


def run_short():
    uploads._held.clear()


def all_said(app):
    assert not app.exception and not app.error
    return f"{text(app)} {messages(app.warning)}"


def test_the_longest_unused_upload_goes_at_the_limit(monkeypatch):
    size = cache.pickled_size(sources.uploaded("a.csv", club(0)).load())
    monkeypatch.setattr(uploads, "_held", cachetools.LRUCache(2.5 * size, cache.pickled_size))
    first = sources.uploaded("a.csv", club(0))
    later = [sources.uploaded("b.csv", club(seed)) for seed in (1, 2)]
    assert [each.is_held() for each in (first, *later)] == [False, True, True]
    with pytest.raises(InputError, match="upload it again"):
        first.load()


def test_an_upload_goes_with_its_session():
    games = weakref.ref(Upload(reading.parse(club(0), "")).load())
    Upload(reading.parse(club(1), ""))
    gc.collect()
    assert games() is None


def test_a_session_holds_no_games_of_its_own():
    app = upload(visit("openings-games?data=none&model=skill"), 10)
    games = weakref.ref(app.session_state["visit"].screen.visit.state.source.load())
    go(app, "openings-players")
    run_short()
    cache.RESULTS.clear()
    gc.collect()
    assert games() is None


@pytest.mark.slow
@pytest.mark.parametrize("route", ["openings", "openings-games", "openings-players"])
def test_each_page_says_so_and_keeps_its_controls(route):
    app = go(upload(visit("openings-games"), 0), route)
    run_short()
    assert LET_GO in all_said(app.run())
    assert LET_GO not in all_said(change(app, "selectbox", "Games", "league"))


@pytest.mark.slow
def test_the_totals_stand_in_until_it_is_uploaded_again():
    app = upload(visit("openings-games"), 0)
    run_short()
    assert "totals for each pair" in answer(app.run())
    assert not any("0.csv" in each for each in control(app, "selectbox", "Games").options)
    assert "your file" in answer(upload(app, 0)) and LET_GO not in all_said(app)


@pytest.mark.slow
def test_undo_to_an_upload_that_has_gone():
    app = upload(upload(visit("openings-games"), 0), 1)
    run_short()
    assert LET_GO in all_said(press(app, "Undo"))
