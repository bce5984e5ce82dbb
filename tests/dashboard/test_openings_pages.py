import re
import shutil
from pathlib import Path

import pytest

from analytics.openings import analyse, reading, stored
from dashboard.openings.figures import heatmap
from dashboard.openings.state import beliefs
from dashboard.openings.state.choices import VIEWS
from dashboard.ui import page, words
from db import Store
from tests.support.pages import answer, change, control, go, markup, messages, press, text, visit
from tests.support.tables import TWO_GAMES
from tests.support.wording import says

pytestmark = pytest.mark.usefixtures("store")


def with_assumptions(link):
    app = visit(link)
    app.session_state[page.fold_key("assumptions")] = True
    return app.run()


@pytest.mark.parametrize(
    "query", ["", "seat=second", "model=pooled", "mean=60", "strength=50", "interval=95"]
)
def test_the_assumptions_are_folded_away_unless_the_link_sets_one(query):
    is_open = any(each.label.startswith("How sure") for each in visit(f"openings?{query}").slider)
    assert is_open == (query not in ("", "seat=second"))


def test_the_advice_follows_the_prior():
    app = with_assumptions("openings")
    assert "MM" in answer(app) and "53% chance" in answer(app)
    assert "53% chance" not in answer(change(app, "select_slider", "How many games", 100))


def test_the_table_follows_the_interval():
    assert "No row has" in text(visit("openings?view=table&cells=" + "_".join(["2-1"] * 36)))
    app = with_assumptions("openings?view=table")
    assert "The 12 rows" in text(app)
    assert "The 12 rows" not in text(change(app, "slider", "How sure the ranges", 99))


def test_replying_and_the_sceptic():
    app = with_assumptions("openings?seat=second&first=LL")
    assert "Against LL, reply SL" in answer(app) and "49% chance" in answer(app)
    change(app, "segmented_control", "Your view", "sceptical")
    assert app.query_params["strength"] == "50" and "49% chance" not in answer(app)


def test_what_is_left_open():
    assert says(text(visit("openings")), "leave open", "MM", "better", "LL")
    assert says(text(visit("openings?view=compare&other=SS")), "support", "MM", "better", "SS")


@pytest.fixture(scope="module")
def clubs_store(built, tmp_path_factory):
    """Imported once for the tests of every view, since an import costs as much as ten visits."""
    store = Store(Path(shutil.copy(built.path, tmp_path_factory.mktemp("clubs"))))
    stored.keep(store, "<b>*ours*", reading.parse(TWO_GAMES.encode(), ""))
    imported(store, "one,two,B1 Y2 G3,B1 R3 G3,1", name="one-game")
    imported(store, *["one,two,SM,SL,1", "two,one,SM,LL,0"] * 9, name="rivals")
    return store


@pytest.fixture
def with_clubs(store, clubs_store):
    shutil.copy(clubs_store.path, store.path)


@pytest.mark.slow
@pytest.mark.parametrize("view", VIEWS)
@pytest.mark.parametrize("model", ["independent", "pooled", "skill"])
def test_every_view_works_on_a_tiny_import(with_clubs, view, model):
    app = visit(f"openings?view={view}&model={model}&first=LL&data=<b>*ours*")
    assert "From 2 games: “<b>*" in answer(app) and "<b>*" not in markup(app)
    assert not app.warning and not app.error


def test_views_are_offered_only_with_what_they_need():
    app = visit("openings")
    assert not {"Colours", "Skill"} & set(control(app, "segmented_control", "Look closer").options)
    offered = control(visit("openings?data=league"), "segmented_control", "Look closer").options
    assert {"Colours", "Skill"} <= set(offered)
    for view, cause in (("colours", "only star sizes"), ("skill", "name no players")):
        said = messages(visit(f"openings?view={view}").warning)
        assert cause in said and "simulated league" in said and "tabletop-odds" not in said


def test_own_games_begin_with_none_and_the_league_teaches():
    app = visit("openings-games")
    assert "Upload or paste" in answer(app) and not app.query_params
    assert says(text(app), "compare with yours", "BoardGameArena")
    assert "MM 65% of 172" in text(app)
    press(app, "Try a simulated league")
    assert "compare with yours" not in text(app)
    assert says(answer(app), "simulated", "open with ML")
    said = answer(change(app, "segmented_control", "How to judge", "independent"))
    assert says(said, "open with LL", "B3 Y3 G3") and "skill is not weighed" in said
    assert app.query_params["model"] == "independent"
    assert "model" not in change(app, "segmented_control", "How to judge", "skill").query_params


