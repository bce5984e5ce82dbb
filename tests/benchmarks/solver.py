"""The filter on ten million codes, and what one miscounted clue costs in Mastermind.

NumPy drops the codes that each clue rules out, from a table of digits that is made beforehand.
For a miscount, `--wrong-clues 1` is compared with the plain solver, which plays on until nothing
fits, and then takes the likeliest mend or is told the true clue at no cost.
"""

from functools import cache, partial
from statistics import mean

import numpy as np

from analytics.shop import LEVELS, Game, Lock, score, solve
from analytics.shop.fitting import fitting
from analytics.shop.mending import mends
from analytics.shop.notation.replies import possible_replies
from analytics.shop.rules import Clue
from tests.benchmarks.measure import report, seconds, watched
from tests.support.processes import COMMAND

LARGE = (Lock(7), Game(10, 5), Game(8, 11, repeats=False))
MOST_MEGABYTES = 300
CLASSIC = LEVELS["classic"]
PLACES = (None, 1, 2, 3, 4, 5)


def run(options):
    for game in LARGE:
        filtering(game)
    for place in PLACES:
        figures = (f"{name} {summary(play, place)}" for name, play in PLAYERS.items())
        report(f"Clue {place} miscounted" if place else "No clue miscounted", "; ".join(figures))


def filtering(game):
    secret, *guesses = np.random.default_rng(1).integers(game.codes, size=6).tolist()
    clues = [Clue(guess, score(game, guess, secret)) for guess in guesses]
    digits = plain_digits(game)
    assert np.array_equal(fitting(game, clues), plain_filter(game, digits, clues))
    ours = seconds(partial(fitting, game, clues))
    plain = seconds(partial(plain_filter, game, digits, clues), 2)
    what = f"Five clues on {game}, against plain NumPy"
    report(what, f"{ours:.3f} s and {plain:.3f} s", ours / plain, at_most=1)
    size = ["--features", game.features, "--colours", game.colours]
    command = [*COMMAND, "shop", "solve", *size, *([] if game.repeats else ["--no-repeats"])]
    for count in (0, 1, 5):
        given = [f"--clue={written(game, clue)}" for clue in clues[:count]]
        for switch in ([], ["--wrong-clues=1"]):
            took, peak = watched([*command, *given, *switch])
            what = f"  `shop solve` with {count} of them {' '.join(switch)}".rstrip()
            report(what, f"{took:.2f} s, {peak:.0f} MB", peak / MOST_MEGABYTES, at_most=1)


def written(game, clue):
    colours = " ".join(str(colour + 1) for colour in game.digits(clue.guess))
    return f"{colours}={clue.reply[0]},{clue.reply[1]}"


def plain_digits(game):
    """Made beforehand, and not timed."""
    rows = np.zeros((1, 0), np.uint8)
    for _ in range(game.features):
        last = np.tile(np.arange(game.colours, dtype=np.uint8), len(rows))
        rows = np.column_stack([rows.repeat(game.colours, axis=0), last])
        if not game.repeats:
            rows = rows[(rows[:, :-1] != rows[:, -1:]).all(axis=1)]
    return np.ascontiguousarray(rows.T)


def plain_filter(game, digits, clues):
    codes = np.arange(game.codes, dtype=np.int32)
    for guess, (right, misplaced) in clues:
        asked = game.digits(guess)
        hits = (digits == np.array(asked, np.uint8)[:, None]).sum(axis=0, dtype=np.uint8)
        times = {colour: (digits == colour).sum(axis=0, dtype=np.uint8) for colour in set(asked)}
        shared = sum(np.minimum(each, asked.count(colour)) for colour, each in times.items())
        kept = np.flatnonzero((hits == right) & (shared == right + misplaced))
        codes, digits = codes[kept], digits.take(kept, axis=1)
    return codes


@cache
def plain_guess(clues):
    return solve(CLASSIC, clues).guess


@cache
def allowing_for_it(clues):
    return solve(CLASSIC, clues, wrong_clues=1).guess


def taking_the_likeliest_mend(clues):
    if (guess := plain_guess(clues)) is not None:
        return guess
    mend = mends(CLASSIC, clues)[0]
    at = mend.clue_index
    return plain_guess((*clues[:at], Clue(clues[at].guess, mend.reply), *clues[at + 1 :]))


def told_the_true_mend(clues, true_clues):
    """Once nothing fits, someone checks the clues against the secret."""
    guess = plain_guess(clues)
    return plain_guess(true_clues) if guess is None else guess


PLAYERS = {
    "allowing for it": lambda clues, _: allowing_for_it(clues),
    "the likeliest mend": lambda clues, _: taking_the_likeliest_mend(clues),
    "the true mend": told_the_true_mend,
}


def summary(play, place):
    """Each secret counts alike, and so does each of its miscounts."""
    lengths = [games(play, secret, place) for secret in range(CLASSIC.codes)]
    return f"{mean(map(mean, lengths)):.2f}, worst {max(map(max, lengths))}"


def games(play, secret, place, clues=(), true_clues=()):
    """The guesses that the secret takes, for each miscount in that place. A win is always seen."""
    guess = play(clues, true_clues)
    if guess == secret:
        return [len(clues) + 1]
    true = score(CLASSIC, guess, secret)
    given = miscounts(true) if len(clues) + 1 == place else [true]
    told = ((*clues, Clue(guess, reply)) for reply in given)
    truth = (*true_clues, Clue(guess, true))
    return [length for each in told for length in games(play, secret, place, each, truth)]


def miscounts(true):
    """A peg too many, a peg too few, or one of the wrong colour."""
    steps = ((1, 0), (-1, 0), (0, 1), (0, -1), (1, -1), (-1, 1))
    near = {(true[0] + black, true[1] + white) for black, white in steps}
    return [reply for reply in possible_replies(CLASSIC) if reply in near - {CLASSIC.win}]
