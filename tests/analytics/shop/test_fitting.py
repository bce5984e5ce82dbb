"""The filter, on large games and with a wrong clue, and the advice that rests on it."""

import random
from itertools import permutations, product

import numpy as np
import pytest

from analytics import InputError
from analytics.shop import LEVELS, Game, Lock, Notation, evaluate, optimise, score, solve
from analytics.shop.feedback import number_of
from analytics.shop.fitting import codes_left, every_reply, fitting
from analytics.shop.mending import mends
from analytics.shop.notation.replies import possible_replies
from analytics.shop.review import review
from analytics.shop.rules import Clue, score_colours
from analytics.shop.terms import Terms

CLASSIC, BULLS = LEVELS["classic"], LEVELS["bulls-and-cows"]
SMALL = [Game(3, 4), Game(3, 4, "exact"), Game(3, 3, "positions"), Game(3, 5, repeats=False)]
JUST_LARGE = [
    Game(6, 6),
    Game(16, 2, "positions"),
    Game(3, 33, "exact"),
    Game(8, 8, repeats=False),
    Game(4, 16, "positions", repeats=False),
]


def clues_of(game, text):
    return [Notation(game).clue(each) for each in text.split()]


def left(game, text, **terms):
    advice = solve(game, clues_of(game, text), **terms)
    return [Notation(game).write(code) for code in advice.candidates.tolist()]


def brute_misses(game, clues):
    colours = range(game.colours)
    codes = product(colours, repeat=game.features)
    if not game.repeats:
        codes = permutations(colours, game.features)
    asked = [(game.digits(guess), reply) for guess, reply in clues]
    return [sum(score_colours(game, g, code) != reply for g, reply in asked) for code in codes]


@pytest.mark.parametrize(
    ("game", "seed"),
    [
        *product(SMALL, range(5)),
        (JUST_LARGE[0], 0),
        *(pytest.param(game, 1, marks=pytest.mark.slow) for game in JUST_LARGE),
    ],
    ids=str,
)
def test_the_filter_agrees_with_brute_force(game, seed):
    pick = random.Random(seed).randrange
    secret, guesses = pick(game.codes), [pick(game.codes) for _ in range(3)]
    told = [secret, pick(game.codes), secret]
    clues = [Clue(guess, score(game, guess, by)) for guess, by in zip(guesses, told, strict=True)]
    missed = brute_misses(game, clues)
    for wrong, zero in product((0, 1), (True, False)):
        terms = Terms(zero, wrong)
        few = (code for code, times in enumerate(missed) if times <= wrong)
        expected = [code for code in few if zero or game.digits(code)[0]]
        assert fitting(game, clues, terms).tolist() == expected
        assert codes_left(game, clues, terms)[-1] == len(expected)
    assert sum(mend.codes for mend in mends(game, clues)) == missed.count(1)


@pytest.mark.slow
@pytest.mark.parametrize(
    "game", [Lock(7), Game(23, 2), Game(3, 181), Game(10, 10, repeats=False)], ids=str
)
def test_the_largest_games_are_scored_as_one_pair_is(game):
    guess, *secrets = np.random.default_rng(0).integers(game.codes, size=500).tolist()
    secrets += [0, guess, game.codes - 1]
    plain = [number_of(game, score(game, guess, secret)) for secret in secrets]
    assert every_reply(game, guess)[secrets].tolist() == plain


@pytest.mark.parametrize(
    ("game", "clues", "fits"),
    [
        (Lock(), "682=1,0 614=0,1 206=0,2 738=0,0 780=0,1", "042"),
        (Lock(), "305=1,0 912=0,1 743=0,2 846=0,0", "327 371 379 397"),
        (Lock(5, feedback="exact"), "90342=2 70794=0 39458=2 34109=1 51545=2 12531=1", "39542"),
        (Lock(5), "12345=0,2 67890=0,2 44120=2,2 20474=2,3 47402=2,3", "40427"),
        (BULLS, "9267=0,3 9073=0,2 3962=1,2 6459=0,2", "0692 0926 2906"),
    ],
)
def test_known_puzzles(game, clues, fits):
    assert left(game, clues) == fits.split()
    assert left(game, clues, leading_zero=False) == [f for f in fits.split() if f[0] != "0"]


