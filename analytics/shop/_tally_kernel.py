"""The compiled scoring of many guesses against a set of secrets, and a rule of thumb's choice.

No matrix is needed. Replies are numbered as in `feedback.reply_numbers`, which is the plain twin.
"""

import numpy as np

from analytics.arrays import Floats, Ints
from analytics.shop import _lanes as lanes
from analytics.shop._compiling import entry, kernel
from analytics.shop.codebook import FULL, LANES, POSITIONS, REPLIES_AT_ONCE, Codebook


@kernel
def fill_replies(
    book: Codebook, guesses: Ints, first: int, secret: int, out: Ints, row: int
) -> None:
    """Fill `out[row]` with a secret's replies to the columns of `guesses` from `first` on.

    `guesses` is `book.columns`, or some of its columns.
    """
    colours, earlier = book.digits[secret], book.earlier[secret]
    features = len(colours)
    for at in range(0, min(out.shape[1], guesses.shape[1] - first), LANES):
        right, shared = lanes.zeros(), lanes.zeros()
        for feature in range(features):
            colour = colours[feature]
            if book.feedback == POSITIONS:
                right = lanes.add(right, right)
            right = lanes.count_equal(right, lanes.load(guesses, feature, first + at), colour)
            if book.feedback == FULL:  # A colour's second use is matched if the guess has two.
                times = lanes.load(guesses, features + colour, first + at)
                shared = lanes.count_above(shared, times, earlier[feature])
        lanes.store(out, row, at, lanes.add(lanes.triangular(shared), right))


@kernel
def count_replies(replies: Ints, rows: Ints, guesses: int, sizes: Ints) -> None:
    """Add to `sizes`, which is [reply, guess], the first so many `guesses` of these `rows`.

    The counts gather in bytes, so there may be 255 rows at most.
    """
    for first in range(0, guesses, LANES):
        for reply in range(0, len(sizes), REPLIES_AT_ONCE):
            a = b = c = d = lanes.zeros()
            for row in rows:
                given = lanes.load(replies, row, first)
                a = lanes.count_equal(a, given, reply)
                b = lanes.count_equal(b, given, reply + 1)
                c = lanes.count_equal(c, given, reply + 2)
                d = lanes.count_equal(d, given, reply + 3)
            lanes.carry(sizes, reply, first, a)
            lanes.carry(sizes, reply + 1, first, b)
            lanes.carry(sizes, reply + 2, first, c)
            lanes.carry(sizes, reply + 3, first, d)


@kernel
def count_groups(sizes: Ints, kinds: int, groups: Ints) -> None:
    """For each guess, how many of the first so many `kinds` of reply it gets."""
    for guess in range(len(groups)):
        groups[guess] = 0
    for reply in range(kinds):
        of_reply = sizes[reply]
        for guess in range(len(groups)):
            groups[guess] += np.uint8(of_reply[guess] > 0)


@kernel
def fill_even_scores(secrets: int, weights: Floats, by_largest: bool, out: Floats) -> None:
    """For each number of groups, the score of the most even split, which no guess can beat."""
    for groups in range(len(out)):
        size = secrets // max(groups, 1)
        bigger = secrets - size * groups
        if not 1 <= groups <= secrets:
            out[groups] = np.inf
        elif by_largest:
            out[groups] = weights[size + (bigger > 0)]
        else:
            out[groups] = (groups - bigger) * weights[size] + bigger * weights[size + 1]


@entry
def best_guess(
    book: Codebook,
    guesses: Ints,
    count: int,
    secrets: Ints,
    weights: Floats,
    by_largest: bool,
    to_beat: float,
    scratch: tuple[Ints, Ints, Ints, Ints, Floats],
) -> tuple[int, float]:
    """The first guess with the lowest score under `to_beat`, and its score; -1 if there is none.

    Args:
        book: The game's codes.
        guesses: Some columns of `book.columns`. The answer is a place among these.
        count: How many of the columns are guesses. The rest are padding.
        secrets: The codes that are left.
        weights: What a group of each size adds to a guess's score.
        by_largest: Whether the score is the largest of the weights, and not their sum.
        to_beat: The score of the best guess so far.
        scratch: Arrays to work in, from `strategies._scratch`.
    """
    replies, rows, sizes, groups, even = scratch
    tie = 1e-9 * len(secrets)  # Sums of equal weights can differ in their last digits.
    fill_even_scores(len(secrets), weights, by_largest, even)
    ideal, best = even[min(book.kinds, len(secrets))], -1
    for first in range(0, count, len(groups)):
        if to_beat <= ideal + tie:
            break
        width = min(len(groups), count - first)
        for reply in range(len(sizes)):
            sizes[reply, :width] = 0
        for start in range(0, len(secrets), len(rows)):
            some = secrets[start : start + len(rows)]
            for row in range(len(some)):
                fill_replies(book, guesses, first, some[row], replies, row)
            count_replies(replies, rows[: len(some)], width, sizes)
        count_groups(sizes, book.kinds, groups[:width])
        for at in range(width):
            if even[groups[at]] < to_beat - tie:
                score = 0.0
                for reply in range(book.kinds):
                    weight = weights[sizes[reply, at]]
                    score = max(score, weight) if by_largest else score + weight
                if score < to_beat - tie:
                    best, to_beat = first + at, score
    return best, to_beat
