"""The snakes and shop sentences name no cause that is not the true one."""

from dataclasses import replace

import pytest

from analytics import InputError
from analytics.shop import LEVELS, Notation
from analytics.snakes import Game, analyse
from dashboard.snakes.answers import sentences
from tests.support.pages import answer, markup, visit
from tests.support.wording import phrase, says

pytestmark = pytest.mark.usefixtures("store")


def test_knock_off_is_named_only_when_it_forced_a_simulation(cli):
    for rules in ("", "--knock-off"):
        said = cli(f"snakes simulate --games 1000 {rules}").out
        assert says(said, "1,000 simulated") and "Knock" not in said
    assert "Knock-off ties" in cli("snakes analyse --knock-off --players 3").out


def test_one_game_has_no_margin(cli):
    assert says(cli("snakes simulate --games 1").out, "1 simulated game", "too few")


@pytest.mark.parametrize("command", ["analyse", "simulate", "design --minutes 5"])
def test_a_lone_player_is_given_no_chance_of_winning(cli, command):
    said = cli(f"snakes {command} --players 1").out
    assert "With 1 player" in said and "Wins" not in said


def test_nor_on_the_live_page():
    assert "chance of winning" in markup(visit("snakes-live"))
    assert "chance of winning" not in markup(visit("snakes-live?players=1"))


@pytest.mark.parametrize(
    ("options", "chance"),
    [
        ("--at-least 100000", ("1 in more than", "trillion")),
        ("--at-least 1000 --knock-off --players 3", ("0 in 1,000,000", "simulated")),
        ("--at-least 4 --jumps '' --squares 3", ("0%",)),
    ],
)
def test_only_what_cannot_happen_has_no_chance(cli, options, chance):
    assert says(cli(f"snakes analyse {options}").out, "or more", *chance)


@pytest.mark.parametrize("players", [1, 2])
def test_an_estimate_blames_the_work_and_not_the_length(players):
    said = sentences.doubt(
        replace(analyse(game := Game(players=players)), method="estimated"), game
    )
    assert "too much work" in said and ("average is exact" in said) == (players == 1)


@pytest.mark.slow
def test_a_small_board_is_designed_with_fewer_jumps(cli):
    def jumps(options):
        done = cli(f"snakes design --mean-rounds 3 {options}")
        assert done.code in (0, 1), done.err
        return done.out.count(">")

    assert jumps("--squares 10") == 2
    assert jumps("--squares 10 --ladders 2") == 3
    assert jumps("--squares 60") == 16
    assert "wanted length" in cli.refused("snakes design --squares 10")
    assert "snakes" in cli.refused("snakes design --squares 10 --snakes 8 --minutes 1")
    assert "these dice" in cli.refused("snakes design --squares 10 --dice 10 --finish exact")


def test_the_designer_speaks_of_no_given_board(cli):
    said = " ".join(cli("snakes design --help").out.split())
    assert "board's own" not in said and "board does not say" not in said


def test_squares_are_blamed_and_not_the_players(cli):
    assert "squares in --from" in cli.refused("snakes analyse --from 1,1,1,1,1,1,1,1,1")


def test_a_best_within_a_limit_says_so(cli):
    said = cli("shop optimise --features 2 --colours 3 --max-guesses 3 --fresh").out
    assert says(said, "proven best", "within 3 guesses")


def test_an_optimum_that_no_build_makes_is_not_promised():
    assert "is not known here" in answer(visit("shop-strategies?one-number=1"))


def test_one_clue_is_not_blamed_for_certain_when_two_others_could_be():
    said = answer(visit("shop?clues=rrrrr-5-0.ppppp-1-0.yyyyy-1-0"))
    assert says(said, "clue 1", "wrong", "or", "two")


def test_initials_are_counted_one_by_one():
    with pytest.raises(InputError, match=phrase("5 colours", "“rppb”", "4")):
        Notation(LEVELS["advanced"]).read("rppb")
