"""The codes that fit some clues, among up to ten million. No table of clues is needed."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from analytics.arrays import Ints
from analytics.shop.feedback import (
    all_codes,
    digits_of,
    hits_scored,
    number_of,
    reply_numbers,
    scored,
)
from analytics.shop.rules import MOST_CODES, Clue, Code, Game
from analytics.shop.terms import USUAL_TERMS, Terms

MOST_TAILS = 200  # With more, many codes must be scored; with fewer, many heads must be sorted.


def fitting(game: Game, clues: Sequence[Clue], terms: Terms = USUAL_TERMS) -> Ints:
    """The codes that would have given these clues, but for as many as may be wrong."""
    fits = misses(game, clues) <= terms.wrong_clues
    fits[: terms.lowest(game)] = False
    return all_codes(game)[fits]


def codes_left(game: Game, clues: Sequence[Clue], terms: Terms = USUAL_TERMS) -> list[int]:
    """How many are `fitting` after each clue."""
    return [
        int(np.count_nonzero(missed[terms.lowest(game) :] <= terms.wrong_clues))
        for missed in _misses_so_far(game, clues)
    ]


def misses(game: Game, clues: Sequence[Clue]) -> Ints:
    """For every code, how many of the clues it would not have given."""
    *_, missed = np.zeros(game.codes, np.uint8), *_misses_so_far(game, clues)
    return missed


def _misses_so_far(game: Game, clues: Sequence[Clue]) -> Iterator[Ints]:
    """One array, after each clue is added to it."""
    missed = np.zeros(game.codes, np.min_scalar_type(len(clues)))
    for guess, reply in clues:
        missed += every_reply(game, guess) != number_of(game, reply)
        yield missed


def replies_of(game: Game, guess: Code, secrets: Ints) -> Ints:
    """As `feedback.reply_numbers`, for a game of any size."""
    if not game.is_large:
        return reply_numbers(game, guess, secrets)
    if len(secrets) > MOST_CODES:
        return every_reply(game, guess)[secrets]
    return scored(game, _column(game, guess), digits_of(game, secrets))


def group_sizes(game: Game, guess: Code, secrets: Ints) -> Ints:
    """How many of the secrets give each reply that any of them gives."""
    _, sizes = np.unique(replies_of(game, guess, secrets), return_counts=True)
    return sizes


def every_reply(game: Game, guess: Code) -> Ints:
    """The number of every code's reply to a guess.

    A code is a *head* and a short *tail*. Heads that have the same colours in another order have
    the same tails, and share as many colours with the guess. Their replies differ only by what is
    right in the head itself. So only one head of each such *family* is scored with its tails.
    """
    if not game.is_large:
        return reply_numbers(game, guess, all_codes(game))
    heads, family, eldest, eldests_codes = _families(game)
    asked = _column(game, guess)
    in_head = hits_scored(game, asked[: len(heads)], heads)
    of_eldest = scored(game, asked, eldests_codes).reshape(len(eldest), -1)
    in_common = of_eldest - in_head[eldest, None]
    replies = in_common[family]
    replies += in_head[:, None]
    return replies.ravel()


class _Families(NamedTuple):
    heads: Ints  # [feature, head] -> colour.
    family: Ints  # Each head's.
    eldest: Ints  # Each family's first head.
    eldests_codes: Ints  # [feature, code] -> colour, for each of those heads with every tail.


@lru_cache(maxsize=2)
def _families(game: Game) -> _Families:
    length = next(given for given in range(game.features) if game.endings(given) <= MOST_TAILS)
    tails = game.endings(length)
    starts = np.arange(0, game.codes, tails, dtype=np.int32)
    heads = digits_of(game, starts)[:length]
    unordered = game.colours ** np.arange(length) @ np.sort(heads, axis=0)
    _, eldest, family = np.unique(unordered, return_index=True, return_inverse=True)
    codes = np.add.outer(starts[eldest], np.arange(tails, dtype=np.int32))
    return _Families(heads, family, eldest, digits_of(game, codes.ravel()))


def _column(game: Game, code: Code) -> Ints:
    return np.array(game.digits(code), np.uint8)[:, None]
