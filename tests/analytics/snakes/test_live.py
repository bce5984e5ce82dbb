"""A game under way, against the simulator's own playthrough."""

import math
from dataclasses import replace
from itertools import chain, islice

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pytest import approx

from analytics import InputError
from analytics.snakes import Board, Game, Rules, analyse, live
from analytics.snakes.analysis import Analyst
from analytics.snakes.live import Position
from analytics.snakes.playthrough import fair_rolls, play
from analytics.snakes.referee import Referee
from tests.analytics.snakes.test_properties import games
from tests.support.games import loaded_rolls, played_out


@settings(max_examples=150)
@given(games(), st.integers(1, 5), st.integers(0, 999))
def test_a_whole_game_agrees_with_the_playthrough_at_every_roll(game, players, seed):
    game = replace(game, players=players)
    position = Position.opening(game)
    for seat, roll, squares in played_out(game, loaded_rolls(game, seed)):
        assert (position.mover + 1, live.winner(game, position)) == (seat, None)
        position = live.after(game, position, roll)
        live.check(game, position)
        assert [game.square(token) for token in position.tokens] == squares
    assert live.winner(game, position) == (seat - 1 if game.goal in squares else None)


@given(games(), st.integers(0, 999), st.integers(0, 6))
def test_the_rolls_average_to_the_position(game, seed, rolls):
    """At the start of a turn the two sides share nothing: one is the chain's own whole turn."""
    position, referee = Position.opening(game), Referee(Analyst(game))
    for roll in islice(loaded_rolls(game, seed), rolls):
        if live.winner(game, then := live.after(game, position, roll)) is None:
            position = then
    now, prospects = referee.standing(position), referee.prospects(position)
    chances = game.rules.chances
    assert chances @ [each.wins for each in prospects] == approx(now.seat_wins[position.mover])
    assert 1 + chances @ [each.turns for each in prospects] == approx(now.turns)


@pytest.mark.parametrize("third", ["void", "cancel", "restart"])
@pytest.mark.parametrize("knock_off", [False, True])
def test_the_chances_after_two_sixes_match_games_played_on(third, knock_off):
    game = Game(Board(14, [(7, 2), (4, 9)]), Rules(3, 1, True, third, knock_off=knock_off))
    begun, position = [2, 1, 3, 3], Position.opening(game)
    for roll in begun:
        position = live.after(game, position, roll)
    assert position == Position((8, 1), mover=0, sixes=2, began=2)
    dice = fair_rolls(game, 1)
    ends = [list(play(game, chain(begun, dice)))[-1] for _ in range(4_000)]
    standing = Referee(Analyst(game)).standing(position)
    rounds = [end.round - 1 for end in ends]
    assert standing.seat_wins[0] == approx(np.mean([end.seat == 1 for end in ends]), abs=0.025)
    assert standing.rounds(position) == approx(
        np.mean(rounds), abs=4 * np.std(rounds) / math.sqrt(len(ends))
    )
    assert standing.rounds(position) > analyse(game, [8, 1]).length.mean + 0.1


def test_a_six_onto_another_token_knocks_it_off_only_if_the_turn_ends_there():
    game = Game(rules=Rules(roll_again=True, three_sixes="void", knock_off=True))
    sharing = live.after(game, Position((11, 17)), 6)
    live.check(game, sharing)
    assert live.after(game, sharing, 1) == Position((18, 17), mover=1)
    assert live.after(game, replace(sharing, sixes=2), 6) == Position((17, 1), mover=1)
    with pytest.raises(InputError, match="cannot share square 17"):
        live.check(game, Position((17, 17)))


def test_no_roll_follows_a_win_and_none_is_off_the_die():
    with pytest.raises(InputError, match="over"):
        live.after(Game(), Position((60, 3)), 1)
    with pytest.raises(InputError, match="1 to 6"):
        live.after(Game(), Position((5, 3)), 7)
