"""Lower bounds on the total guesses for a set of secrets, and the table that remembers them.

If a guess makes at most b groups besides the win, then at most one secret is found at once, b on
the second guess, b² on the third, and so on. That is the floor. Taking each guess in turn, with the
floor of each of its groups, gives a much better bound; here that is a glance.
"""

from typing import Any

import numpy as np
from numba import types
from numba.extending import intrinsic

from analytics.arrays import Ints
from analytics.shop._tally_kernel import count_replies, entry, fill_replies, kernel
from analytics.shop.search._checkpoint_kernel import spend
from analytics.shop.search.workspace import NEVER, UNLIMITED, Rows, Table, Tally

UNSOLVED = -1
U = np.uint32
LOW = (1 << 32) - 1


@intrinsic
def _ones(typing_context: Any, bits: Any) -> Any:
    """The number of bits that are set."""
    return bits(bits), lambda context, builder, signature, values: builder.ctpop(values[0])


@kernel
def fetch(rows: Rows, code: int) -> int:
    """The slot of a code's replies to every guess; or, which is the same, to every secret."""
    slot = code if len(rows.holds) >= len(rows.spare) else code % len(rows.holds)
    if rows.holds[slot] != code:
        secret = rows.secrets[code]
        fill_replies(
            rows.digits, rows.colours, 0, secret, rows.full, rows.replies[slot], rows.spare
        )
        rows.holds[slot] = code
    return slot


@entry
def fill_rows(rows: Rows) -> None:
    for code in range(len(rows.spare)):
        fetch(rows, code)


@entry
def floor(size: int, branches: int, allowed: int) -> int:
    total, width = 0, 1
    while size > 0:
        if allowed == 0:
            return NEVER
        total, size, width, allowed = total + size, size - width, width * branches, allowed - 1
    return total


@kernel
def key_of(table: Table, secrets: Ints, allowed: int) -> tuple[int, int]:
    """126 random bits for a set, and for the guesses allowed where those are limited."""
    limit = allowed if allowed < UNLIMITED // 2 else 0
    one, two = table.keys[-1, 0] * limit, table.keys[-1, 1] * limit
    for secret in secrets:
        one, two = one ^ table.keys[U(secret), 0], two ^ table.keys[U(secret), 1]
    return one, two


@kernel
def recall(table: Table, key: tuple[int, int]) -> tuple[int, int]:
    """A set's bound, 0 if none is known; and its best guess, if the bound is its exact cost.

    Threads write without locks. Each key is stored mixed with the data, so a torn entry matches
    no key.
    """
    slot = key[0] & (len(table.entries) - 1)
    data = table.entries[slot, 2]
    if table.entries[slot, 0] ^ data == key[0] and table.entries[slot, 1] ^ data == key[1]:
        return data & LOW, (data >> 32) - 1
    return 0, UNSOLVED


@kernel
def remember(table: Table, key: tuple[int, int], bound: int, guess: int) -> None:
    slot, data = key[0] & (len(table.entries) - 1), bound | ((guess + 1) << 32)
    table.entries[slot, 0], table.entries[slot, 1] = key[0] ^ data, key[1] ^ data
    table.entries[slot, 2] = data


@kernel
def glance(rows: Rows, tally: Tally, secrets: Ints, allowed: int) -> tuple[int, int]:
    """A bound for the set; with the best guess if that is plain, or else UNSOLVED."""
    size = len(secrets)
    if floor(size, rows.kinds - 1, allowed) == NEVER:
        return NEVER, UNSOLVED
    if size <= 2:
        return 2 * size - 1, secrets[0]
    if size <= rows.kinds + 1 <= 64:
        nearly = UNSOLVED
        for guess in secrets:
            replies, seen = rows.replies[fetch(rows, guess)], np.int64(0)
            for secret in secrets:
                seen |= 1 << replies[U(secret)]
            if _ones(seen) == size:  # It tells all the others apart.
                return 2 * size - 1, guess
            if _ones(seen) == size - 1 and nearly == UNSOLVED and allowed > 2:
                nearly = guess
        if nearly != UNSOLVED:  # All but one pair; no other guess can beat that.
            return 2 * size, nearly
    bound_guesses(rows, tally, secrets)
    bounds, least = tally.bounds, np.int32(NEVER)
    for guess in range(len(bounds)):
        least = min(least, bounds[guess])
    return (NEVER if allowed == 2 and least > 2 * size else int(least)), UNSOLVED


