"""The groups that guesses split a set of secrets into: for all guesses at once, or for one."""

import numpy as np

from analytics.arrays import Ints
from analytics.shop import _lanes as lanes
from analytics.shop._compiling import as_int, entry, inlined, kernel
from analytics.shop._tally_kernel import count_groups, count_replies, fill_replies
from analytics.shop.codebook import FULL, LANES, POSITIONS, Codebook
from analytics.shop.search._meter_kernel import spend
from analytics.shop.search.workspace import ROWS_AT_ONCE, SIZE, START, Meter, Rows, Tally

# Rough units of work, beside the one that it takes to note a reply in a mask.
WORK_TO_SCORE = 0.5  # For each feature of each pair, when a row is made.
WORK_TO_COUNT = 0.125  # For each kind of reply of each pair.
WORK_TO_SUM_UP = 2  # For each kind of reply of each guess.
WORK_TO_SUM_MASK = 4  # For each guess.
WORK_TO_SPLIT = 40  # For each feature of each secret, one at a time.


@entry
def fill_rows(book: Codebook, rows: Rows) -> None:
    """Make every row. There must be room. Threads may then share them, as none will write."""
    for secret in range(len(book.digits)):
        _fill_row(book, rows, secret)


@kernel
def _fill_row(book: Codebook, rows: Rows, secret: int) -> None:
    """Barred guesses and the padding get one reply from every secret, and so tell nothing."""
    fill_replies(book, book.columns, as_int(0), secret, rows.replies, rows.used[0])
    row = rows.replies[rows.used[0]]
    row[: book.lowest_guess] = 0
    row[len(book.digits) :] = 0
    rows.slot_of[secret] = rows.used[0]
    rows.used[0] += 1


@kernel
def _hold(book: Codebook, rows: Rows, meter: Meter, secrets: Ints, slots: Ints) -> None:
    """Fill `slots` with those of these secrets' rows, which are ROWS_AT_ONCE at most."""
    missing = 0
    for secret in secrets:
        missing += rows.slot_of[secret] < 0
    if rows.used[0] + missing > len(rows.replies):
        rows.slot_of[:] = -1
        rows.used[0] = 0
    spend(meter, int(WORK_TO_SCORE * missing * book.digits.size))
    for at in range(len(secrets)):
        if rows.slot_of[secrets[at]] < 0:
            _fill_row(book, rows, as_int(secrets[at]))
        slots[at] = rows.slot_of[secrets[at]]


@kernel
def tally_groups(
    book: Codebook, rows: Rows, meter: Meter, tally: Tally, secrets: Ints, enough: int
) -> tuple[int, int]:
    """Fill `tally.groups`, the win included. For ROWS_AT_ONCE secrets and 32 kinds of reply.

    Gives the most groups, and the first of the lanes in which a guess makes so many. It stops
    there if those are `enough`.
    """
    slots = tally.slots[: len(secrets)]
    _hold(book, rows, meter, secrets, slots)
    most, where, first = 0, 0, 0
    while first < len(book.digits) and most < enough:
        seen = lanes.empty_masks()
        for slot in slots:
            seen = lanes.with_bit(seen, lanes.load(rows.replies, slot, first))
        groups = lanes.bit_counts(seen)
        lanes.store(tally.groups, 0, first, groups)
        if lanes.largest(groups) > most:
            most, where = as_int(lanes.largest(groups)), first
        first += LANES
    spend(meter, first * (len(secrets) + WORK_TO_SUM_MASK))
    return most, where


@kernel
def tally_sizes(book: Codebook, rows: Rows, meter: Meter, tally: Tally, secrets: Ints) -> None:
    """Fill `tally.sizes` and `tally.groups`. Neither has the win."""
    guesses = len(book.digits)
    spend(meter, WORK_TO_SUM_UP * book.kinds * guesses)
    for reply in range(len(tally.sizes)):
        tally.sizes[reply, :guesses] = 0
    for start in range(0, len(secrets), ROWS_AT_ONCE):
        some = secrets[start : start + ROWS_AT_ONCE]
        slots = tally.slots[: len(some)]
        _hold(book, rows, meter, some, slots)
        spend(meter, int(WORK_TO_COUNT * book.kinds * len(slots) * guesses))
        count_replies(rows.replies, slots, guesses, tally.sizes)
    count_groups(tally.sizes, book.kinds - 1, tally.groups[0, :guesses])


@kernel
def count_one(rows: Rows, tally: Tally, size: int, guess: int) -> None:
    """After `tally_groups` of so many secrets, put the sizes of one guess's groups in `ends`."""
    for reply in range(len(tally.ends)):
        tally.ends[reply] = 0
    for at in range(size):
        tally.ends[rows.replies[np.uint32(tally.slots[at]), guess]] += 1


@kernel
def reply_to(book: Codebook, guess: int, secret: int) -> int:
    """As `fill_replies`, for one pair."""
    features = book.digits.shape[1]
    asked, hidden = np.uint32(guess), np.uint32(secret)
    right, shared = 0, 0
    for feature in range(features):
        colour = book.digits[hidden, feature]
        if book.feedback == POSITIONS:
            right *= 2
        right += colour == book.digits[asked, feature]
        shared += book.columns[np.uint32(features + colour), asked] > book.earlier[hidden, feature]
    return right + (shared * (shared + 1) >> 1 if book.feedback == FULL else 0)


@kernel
def split(
    book: Codebook,
    rows: Rows,
    meter: Meter,
    tally: Tally,
    guess: int,
    secrets: Ints,
    members: Ints,
    out: Ints,
) -> int:
    """Sort the secrets into `members` by their reply to a guess, and list the groups in `out`.

    Gives the number of groups. They are smallest first, and the win is not among them.
    """
    spend(meter, WORK_TO_SPLIT * len(secrets) * book.digits.shape[1])
    replies, ends = tally.replies, tally.ends
    ends[:] = 0
    slot = rows.slot_of[guess]  # A reply is the same if guess and secret change places.
    for at in range(len(secrets)):
        if slot >= 0:
            replies[at] = rows.replies[np.uint32(slot), np.uint32(secrets[at])]
        else:
            replies[at] = reply_to(book, guess, as_int(secrets[at]))
        ends[replies[at]] += 1
    count, start = 0, 0
    for reply in range(book.kinds):
        size = ends[reply]
        if size and reply < book.kinds - 1:
            place = count
            while place and out[SIZE, place - 1] > size:
                out[START, place] = out[START, place - 1]
                out[SIZE, place] = out[SIZE, place - 1]
                place -= 1
            out[START, place], out[SIZE, place] = start, size
            count += 1
        ends[reply] = start
        start += size
    for at in range(len(secrets)):
        members[np.uint32(ends[replies[at]])] = secrets[at]
        ends[replies[at]] += 1
    return count


@inlined
def group_at(members: Ints, groups: Ints, index: int) -> Ints:
    return members[groups[START, index] : groups[START, index] + groups[SIZE, index]]
