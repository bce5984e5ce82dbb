"""Replies for many codes at once, each as a small number.

With "positions" feedback the number is the reply's digits in binary, and with "exact" it is the
count. With "full", the replies are numbered in order of the colours shared, right or misplaced, and
then of those right: 0,0 then 0,1 and 1,0, then 0,2 and so on.
"""

import math
from functools import lru_cache
from typing import TypeVar

import numpy as np

from analytics.arrays import Flags, Ints
from analytics.shop.rules import Code, Game, Reply, every_code

Count = TypeVar("Count", int, Ints)


@lru_cache(maxsize=8)
def digit_table(game: Game) -> Ints:
    """[feature, code] -> colour."""
    if not game.repeats:
        return np.ascontiguousarray(np.array(every_code(game), np.uint8).T)
    shape = (game.colours,) * game.features
    return np.indices(shape, dtype=np.uint8).reshape(game.features, -1)


@lru_cache(maxsize=8)
def colour_table(game: Game) -> Ints:
    """[colour, code] -> how many features have it."""
    digits = digit_table(game)
    return np.stack([(digits == c).sum(axis=0, dtype=np.uint8) for c in range(game.colours)])


def all_codes(game: Game) -> Ints:
    return np.arange(game.codes, dtype=np.int32)


def codes_of(game: Game, digits: Ints) -> Ints:
    """The numbers of some columns of the digit table."""
    places = game.colours ** np.arange(game.features)[::-1]
    if game.repeats:
        return places @ digits
    return np.searchsorted(places @ digit_table(game), places @ digits)


def digits_of(game: Game, codes: Ints) -> Ints:
    """Some columns of the digit table, with no need of the table."""
    digits = np.empty((game.features, len(codes)), np.uint8)
    rest = codes
    for feature in reversed(range(game.features)):
        rest, rank = np.divmod(rest, game.colours if game.repeats else game.colours - feature)
        digits[feature] = rank
        if not game.repeats:  # Each later rank skips this colour.
            digits[feature + 1 :] += digits[feature + 1 :] >= digits[feature]
    return digits


def scored(game: Game, asked: Ints, hidden: Ints) -> Ints:
    """Reply numbers for colours, with no table. Both are [feature, …], and the rest broadcast."""
    numbers = hits_scored(game, asked, hidden)
    if game.feedback != "full":
        return numbers
    shared = np.zeros_like(numbers)
    for colour in np.unique(asked):
        times = ((digits == colour).sum(axis=0, dtype=np.uint8) for digits in (asked, hidden))
        shared += np.minimum(*times)
    return _replies_sharing_fewer(shared) + numbers


def hits_scored(game: Game, asked: Ints, hidden: Ints) -> Ints:
    """What the right ones add to `scored`, among so many of the first features as are given."""
    is_binary = game.feedback == "positions"
    shape = np.broadcast_shapes(asked.shape, hidden.shape)[1:]
    numbers: Ints = np.zeros(shape, np.int32 if is_binary else np.int16)
    for feature, (guessed, true) in enumerate(zip(asked, hidden, strict=True)):
        is_right = guessed == true
        numbers += is_right * 2 ** (game.features - 1 - feature) if is_binary else is_right
    return numbers


def reply_numbers(game: Game, guess: Code, secrets: Ints) -> Ints:
    """The number of each secret's reply to this guess. The win has the highest."""
    digits = digit_table(game)
    hits = digits[:, secrets] == digits[:, guess, None]
    if game.feedback != "full":
        return _number_by_hits(game, hits)
    colours = colour_table(game)
    used = np.flatnonzero(colours[:, guess])[:, None]
    shared = np.minimum(colours[used, secrets], colours[used, guess]).sum(axis=0, dtype=np.int64)
    return _replies_sharing_fewer(shared) + hits.sum(axis=0)


def paired_reply_numbers(game: Game, guesses: Ints, secrets: Ints) -> Ints:
    """The number of each secret's reply to its own guess, which is at the same place."""
    digits, colours = digit_table(game), colour_table(game)
    hits = digits[:, secrets] == digits[:, guesses]
    if game.feedback != "full":
        return _number_by_hits(game, hits)
    shared = np.minimum(colours[:, secrets], colours[:, guesses]).sum(axis=0, dtype=np.int64)
    return _replies_sharing_fewer(shared) + hits.sum(axis=0)


def _number_by_hits(game: Game, hits: Flags) -> Ints:
    """For a feedback that tells nothing of misplaced colours. `hits` is [feature, secret]."""
    if game.feedback == "positions":
        return 2 ** np.arange(game.features)[::-1] @ hits
    return hits.sum(axis=0)


def reply_count(game: Game) -> int:
    """One more than the highest reply number."""
    if game.feedback == "positions":
        return 2**game.features
    if game.feedback == "exact":
        return game.features + 1
    return _replies_sharing_fewer(game.features + 1)


def reply_of(game: Game, number: int) -> Reply:
    """The reply that has this number."""
    if game.feedback == "positions":
        return tuple(int(bit) for bit in format(number, f"0{game.features}b"))
    if game.feedback == "exact":
        return (number,)
    shared = (math.isqrt(8 * number + 1) - 1) // 2  # The inverse of `_replies_sharing_fewer`.
    right = number - _replies_sharing_fewer(shared)
    return right, shared - right


def number_of(game: Game, reply: Reply) -> int:
    """The number that this reply has."""
    if game.feedback == "positions":
        return int("".join(map(str, reply)), 2)
    if game.feedback == "exact":
        return reply[0]
    return _replies_sharing_fewer(sum(reply)) + reply[0]


def _replies_sharing_fewer(shared: Count) -> Count:
    """The full replies with fewer colours shared than this: 1 + 2 + … + `shared`."""
    return shared * (shared + 1) // 2


def partition(game: Game, guess: Code, secrets: Ints) -> dict[Reply, Ints]:
    """The secrets grouped by their reply to this guess, each group in its given order."""
    numbers = reply_numbers(game, guess, secrets)
    ordered = secrets[np.argsort(numbers, kind="stable")]
    sizes = np.bincount(numbers)
    ends = sizes.cumsum()
    return {
        reply_of(game, number): ordered[ends[number] - sizes[number] : ends[number]]
        for number in np.flatnonzero(sizes).tolist()
    }


def information(game: Game, guess: Code, secrets: Ints) -> float:
    """The bits that a guess is expected to reveal: the entropy of its reply."""
    return entropy(np.bincount(reply_numbers(game, guess, secrets)))


def entropy(sizes: Ints) -> float:
    """In bits, of groups with these sizes."""
    shares = sizes[sizes > 0] / sizes.sum()
    return float(shares @ np.log2(1 / shares))


def matrices(game: Game) -> tuple[Ints, Ints]:
    """[guess, secret] -> the features right; and the colours right but on the wrong feature."""
    right = np.zeros((game.codes, game.codes), np.uint8)
    shared = np.zeros_like(right)
    for colour in digit_table(game):
        right += colour[:, None] == colour
    for times in colour_table(game):
        shared += np.minimum(times[:, None], times)
    return right, shared - right
