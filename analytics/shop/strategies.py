"""Rules of thumb: each picks a guess by the sizes of the groups that it splits the codes into."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass

import numpy as np

from analytics.arrays import Floats, Ints
from analytics.effort import checkpoint
from analytics.shop.feedback import colour_table, digit_table, reply_count
from analytics.shop.rules import Code, Game

WORK_OF_A_SLICE = 3e8  # Bytes compared between two checkpoints: about a hundredth of a second.


@dataclass(frozen=True)
class RuleOfThumb:
    """Picks the guess with the lowest sum, or lowest `largest`, of `weight` over its groups."""

    about: str
    weight: Callable[[Floats], Floats]
    largest: bool = False
    candidates_only: bool = False


def _bits_left(size: Floats) -> Floats:
    return size * np.log2(np.maximum(size, 1))


RULES_OF_THUMB = {
    "entropy": RuleOfThumb("the most information", _bits_left),
    "likely": RuleOfThumb(
        "the most information, among codes that can be right", _bits_left, candidates_only=True
    ),
    "minimax": RuleOfThumb("the smallest largest group", lambda size: size, largest=True),
    "parts": RuleOfThumb("the most groups", lambda size: -np.sign(size)),
    "expected-size": RuleOfThumb("the smallest expected group", np.square),
}


def choose(game: Game, strategy: str, candidates: Ints) -> Code:
    """The rule's guess. Ties go to a code that can still be right, then to the lowest."""
    # Told which features are right, a player solves each apart, and any candidate does that best.
    if len(candidates) <= 2 or game.feedback == "positions":
        return int(candidates[0])
    from analytics.shop._tally_kernel import BLOCK, best_guess  # numba is slow to import.

    rule, digits, colours = RULES_OF_THUMB[strategy], digit_table(game), colour_table(game)
    secrets = np.ascontiguousarray(digits[:, candidates].T)
    weights = rule.weight(np.arange(len(candidates) + 2.0))
    terms = (secrets, game.feedback == "full", reply_count(game), weights, rule.largest)
    work_a_block = BLOCK * len(candidates) * (reply_count(game) + 3 * game.features)
    step = BLOCK * math.ceil(WORK_OF_A_SLICE / work_a_block)

    def best_of(digits: Ints, colours: Ints, to_beat: float) -> tuple[int, float]:
        """As `best_guess`, a slice of the guesses at a time."""
        best = -1
        for first in range(0, digits.shape[1], step):
            checkpoint()
            some = (np.ascontiguousarray(t[:, first : first + step]) for t in (digits, colours))
            index, to_beat = best_guess(*some, *terms, to_beat)
            if index >= 0:
                best = first + index
        return best, to_beat

    is_first = len(candidates) == game.codes
    tried = np.array(first_guesses(game)) if is_first else candidates
    index, score = best_of(digits.take(tried, 1), colours.take(tried, 1), np.inf)
    if is_first or rule.candidates_only:
        return int(tried[index])
    outsider, _ = best_of(digits, colours, score)
    return int(tried[index] if outsider < 0 else outsider)


def first_guesses(game: Game) -> list[Code]:
    """The lowest code of each kind that differs as a first guess.

    Before any clue, only the pattern of repeated colours matters; and without the second number of
    the full feedback, not even that.
    """
    if game.feedback != "full":
        return [0]
    return [
        game.code([colour for colour, times in enumerate(pattern) for _ in range(times)])
        for pattern in _patterns(game.features, game.features)
        if len(pattern) <= game.colours
    ]


def _patterns(total: int, most: int) -> Iterator[tuple[int, ...]]:
    if not total:
        yield ()
    for times in range(min(total, most), 0, -1):
        yield from ((times, *rest) for rest in _patterns(total - times, times))