def imported(store, *rows, name="club"):
    heading = "first_player,second_player,first_homeworld,second_homeworld,first_score"
    games = reading.parse("\n".join([heading, *rows]).encode(), "")
    stored.keep(store, name, games)
    return f"openings?data={name}-{games.fingerprint[:6]}"


def test_one_lost_game_advises_nothing(store):
    link = imported(store, "one,two,B1 Y2 G3,B1 R3 G3,0")
    assert says(answer(visit(link)), "too few", "opening")
    said = answer(visit(f"{link}&model=independent"))
    assert says(said, "too few", "SM", "1 game", "13%")
    assert says(said, "nobody tried", "17%") and "try other sizes" not in said
    assert "Your pieces" not in text(visit(link))
    assert says(answer(visit(f"{link}&seat=second")), "too few", "colours")
    assert says(answer(visit(f"{link}&seat=second")), "too few", "reply")
    assert says(text(visit(f"{link}&view=colours")), "too few", "choose colours")
    assert "too few games to tell" in text(visit(f"{link}&view=skill"))


def test_sizes_that_keep_losing_are_warned_against(store):
    link = imported(store, *["one,two,B1 Y2 G3,B1 R3 G3,0"] * 4)
    assert says(answer(visit(link)), "SM", "badly", "try other sizes")


def test_observed_and_estimated_have_their_own_names(store):
    link = imported(store, *["one,two,B1 Y2 G3,B1 R3 G3,1"] * 6)
    app = visit(f"{link}&view=rates&model=independent")
    assert "SM 100% of only 6 88% (65–99%)" in text(app)
    assert says(text(app), "won 6 of 6") and says(text(app), "estimated", "rate", "88%")
    observed, estimated = re.findall(r'class="heatmap">.*?</svg>', markup(app))
    assert "SM against SL: 100%" in observed and "SM against SL: 88%" in estimated


def test_the_studys_figures_are_shaded_by_the_observed_rate():
    cells = analyse(prior=(500, 500)).cells
    fills = {
        name: re.findall(r'fill="(#\w+)" data-pick', heatmap.draw(cells, name, ("SM", "SM")))
        for name in heatmap.MEASURES
    }
    assert fills["interval"] == fills["p_favoured"] == fills["observed"] != fills["mean"]
    for name, label in (("interval", "60–69%"), ("p_favoured", "&gt;99%")):
        bold = re.findall(r'"800">([^<]*)', heatmap.draw(analyse().cells, name, ("SM", "SM")))
        assert len(bold) == 12 and bold[0] == label


def test_no_view_credits_the_leagues_skill_to_its_fashionable_opening():
    assert says(text(visit("openings?data=league&view=priors")), "stays ML")
    assert "Shade: observed" not in markup(visit("openings?data=league"))
    assert "Shade: observed" in markup(visit("openings?data=league&model=independent"))


def test_too_many_games_for_skill_are_refused_with_a_way_on(monkeypatch, store):
    monkeypatch.setattr(beliefs, "MOST_WEIGHED_GAMES", 3)
    app = with_assumptions(imported(store, *["one,two,SM,SL,1"] * 4))
    assert "up to 3 games" in answer(app) and "“By itself”" in answer(app)
    assert "From 4 games" in answer(change(app, "segmented_control", "How to judge", "independent"))


@pytest.mark.slow
@pytest.mark.parametrize("view", VIEWS)
def test_every_view_works_on_a_link_that_carries_skill(with_clubs, view):
    link = dict(visit("openings?data=rivals").query_params)
    app = with_assumptions(f"openings?data=upload-123abc&cells={link['cells']}&view={view}")
    assert "between equal players" in answer(app) and "prior came with the link" in text(app)
    assert not app.error and bool(app.warning) == (view == "colours")


def test_the_answer_is_said_once():
    assert text(visit("openings")).count("53% chance") == 1


def test_the_data_page_explains_fractions_of_wins():
    assert "0.643 × 300 = 192.9" in text(visit("data?table=opening_counts"))


