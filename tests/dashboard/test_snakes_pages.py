import re

import pytest

from analytics.snakes.live import Position
from analytics.snakes.referee import Standing
from dashboard.site.routes import ROUTES
from dashboard.snakes.answers import headlines, results
from dashboard.snakes.answers.sentences import chance
from dashboard.snakes.answers.standings import lead
from dashboard.snakes.figures import games as game_figures
from dashboard.snakes.figures import lengths
from dashboard.snakes.state.length import Lengths, Replay
from dashboard.snakes.state.table import BOARD_LABELS, Table
from dashboard.ui import palette
from tests.support.pages import answer, change, control, go, messages, press, text, visit
from tests.support.wording import says

pytestmark = pytest.mark.usefixtures("store")


@pytest.mark.parametrize(
    ("rounds", "said"),
    [
        (40, ("1", "in 210", "40 rounds or more")),
        (14, ("ordinary",)),
        (5, ("within 5 rounds",)),
        (3, ("shortest", "4 rounds")),
    ],
)
def test_was_our_game_unusual(rounds, said):
    app = visit("snakes?rounds=9")
    assert says(answer(change(app, "number_input", "Rounds our game", rounds)), *said)


def test_players_compared_and_seats():
    words = text(visit("snakes?compare=3-4&view=at-least"))
    assert "3 players 12.1" in words and "4 players 10.9" in words and "Player 1 52%" in words


def test_boards_and_finishes():
    assert "43.3 rounds" in answer(visit("snakes?board=classic&finish=bounce&players=1"))


def test_extreme_games(store):
    least, most = store.query(
        "SELECT min(rounds), max(rounds) FROM snake_games WHERE players = 3"
    ).iloc[0]
    said = answer(visit("snakes-games?players=3"))
    assert says(said, "shortest", f"{least} rounds", "longest", f"{most}")


def test_sliders_change_the_layout():
    app = visit("snakes-board")
    change(app, "slider", "It ends on", 59)
    assert "this board" in answer(app) and app.query_params["jumps"].startswith("2-59.")
    edited = answer(app)
    change(app, "slider", "It starts on", 6)
    assert "Square 6 starts two jumps" in messages(app.warning) and answer(app) == edited
    assert answer(change(app, "slider", "Squares on", 90)) != edited


def test_undo_and_the_starting_board():
    app = visit("snakes-board")
    press(app, "Remove this one")
    assert "more than before" in answer(app) and "Starting board 14.4" in text(app)
    assert "60-square board takes 14.4" in answer(press(app, "Undo"))


def test_a_board_that_never_ends_stays_to_be_mended():
    app = visit("snakes-board?jumps=31-11.32-12.33-13.34-14.35-15.36-16")
    assert says(answer(app), "nobody can pass", "31 to 36")
    assert "rounds" in answer(press(app, "Remove this one"))


def test_a_pasted_board_carries_over_to_the_other_pages():
    app = visit("snakes-board?tool=load&players=3")
    app.text_area(key="load-text").set_value("3>17, 25>6")
    assert "Last square" in messages(control(app, "button", "Use this board").click().run().warning)
    app.number_input(key="last").set_value(30)
    control(app, "button", "Use this board").click().run()
    assert says(answer(app), "30 squares", "1 snake", "1 ladder")
    for route in ("snakes", "snakes-games", "snakes-live"):
        assert go(app, route).query_params["jumps"] == "3-17.25-6"
        assert app.query_params["players"] == "3" and not app.error


@pytest.mark.slow
def test_designing_on_the_page():
    app = press(visit("snakes-board?tool=design&players=3&board=classic"), "Design it")
    assert "about 10 minutes" in answer(app)


@pytest.mark.slow
@pytest.mark.parametrize(
    "query",
    [
        "tool=table",
        pytest.param("tool=worth", marks=pytest.mark.slow),
        "map=tokens&after=9",
        "map=left",
    ],
)
def test_every_tool_opens_with_every_rule(query):
    rules = "roll-again=1&three-sixes=cancel&six-to-start=1&knock-off=1&chain=1&players=3"
    app = visit(f"snakes-board?{query}&{rules}")
    assert "simulated games" in answer(app) and not app.warning


@pytest.mark.slow
def test_a_jumps_worth_says_when_it_is_an_estimate():
    walls = ".".join(f"{wall + n}-{wall - 12}" for wall in range(25, 99, 15) for n in range(5))
    slow = text(visit(f"snakes-board?tool=worth&squares=100&jumps={walls}"))
    assert "Those marked ≈ are estimates" in slow and slow.count("≈") > 1
    assert "≈" not in text(visit("snakes-board?tool=worth"))


