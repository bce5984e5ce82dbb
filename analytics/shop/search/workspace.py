"""The arrays that the search's kernels work in. The kernels allocate nothing themselves."""

import math
from itertools import combinations, permutations
from typing import NamedTuple

import numpy as np

from analytics.arrays import Floats, Ints
from analytics.shop.codebook import REPLIES_AT_ONCE, Codebook, codebook, rounded_up
from analytics.shop.feedback import all_codes, information
from analytics.shop.rules import Code, Game
from analytics.shop.strategies import first_guesses

NEVER = 1 << 24  # The cost of what cannot be done within the guesses allowed. No true cost is near.
UNLIMITED = 1 << 20  # The guesses allowed, where there is no limit.
NO_GUESS = -1
ROWS_AT_ONCE = 255  # The most that `count_replies` takes.
CLAIMS = 1 << 14  # Places for them: far more than the threads hold at once.
MOST_ORDERS = 720  # Of the features. With over six of them, only swaps of two are tried.
LATER_INFORMATION = 0.85  # What a later guess tells, beside the best first one. Fitted on 5 × 8.
START, SIZE, BOUND, IS_SOLVED = range(4)  # What `Stack.groups` holds for each group.


class StoppedError(Exception):
    """The search was told to stop, or its work ran out."""


class Position(NamedTuple):
    """`secrets` must be all that fit the clues to `guessed`, or symmetry would mislead."""

    secrets: Ints
    guessed: tuple[Code, ...] = ()
    allowed: int = UNLIMITED  # The most guesses that any one secret may still take.


class Rows(NamedTuple):
    """Rows of the clue matrix, made when first needed. When there is no room, all are dropped."""

    replies: Ints  # [slot, guess] -> one secret's reply.
    slot_of: Ints  # For each secret, its slot or -1.
    used: Ints  # One number: the slots that are taken.


class Meter(NamedTuple):
    """A unit of work is about what it takes to look at one pair of guess and secret."""

    work_left: Ints  # One number.
    stop: Ints  # One flag, which another thread may set.


class Tally(NamedTuple):
    """Scratch for judging every guess at once against one set of secrets."""

    slots: Ints  # Where the secrets' rows are.
    sizes: Ints  # [reply, guess] -> the secrets in that group.
    groups: Ints  # [0, guess] -> how many groups it makes.
    bounds: Ints  # For each guess, a cost that it cannot beat.
    replies: Ints  # Each secret's reply to one guess.
    ends: Ints  # For each reply, where its group ends.


class Table(NamedTuple):
    """What is known of each set of secrets. All threads share it."""

    buckets: Ints  # [bucket, entry, word]; see `_table_kernel`.
    keys: Ints  # Two random words for each code, for ties, and for the guesses allowed.
    claims: Ints  # See `_claims_kernel`. A lone thread has none.


class Symmetries(NamedTuple):
    """At each depth, the ways to rename features and colours that leave the guesses so far alone.

    One takes feature `orders[which, j]` to j, and its colours through `maps` (-1 for a colour not
    yet guessed). There is one map for all features, unless each feature's colours stand apart.
    """

    orders: Ints  # Every order of the features that may be used.
    many: Ints  # For each depth, how many symmetries are left.
    which: Ints  # [depth, symmetry] -> its order.
    maps: Ints  # [depth, symmetry, feature or 0, colour] -> colour.
    images: Ints  # Scratch: a guess, renamed.
    absent: Ints  # Scratch: for each colour that no secret has, its rank among those; else -1.


class Stack(NamedTuple):
    """For each depth of the search, the position that it is at."""

    guesses: Ints  # Those to try, in order, as `_ranking_kernel.ranked` packs them.
    members: Ints  # The secrets, sorted by their reply to the guess being tried.
    groups: Ints  # [depth, START or SIZE or BOUND or IS_SOLVED, group].


class Hopes(NamedTuple):
    """What the widening search expects, and picks its guesses by."""

    costs: Floats  # For each size, what a set of so many secrets is likely to cost.
    even: Floats  # Scratch: for each number of groups, the likely cost of the most even split.


