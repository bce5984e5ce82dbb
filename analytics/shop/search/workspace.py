"""The arrays that the search's kernels work in. The kernels allocate nothing themselves."""

import math
from itertools import combinations, permutations
from typing import NamedTuple

import numpy as np

from analytics.arrays import Ints
from analytics.shop.feedback import colour_table, digit_table, reply_count
from analytics.shop.rules import Game

NEVER = 1 << 24  # The cost of what cannot be done within the guesses allowed.
STOPPED = -1
UNLIMITED = 1 << 20  # Guesses allowed, when there is no limit.
ROW_BYTES = 256_000_000  # For all threads together.
MOST_PERMUTATIONS = 720
LEFT, UNCHECKED = range(2)  # What `Tally.work` holds.


class Rows(NamedTuple):
    """Each secret's replies to every guess, in slot `secret % slots`, made when first needed."""

    replies: Ints
    holds: Ints
    digits: Ints
    colours: Ints
    secrets: Ints
    spare: Ints
    full: bool
    kinds: int  # Of reply; the win is the last.


class Tally(NamedTuple):
    """Scratch for scoring every guess at once.

    `work` counts the pairs that may still be scored, and those scored since the last checkpoint.
    """

    bounds: Ints
    masks: Ints
    sizes: Ints
    recent: Ints
    work: Ints


class Table(NamedTuple):
    """What is known of each set of secrets, shared by all threads."""

    entries: Ints
    keys: Ints


class Symmetries(NamedTuple):
    """At each depth, the ways to rename features and colours that leave the guesses so far alone.

    One takes feature `orders[which, j]` to j, and its colours through `maps` (-1 for a colour not
    yet guessed). Full feedback has one map for all features; exact feedback has one for each.
    """

    orders: Ints
    many: Ints
    which: Ints
    maps: Ints
    scratch: Ints


class Stack(NamedTuple):
    """At each depth: the guesses in order, and the current one's groups and their bounds."""

    members: Ints
    guesses: Ints
    groups: Ints
    stop: Ints


def new_table(game: Game, bits: int) -> Table:
    keys = np.random.Generator(np.random.PCG64(0)).integers(0, 2**63, (game.codes + 1, 2))
    return Table(np.zeros((2**bits, 3), np.int64), keys)


def new_rows(game: Game, most_bytes: int) -> Rows:
    slots = min(game.codes, most_bytes // game.codes)
    digits = digit_table(game)
    return Rows(
        np.empty((max(8, slots), game.codes), np.uint8),
        np.full(max(8, slots), -1, np.int32),
        digits,
        colour_table(game),
        np.ascontiguousarray(digits.T),
        np.empty(game.codes, np.uint8),
        game.feedback == "full",
        reply_count(game),
    )


def new_tally(game: Game) -> Tally:
    shape = (reply_count(game), game.codes)
    return Tally(
        np.empty(game.codes, np.int32),
        np.empty(game.codes, np.uint32),
        np.empty(shape, np.uint16),
        np.empty(shape, np.uint8),
        np.zeros(2, np.int64),
    )


def new_symmetries(game: Game, depths: int) -> Symmetries:
    features = range(game.features)
    if math.factorial(game.features) <= MOST_PERMUTATIONS:
        orders = list(permutations(features))
    else:  # Any subset of the symmetries is safe to prune by.
        swaps = [{}, *({a: b, b: a} for a, b in combinations(features, 2))]
        orders = [tuple(swap.get(f, f) for f in features) for swap in swaps]
    shape = (depths, len(orders), 1 if game.feedback == "full" else game.features, game.colours)
    which = np.tile(np.arange(len(orders), dtype=np.int32), (depths, 1))
    count = np.full(depths, len(orders), np.int32)
    scratch = np.empty(game.features, np.int16)
    return Symmetries(
        np.array(orders, np.int32), count, which, np.full(shape, -1, np.int16), scratch
    )


def new_stack(game: Game, depths: int, stop: Ints) -> Stack:
    return Stack(
        np.empty((depths, game.codes), np.int32),
        np.empty((depths, game.codes), np.int64),
        np.empty((depths, 4, reply_count(game) + 1), np.int64),
        stop,
    )
