"""The command `openings players`, and the page /openings-players."""

import csv
import io
from urllib.parse import urlencode

import pytest
from scipy import special

from analytics.openings import stored
from analytics.openings.league import simulate_league
from analytics.openings.reading import parse, write_games
from dashboard.openings.answers import preparation, report, sentences
from dashboard.openings.figures import ranking as figures
from dashboard.openings.figures import ranking as ranking_figures
from dashboard.openings.pages import choice_controls
from dashboard.pictures import csv_file
from dashboard.state import links
from tests.support.pages import answer, change, control, markup, messages, press, text, visit
from tests.support.states import opened
from tests.support.tables import TWO_GAMES
from tests.support.wording import says

pytestmark = pytest.mark.usefixtures("store")
HEADER = "first_player,second_player,first_homeworld,second_homeworld,first_score\n"
CLUB = write_games(simulate_league(300, 8, seed=2).dataset)
ODD_NAMES = ("**<b>x</b>", "=1+1", "[a](//localhost)*", "w" * 100)


def keep(store, table, name="club"):
    stored.replace(store, name, parse(table.encode(), "games.csv"), force=True)


def page(**values):
    return visit(f"openings-players?{urlencode(values)}")


def test_the_command_ranks_a_file_or_a_dataset(cli, store, tmp_path):
    (file := tmp_path / "club.csv").write_text(CLUB)
    keep(store, CLUB)
    listed = cli.json("openings players", file)["players"]
    assert listed == cli.json("openings players --dataset club")["players"]
    assert list(listed[0]) == ["name", "games", "wins", "strength", "lower", "upper"]
    strengths = [each["strength"] for each in listed]
    assert strengths == sorted(strengths, reverse=True)
    assert sum(strengths) == pytest.approx(0, abs=1e-3)
    assert sum(each["wins"] for each in listed) == 300
    said = cli("openings players", file).out.splitlines()
    assert listed[0]["name"] in said[0] and f"{special.expit(strengths[0]):.0%}" in said[3]
    longer = cli.json("openings players --min-turns 20", file)
    assert 0 < longer["skipped"] == 300 - longer["games"]


SHORT_GAMES = HEADER.replace("\n", ",turns\n") + "".join(
    f"player{first},player{second},B1 Y2 G3,B3 R2 G3,{score},{turns}\n"
    for first, second, score, turns in (
        (1, 2, 1, 6),
        (1, 3, 1, 7),
        (4, 1, 0, 5),
        (2, 1, 1, 20),
        (2, 3, 0, 15),
        (3, 4, 1, 18),
        (4, 2, 1, 22),
        (3, 2, 0, 16),
    )
)


@pytest.mark.slow
def test_the_ranking_counts_short_games(cli, store, tmp_path):
    (file := tmp_path / "club.csv").write_text(SHORT_GAMES)
    leader = cli.json("openings players", file)["players"][0]
    assert (leader["name"], leader["wins"], leader["games"]) == ("player1", 3, 4)
    last = cli.json("openings players --min-turns 8", file)["players"][-1]
    assert (last["name"], last["wins"], last["games"]) == ("player1", 0, 1)
    analysis = cli.json("openings analyse", file)
    assert (analysis["games"], analysis["model"]) == (5, "skill")
    keep(store, SHORT_GAMES)
    assert says(answer(page()), "player1", "first", "only 4 games")
    assert "3 skipped" in answer(visit("openings-players?min-turns=8"))
    said = text(page(who="player1"))
    assert says(said, "won 3 of 4") and says(said, "leaves out", "under 8 turns")
    assert "turns" not in ranking_figures.standings(opened("openings-players").state).source


@pytest.mark.slow
def test_a_club_with_only_short_games_is_scouted(store):
    keep(store, "".join(SHORT_GAMES.splitlines(keepends=True)[:4]))
    app = page(who="player1")
    assert text(app).count("What to prepare.") == 2 and not app.warning


def test_the_command_says_how_to_get_players(cli, tmp_path):
    assert "openings fetch sdg" in cli.refused("openings players")
    (file := tmp_path / "totals.csv").write_text("first,second,games,wins\nSM,SL,9,4\n")
    assert "first_player" in cli.refused("openings players", file)


def test_with_no_games_the_page_invites_the_first_and_offers_the_league():
    app = page()
    assert "first game" in answer(app) and "openings fetch" not in text(app)
    assert answer(press(app, "Try a simulated league")).startswith("In a simulated league")
    assert "first game" in answer(press(app, "Undo"))


@pytest.mark.slow
def test_the_first_dataset_with_players_is_used_and_named_in_the_link(store):
    keep(store, "first,second,games,wins\nSM,SL,9,4\n", "all-totals")
    keep(store, CLUB)
    app = page()
    assert "From 300 games: “club”" in answer(app)
    assert app.query_params["data"].startswith("club-")
    assert "name no players" in answer(page(data="bga"))


