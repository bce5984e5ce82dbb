"""Rules of thumb: each picks a guess by the sizes of the groups that it splits the codes into."""

import math
import threading
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from analytics.arrays import Floats, Ints
from analytics.shop.alike import distinct_guesses
from analytics.shop.codebook import REPLIES_AT_ONCE, codebook, columns_of, rounded_up
from analytics.shop.feedback import all_codes
from analytics.shop.rules import Code, Game
from analytics.shop.separable import is_separable

# The replies of a block of guesses to so many secrets fit the L1 cache.
BLOCK = 320
SECRETS_AT_ONCE = 64


@dataclass(frozen=True)
class RuleOfThumb:
    """Picks the guess with the lowest score.

    Attributes:
        weight: What a group of each size adds to the score.
        largest: Whether the score is the largest group's weight alone, and not the sum.
        candidates_only: Whether the guess must be a code that can still be right.
    """

    weight: Callable[[Floats], Floats]
    largest: bool = False
    candidates_only: bool = False


class _Scored(NamedTuple):
    guess: Code
    score: float


_NOTHING = _Scored(-1, math.inf)


def _bits_left(size: Floats) -> Floats:
    return size * np.log2(np.maximum(size, 1))


RULES_OF_THUMB = {
    "entropy": RuleOfThumb(_bits_left),
    "likely": RuleOfThumb(_bits_left, candidates_only=True),
    "minimax": RuleOfThumb(lambda size: size, largest=True),
    "parts": RuleOfThumb(lambda size: -np.sign(size)),
    "expected-size": RuleOfThumb(np.square),
}


def choose(game: Game, strategy: str, candidates: Ints, lowest: Code = 0) -> Code:
    """The rule's guess, from `lowest` up. Ties go to a candidate, then to the lower code."""
    if len(candidates) <= 2 or is_separable(game):
        return int(candidates[0])
    rule = RULES_OF_THUMB[strategy]
    if len(candidates) == game.codes:
        firsts = np.array(first_guesses(game))
        return _best_of(game, rule, firsts, candidates, _NOTHING).guess
    if lowest:  # The lowest of some guesses that are alike may be too low.
        possible, others = candidates, all_codes(game)[lowest:]
    else:
        possible, others = distinct_guesses(game, candidates)
    best = _best_of(game, rule, possible, candidates, _NOTHING)
    if not rule.candidates_only:
        best = _best_of(game, rule, others, candidates, best)
    return best.guess


def _best_of(game: Game, rule: RuleOfThumb, guesses: Ints, secrets: Ints, best: _Scored) -> _Scored:
    """The first of these guesses with the lowest score, if that beats the `best` so far."""
    from analytics.shop._tally_kernel import best_guess  # numba is slow to import.

    book = codebook(game)
    weights = _weights(rule, game.codes)
    secrets = np.ascontiguousarray(secrets, np.int32)
    scratch = _scratch(book.kinds, threading.get_ident())
    columns = columns_of(game, guesses)
    at, score = best_guess(
        book, columns, len(guesses), secrets, weights, rule.largest, best.score, scratch
    )
    return _Scored(int(guesses[at]), score) if at >= 0 else best


@lru_cache(maxsize=8)
def _weights(rule: RuleOfThumb, codes: int) -> Floats:
    return rule.weight(np.arange(codes + 2.0))


@lru_cache(maxsize=8)
def _scratch(kinds: int, thread: int) -> tuple[Ints, Ints, Ints, Ints, Floats]:
    """One thread's arrays for `best_guess`: replies, their rows, sizes, groups and even scores."""
    return (
        np.zeros((SECRETS_AT_ONCE, BLOCK), np.uint8),
        np.arange(SECRETS_AT_ONCE, dtype=np.int32),
        np.zeros((rounded_up(kinds, REPLIES_AT_ONCE), BLOCK), np.uint16),
        np.zeros(BLOCK, np.uint8),
        np.zeros(kinds + 1),
    )


def first_guesses(game: Game) -> list[Code]:
    """The lowest code of each kind that differs as a first guess.

    Before any clue, only the pattern of repeated colours matters; and without the second number of
    the full feedback, or with no repeats, not even that.
    """
    if game.feedback != "full" or not game.repeats:
        return [0]
    return [
        game.code([colour for colour, times in enumerate(pattern) for _ in range(times)])
        for pattern in _patterns(game.features, game.features)
        if len(pattern) <= game.colours
    ]


def _patterns(total: int, most: int) -> Iterator[tuple[int, ...]]:
    """Each way to write `total` as a sum of numbers up to `most`, largest first."""
    if not total:
        yield ()
    for times in range(min(total, most), 0, -1):
        yield from ((times, *rest) for rest in _patterns(total - times, times))
