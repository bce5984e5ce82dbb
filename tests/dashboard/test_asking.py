"""Where the command line would refuse a file and name an option, the page asks."""

import codecs

import pytest

from analytics.openings import reading
from dashboard.openings.state.choices import OwnGames
from dashboard.ui.page import for_excel
from tests.support.pages import answer, press, text, visit
from tests.support.tables import TWO_GAMES

pytestmark = pytest.mark.usefixtures("store")


def upload(app, *dates):
    rows = "".join(f"{date},SM,LL,1\n" for date in dates)
    content = f"date,first,second,result\n{rows}".encode()
    return app.file_uploader[0].set_value(("club.csv", content, "text/csv")).run()


def last_day(app):
    games = app.session_state["visit"].screen.visit.state.source.load()
    return f"{games.rows['date'].max():%Y-%m-%d}"


@pytest.mark.slow
def test_the_order_of_dates_is_asked_and_a_wrong_answer_can_be_mended():
    app = upload(visit("openings-games?data=none"), "07/04/2026", "05/06/2026")
    assert "Which day is “07/04/2026”" in text(app) and "7 April 2026" in text(app)
    assert last_day(press(app, "4 July 2026")) == "2026-07-04"
    assert "your file" in answer(app) and "Which day" not in text(app)
    assert "Which day" not in text(press(upload(app, "01/02/2026"), "Cancel"))
    assert last_day(press(upload(app, "07/04/2026", "05/06/2026"), "7 April 2026")) == "2026-06-05"


@pytest.mark.parametrize(("games", "wins"), [("1,200", "600,5"), ("1 200", "600.5")])
def test_totals_are_read_as_people_type_them(games, wins):
    rows = [{"first": "SM", "second": "LL", "games": games, "wins": wins}]
    assert "1200-600.5" in OwnGames().with_totals(rows).cells


def test_a_download_tells_excel_its_encoding_and_reads_back():
    file = for_excel(TWO_GAMES.replace("player1", "Łódź"))
    assert file.startswith(codecs.BOM_UTF8) and "Łódź" in reading.parse(file, "").players
