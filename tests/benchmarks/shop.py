"""The optimal search and the entropy strategy, beside mmstrat or else beside plain NumPy.

mmstrat is timed as a whole process, so we are too, Python's start-up and all.

On the classic game, that start-up is nearly all of our time.
"""

import sys
from functools import partial

import numpy as np

from analytics.shop import LEVELS, Game, evaluate, optimise
from analytics.shop.feedback import all_codes, matrices
from analytics.shop.trees import assess, walk
from tests.benchmarks.measure import report, seconds, watched
from tests.support.processes import COMMAND

PROVEN = {"classic": Game(4, 6), "advanced": Game(5, 5), "4 × 7": Game(4, 7)}
TARGETS = {  # The most that our time may be, over mmstrat's on equal threads.
    ("optimal", Game(4, 6)): 3,
    ("optimal", Game(5, 5)): 0.2,
    ("entropy", Game(5, 8)): 0.5,
}
LONG_PROOF, LEAST_GAIN = Game(4, 8), 1.85  # From a second thread.
ROUNDS = 3  # The two commands take turns, and the quickest run of each counts.
OFF_THE_TREE = (["rrrrr=1,0"], ["rrrrr=1,0", "rppbb=2,0"])


def run(options):
    optimise(Game(3, 3))
    for threads in (1, 2):
        for name, game in PROVEN.items():
            alone = optimise(game, threads=threads)
            assert alone.proven
            what = f"Proving {name} ({alone.evaluation.total_guesses:,}), {threads} thread(s)"
            flags = ["optimise", "--fresh", "--threads", threads]
            compare(what, game, flags, options.mmstrat, "optimal", threads, alone.seconds)
    gain_from_a_second_thread()
    large = Game(5, 8)
    alone = seconds(lambda: evaluate(large), 1)
    compare("Entropy on 5 × 8, 1 thread", large, ["evaluate"], options.mmstrat, "entropy", 1, alone)
    solving_off_the_tree()
    if not options.mmstrat:
        game = LEVELS["advanced"]
        ours, plain = seconds(lambda: evaluate(game)), seconds(lambda: plain_numpy(game), 1)
        report(
            "Entropy on advanced, against plain NumPy",
            f"{ours:.2f} s and {plain:.2f} s",
            ours / plain,
        )


def gain_from_a_second_thread():
    size = ["--features", LONG_PROOF.features, "--colours", LONG_PROOF.colours]
    command = [*COMMAND, "shop", "optimise", "--fresh", *size, "--threads"]
    rounds = [[watched([*command, threads]) for threads in (1, 2)] for _ in range(ROUNDS)]
    (one, _), (two, peak) = map(min, zip(*rounds, strict=True))
    figures = f"{one:.2f} s and {two:.2f} s, {peak:.0f} MB"
    report("Proving 4 × 8, 1 thread against 2", figures, one / two, at_least=LEAST_GAIN)


def solving_off_the_tree():
    """Beside the libraries that any command which reads the store and searches would load."""
    libraries = [sys.executable, "-c", "import duckdb, numba, pandas"]
    loading = seconds(lambda: watched(libraries))
    for clues in OFF_THE_TREE:
        command = [*COMMAND, "shop", "solve", *(f"--clue={clue}" for clue in clues)]
        ours = seconds(partial(watched, command))
        what = f"Solving after {' and '.join(clues)}, against importing DuckDB, numba and pandas"
        report(what, f"{ours:.2f} s and {loading:.2f} s", ours / loading)


def compare(what, game, flags, mmstrat, strategy, threads, alone):
    size = ["--features", game.features, "--colours", game.colours]
    command = [*COMMAND, "shop", *flags, *size]
    rules = f"p{game.features}c{game.colours}r"
    yardstick = [mmstrat, "-r", rules, "-s", strategy, "-S", "-mt", threads]
    our_runs, their_runs = [], []
    for _ in range(ROUNDS):
        our_runs.append(watched(command))
        if mmstrat:
            their_runs.append(watched(yardstick))
    ours, peak = min(our_runs)
    figures = f"work {alone:.2f} s, whole command {ours:.2f} s and {peak:.0f} MB"
    if not mmstrat:
        return report(what, figures)
    theirs, _ = min(their_runs)
    figures += f"; mmstrat {theirs:.2f} s; work alone {alone / theirs:.2f}"
    return report(what, figures, ours / theirs, at_most=TARGETS.get((strategy, game)))


def plain_numpy(game):
    right, wrong = matrices(game)
    kinds = (game.features + 1) ** 2
    table = right * (game.features + 1) + wrong

    def pick(_, left):
        cells = table[:, left] + kinds * np.arange(game.codes)[:, None]
        sizes = np.bincount(cells.ravel(), minlength=kinds * game.codes).reshape(-1, kinds)
        scores = (sizes * np.log2(np.maximum(sizes, 1))).sum(axis=1)
        scores[left] -= 1e-6
        return int(scores.round(8).argmin())

    tree = {path: guess for path, _, guess in walk(game, all_codes(game), pick)}
    return assess(game, tree, all_codes(game)).total_guesses
