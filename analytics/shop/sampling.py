"""A rule of thumb's guess, where the codes are too many to try or some count for more than others.

A sample of the guesses is scored against a sample of the secrets. Samples are seeded, so the same
clues always get the same guess.
"""

from collections.abc import Sequence

import numpy as np

from analytics.arrays import Floats, Ints
from analytics.shop.feedback import all_codes, digits_of, reply_count, scored
from analytics.shop.rules import Code, Game
from analytics.shop.separable import is_separable
from analytics.shop.strategies import RULES_OF_THUMB

MOST_SECRETS = 750  # Of each weight.
MOST_PAIRS = 2_000_000  # Of a guess and a secret.
MOST_GUESSES = 6_000


def choose(game: Game, strategy: str, weighted: Sequence[tuple[Ints, float]], lowest: Code) -> Code:
    """The rule's guess, from `lowest` up. Ties go to the likeliest code.

    `weighted` has sets of candidates, the likeliest first, each with a weight of 1 or more.
    """
    samples = [(_sample(codes, MOST_SECRETS), len(codes) * each) for codes, each in weighted]
    secrets = np.concatenate([sample for sample, _ in samples])
    if len(secrets) <= 2 or is_separable(game):
        return int(secrets[0])
    weights = np.concatenate([np.full(len(s), whole / len(s)) for s, whole in samples if len(s)])
    rule = RULES_OF_THUMB[strategy]
    guesses = digits_of(game, secrets)
    if not rule.candidates_only:
        guesses = worth_trying(game, secrets, lowest)
    sizes = group_weights(game, reply_matrix(game, guesses, secrets), weights)
    terms = rule.weight(sizes)
    if len(weighted) > 1:  # A likely code is worth guessing: if it wins, nothing is left.
        terms[:, -1] = -sizes[:, -1]
    scores = terms.max(axis=1) if rule.largest else terms.sum(axis=1)
    tells_nothing = np.count_nonzero(sizes, axis=1) == 1
    cannot_win = sizes[:, -1] == 0
    scores[tells_nothing & cannot_win] = np.inf
    return game.code(guesses[:, scores.round(6).argmin()].tolist())


def worth_trying(game: Game, secrets: Ints, lowest: Code) -> Ints:
    """[feature, guess] -> colour: the secrets; then every code, or else a sample of other codes.

    Half of that sample is the secrets' own colours shuffled, since only those tell them apart.
    """
    own = digits_of(game, secrets)
    room = min(MOST_GUESSES, MOST_PAIRS // len(secrets))
    if game.codes <= room:
        return np.hstack([own, digits_of(game, all_codes(game)[lowest:])])
    random = np.random.default_rng(0)
    at_random = digits_of(game, random.integers(lowest, game.codes, room // 2))
    shuffled = random.choice(own.ravel(), (game.features, room // 2))
    is_allowed = shuffled[0] > 0 if lowest else np.ones(room // 2, bool)
    if not game.repeats:
        is_allowed &= np.diff(np.sort(shuffled, axis=0), axis=0).all(axis=0)
    return np.hstack([own, shuffled[:, is_allowed], at_random])


def reply_matrix(game: Game, guesses: Ints, secrets: Ints) -> Ints:
    """[guess, secret] -> the reply's number. `guesses` are as `worth_trying` gives them."""
    return scored(game, guesses[:, :, None], digits_of(game, secrets)[:, None, :])


def group_weights(game: Game, replies: Ints, weights: Floats) -> Floats:
    """[guess, reply] -> the weight of the secrets that give it. The win is the last."""
    kinds = reply_count(game)
    cells = replies + kinds * np.arange(len(replies))[:, None]
    sizes = np.bincount(cells.ravel(), np.tile(weights, len(replies)), kinds * len(replies))
    return sizes.reshape(-1, kinds).astype(np.float64)


def _sample(codes: Ints, most: int) -> Ints:
    if len(codes) <= most:
        return codes
    return codes[np.sort(np.random.default_rng(0).choice(len(codes), most, replace=False))]
