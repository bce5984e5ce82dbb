"""Reviews and proofs keep to their work, and the short cuts change no result."""

import itertools
import math

import pytest

from analytics import InputError
from analytics.shop import Game, alike, evaluate, optimise, review, score, strategies
from analytics.shop.rules import Clue
from analytics.shop.search import stopping
from analytics.shop.search.engine import Engine
from analytics.shop.trees import check_by_playing

GAME, SECRET, WORK = Game(4, 7), 1_500, 4e8


def clues(*guesses):
    return [Clue(guess, score(GAME, guess, SECRET)) for guess in (*guesses, SECRET)]


def noting(calls, function):
    def noted(*args, **kwargs):
        calls.append(args)
        return function(*args, **kwargs)

    return noted


@pytest.mark.slow
def test_all_the_searches_of_a_review_share_one_budget_and_prove_the_end(monkeypatch):
    calls = []
    monkeypatch.setattr(Engine, "prove", noting(calls, Engine.prove))
    verdicts = review.review(GAME, clues(*range(0, 2_400, 83)), work=WORK)
    (engine,) = {engine for engine, *_ in calls}
    assert engine.work_left < WORK
    assert not verdicts[0].proven
    assert all(verdict.proven for verdict in verdicts[3:])
    taken = verdicts[0].par + sum(verdict.cost - verdict.luck for verdict in verdicts)
    assert taken == pytest.approx(30)


def test_guesses_that_tell_nothing_add_no_work(monkeypatch):
    once, often = [], []
    for calls, times in ((once, 1), (often, 29)):
        monkeypatch.setattr(review, "choose", noting(calls, strategies.choose))
        review.review(GAME, clues(*[0] * times), work=0)
    assert len(often) == len(once) > 0


def test_with_no_work_a_review_stands_on_the_entropy_rule():
    first, *_ = review.review(GAME, clues(0), work=0)
    rule = evaluate(GAME, "entropy")
    assert (first.best, first.par, first.proven) == (rule.first, rule.mean, False)


def test_a_review_that_needs_too_much_of_the_rule_is_refused(monkeypatch):
    monkeypatch.setattr(review, "MOST_GROWN_IN_ALL", 2.5 * GAME.codes**2)
    assert review.review(GAME, clues(), work=0)
    with pytest.raises(InputError, match="too much to review"):
        review.review(GAME, clues(0, GAME.codes - 1), work=0)


@pytest.mark.parametrize("strategy", strategies.RULES_OF_THUMB)
@pytest.mark.parametrize(
    "game",
    [
        Game(2, 17),
        Game(2, 17, repeats=False),
        Game(2, 16, "exact"),
        Game(3, 7),
        Game(4, 6),
        Game(4, 7, repeats=False),
    ],
    ids=str,
)
def test_skipping_alike_guesses_changes_no_guess(game, strategy, monkeypatch):
    monkeypatch.setattr(alike, "MANY_COLOURS", math.inf)
    monkeypatch.setattr(alike, "MANY_PAIRS", math.inf)
    plain = evaluate(game, strategy)
    monkeypatch.setattr(alike, "MANY_COLOURS", 2)
    assert evaluate(game, strategy).guesses.tolist() == plain.guesses.tolist()


@pytest.mark.slow
@pytest.mark.parametrize(
    "game", [Game(3, 4, "positions"), Game(4, 4), Game(3, 6, repeats=False)], ids=str
)
def test_whenever_time_runs_out_the_strategy_is_whole_and_the_claim_is_true(game, monkeypatch):
    least = optimise(game).evaluation.total_guesses
    for limit in (1, 50, 100, 110, 120, 130, 150, 200, 300, 10_000):
        monkeypatch.setattr(stopping.time, "perf_counter", itertools.count().__next__)
        found = optimise(game, threads=1, time_limit=limit)
        total = check_by_playing(game, found.tree).total_guesses
        assert found.lower_bound <= least <= total == found.evaluation.total_guesses
        assert total == least or not found.proven
