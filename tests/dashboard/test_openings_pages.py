import pytest

from analytics.openings import reading, stored
from dashboard.openings.state.choices import VIEWS
from tests.support.pages import answer, change, control, go, markup, messages, text, visit

pytestmark = pytest.mark.usefixtures("store")


def test_the_advice_follows_the_prior():
    app = visit("openings")
    assert "MM" in answer(app) and "53% chance" in answer(app)
    assert "53% chance" not in answer(change(app, "select_slider", "How firmly", 100))


def test_the_table_follows_the_interval():
    assert "No row has" in text(visit("openings?view=table&cells=" + "_".join(["2-1"] * 36)))
    app = visit("openings?view=table")
    assert "The 12 rows" in text(app)
    assert "The 12 rows" not in text(change(app, "slider", "Width", 99))


def test_replying_and_the_sceptic():
    app = visit("openings?seat=second&first=LL")
    assert "Against LL, reply SL" in answer(app) and "49% chance" in answer(app)
    change(app, "segmented_control", "Prior", "sceptical")
    assert app.query_params["strength"] == "50" and "49% chance" not in answer(app)


def test_what_is_left_open():
    assert "leave open whether MM is better than LL" in text(visit("openings"))
    assert "support that MM is better than SS" in text(visit("openings?view=compare&other=SS"))


@pytest.mark.parametrize("view", VIEWS)
@pytest.mark.parametrize("model", ["independent", "pooled", "skill"])
def test_every_view_works_on_a_tiny_import(store, view, model):
    games = reading.parse(reading.TEMPLATE.encode(), "")
    stored.keep(store, "<b>*ours*", games)
    app = visit(
        f"openings?view={view}&model={model}&first=LL&data=<b>*ours*-{games.fingerprint[:6]}"
    )
    assert "From 2 games: “<b>*" in answer(app) and "<b>*" not in markup(app)
    assert not app.warning and not app.error


def test_views_that_need_more_than_sizes_say_so():
    assert "only star sizes" in messages(visit("openings?view=colours").warning)
    assert "name no players" in messages(visit("openings?view=skill").warning)


def test_the_league_is_labelled_and_teaches():
    app = visit("openings-games")
    assert "In a simulated league, open with LL" in answer(app)
    assert "build B3 Y3 G3: blue and yellow stars with a green ship" in text(app)
    assert "open with ML" in answer(change(app, "segmented_control", "Model", "skill"))


def test_filters():
    app = visit("openings?data=league&min-turns=30&since=2025-01-01&player=player7")
    assert all(
        why in answer(app) for why in ("fewer than 30 turns", "outside the dates", "other players")
    )
    assert "no games to use" in answer(change(app, "slider", "At least", 99))


def test_an_upload_is_the_visitors_own():
    app = visit("openings-games")
    app.file_uploader[0].set_value(("g.csv", reading.TEMPLATE.encode(), "text/csv")).run()
    assert "From 2 games: your file" in answer(app)
    link = dict(app.query_params)
    assert "your file" in answer(go(app, "openings"))
    stranger = go(visit(""), "openings", link)
    assert "totals for each pair" in answer(stranger) and "player1" not in str(stranger.main)
    assert not any("g.csv" in option for option in control(stranger, "selectbox", "Games").options)


def test_what_an_upload_left_out_stands_beside_the_answer():
    app = visit("openings-games")
    app.file_uploader[0].set_value(("g.csv", f"Week 12\n{reading.TEMPLATE}".encode(), "")).run()
    assert "Line 1, “Week 12”, was left out." in answer(app)
    assert "“Week 12”" in answer(go(app, "openings"))
    app = go(app, "openings-games")
    titles = "".join(f"Week {week}\n" for week in range(9))
    app.file_uploader[0].set_value(("g.csv", (titles + reading.TEMPLATE).encode(), "")).run()
    assert "There are 6 more such notes below" in answer(app) and "“Week 8”" in text(app)