@pytest.mark.slow
@pytest.mark.parametrize("has_cells", [True, False])
def test_a_link_to_a_changed_dataset_shows_todays_games(store, has_cells):
    keep(store, TWO_GAMES)
    link = links.shown(opened("openings-players?who=player1").state)
    keep(store, CLUB)
    app = page(**(link if has_cells else {"data": link["data"], "who": "player1"}))
    assert "From 300 games" in answer(app)
    assert "has changed since" in answer(app) + messages(app.warning)
    assert "What to prepare" in text(app) and "latest games" not in text(app)


def test_an_old_link_to_an_upload_says_why_nobody_is_ranked():
    app = page(data="upload-123abc", cells="_".join(["2-1"] * 36), who="player1")
    assert "nobody to rank" in answer(app) and "not on this server" in answer(app)
    assert "Try a simulated league" in text(app)


@pytest.mark.slow
def test_one_game_names_nobody(store):
    keep(store, HEADER + "player1,player2,SM,SL,1\n")
    assert says(answer(page()), "1 game", "too few", "strongest")
    said = text(page(who="player2"))
    assert says(said, "second", "SL", "one game") and "never went first" in said


@pytest.mark.slow
def test_groups_that_never_meet(store):
    keep(store, HEADER + "player1,player2,SM,SL,1\n" * 40 + "player3,player4,SM,SL,0.5\n" * 40)
    assert "groups that never meet" in answer(page())
    said = text(page(who="player1", versus="player3"))
    assert "never met" in said and "there is no estimate" in said


@pytest.mark.slow
def test_a_clear_leader_is_named(store):
    keep(store, HEADER + "player1,player2,SM,SL,1\nplayer2,player1,SM,SL,0\n" * 20)
    assert says(answer(page()), "player1", "very likely", "strongest", "2 players")


def test_a_long_ranking_shows_its_top_and_the_chosen_player():
    ranking = report.Report.of(opened("openings-players?data=league").state).ranking
    last = ranking.players["name"].iloc[-1]
    app = change(page(data="league"), "selectbox", "Scout a player", last)
    assert f"{last} ranks 120th of 120" in answer(app) and markup(app).count('"Scout ') == 6
    assert f"{ranking.leader} ranks 1st" in answer(press(app, f"Scout {ranking.leader}"))
    assert last in answer(press(app, "Undo"))


def test_absent_players_and_empty_filters_leave_a_way_on():
    app = page(data="league", who="player999")
    assert "“player999” played none" in answer(app) and "Scout player" in markup(app)
    assert "“player999” played none" in text(page(data="league", who="player1", versus="player999"))
    assert "another player" in text(page(data="league", who="player1", versus="player1"))
    app = visit("openings-players?data=league&who=player1&min-turns=100")
    assert "no games to use" in answer(app) and "Undo" in text(app)


def test_among_many_players_a_name_is_typed(monkeypatch):
    monkeypatch.setattr(choice_controls, "MOST_LISTED_PLAYERS", 10)
    app = change(page(data="league"), "text_input", "Scout a player", " PLAYER7")
    assert "player7 ranks" in answer(app) and control(app, "text_input", "Head to head").value


@pytest.mark.slow
@pytest.mark.parametrize("name", ODD_NAMES, ids=range(len(ODD_NAMES)))
def test_names_stay_text(store, name):
    keep(store, HEADER + "".join(f"{each},player1,B1 Y2 G3,SL,1\n" for each in ODD_NAMES))
    app = page(who=name)
    assert answer(app).replace("\u2060", "").startswith(name[:39]) and "<b>x" not in markup(app)
    table = csv_file.write(figures.standings(opened("openings-players").state).numbers()).decode()
    saved = [row["Player"] for row in csv.DictReader(io.StringIO(table))]
    assert "'=1+1" in saved and len(saved) == 5


@pytest.mark.slow
@pytest.mark.parametrize("data", ["", "data=league&"])
def test_what_to_prepare_is_the_answer_at_its_link(store, data):
    keep(store, CLUB)
    link = f"openings-players?{data}who=player1&min-turns=12"
    state, said = opened(link).state, text(visit(link))
    scout = report.Report.of(state).scout
    habits = scout.habits("first")
    plans = (
        preparation.reply_to_prepare(state, habits),
        preparation.opening_to_prepare(state, scout),
    )
    assert habits[0].pieces in plans[0].advice
    for plan in plans:
        there = opened(f"openings?{links.query(plan.source)}")
        advice = sentences.answer(there.state).sentence.removeprefix("In a simulated league, ")
        assert advice.replace("**", "").lower() in said.lower()
        assert (there.complaints, there.state.games.games) == ([], state.games.games)