@pytest.mark.slow
def test_worths_and_maps_follow_knock_off_and_say_how_they_are_known():
    link = "snakes-board?tool=worth&map=left&knock-off=1"
    two, three = text(visit(link)), text(visit(link + "&players=3"))
    assert "−0.49" in two and "22.2" in two and "Exact, from" in two and "±" not in two
    assert "Simulated, from" in three and three.count("±") > 14 and "Exact, from" not in three


def test_a_few_simulated_games_give_a_count_and_no_odds():
    said = answer(visit("snakes?knock-off=1&players=3&rounds=75"))
    assert re.search(r"\b\d\d? in [\d,]+ simulated", said) and says(said, "75 rounds or more")


def test_who_is_winning():
    app = visit("snakes-live?tokens=37-45")
    assert says(answer(app), "Player 1", "winning", "55%") and "5.1 rounds" in answer(app)
    assert "Hope for 1" in text(app)
    assert says(answer(change(app, "number_input", "Player 2 is on", 38)), "38", "counts as", "58")
    assert "Player 2 has won" in answer(change(app, "number_input", "Player 2 is on", 60))


@pytest.mark.parametrize(
    ("chances", "games", "said"),
    [
        ((0.33, 0.34, 0.33), 10_000, ("too close",)),
        ((0.1, 0.5, 0.4), 100, ("too close",)),
        ((0.33, 0.34, 0.33), 1_000_000, ("Player 2", "just ahead")),
        ((0.33, 0.34, 0.33), None, ("Player 2", "just ahead")),
        ((0.1, 0.5, 0.4), 10_000, ("Player 2", "winning")),
    ],
)
def test_a_lead_must_be_more_than_the_simulations_noise(chances, games, said):
    assert says(lead(Standing(chances, chances, turns=30, games=games), Position((0, 0, 0))), *said)


@pytest.mark.parametrize(
    ("value", "games", "said"),
    [
        (0, 10_000, "0% (0.0% to 0.1%)"),
        (1, 10_000, "100% (99.9% to 100.0%)"),
        (0.06, 1_000_000, "6% ± 0.1%"),
        (0.5, 10_000, "50% ± 1.0%"),
        (0, None, "0%"),
    ],
)
def test_a_simulated_chance_never_looks_exact(value, games, said):
    assert chance(Standing((value, 1 - value), (), turns=30, games=games), value) == said


def test_a_crowded_start_has_no_leader():
    app = visit("snakes-live?board=classic&squares=400&players=8&knock-off=1")
    assert "too close to call" in answer(app)


def test_a_win_from_the_foot_of_a_ladder_is_explained():
    said = answer(visit("snakes-live?board=classic&tokens=80-0"))
    assert "Player 1 has won" in said and says(said, "80", "counts as", "100")


def test_replay():
    app = visit("snakes-games?board=classic")
    assert "and wins" in text(change(app, "slider", "Round", control(app, "slider", "Round").max))


def test_choosing_a_built_in_board_brings_its_own_finish_and_can_be_undone():
    app = visit("snakes-board?jumps=3-30&finish=bounce")
    assert "exact roll" in answer(change(app, "selectbox", "Board", "classic"))
    assert press(app, "Undo").query_params["jumps"] == "3-30"


def test_a_game_that_cannot_last():
    said = answer(visit("snakes?squares=2&jumps=none&rounds=40"))
    assert says(said, "a minute") and says(said, "No game", "40")


def test_no_game_is_spoken_of_until_the_visitor_gives_their_own():
    app = visit("snakes?compare=3")
    assert "40 rounds" not in text(app)
    assert control(app, "number_input", "Rounds our game").value is None
    assert "mark" not in lengths.by_players(Lengths()).body.tables
    assert "40 rounds or more" in text(visit("snakes?compare=3&rounds=40"))
    assert lengths.by_players(Lengths(rounds=40)).body.tables["mark"]["label"][0] == "Our game: 40"


def test_the_lengths_download_as_their_chances():
    numbers = lengths.by_players(Lengths(compare=(3,))).numbers().set_index("Rounds")
    exactly, at_least, at_most = (numbers.iloc[:, place] for place in range(3))
    assert at_least[40] == pytest.approx(4.76921534e-3)
    assert numbers["3 players, exact: chance of at least this many"][40] == pytest.approx(
        3.2936e-4, 1e-4
    )
    assert at_most.to_numpy() == pytest.approx(exactly.cumsum().to_numpy())
    ended, lasted = numbers.iloc[:, -2], numbers.iloc[:, -1]
    assert ended.sum() == 2_500 and list(lasted) == list(ended[::-1].cumsum()[::-1])


def test_the_bars_close_on_the_line():
    def gap(games):
        tables = lengths.by_players(Lengths(games=games)).body.tables
        return (tables["bars"]["Chance"] - tables["lines"]["Chance"]).abs().sum()

    gaps = [gap(games) for games in (10, 1_000, 1_000_000)]
    assert gaps == sorted(gaps, reverse=True) and gaps[0] > 0.5 and gaps[-1] < 0.006


