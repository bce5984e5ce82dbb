"""The table of what is known about each set of secrets.

A bucket has two entries. The first keeps the largest set that came, which took the most work, and
the second the latest. An entry is four words: two of facts, and each half of the key mixed with
one of them. Threads write without locks, and a torn entry matches no key.
"""

from typing import NamedTuple

import numpy as np

from analytics.arrays import Ints
from analytics.shop._compiling import kernel
from analytics.shop.search.workspace import NEVER, NO_GUESS, UNLIMITED, Table

Key = tuple[int, int]
COST_BITS, GUESS_BITS = 25, 16


class Known(NamedTuple):
    """A set costs from `lower` to `upper`, so it is solved when they are equal."""

    lower: int  # 0 if nothing is known.
    upper: int  # What the best strategy found costs; NEVER if there is none.
    guess: int  # How that strategy begins.
    width: int  # The widest that the widening search has been through it.


@kernel
def is_limited(allowed: int) -> bool:
    return allowed < UNLIMITED // 2


@kernel
def key_of(table: Table, secrets: Ints, allowed: int) -> Key:
    """126 random bits for a set, and for the guesses allowed where those are limited."""
    limit = allowed + 1 if is_limited(allowed) else 0
    one, two = table.keys[-1, 0] * limit, table.keys[-1, 1] * limit
    for secret in secrets:
        one ^= table.keys[np.uint32(secret), 0]
        two ^= table.keys[np.uint32(secret), 1]
    return one, two


@kernel
def key_for_ties(table: Table, secrets: Ints, allowed: int) -> Key:
    """Another key for the set, under which `Known` bounds its worst case."""
    one, two = key_of(table, secrets, allowed)
    return one ^ table.keys[-2, 0], two ^ table.keys[-2, 1]


@kernel
def recall(table: Table, key: Key) -> Known:
    bucket = table.buckets[key[0] & (len(table.buckets) - 1)]
    for entry in range(2):
        proof, strategy = bucket[entry, 0], bucket[entry, 1]
        if bucket[entry, 2] ^ proof == key[0] and bucket[entry, 3] ^ strategy == key[1]:
            return Known(
                proof & ((1 << COST_BITS) - 1),
                strategy & ((1 << COST_BITS) - 1),
                ((strategy >> COST_BITS) & ((1 << GUESS_BITS) - 1)) - 1,
                strategy >> (COST_BITS + GUESS_BITS),
            )
    return Known(0, NEVER, NO_GUESS, 0)


@kernel
def remember(table: Table, key: Key, size: int, known: Known) -> None:
    bucket = table.buckets[key[0] & (len(table.buckets) - 1)]
    entry = 0 if size >= bucket[0, 0] >> COST_BITS else 1
    proof = known.lower | size << COST_BITS
    strategy = known.upper | (known.guess + 1) << COST_BITS
    strategy |= known.width << (COST_BITS + GUESS_BITS)
    bucket[entry, 0], bucket[entry, 1] = proof, strategy
    bucket[entry, 2], bucket[entry, 3] = key[0] ^ proof, key[1] ^ strategy
