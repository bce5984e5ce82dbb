"""The chance of finishing in time, and the words for games that end with everybody held."""

import re
from dataclasses import replace

import pytest

from analytics import InputError
from analytics.snakes import BOARDS, Board, Game, Rules, analyse, simulate
from analytics.snakes.variations import Comparison, RuleChange, Variation
from dashboard.snakes.answers import deadline, headlines, new_boards, results, rule_words, sentences
from dashboard.snakes.answers.deadline import Deadline
from dashboard.snakes.figures import lengths, tables
from dashboard.snakes.state.editor import Editor, Wish
from dashboard.snakes.state.length import Lengths
from dashboard.snakes.state.table import BOARD, Table
from tests.support.pages import answer, change, text, visit, words
from tests.support.wording import says

pytestmark = pytest.mark.usefixtures("store")
GOOSE = Game(BOARDS["goose"])
AGAIN, TWO_DICE = RuleChange("roll_again", True), RuleChange("dice", 2)


def test_the_minutes_are_set_and_cleared_and_keep_no_board():
    app = visit("snakes")
    before = answer(app)
    assert says(before, "nine in ten", "8 minutes") and "chance" not in before
    said = answer(change(app, "number_input", "Minutes that we have", 5))
    assert says(said, "5 minutes", "64%") and says(said, "Roll two dice", "most")
    assert app.query_params["within"] == "5" and "thing" not in app.query_params
    assert answer(change(app, "number_input", "Minutes that we have", None)) == before
    assert "within" not in app.query_params and "within" not in BOARD.names


@pytest.mark.parametrize("players", [1, 2, 5])
def test_nine_in_ten_end_within_the_minutes_that_are_said_and_not_sooner(players):
    outlook = analyse(Game(BOARDS["classic"], players=players))
    minutes = int(deadline.rounded_up(deadline.for_nine_in_ten(outlook, 13)).split()[0])
    assert outlook.p_within(minutes - 1, 13) < 0.9 <= outlook.p_within(minutes, 13)


def test_games_that_end_are_told_from_games_that_are_won():
    outlook = analyse(GOOSE)
    assert says(Deadline(15, 10).against_nine_in_ten(outlook), "end within 15", "71% are won")
    assert says(headlines.length(Lengths(Table(board="goose"))).sentence, "end, won or not")


def test_a_lone_token_that_is_always_held_never_wins():
    # Beyond the holds, 9 needs a 1 that two dice cannot roll.
    board = Board(10, finish="exact", special=dict.fromkeys((2, 3, 4), "hold"))
    outlook = analyse(Game(board, Rules(die=2, dice=2), players=1))
    assert (outlook.p_stuck, outlook.length.mean) == pytest.approx((1, 1))
    assert Deadline(15, 10).said(outlook) == "0%"
    assert simulate(Game(board, Rules(die=2, dice=2), players=1), 100).outlook.p_stuck == 1


def test_hours_are_rounded_up_too():
    assert deadline.rounded_up(121) == "3 hours"


@pytest.mark.parametrize(
    ("game", "minutes", "said"),
    [
        (Game(), 1, "0%"),  # Six turns, and a win needs a player's fourth.
        (Game(), 1.2, "<1%"),
        (Game(), 1_000, ">99%"),
        (Game(Board(7), players=1), 2, "100%"),
        (Game(Board(7), players=1), 1, ">99%"),
        (GOOSE, 1_000, "77%"),
    ],
)
def test_only_what_is_certain_is_all_or_nothing(game, minutes, said):
    assert Deadline(minutes, 10).said(analyse(game)) == said


def test_a_simulated_chance_has_a_margin_and_is_never_certain():
    outlook = simulate(Game(), 2_000, seed=1).outlook
    soon, usual, late = (Deadline(minutes, 10).said(outlook) for minutes in (1, 5, 1_000))
    assert (soon, late) == ("<1%", ">99%") and re.fullmatch(r"6\d% ± 2\.\d%", usual)


def test_the_rules_are_ordered_by_the_chance_which_need_not_follow_the_mean():
    game, time = Game(BOARDS["classic"], players=1), Deadline(1, 10)
    comparison = results.comparison(game)
    ranked = rule_words.in_order(comparison, time)
    chances = [each.outlook.p_within(1) for each in ranked]
    assert chances == sorted(chances, reverse=True)
    steady = analyse(Game(Board(30), players=1))
    risky = analyse(Game(Board(60, {1: 59, 2: 58}), players=1))
    mixed = Comparison([Variation(None, steady), Variation(AGAIN, risky)], {})
    assert steady.mean_turns < risky.mean_turns
    table = words(tables.rule_changes(Rules(), mixed, 10, time))
    assert says(table, "1 min", "rolls again", "As you play now")


def test_noise_is_not_a_better_rule():
    runs = sorted(
        (simulate(Game(), 300, seed).outlook for seed in range(3)), key=lambda run: run.p_within(5)
    )
    assert runs[2].p_within(5) - runs[0].p_within(5) > 0.01
    noisy = Comparison([Variation(AGAIN, runs[2]), Variation(None, runs[0])], {})
    assert says(rule_words.likeliest(Rules(), noisy, Deadline(5, 10)), "No", "clearly")
    slow = Variation(None, analyse(Game(BOARDS["classic"])))
    level = Comparison([Variation(AGAIN, runs[2]), Variation(TWO_DICE, runs[0]), slow], {})
    said = rule_words.likeliest(Rules(), level, Deadline(5, 10))
    assert says(said, "rolls again", "two dice", "as well") and "most" not in said


