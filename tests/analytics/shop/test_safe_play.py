"""The safest strategies, and play within a limit on the tries."""

import math
import random
from dataclasses import replace

import pytest

from analytics import InputError
from analytics.shop import LEVELS, Game, Lock, evaluate, score, shipped, solve
from analytics.shop.rules import Clue
from analytics.shop.search import plain
from analytics.shop.shipped import safest
from analytics.shop.stored import large_games


@pytest.mark.parametrize(
    ("game", "worst", "total"),
    [
        (LEVELS["beginner"], 3, 72),
        (LEVELS["intermediate"], 6, 1_301),
        (LEVELS["classic"], 5, 5_626),  # Koyama and Lai
        (LEVELS["advanced"], 5, 13_531),
        (LEVELS["mastermind-8"], 6, 20_473),  # arfst23
        (LEVELS["bulls-and-cows"], 7, 26_274),  # Slovesnov
        pytest.param(Game(5, 4), 5, 3_954, marks=pytest.mark.slow),
    ],
    ids=str,
)
def test_the_safest(game, worst, total):
    for result in (evaluate(game, "safest"), evaluate(game, tries=worst)):
        assert (result.worst, result.total_guesses) == (worst, total)
    advice = solve(game, strategy="safest")
    assert (advice.most, round(advice.expected * game.codes), advice.proven) == (worst, total, True)
    with pytest.raises(InputError, match="Proven: there is no"):
        evaluate(game, tries=worst - 1)


def test_a_loose_limit_costs_nothing():
    result = evaluate(LEVELS["mastermind-8"], "optimal", tries=9)
    assert (result.worst, result.total_guesses) == (7, 20_471)


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize(
    "game", [Game(3, 3), Game(3, 3, "exact"), Game(2, 6), Game(2, 4, "positions")], ids=str
)
def test_advice_agrees_with_the_plain_search(game, seed):
    pick = random.Random(seed).randrange
    guess, secret = pick(game.codes), pick(game.codes)
    clues = [Clue(guess, score(game, guess, secret))] if seed and guess != secret else []
    secrets = tuple(solve(game, clues).candidates.tolist())
    costs = {allowed: plain.cost(game, secrets, allowed) for allowed in range(1, 7)}
    least = min(allowed for allowed, cost in costs.items() if cost < math.inf)
    advice = solve(game, clues, "safest")
    assert (advice.most, round(advice.expected * len(secrets))) == (least, costs[least])
    for allowed in costs:
        advice = solve(game, clues, tries=allowed + len(clues))
        assert (advice.sure, advice.proven) == (allowed >= least, True)
        assert round(advice.expected * len(secrets)) == costs[max(allowed, least)]


@pytest.mark.slow
@pytest.mark.parametrize("aim", [{"tries": 5}, {"strategy": "safest"}])
def test_the_optimal_strategys_hardest_secrets_are_won_within_five(aim):
    game = LEVELS["advanced"]
    for secret in evaluate(game, "optimal").hardest[:15]:
        clues = []
        while not clues or clues[-1].guess != secret:
            advice = solve(game, clues, **aim)
            assert advice.most + len(clues) <= 5 and advice.sure is not False
            clues.append(Clue(advice.guess, score(game, advice.guess, secret)))


def test_a_game_is_judged_by_the_guess_that_won_it():
    game = Game(3, 3)
    clues = [Clue(guess, score(game, guess, 5)) for guess in (0, 1, 5)]
    assert [solve(game, clues, tries=tries).sure for tries in (2, 3)] == [False, True]


@pytest.mark.slow
def test_what_is_not_proven_is_not_called_so():
    game = LEVELS["super"]
    advice = solve(game, strategy="safest")
    assert (advice.most, advice.basis) == (7, "best known")
    assert solve(game, tries=6).sure is None
    with pytest.raises(InputError, match="may exist"):
        evaluate(game, tries=6)


@pytest.mark.parametrize(
    ("game", "asked"),
    [
        (Game(3, 3), {"strategy": "entropy", "tries": 5}),
        (Game(3, 3), {"strategy": "safest", "wrong_clues": 1}),
        (Game(3, 3), {"tries": 0}),
        (Game(3, 3), {"wrong_clues": 2}),
        (Lock(5), {"tries": 9}),
    ],
)
def test_a_promise_that_cannot_be_worked_out_is_refused(game, asked):
    with pytest.raises(InputError):
        solve(game, **asked)


def test_the_build_replays_each_and_fails_on_one_that_claims_too_much(built, monkeypatch):
    rows = built.query("FROM shop_safest").set_index("level")
    assert list(rows.index) == list(LEVELS) and list(rows.index[~rows["proven"]]) == ["super"]
    claim = shipped.load_file(safest.FILES[LEVELS["beginner"]], LEVELS["beginner"])
    monkeypatch.setattr(shipped, "load_file", lambda *_: replace(claim, total_guesses=71))
    with pytest.raises(ValueError, match="what it says"):
        large_games.SAFEST_TABLE.make()
