"""The compiled scoring of many guesses against a set of secrets.

No matrix is needed. One secret meets a block of guesses at a time, in loops over bytes that the
compiler turns into vector instructions. Replies are numbered as in `feedback.reply_numbers`.
"""

import numpy as np
from numba import njit

from analytics.arrays import Floats, Ints

BLOCK = 1024
B = np.uint8

# For code that allocates nothing. Without numba's runtime, a slice costs no reference count.
entry = njit(nogil=True, cache=True, _nrt=False, error_model="numpy", no_cfunc_wrapper=True)
# The same, for code that only other kernels call; it compiles sooner with no way in from Python.
kernel = njit(_nrt=False, error_model="numpy", no_cpython_wrapper=True, no_cfunc_wrapper=True)


@kernel
def fill_replies(
    digits: Ints, colours: Ints, first: int, secret: Ints, full: bool, out: Ints, spare: Ints
) -> None:
    """The replies of one secret, given as digits, to the guesses from `first` on."""
    size = len(out)
    out[:] = 0
    for feature in range(len(secret)):
        guessed, colour = digits[feature, first : first + size], secret[feature]
        for i in range(size):
            out[i] += B(guessed[i] == colour)
    if not full:
        return
    spare[:size] = 0
    for feature in range(len(secret)):
        nth = 0  # This is the secret's nth use of the colour; it is matched if the guess has more.
        for earlier in range(feature):
            nth += secret[earlier] == secret[feature]
        times, used = colours[secret[feature], first : first + size], B(nth)
        for i in range(size):
            spare[i] += B(times[i] > used)
    for i in range(size):
        out[i] += B(B(spare[i] * B(spare[i] + B(1))) >> B(1))


@kernel
def count_replies(replies: Ints, index: int, secrets: int, recent: Ints, sizes: Ints) -> None:
    """Add the replies of secret number `index` to `sizes`, which is [reply, guess].

    Counts gather in the bytes of `recent`, and are carried before they overflow, and at the end.
    """
    for reply in range(len(sizes)):
        counts, number = recent[reply], B(reply)
        if index % 255:
            for i in range(len(counts)):
                counts[i] += B(replies[i] == number)
        else:
            for i in range(len(counts)):
                counts[i] = replies[i] == number
        if index % 255 == 254 or index == secrets - 1:
            totals = sizes[reply]
            for i in range(len(counts)):
                totals[i] += counts[i]


@njit(nogil=True, cache=True)
def _floors(secrets: int, replies: int, weights: Floats, largest: bool) -> Floats:
    """For each number of groups, the score of the most even split, which no guess can beat."""
    floors = np.full(replies + 1, np.inf)
    for groups in range(1, min(replies, secrets) + 1):
        size, bigger = divmod(secrets, groups)
        if largest:
            floors[groups] = weights[size + (bigger > 0)]
        else:
            floors[groups] = (groups - bigger) * weights[size] + bigger * weights[size + 1]
    return floors


@njit(nogil=True, cache=True)
def best_guess(
    digits: Ints,
    colours: Ints,
    secrets: Ints,
    full: bool,
    replies: int,
    weights: Floats,
    largest: bool,
    to_beat: float,
) -> tuple[int, float]:
    """The first guess with the lowest score under `to_beat`, and its score; -1 if there is none.

    A score is the sum, or the largest, of `weights[size]` over the groups that a guess makes.
    """
    tie = 1e-9 * len(secrets)
    floors = _floors(len(secrets), replies, weights, largest)
    ideal, best = floors.min(), -1
    sizes, recent = np.empty((replies, BLOCK), np.uint16), np.empty((replies, BLOCK), B)
    row, spare, groups = np.empty(BLOCK, B), np.empty(BLOCK, B), np.empty(BLOCK, B)
    for first in range(0, digits.shape[1], BLOCK):
        if to_beat <= ideal + tie:
            break
        width = min(BLOCK, digits.shape[1] - first)
        sizes[:] = 0
        for index in range(len(secrets)):
            fill_replies(digits, colours, first, secrets[index], full, row[:width], spare)
            count_replies(row, index, len(secrets), recent, sizes)
        groups[:] = 0
        for reply in range(replies):
            for i in range(BLOCK):
                groups[i] += B(sizes[reply, i] > 0)
        for i in range(width):
            if floors[groups[i]] < to_beat - tie:
                score = 0.0
                for reply in range(replies):
                    weight = weights[sizes[reply, i]]
                    score = max(score, weight) if largest else score + weight
                if score < to_beat - tie:
                    best, to_beat = first + i, score
    return best, to_beat