def test_a_rule_that_is_quicker_by_holding_more_games_says_so():
    free = analyse(Game(Board(30), players=1))
    held = analyse(Game(Board(30, special={2: "hold", 3: "hold"}), players=1))
    comparison = Comparison([Variation(AGAIN, held), Variation(None, free)], {})
    said = rule_words.quickest(Rules(), comparison, 10)
    assert "cuts" in said and says(said, "no winner", f"{held.p_stuck:.0%}", "0%")


def test_a_slow_game_names_its_rule_over_the_table(monkeypatch):
    monkeypatch.setattr(results, "MOST_LIGHT_ROUNDS", 1)
    monkeypatch.setattr(results.pool, "run_if", lambda _, work, *given: work(*given))
    app = visit("snakes?within=5")
    assert "two dice" not in answer(app) and says(text(app), "Roll two dice", "most")


def test_the_time_is_shaded_and_a_distant_one_does_not_squash_the_chart():
    def drawn(within):
        return lengths.by_players(Lengths(Table(players=4), within=within)).body.tables

    assert "time" not in drawn(None)
    assert drawn(5)["time"]["Rounds"][0] == 7.5  # 30 turns.
    end = drawn(None)["lines"]["Rounds"].max()
    assert drawn(1_000)["lines"]["Rounds"].max() == drawn(1_000)["time"]["Rounds"][0] == end
    assert says(drawn(1_000)["time"]["label"][0], "1,000 minutes", "off")


@pytest.mark.parametrize(
    "link",
    [
        "snakes?board=goose",
        "snakes?board=goose&within=15",
        "snakes-enter?board=goose&special=19-miss.31-hold.52-hold",
        "snakes-board?board=goose",
    ],
)
def test_a_length_comes_with_the_games_that_nobody_wins(link):
    said = answer(visit(link))
    assert re.search(r"\d+% of games[^.]* nobody wins", said)


def test_the_seats_and_nobody_add_up():
    assert says(words(tables.seats(analyse(GOOSE))), "39%", "38%", "Nobody", "23%")
    assert "Nobody" not in tables.seats(analyse(Game()))


def test_a_change_of_special_squares_is_compared_with_the_board_before():
    board = BOARDS["goose"]
    state = Editor(Table(board="goose").with_layout(board.without(board.special_on(31))))
    now, before = headlines.before_and_after(state).values()
    assert now.p_stuck == 0 and before.p_stuck == pytest.approx(0.225752215)
    assert says(headlines.change(state).sentence, "Before", "23%")
    assert len(headlines.before_and_after(Editor(Table(board="goose")))) == 1


def test_a_simulation_names_its_true_cause_and_no_shortest_game():
    game = replace(GOOSE, players=3)
    outlook = results.outlook(game)
    assert "hold" in sentences.doubt(outlook, game) and "nock" not in sentences.doubt(outlook, game)
    assert says(sentences.how_unusual(outlook, 1), "None", "simulated")


@pytest.mark.slow
def test_the_designer_keeps_special_squares_and_takes_nine_in_ten():
    table = Table(squares=40, jumps=()).with_layout(Board(40, special={9: "miss", 20: "again"}))
    made = new_boards.designed(Editor(table, wish=Wish(6, "within", snakes=3, ladders=3)))
    new = made.state.table
    assert new.layout.special == table.layout.special and len(new.layout.jumps) == 6
    chance = analyse(new.game).p_within(6)
    assert 0.9 <= chance < 0.92 and says(made.report, f"{chance:.0%}", "6 minutes")


@pytest.mark.parametrize(
    ("table", "cause"),
    [(Table(board="goose"), "Square 41"), (Table(board="goose", special=()), "first throw of 4")],
)
def test_a_design_too_small_for_what_it_keeps_is_refused(table, cause):
    with pytest.raises(InputError, match=cause):
        new_boards.designed(Editor(table, wish=Wish(squares=40)))


def test_the_commands_give_the_chance_within_a_time(cli):
    assert cli.json("snakes analyse --within 5")["p_within"] == pytest.approx(0.644282598)
    played = cli.json("snakes simulate --within 10 --pace 20")
    assert played["p_within"] == pytest.approx(0.644, abs=0.006)
    plain = cli.json("snakes analyse")
    assert (plain["p_within"], plain["p_stuck"]) == (None, 0)
    assert says(cli("snakes analyse --within 5").out, "5 minutes", "64%")


def test_the_commands_count_the_games_that_nobody_wins(cli):
    found = cli.json("snakes analyse goose --dice 2 --within 15")
    assert (found["p_stuck"], found["p_within"]) == pytest.approx((0.225752215, 0.714580240))
    assert says(cli("snakes analyse goose --dice 2").out, "23%", "nobody wins")


def test_the_comparison_gives_each_rules_chance(cli):
    changes = cli.json("snakes compare --within 5")["changes"]
    chances = {each["change"]: each["p_within"] for each in changes}
    assert list(chances.values()) == sorted(chances.values(), reverse=True)
    assert chances["No change"] == pytest.approx(0.644282598)
    assert says(cli("snakes compare --within 5").out, "Roll two dice", "most")
    assert {each["p_within"] for each in cli.json("snakes compare")["changes"]} == {None}


@pytest.mark.parametrize("command", ["analyse", "simulate", "compare", "design"])
@pytest.mark.parametrize("minutes", ["0", "nan"])
def test_a_time_that_cannot_be_is_refused(cli, command, minutes):
    assert "minutes" in cli.refused(f"snakes {command} --within {minutes}")


@pytest.mark.slow
def test_the_command_designs_for_nine_in_ten(cli):
    found = cli.json("snakes design --squares 50 --within 6 --special 9:miss")
    assert found["met"] and 0.9 <= found["p_within"] < 0.92
    assert [list(each) for each in found["board"]["special"]] == [[9, "miss"]]
