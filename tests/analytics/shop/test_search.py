import math
import os
import signal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from analytics.shop import LEVELS, Game, evaluate, optimise, score, solve, stored
from analytics.shop.feedback import all_codes, partition
from analytics.shop.mending import mends
from analytics.shop.review import review
from analytics.shop.rules import FEEDBACKS, SMALL_LEVELS, Clue
from analytics.shop.search import plain
from analytics.shop.search.engine import Engine, MemoryLimits
from analytics.shop.search.workspace import NEVER, UNLIMITED, Position
from analytics.shop.solver import colour_chances, fitting
from analytics.shop.strategies import first_guesses
from analytics.shop.trees import check_by_playing
from tests.analytics.shop.test_solver import ADVANCED, WORKED_GAME

SIZES = [(1, 4), (2, 2), (2, 3), (2, 4), (2, 5), (3, 2), (3, 3), (4, 2), (5, 2)]
SIZES_WITH_NO_REPEATS = [(1, 3), (2, 2), (2, 4), (2, 6), (3, 3), (3, 4), (4, 4)]
SMALL = [Game(*size, feedback) for size in SIZES for feedback in FEEDBACKS]
SMALL += [Game(*size, kind, False) for size in SIZES_WITH_NO_REPEATS for kind in FEEDBACKS]
LARGER = [Game(3, 4), Game(4, 3), Game(7, 2), Game(3, 5, repeats=False), Game(2, 9, repeats=False)]


@pytest.mark.slow
@pytest.mark.parametrize("game", SMALL, ids=str)
def test_against_the_plain_search(game):
    for limit in (None, 1, 2, 3, 4, 5):
        found = optimise(game, limit, threads=1)
        total = found.evaluation.total_guesses if found.tree else math.inf
        assert found.proven
        assert total == plain.cost(game, tuple(range(game.codes)), limit or math.inf)
        assert not (found.tree and limit) or found.evaluation.worst <= limit


@given(st.sampled_from([*SMALL, *LARGER]), st.data())
def test_from_any_position_against_the_plain_search(game, data):
    codes = st.integers(0, game.codes - 1)
    secret, guesses = data.draw(codes), data.draw(st.lists(codes, min_size=1, max_size=3))
    advice = solve(game, [Clue(guess, score(game, guess, secret)) for guess in guesses])
    left = tuple(advice.candidates.tolist())
    assert advice.proven and advice.guess == plain.best_guess(game, left)
    assert round(advice.expected * len(left)) == plain.cost(game, left)


@settings(max_examples=60)
@given(st.sampled_from([*SMALL, *LARGER]), st.sampled_from([2, 3, 4, UNLIMITED]), st.data())
def test_whatever_the_two_searches_share_is_true(game, allowed, data):
    codes = st.integers(0, game.codes - 1)
    secret, guess = data.draw(codes), data.draw(codes)
    left = fitting(game, [Clue(guess, score(game, guess, secret))])
    position, engine = Position(left, (guess,), allowed), Engine(game, MemoryLimits(0, 0, 2))
    cost = min(NEVER, plain.cost(game, tuple(left.tolist()), allowed if allowed < 9 else math.inf))
    for step in data.draw(st.lists(st.integers(-8, 16), min_size=1, max_size=5)):
        budget = min(NEVER, cost + step + 4)
        known = engine.widen(position, step) if step > 0 else engine.prove(position, budget)
        assert known.lower <= cost <= known.upper
        assert step > 0 or known.lower >= min(cost, budget)


@pytest.mark.parametrize(
    ("game", "total"),
    [
        (LEVELS["beginner"], 72),
        (LEVELS["intermediate"], 1301),
        (LEVELS["advanced"], 13496),
        (LEVELS["classic"], 5625),  # Koyama and Lai
        (Game(3, 6), 854),
        (Game(4, 4), 905),
        (Game(4, 5), 2463),
        (Game(4, 7), 11228),  # Ville (2013)
        (Game(4, 6, repeats=False), 1446),  # arfst23/Mastermind, as are the next two
        (Game(4, 7, repeats=False), 3639),
        (Game(4, 8, repeats=False), 7817),
    ],
    ids=str,
)
def test_known_optima(built, game, total):
    found = optimise(game)
    assert (found.evaluation.total_guesses, found.lower_bound, found.proven) == (total, total, True)
    if game in LEVELS.values():  # Made on one thread and by another route, yet the same tree.
        assert stored.optimal_tree(built, game) == found.tree


@pytest.mark.slow
@pytest.mark.parametrize("game", SMALL_LEVELS.values(), ids=SMALL_LEVELS)
def test_after_any_first_clue_a_small_level_is_proven_without_the_store(game):
    for first in first_guesses(game):
        for reply in partition(game, first, all_codes(game)):
            assert solve(game, [Clue(first, reply)]).proven


def test_a_time_limit_gives_the_best_so_far():
    found = optimise(Game(5, 6), time_limit=0.01)
    assert not found.proven
    assert (
        Game(5, 6).codes
        < found.lower_bound
        < check_by_playing(Game(5, 6), found.tree).total_guesses
    )


@pytest.mark.skipif(os.name == "nt", reason="raising SIGINT differs on Windows")
def test_ctrl_c_gives_the_best_so_far():
    def interrupt(done, total, what):
        if "best so far" in what:
            signal.raise_signal(signal.SIGINT)

    game = Game(5, 5, "exact")
    found = optimise(game, progress=interrupt)
    assert not found.proven and found.evaluation.total_guesses <= evaluate(game).total_guesses


def test_rows_and_sets_that_do_not_fit_are_made_again(monkeypatch):
    monkeypatch.setattr("analytics.shop.search.stages.MUCH_MEMORY", MemoryLimits(0, 0, 2**10))
    assert optimise(Game(4, 5), threads=2).evaluation.total_guesses == 2463


@settings(max_examples=20)
@given(st.sampled_from([Game(4, 4, kind) for kind in FEEDBACKS]), st.data())
def test_skill_and_luck_add_up_to_the_guesses(game, data):
    guesses = data.draw(st.lists(st.integers(0, 255), min_size=1, max_size=6, unique=True))
    verdicts = review(game, [Clue(guess, score(game, guess, guesses[-1])) for guess in guesses])
    assert all(
        v.proven and v.cost >= 0 and (v.cost == 0 or v.clue.guess != v.best) for v in verdicts
    )
    assert verdicts[0].par + sum(v.cost - v.luck for v in verdicts) == pytest.approx(len(guesses))


def test_mends_include_the_truth_and_all_work():
    game = ADVANCED.game
    clues = [*WORKED_GAME, ADVANCED.clue("ryygb=5,0")]
    clues[1] = clues[1]._replace(reply=(0, 2))
    found = mends(game, clues)
    assert found[0][:2] == (1, (2, 0))
    for place, reply, codes, _ in found:
        mended = [*clues[:place], Clue(clues[place].guess, reply), *clues[place + 1 :]]
        assert len(fitting(game, mended)) == codes > 0


def test_colour_chances():
    chances = colour_chances(ADVANCED.game, fitting(ADVANCED.game, WORKED_GAME[:1]))
    assert chances == pytest.approx(0.2)