@kernel
def bound_guesses(rows: Rows, tally: Tally, secrets: Ints) -> None:
    """Fill `tally.bounds` with a bound on the set's cost after each guess."""
    by_groups = len(secrets) <= rows.kinds**2 // 4 and rows.kinds <= 32
    dearness = 1 + (0 if by_groups else rows.kinds // 22) + (len(rows.holds) < len(rows.spare))
    work_a_secret = len(tally.bounds) * dearness
    spend(tally, 4 * work_a_secret)
    if rows.kinds > 32:  # Even a small set then needs several passes over every kind of reply.
        spend(tally, 3 * rows.kinds * len(tally.bounds))
    if by_groups:
        spend(tally, len(secrets) * work_a_secret)
        _by_groups(rows, tally, secrets)
    else:
        _by_sizes(rows, tally, secrets, work_a_secret)


@kernel
def _by_groups(rows: Rows, tally: Tally, secrets: Ints) -> None:
    """A group of n costs 2n − 1 at least, so for a small set only the number of groups matters."""
    masks, bounds, size = tally.masks, tally.bounds, len(secrets)
    masks[:] = 0
    stride = 4 if len(rows.holds) >= len(masks) else 1  # Rows may evict each other.
    for at in range(0, size, stride):
        last = min(at + stride, size) - 1
        a, b = (
            rows.replies[fetch(rows, secrets[at])],
            rows.replies[fetch(rows, secrets[min(at + 1, last)])],
        )
        c, d = (
            rows.replies[fetch(rows, secrets[min(at + 2, last)])],
            rows.replies[fetch(rows, secrets[last])],
        )
        for i in range(len(masks)):
            masks[i] |= U(_bit(a[i]) | _bit(b[i]) | _bit(c[i]) | _bit(d[i]))
    most = np.int32(3 * size)
    for i in range(len(masks)):
        bounds[i] = most - np.int32(_ones(masks[i]))
    for secret in secrets:
        bounds[U(secret)] -= 1


@intrinsic
def _bit(typing_context: Any, place: Any) -> Any:
    """1 << place in 32 bits. numba's own shift has 64, which halves the lanes of a vector."""

    def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        word = context.get_value_type(types.uint32)
        return builder.shl(word(1), builder.zext(values[0], word))

    return types.uint32(place), generate


@kernel
def _by_sizes(rows: Rows, tally: Tally, secrets: Ints, work_a_secret: int) -> None:
    sizes, bounds, groups = tally.sizes, tally.bounds, tally.masks
    sizes[:] = 0
    for index in range(len(secrets)):
        spend(tally, work_a_secret)
        count_replies(
            rows.replies[fetch(rows, secrets[index])], index, len(secrets), tally.recent, sizes
        )
    groups[:] = 0
    for reply in range(rows.kinds - 1):
        of_reply = sizes[reply]
        for i in range(len(groups)):
            groups[i] += U(of_reply[i] > 0)
    branches = 1  # No subset splits into more groups than this set does.
    for i in range(len(groups)):
        branches = max(branches, groups[i])
    bounds[:] = len(secrets)
    found, width = 0, 1
    while found < len(secrets):  # Each guess is made by those that were not found before it.
        for reply in range(rows.kinds - 1):
            of_reply, before = sizes[reply], np.uint16(found)
            for i in range(len(bounds)):
                bounds[i] += np.uint16(max(of_reply[i], before) - before)
        found, width = found + width, width * branches