def test_one_wrong_clue_lets_in_more():
    clues = "rrpp=1,1 rybg=0,2 pyoo=1,0"
    assert (len(left(CLASSIC, clues)), len(left(CLASSIC, clues, wrong_clues=1))) == (6, 104)


def played(game, secret, told=lambda turn, reply: reply, **terms):
    """Every piece of advice, to the one after the win."""
    clues, given = [], []
    while not clues or clues[-1].guess != secret:
        given.append(solve(game, clues, **terms))
        assert secret in given[-1].candidates and len(clues) < 25
        guess = given[-1].guess
        reply = score(game, guess, secret)
        clues.append(Clue(guess, reply if guess == secret else told(len(clues) + 1, reply)))
    return clues, [*given, solve(game, clues, **terms)]


@pytest.mark.parametrize("seed", range(8))
@pytest.mark.parametrize("rule", ["optimal", "minimax", "likely"])
def test_the_secret_is_found_despite_any_wrong_clue_and_that_clue_is_named(seed, rule):
    game, chance = Game(3, 5), random.Random(seed)
    secret, place = chance.randrange(game.codes), chance.randint(1, 4)

    def told(turn, reply):
        others = [each for each in possible_replies(game) if each not in (reply, game.win)]
        return chance.choice(others) if turn == place else reply

    clues, given = played(game, secret, told, wrong_clues=1, strategy=rule)
    assert given[-1].wrong_clues == ((place,) if place < len(clues) else ())
    assert {advice.basis for advice in given} == {"rule of thumb"}


@pytest.mark.parametrize("game", [Game(3, 3, "positions"), Game(3, 4, "exact")], ids=str)
def test_every_secret_is_found_after_a_first_clue_of_nothing(game):
    for secret in range(1, game.codes):
        nothing = (0,) * len(game.win)
        told = lambda turn, reply: nothing if turn == 1 else reply  # noqa: B023, E731
        clues, _ = played(game, secret, told, wrong_clues=1)
        assert clues[-1] == (secret, game.win)


@pytest.mark.slow
@pytest.mark.parametrize(
    "game", [Lock(5), Game(7, 10, repeats=False), Game(10, 3, "exact")], ids=str
)
def test_a_large_game_goes_from_a_rule_of_thumb_to_a_search(game):
    _, given = played(game, game.codes * 5 // 7, leading_zero=False)
    assert (given[0].basis, given[-2].basis) == ("rule of thumb", "proven best")
    assert all(game.digits(advice.guess)[0] for advice in given)


@pytest.mark.parametrize("seed", range(6))
def test_what_a_large_games_search_calls_proven_is_the_best(seed, monkeypatch):
    game, pick = Game(4, 5), random.Random(seed).randrange
    secret = pick(game.codes)
    clues = [Clue(guess, score(game, guess, secret)) for guess in (pick(625), pick(625))]
    best = solve(game, clues)
    monkeypatch.setattr(Game, "is_large", True)
    found = solve(game, clues)
    assert best.proven and best.expected <= found.expected < best.expected + 0.1
    assert found.expected == best.expected or not found.proven


@pytest.mark.slow
@pytest.mark.parametrize("strategy", ["optimal", "safest", "entropy"])
def test_with_no_leading_zero_no_advice_has_one(strategy):
    game = Game(3, 10, repeats=False)
    for secret in (72, 400, 719):
        clues, given = played(game, secret, leading_zero=False, strategy=strategy)
        assert len(given[0].candidates) == 648 and all(each.guess >= 72 for each in given)
    verdicts = review(game, clues, lowest=72)
    assert verdicts[0].codes == 648 and all(verdict.best >= 72 for verdict in verdicts)


def test_only_the_solver_takes_a_large_game():
    for work in (evaluate, optimise):
        with pytest.raises(InputError, match="32,768"):
            work(Game(6, 6))
    with pytest.raises(InputError, match="10,000,000"):
        Game(8, 10)