def test_rolling_again_puts_a_seed_in_the_link_that_gives_the_same_bars():
    app = change(visit("snakes?games=10"), "select_slider", "Simulated games", 30)
    before = messages(app.caption)
    after = messages(press(app, "Roll again").caption)
    assert "30 games" in after and after != before
    assert messages(visit(f"snakes?games=30&seed={app.query_params['seed']}").caption) == after


def test_fewer_long_games_are_played_and_the_page_says_so(monkeypatch):
    monkeypatch.setattr(results, "MOST_SIMULATED_TURNS", 30_000)
    said = headlines.bars(Lengths(games=1_000_000))
    assert says(said, "1,000 games", "time for")


def test_every_rule_in_the_table_gives_its_minutes_once_it_is_adopted():
    state = Lengths(Table(roll_again=True, three_sixes="void", die=8))
    for rule, outlook in results.comparison(state.table.game).variations:
        adopted = state.adopting(rule) if rule else state
        assert results.outlook(adopted.table.game).minutes() == pytest.approx(outlook.minutes())


def test_the_command_lists_the_shortest_evening_first(cli):
    found = cli.json("snakes compare classic --players 3 --pace 20")
    minutes = [each["minutes"] for each in found["changes"]]
    assert minutes == sorted(minutes)
    assert found["changes"][0]["change"] == "A six rolls again"
    assert found["changes"][0]["mean_rounds"] == pytest.approx(18.005885)
    as_given = next(each for each in found["changes"] if each["change"] == "No change")
    assert (
        as_given["minutes"] == cli.json("snakes analyse classic --players 3 --pace 20")["minutes"]
    )
    assert [each["change"] for each in found["left_out"]] == ["Roll two dice"]


def test_one_players_path_is_picked_out():
    def colours(path):
        drawn = game_figures.gallery(Replay(Table(players=3), "longest", path=path)).body.markup
        return [seat for seat in (1, 2, 3) if f'<g stroke="{palette.SERIES[seat - 1]}"' in drawn]

    assert (colours(0), colours(2), colours(7)) == ([1, 2, 3], [2], [1, 2, 3])


def test_the_replay_steps_from_the_round_that_is_shown():
    app = visit("snakes-games?round=900")
    last = int(control(app, "slider", "Round").max)
    assert press(app, "Previous").query_params["round"] == str(last - 1)
    assert "and wins" not in text(app) and "and wins" in text(press(app, "Next"))


def options(app):
    return control(app, "selectbox", "Board").options


@pytest.mark.parametrize("route", [route for route in ROUTES if route.startswith("snakes")])
def test_every_page_has_the_same_chooser(route):
    app = visit("snakes?squares=30&jumps=3-17")
    built_in = [*BOARD_LABELS.values(), "New board"]
    assert options(go(app, route)) == ["From a link, not kept", *built_in]
    assert options(press(app, "Keep a copy")) == ["Board from a link", *built_in]


def test_my_board_stays_a_choice_beside_the_built_in_ones():
    app = press(visit("snakes?squares=30&start=0&jumps=3-17&finish=bounce"), "Keep a copy")
    ours = answer(app), dict(app.query_params)
    for name in ("classic", "family"):
        assert "this board" not in answer(change(app, "selectbox", "Board", name))
    change(app, "selectbox", "Board", ours[1]["thing"])
    assert (answer(app), dict(app.query_params)) == ours


def test_a_links_second_board_is_among_the_choices():
    app = visit("snakes-board?board=classic&mine=family.overshoot.5.30.0.3-17")
    assert "30 squares, 0 snakes and 1" in answer(change(app, "selectbox", "Board", "put-away"))


def test_a_built_in_board_that_is_chosen_for_entry_is_shown():
    app = change(visit("snakes-enter"), "selectbox", "Board", "classic")
    assert "10 snakes and 9 ladders" in answer(app)
    assert "how many squares" in answer(change(app, "selectbox", "Board", "new"))


def test_an_example_that_no_game_is_like_is_left_out():
    assert "40" not in answer(visit("snakes?squares=30&jumps=none"))


def test_two_dice_and_an_exact_finish_name_the_cause_and_show_the_rules():
    app = visit("snakes?board=classic&dice=2")
    assert says(answer(app), "exactly 1", "2 dice cannot")
    assert control(app, "toggle", "A top roll (12)")


def test_a_close_call_names_those_who_are_in_it():
    standing = Standing((0.1, 0.46, 0.44), (), turns=30, games=1_000)
    assert "between players 2 and 3" in lead(standing, Position((0, 0, 0)))


def test_eight_players_take_an():
    assert answer(visit("snakes-board?players=8")).startswith("An eight-player game")
