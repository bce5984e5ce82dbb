"""Results as pandas tables, and as a notebook shows them."""

import math
import re
from dataclasses import replace

import numpy as np
import pandas as pd
import pytest

from analytics import InputError, openings, shop, snakes
from analytics.openings.dataset import Skipped
from analytics.snakes import BOARDS, Board, Game, Rules, maps

COIN = Game(Board(2, finish="exact"), Rules(die=2), 1)  # Each turn wins half of the time.
SPECIAL = {9: "miss", 22: "miss2", 26: "again", 7: "repeat", 15: "hold"}
BUSY = Game(Board(30, {4: 13, 17: 6}, finish="bounce", special=SPECIAL), Rules(six_to_start=True))
MARKUP = "<b>$Al$</b>"
CLUB = pd.DataFrame(
    {"first_player": [MARKUP, "Bo", "Bo"], "second_player": ["Bo", MARKUP, "Cy"]}
    | {"first_score": [1, 0, 0.5], "turns": [20, 20, 3]}
)


def test_a_length_takes_many_rounds_at_once():
    length = snakes.analyse(COIN).length
    rounds = [3, -1, 0, 1, 900]
    assert length.exactly(rounds) == pytest.approx([1 / 8, 0, 0, 1 / 2, 2**-900], rel=1e-12, abs=0)
    assert length.at_least(rounds) == pytest.approx([1 / 4, 1, 1, 1, 2**-899], rel=1e-12, abs=0)
    assert length.at_most(rounds) == pytest.approx([7 / 8, 0, 0, 1 / 2, 1], rel=1e-12, abs=0)
    assert length.exactly([]).shape == (0,) and type(length.at_most(np.array(3))) is float


def test_a_lengths_frame_runs_until_next_to_nothing_is_left():
    table = snakes.analyse(COIN).length.to_frame()
    assert table.index.name == "rounds" and [*table.index] == [*range(1, 41)]
    assert table.loc[3].to_dict() == {"exactly": 1 / 8, "at_least": 1 / 4, "at_most": 7 / 8}


def test_an_astronomical_length_has_no_frame():
    board = Board(120, {square: 0 for square in range(1, 120) if square % 6})
    with pytest.raises(InputError, match="give the rounds that you want"):
        snakes.analyse(Game(board)).length.to_frame()


def test_a_simulations_frame_counts_its_games():
    played = snakes.simulate(Game(), 500)
    table = played.to_frame()
    assert table["games"][table["games"] > 0].to_dict() == played.histogram
    pd.testing.assert_frame_equal(table.drop(columns="games"), played.outlook.length.to_frame())


def test_an_evaluations_frame_counts_its_secrets():
    table = shop.evaluate(shop.LEVELS["classic"], "minimax").to_frame()
    assert table["secrets"].to_dict() == {1: 1, 2: 6, 3: 62, 4: 533, 5: 694}  # Knuth's.
    assert table.loc[4, ["at_least", "at_most"]].tolist() == [1227 / 1296, 602 / 1296]


def test_positions_are_the_powers_of_the_transitions():
    table = snakes.transitions(Game())
    for turns in (0, 1, 25):
        found = snakes.positions(Game(), turns)
        assert found.index.tolist() == table.index.tolist()
        assert found.to_numpy() == pytest.approx(np.linalg.matrix_power(table, turns)[0])


def test_positions_keep_a_token_that_is_held_or_home():
    goose = snakes.positions(Game(BOARDS["goose"], players=4), 2000)
    assert (goose[[31, 52]].sum(), goose[63]) == pytest.approx((0.611228461, 0.388771539))
    assert snakes.positions(BUSY, 1)[0] == pytest.approx(1)  # The six that lets it in is not moved.


def test_rounds_left_are_a_lone_players_mean_length():
    left, alone = snakes.rounds_left(BUSY), replace(BUSY, players=1)
    for square in set(range(30)) - {4, 17, 15}:
        assert left[square] == pytest.approx(snakes.analyse(alone, [square]).length.mean)
    assert (left[4], left[17], left[30]) == (left[13], left[6], 0) and math.isnan(left[15])
    assert snakes.rounds_left(Game())[1] == pytest.approx(20.445677033)


@pytest.mark.parametrize(
    ("options", "asked"), [("", {}), ("--within 9 --pace 7", {"within": 9, "pace": 7})]
)
def test_compare_agrees_with_its_command(options, asked, cli):
    table = snakes.compare(Game(rules=Rules(roll_again=True)), **asked)
    printed = cli.json(f"snakes compare --roll-again {options}")["changes"]
    pd.testing.assert_frame_equal(table, pd.DataFrame(printed).astype({"p_within": float}))


