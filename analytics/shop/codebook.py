"""A game's codes, laid out for the kernels."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from analytics.arrays import Ints
from analytics.shop.feedback import colour_table, digit_table, reply_count
from analytics.shop.rules import FEEDBACKS, Game

LANES = 64  # Guesses that a kernel scores at once: one cache line of replies.
REPLIES_AT_ONCE = 4  # Their counts, for all the lanes, fill half of AVX2's registers.
POSITIONS, EXACT, FULL = (FEEDBACKS.index(name) for name in ("positions", "exact", "full"))


class Codebook(NamedTuple):
    digits: Ints  # [code, feature] -> its colour.
    earlier: Ints  # [code, feature] -> how many earlier features have that colour.
    columns: Ints  # For each code: its colours, then how often it has each colour. Padded.
    feedback: int  # POSITIONS, EXACT or FULL.
    repeats: bool
    kinds: int  # Of reply. The win is the last.
    lowest_guess: int = 0  # A search guesses no code below it; see `PositionSearch`.


@lru_cache(maxsize=8)
def codebook(game: Game) -> Codebook:
    digits = digit_table(game)
    earlier = [(digits[:at] == digits[at]).sum(axis=0) for at in range(game.features)]
    return Codebook(
        np.ascontiguousarray(digits.T),
        np.ascontiguousarray(np.array(earlier, np.uint8).T),
        _padded(np.concatenate([digits, colour_table(game)])),
        FEEDBACKS.index(game.feedback),
        game.repeats,
        reply_count(game),
    )


def columns_of(game: Game, codes: Ints) -> Ints:
    """The codebook's columns for these codes, which are in order."""
    columns = codebook(game).columns
    return columns if len(codes) == game.codes else _padded(columns.take(codes, axis=1))


def rounded_up(number: int, step: int) -> int:
    return -(-number // step) * step


def _padded(table: Ints) -> Ints:
    """With zeros up to an odd number of whole lanes, so that rows fall in different cache sets."""
    rows, width = table.shape
    padded = np.zeros((rows, rounded_up(width, LANES) | LANES), np.uint8)
    padded[:, :width] = table
    return padded