def test_a_link_to_games_that_have_changed_keeps_its_totals_and_offers_the_latest(store):
    imported(store, "one,two,B1 Y2 G3,B1 R3 G3,0")
    app = visit("openings?data=club-000000&cells=" + "_".join(["2-1"] * 36))
    assert "From 72 games" in answer(app)
    assert "From 1 game: “club”" in answer(press(app, "Use the latest games of “club”"))


def test_a_link_follows_a_dataset_that_has_only_grown(store):
    imported(store, *["one,two,B1 Y2 G3,B1 R3 G3,0"] * 2)
    app = visit("openings?data=club-000000&cells=" + "_".join(["0-0", "1-0", *["0-0"] * 34]))
    assert "From 2 games: “club”" in answer(app) and "has changed" in messages(app.warning)
    app = visit("openings?data=club")
    assert "From 2 games: “club”" in answer(app) and not app.warning


def test_filters():
    app = visit("openings?data=league&min-turns=30&since=2025-01-01&player=player7")
    assert all(
        why in answer(app) for why in ("fewer than 30 turns", "outside the dates", "other players")
    )
    assert "no games to use" in answer(change(app, "slider", "At least", 99))


def test_an_uploaded_club_is_the_visitors_own():
    app = visit("openings-games")
    app.file_uploader[0].set_value(("ours.csv", TWO_GAMES.encode(), "text/csv")).run()
    assert "From 2 games: this club" in answer(app)
    link, said = dict(app.query_params), answer(go(app, "openings"))
    assert "this club" in said and "ours (yours)" in control(app, "selectbox", "Games").options
    stranger = go(visit(""), "openings", link)
    assert answer(stranger) == said and "player1" not in str(stranger.main)
    assert not any("ours" in option for option in control(stranger, "selectbox", "Games").options)
    assert "Player 1" in answer(go(stranger, "openings-players"))
    assert "player1" not in str(stranger.main)


@pytest.mark.slow
def test_all_that_a_file_left_out_comes_with_its_message():
    app = visit("openings-games")
    titles = "".join(f"Week {week}\n" for week in range(9))
    app.file_uploader[0].set_value(("g.csv", (titles + TWO_GAMES).encode(), "")).run()
    assert says(messages(app.success), "2 games")
    for week in range(9):
        assert says(text(app), f"Line {week + 1}", f"“Week {week}”", "left out")
    assert "Week" not in text(go(app, "openings"))


@pytest.mark.parametrize(("pieces", "star"), [("B1", "second"), ("_-Y2-G3", "first")])
def test_no_reply_is_advised_until_both_of_their_stars_are_known(pieces, star):
    app = visit(f"openings?data=league&seat=second&first=LL&against={pieces}")
    assert f"tap their {star} star" in answer(app) and "LL" not in answer(app)
    assert "Observed: games won" not in text(app)
    assert "is the best reply" in answer(press(app, "Y2: medium yellow"))


def test_games_without_colours_ask_for_no_star():
    assert "Against LL, reply" in answer(visit("openings?seat=second&first=LL&against=B1"))


@pytest.mark.parametrize("route", ["openings", "openings-games"])
@pytest.mark.parametrize(
    ("data", "cause"), [("upload-123abc", "not on this server"), ("own-1234abcd", "too large")]
)
def test_a_link_with_only_totals_shows_them_and_says_why(route, data, cause):
    app = visit(f"{route}?data={data}&cells=" + "_".join(["2-1"] * 36))
    assert all(part in answer(app) for part in ("From 72 games", "totals for each pair", cause))
    assert not app.warning


@pytest.mark.parametrize("view", VIEWS)
def test_one_of_a_thing_is_never_plural(with_clubs, view):
    said = text(visit(f"openings?data=one-game&view={view}&strength=1&min-turns=1"))
    assert "From 1 game:" in said and "like 1 game at" in said
    assert not re.findall(r"(?<![\d.,])1 (?:more )?(?:games|players|replies|turns|times)", said)


def test_the_comparison_of_the_leaders_is_said_once():
    assert text(visit("openings?view=compare")).count("leave open whether") == 1


@pytest.mark.parametrize(
    ("lower", "upper", "said"),
    [
        (0.452, 0.608, "45–61%"),
        (0.97, 0.999, "over 97%"),
        (0.998, 1, "over 99%"),
        (0.001, 0.03, "under 3%"),
        (0, 0.002, "under 1%"),
        (0.001, 0.999, "any rate"),
    ],
)
def test_a_range_never_rounds_to_certainty(lower, upper, said):
    assert words.span(lower, upper) == said
