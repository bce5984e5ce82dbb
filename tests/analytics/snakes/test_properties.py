"""Random boards and rule mixes: the exact answer against the simulator and against plain play."""

import math
from dataclasses import replace

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st
from pytest import approx

from analytics import InputError
from analytics.snakes import Board, Game, Rules, analyse, crowd, pair, simulate
from analytics.snakes.analysis import Analyst
from analytics.snakes.board import FINISHES
from analytics.snakes.chain import Chain
from analytics.snakes.exact import Effort
from analytics.snakes.insight import worths
from analytics.snakes.maps import rounds_after_landing, token_after
from analytics.snakes.playthrough import play_many, results
from analytics.snakes.rules import THREE_SIXES


@st.composite
def games(draw):
    squares, start = draw(st.integers(6, 30)), draw(st.integers(0, 1))
    ends = draw(st.dictionaries(st.integers(1, squares - 1), st.integers(1, squares), max_size=6))
    third = draw(st.sampled_from((None, *THREE_SIXES)))
    rules = Rules(
        *draw(st.sampled_from([(6, 1), (2, 1), (4, 1), (3, 2)])),
        third is not None,
        third or "play",
        *(draw(st.booleans()) for _ in range(3)),
    )
    jumps = [(a, b) for a, b in ends.items() if a != b]
    board = Board(squares, jumps, start=start, finish=draw(st.sampled_from(FINISHES)))
    try:
        game = Game(board, rules, draw(st.integers(1, 2 if rules.knock_off else 4)))
        assume(analyse(game).length.mean < 60)
    except InputError:
        assume(False)
    return game


@pytest.mark.slow
@settings(max_examples=150)
@given(games())
def test_exact_against_the_simulator(game):
    exact, played = analyse(game), simulate(game, 40_000, threads=1)
    assert exact.method == "exact" and sum(exact.seat_wins) == approx(1)
    assert played.outlook.length.mean == approx(exact.length.mean, abs=exact.length.sd / 45 + 1e-9)
    assert played.outlook.seat_wins == approx(exact.seat_wins, abs=0.012)
    assert min(played.histogram) >= exact.min_rounds
    assert exact.length.exactly(exact.min_rounds) > 0 == exact.length.at_most(exact.min_rounds - 1)


@pytest.mark.slow
@settings(max_examples=25)
@given(games(), st.integers(1, 4))
def test_the_simulator_against_plain_play(game, players):
    game = replace(game, players=players)
    fast = simulate(game, 40_000, threads=1).outlook.length
    plain = results(play_many(game, 600, seed=1))["rounds"].mean()
    assert plain == approx(fast.mean, abs=4.5 * fast.sd / math.sqrt(600) + 1e-9)


@pytest.mark.slow
@settings(max_examples=25)
@given(games())
def test_times_taken_against_plain_play(game):
    game = replace(game, rules=replace(game.rules, chain=False))
    assume(Analyst(game).outlook().length.mean < 60)
    moves = play_many(game, 800, seed=2)
    for worth in worths(game):
        took = (moves["landed_on"] == worth.feature.start) & (
            moves["to_square"] == worth.feature.end
        )
        if game.rules.three_sixes in ("cancel", "restart"):  # Being sent back is not a jump.
            took &= (moves["roll"] < game.rules.six) | (moves["from_square"] != worth.feature.start)
        each = took.groupby(moves["game"]).sum()
        assert worth.taken == approx(each.mean(), abs=4.5 * each.sem() + 0.02)


@given(games(), st.integers(0, 12))
def test_the_maps_agree_with_the_length(game, rounds):
    game = replace(game, players=1)
    length, token = analyse(game).length, token_after(game, rounds).values
    assert (token.sum(), token[-1]) == approx((1, length.at_most(rounds)), abs=1e-9)
    assert rounds_after_landing(game).values[game.board.start] == approx(length.mean)


@pytest.mark.slow
@settings(max_examples=25)
@given(games(), st.integers(0, 12))
def test_the_exact_maps_of_knock_off_against_simulated_ones(game, rounds):
    game = replace(game, rules=replace(game.rules, knock_off=True), players=2)
    chain = Chain(game)
    left = pair.turns_left(chain, 2_000)
    assume(left)
    tally = crowd.play(chain, Effort(work=1e8), finishers=2)
    means, margins = crowd.ratio(tally.to_go, tally.ended)
    often = tally.ended.sum(axis=0) > 1000
    assert (abs(means - left[0]) <= 3 * margins + 1e-6)[often].all()
    tally = crowd.play(chain, Effort(work=1e7), 2, rounds)
    assert tally.last.sum(axis=0) / tally.games / 2 == approx(pair.places(chain, rounds), abs=0.02)
