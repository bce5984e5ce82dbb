"""Where the entropy rule stands in for the best play, its shortfall is not the player's."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from analytics.shop import LEVELS, Game, Notation, evaluate, optimise, score
from analytics.shop.feedback import all_codes, partition
from analytics.shop.review import review
from analytics.shop.rules import Clue
from analytics.shop.strategies import first_guesses

MASTERMIND, SUPER = LEVELS["classic"], LEVELS["super"]


@pytest.fixture(scope="module")
def optimum():
    return optimise(MASTERMIND)


def test_estimated_costs_are_near_the_proven_ones_and_lean_neither_way(optimum):
    errors = []
    for first in set(first_guesses(MASTERMIND)[1:]) - {optimum.evaluation.first}:
        true_cost = evaluate(MASTERMIND, "optimal", first).mean - optimum.evaluation.mean
        [verdict] = review(MASTERMIND, [Clue(first, (1, 1))], optimum.tree, work=0)
        assert not verdict.proven and verdict.par == optimum.evaluation.mean
        errors.append(verdict.cost - true_cost)
    assert len(errors) == 3 and max(np.abs(errors)) < 0.02 and abs(np.mean(errors)) < 0.015


@pytest.mark.slow
def test_a_good_opening_of_super_mastermind_costs_next_to_nothing():
    # A search of width 16 gives 178,605 guesses after it, and 178,520 after the shipped opening.
    [verdict] = review(SUPER, [Notation(SUPER).clue("rrpyb=1,1")], work=0)
    assert verdict.cost == pytest.approx((178_605 - 178_520) / SUPER.codes, abs=0.005)


def test_luck_averages_nothing_over_the_replies(optimum):
    first = Notation(MASTERMIND).read("rpyb")
    groups = partition(MASTERMIND, first, all_codes(MASTERMIND))
    lucks = [review(MASTERMIND, [Clue(first, each)], optimum.tree, 0)[0].luck for each in groups]
    sizes = [len(group) for group in groups.values()]
    assert np.average(lucks, weights=sizes) == pytest.approx(0, abs=0.002)


@settings(max_examples=25)
@given(st.lists(st.integers(0, 624), min_size=1, max_size=5), st.sampled_from([0, 1e5, 1e6, 1e7]))
def test_a_review_adds_up_whatever_is_proven(guesses, work):
    game, secret = Game(4, 5), guesses[-1]
    verdicts = review(game, [Clue(each, score(game, each, secret)) for each in guesses], work=work)
    taken = verdicts[0].par + sum(verdict.cost - verdict.luck for verdict in verdicts)
    assert taken == pytest.approx(guesses.index(secret) + 1)
    assert all(verdict.cost >= 0 for verdict in verdicts)
    assert all(verdict.cost == 0 for verdict in verdicts if verdict.best == verdict.clue.guess)
