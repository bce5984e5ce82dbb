"""Where any number of tokens go when they affect each other, from games with a fixed seed."""

from typing import NamedTuple

import numpy as np
from scipy import sparse

from analytics.arrays import Floats
from analytics.errors import InputError
from analytics.snakes.chain import Chain
from analytics.snakes.exact import Effort
from analytics.snakes.game import Game

BATCHES = 40  # The spread between these gives the margins.
T_95 = 2.023  # Student's t, for that many.
MOST_GAMES_A_BATCH = 25_000
FEWEST_GAMES_A_BATCH = 5
MOST_ROUNDS = 100_000
WORK_OF_A_TURN = 40  # And one more for each square that it can lead to.


class Tally(NamedTuple):
    """Counts by [batch, state], which `_crowd_kernel` explains, and the `games` of all batches."""

    begun: Floats
    ended: Floats
    to_go: Floats
    last: Floats
    games: int


def play(chain: Chain, effort: Effort, finishers: int, rounds: int | None = None) -> Tally:
    """As many games as the effort allows: each to its last finisher, or for so many rounds.

    Raises InputError if they are too long.
    """
    from analytics.snakes import _crowd_kernel  # numba is slow to import.

    game = chain.game
    parts = [chain.ends] if chain.again is None else [chain.ends, chain.again]
    matrix = sparse.hstack(parts, format="csr")
    steps = matrix.indptr.astype(np.int64), matrix.indices.astype(np.int64), matrix.data
    marks = game.goal, game.home, game.space.first_held
    meetings = game.meeting_places.astype(np.int64), game.displaced.astype(np.int64)
    rested = np.empty((game.players, MOST_ROUNDS if rounds is None else rounds), np.int32)
    generator = np.random.Generator(np.random.SFC64(0))

    def batch(games: int) -> tuple[Floats, int]:
        tally = np.zeros((4, chain.size))
        turns, ended = _crowd_kernel.play(
            generator, steps, meetings, marks, rested, finishers, games, tally
        )
        if rounds is None and not (ended == games and turns < 10 * turns_a_batch):
            raise _too_long(game)
        return tally, turns

    turns_a_batch = effort.work / (WORK_OF_A_TURN + matrix.nnz / chain.size) / BATCHES
    trials = [batch(1)[1] for _ in range(BATCHES)]
    affordable = min(turns_a_batch / max(1, float(np.mean(trials))), MOST_GAMES_A_BATCH)
    if affordable < FEWEST_GAMES_A_BATCH:
        raise _too_long(game)
    games = int(float(f"{affordable:.2g}"))
    begun, ended, to_go, last = np.stack([batch(games)[0] for _ in range(BATCHES)], axis=1)
    return Tally(begun, ended, to_go, last, games * BATCHES)


def ratio(totals: Floats, counts: Floats) -> tuple[Floats, Floats]:
    """Each state's total over its count, and half the 95% interval; NaN with no count."""
    with np.errstate(invalid="ignore"):
        means = totals.sum(axis=0) / counts.sum(axis=0)
        spread = (totals - means * counts).std(axis=0, ddof=1) / counts.mean(axis=0)
    return means, T_95 * spread / np.sqrt(BATCHES)


def _too_long(game: Game) -> InputError:
    return InputError(f"With {game.coupling}, these games are too long to simulate.")
