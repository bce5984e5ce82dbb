"""Figures from separate programs and from the literature."""

from dataclasses import replace

import pytest
from pytest import approx

from analytics.snakes import BOARDS, Board, Game, Rules, analyse
from analytics.snakes.insight import worths

FAMILY, CLASSIC = BOARDS["family"], BOARDS["classic"]


def alone(board, **rules):
    return analyse(Game(board, Rules(**rules), players=1))


@pytest.mark.parametrize(
    ("mean", "sd", "forty", "seats"),
    [
        (20.445677033, 11.599200319, 0.069059506, [1]),
        (14.391302343, 6.602379939, 4.76921534e-3, [0.515704673, 0.484295327]),
        (12.114963438, 4.933240441, 3.29359654e-4, [0.352018932, 0.332936264, 0.315044804]),
        (
            10.855310321,
            4.081408762,
            2.27454149e-5,
            [0.269170126, 0.255885439, 0.243369802, 0.231574633],
        ),
    ],
)
def test_family_table(mean, sd, forty, seats):
    outlook = analyse(Game(FAMILY, players=len(seats)))
    assert (outlook.length.mean, outlook.length.sd) == approx((mean, sd), abs=1e-9)
    assert outlook.length.at_least(40) == approx(forty, rel=1e-8)
    assert outlook.seat_wins == approx(seats, abs=1e-9)


def test_least_mode_and_median():
    family, classic = alone(FAMILY), alone(CLASSIC)
    assert (family.min_rounds, family.length.mode, family.length.median) == (4, 12, 18)
    # VanderPlas
    assert (classic.min_rounds, classic.length.mode, classic.length.median) == (7, 22, 32)
    assert classic.length.exactly(7) == approx(0.00151105967, rel=1e-8)


@pytest.mark.parametrize(
    ("board", "finish", "mean"),
    [
        (FAMILY, "exact", 28.792159207),
        (FAMILY, "bounce", 33.531972218),
        (CLASSIC, "exact", 39.225122),  # Althoen, King and Schilling (1993): 39.2
        (CLASSIC, "overshoot", 35.834938),
        (CLASSIC, "bounce", 43.324597),
    ],
)
def test_finishes(board, finish, mean):
    assert alone(replace(board, finish=finish)).length.mean == approx(mean, abs=5e-7)


def test_a_ladder_can_lengthen_the_game():
    board = replace(CLASSIC, jumps=(*CLASSIC.jumps, (79, 81)))
    assert alone(board).length.mean == approx(41.948742, abs=5e-7)


def test_best_spinner():
    """Cheteyan, Hengeveld and Jones (2011)."""
    means = {faces: alone(CLASSIC, die=faces).length.mean for faces in range(2, 41)}
    assert min(means, key=means.get) == 15
    assert means[15] == approx(25.8059, abs=5e-5)


def test_wikipedias_board():
    jumps = [(48, 26) if jump == (47, 26) else jump for jump in CLASSIC.jumps]
    outlook = analyse(Game(replace(CLASSIC, jumps=jumps, finish="overshoot")))
    assert (outlook.length.mean, outlook.seat_wins[0]) == approx((24.134607, 0.508654), abs=5e-7)
    assert outlook.mean_turns == approx(47.76, abs=0.005)


def test_six_to_start():
    assert alone(FAMILY, six_to_start=True).length.mean == approx(26.445677033, abs=1e-9)


@pytest.mark.parametrize(
    ("third", "mean"),
    [
        ("play", 17.305962724),
        ("void", 17.504551927),
        ("cancel", 17.724505650),
        ("restart", 17.992213841),
    ],
)
def test_three_sixes(third, mean):
    assert alone(FAMILY, roll_again=True, three_sixes=third).length.mean == approx(mean, abs=1e-9)


def test_knock_off():
    outlook = analyse(Game(FAMILY, Rules(knock_off=True)))
    assert outlook.method == "exact"
    assert (outlook.length.mean, outlook.seat_wins[0]) == approx(
        (15.385692368, 0.511381217), abs=1e-9
    )


def test_a_game_under_way():
    outlook = analyse(Game(FAMILY), [37, 45])
    assert (outlook.length.mean, outlook.seat_wins[0]) == approx(
        (5.116601368, 0.554807347), abs=1e-9
    )


def test_what_a_jump_is_worth():
    added = {worth.feature: worth.rounds for worth in worths(Game(FAMILY, players=1))}
    assert (added[22, 36], added[19, 4]) == approx((-5.464264, 2.017428), abs=5e-7)
    longer = Game(replace(CLASSIC, jumps=(*CLASSIC.jumps, (79, 81))), players=1)
    assert (79, 81) in [worth.feature for worth in worths(longer) if worth.is_surprise]


SPECIAL = {9: "miss", 22: "miss2", 26: "again", 7: "repeat", 27: "repeat"}


@pytest.mark.parametrize(
    ("players", "rules", "more", "mean", "first_wins"),
    [
        (1, Rules(), {}, 14.308788826, 1),
        (2, Rules(), {}, 10.677778726, 0.525828525),
        (2, Rules(roll_again=True), {}, 9.157983668, None),
        (2, Rules(), {15: "hold"}, 12.515112287, 0.519030034),
    ],
)
def test_special_squares(players, rules, more, mean, first_wins):
    board = Board(30, {4: 13, 17: 6}, finish="bounce", special=SPECIAL | more)
    outlook = analyse(Game(board, rules, players))
    assert outlook.length.mean == approx(mean, abs=1e-9)
    assert first_wins is None or outlook.seat_wins[0] == approx(first_wins, abs=1e-9)


def test_goose():
    one, two = (analyse(Game(BOARDS["goose"], players=players)) for players in (1, 2))
    assert (one.length.mean, one.p_stuck) == approx((14.879167524, 0.611228461), abs=1e-9)
    assert (two.length.mean, two.p_stuck) == approx((20.536302498, 0.225752215), abs=1e-9)
    assert two.seat_wins == approx((0.392597278, 0.381650507), abs=1e-9)
    assert two.p_within(15) == approx(0.714580240, abs=1e-9)


def test_the_other_edition():
    assert alone(BOARDS["classic-48"]).length.mean == approx(39.5984, abs=5e-5)


def test_finishing_in_time():
    assert analyse(Game(FAMILY)).p_within(5, pace=10) == approx(0.644282598, abs=1e-9)