class Workspace(NamedTuple):
    """All that one thread's search needs."""

    book: Codebook
    rows: Rows
    meter: Meter
    tally: Tally
    table: Table
    symmetries: Symmetries
    stack: Stack
    hopes: Hopes


def new_workspace(game: Game, rows: Rows, table: Table, stop: Ints, lowest_guess: int) -> Workspace:
    book = codebook(game)._replace(lowest_guess=lowest_guess)
    depths = 2 * game.features * game.colours + 8  # Far more than any sound strategy needs.
    return Workspace(
        book,
        rows,
        Meter(np.zeros(1, np.int64), stop),
        _new_tally(book),
        table,
        _new_symmetries(game, depths, bars_leading_zero=lowest_guess > 0),
        _new_stack(book, depths),
        Hopes(_likely_costs(game), np.zeros(book.kinds + 1)),
    )


def new_table(game: Game, buckets: int, is_shared: bool) -> Table:
    """`buckets` is a power of two. Each takes 64 bytes."""
    keys = np.random.Generator(np.random.PCG64(0)).integers(0, 2**63, (game.codes + 2, 2))
    claims = np.zeros(CLAIMS if is_shared else 0, np.int64)
    return Table(np.zeros((buckets, 2, 4), np.int64), keys, claims)


def new_rows(game: Game, slots: int) -> Rows:
    width = codebook(game).columns.shape[1]
    slots = min(game.codes, max(ROWS_AT_ONCE, slots))
    return Rows(
        np.empty((slots, width), np.uint8), np.full(game.codes, -1, np.int32), np.zeros(1, np.int64)
    )


def _new_tally(book: Codebook) -> Tally:
    codes, width = len(book.digits), book.columns.shape[1]
    misses = rounded_up(book.kinds - 1, REPLIES_AT_ONCE)
    return Tally(
        np.empty(ROWS_AT_ONCE, np.int32),
        np.empty((misses, width), np.uint16),
        np.empty((1, width), np.uint8),
        np.empty(codes, np.int32),
        np.empty(codes, np.uint8),
        np.empty(book.kinds, np.int32),
    )


def _new_symmetries(game: Game, depths: int, bars_leading_zero: bool) -> Symmetries:
    """With no leading zero, they leave the first feature and colour 0 alone."""
    orders = [order for order in _orders(game) if order[0] == 0 or not bars_leading_zero]
    stand_apart = game.feedback != "full" and game.repeats
    shape = (depths, len(orders), game.features if stand_apart else 1, game.colours)
    maps = np.full(shape, -1, np.int16)
    if bars_leading_zero:
        maps[..., 0] = 0
    return Symmetries(
        np.array(orders, np.int32),
        np.full(depths, len(orders), np.int32),
        np.tile(np.arange(len(orders), dtype=np.int32), (depths, 1)),
        maps,
        np.empty(game.features, np.int16),
        np.empty(game.colours, np.int16),
    )


def _orders(game: Game) -> list[tuple[int, ...]]:
    """Any subset of the symmetries is safe to prune by."""
    features = range(game.features)
    if game.feedback == "positions":  # Its replies tell the features apart.
        return [tuple(features)]
    if math.factorial(game.features) <= MOST_ORDERS:
        return list(permutations(features))
    swaps = [{}, *({a: b, b: a} for a, b in combinations(features, 2))]
    return [tuple(swap.get(feature, feature) for feature in features) for swap in swaps]


def _new_stack(book: Codebook, depths: int) -> Stack:
    codes = len(book.digits)
    return Stack(
        np.empty((depths, codes), np.int64),
        np.empty((depths, codes), np.int32),
        np.empty((depths, 4, book.kinds), np.int64),
    )


def _likely_costs(game: Game) -> Floats:
    """A smooth curve between two ends. It only orders guesses, so no result's truth rests on it.

    A few secrets cost 2n − 1. Among many, each takes one more guess for every so many `bits`.
    """
    opening = max(information(game, first, all_codes(game)) for first in first_guesses(game))
    bits = LATER_INFORMATION * opening
    sizes = np.arange(game.codes + 2.0)
    extra_guesses = np.log2(np.hypot(1, sizes / 2**bits)) / bits
    return np.maximum(0, 2 * sizes - 1 + sizes * extra_guesses)