def test_compare_warns_of_a_change_with_no_answer():
    with pytest.warns(UserWarning, match="“One jump leads into another” is left out.* loop"):
        table = snakes.compare(Game(Board(20, {3: 9, 9: 3})))
    assert "No change" in table["change"].tolist()


def test_rank_agrees_with_its_command(cli, tmp_path):
    CLUB.to_csv(file := tmp_path / "club.csv", index=False)
    printed = cli.json("openings players", str(file))["players"]
    for games in (file, CLUB, openings.read_games(file)):
        assert openings.rank(games).to_dict("records") == printed


def test_rank_warns_of_what_it_cannot_use():
    with pytest.warns(UserWarning, match="Skipped 1"):
        assert openings.rank(CLUB, min_turns=8)["name"].tolist() == [MARKUP, "Bo"]
    with pytest.warns(UserWarning, match="links 2 of the players"):
        openings.rank(CLUB.assign(first_player=[MARKUP, "Bo", "Di"]))
    with pytest.raises(InputError, match="name no players"):
        openings.rank(None)


def words_shown(value):
    html = value._repr_html_()
    assert "<table" in html
    return " ".join(re.sub(r"<.*?>", " ", html).split())


TINY = shop.Game(1, 3)
SURE = Game(Board(3), Rules(die=1), 1)


@pytest.mark.parametrize(
    ("make", "parts"),
    [
        (
            lambda: BOARDS["goose"],
            ["squares 63", "6 ladder to 12", "19 miss a turn", "and 6 to 26"],
        ),
        (lambda: Board(9), ["squares 9 start 0 finish overshoot"]),
        (lambda: BUSY, ["players 2", "six_to_start=True", "17 snake to 6"]),
        (lambda: snakes.analyse(COIN).length, ["mean 2 sd 1.41421", "0.9 4"]),
        (lambda: snakes.analyse(Game()), ["mean 14.3913", "0.515705, 0.484295", "method exact"]),
        (lambda: snakes.analyse(Game(BOARDS["goose"])), ["p_stuck 0.225752"]),
        (lambda: snakes.simulate(SURE, 1000), ["method simulated games 1,000 rolls 3,000"]),
        (lambda: snakes.design(SURE, 0, 0, mean_rounds=3), ["met True", "mean 3"]),
        (lambda: shop.solve(TINY), ["guess code 0: red candidates 3 basis proven best"]),
        (lambda: shop.solve(TINY, {0: (1, 0), 1: (1, 0)}), ["no code fits"]),
        (lambda: shop.evaluate(TINY), ["mean 2", "worst 3", "3 1 0.333333 0.333333 1"]),
        (lambda: shop.optimise(TINY), ["total_guesses 6", "proven True"]),
        (lambda: shop.optimise(TINY, 2), ["no strategy", "proven True"]),
        (lambda: openings.analyse(), ["games 4,928", "first MM", "MM 0.546875"]),
        (lambda: openings.analyse().advice, ["first MM", "LL 0.491327"]),
    ],
)
def test_a_notebook_shows_a_table(make, parts):
    shown = words_shown(make())
    assert [part for part in parts if part not in shown] == []


def test_a_crowded_board_says_that_it_is_cut_short():
    shown = words_shown(Board(10_000, {square: square + 1 for square in range(1, 9_999, 2)}))
    assert len(shown) < 2_000 and "4999 rows" in shown


def test_a_users_text_stays_text(tmp_path):
    CLUB.to_csv(file := tmp_path / "club.csv", index=False)
    left_out = {"notes": (MARKUP,), "skipped": (Skipped("", MARKUP),)}
    for result, times in [(openings.read_games(file), 4), (openings.analyse(), 2)]:
        html = replace(result, **left_out)._repr_html_()
        assert MARKUP not in html and html.count("&lt;b&gt;$Al$") == times
        assert "mathjax_ignore" in html


def test_rounds_left_count_from_a_turns_start_and_the_map_from_a_landing():
    game = Game(Board(9, special={4: "again", 6: "repeat"}), Rules(die=1), 1)
    left, after_landing = snakes.rounds_left(game), maps.rounds_after_landing(game).values
    assert (left[4], after_landing[4]) == pytest.approx((4, 3))  # By 5, 7, 8 and 9.
    assert left[6] == pytest.approx(3) and math.isnan(after_landing[6])
    assert left.drop([4, 6]).tolist() == pytest.approx(np.delete(after_landing, [4, 6]))
