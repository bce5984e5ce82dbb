"""The simulator: the check on the exact answers, and the engine for games that have none."""

import math
import time
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass

import numpy as np

from analytics.arrays import Ints
from analytics.errors import InputError, check_seed, check_whole, thread_count
from analytics.snakes.chain import Chain
from analytics.snakes.outlook import Length, Outlook
from analytics.snakes.rules import THREE_SIXES, Game

MOST_GAMES = 10**10
MOST_ROLLS = 10**12
LONGEST_MEAN = 100_000
ROLLS_A_SHARE = 2**23


@dataclass(frozen=True)
class Simulation:
    """What happened in many games. `seconds` is the playing alone, without compiling."""

    outlook: Outlook
    histogram: dict[int, int]
    rolls: int
    seconds: float


def simulate(
    game: Game,
    games: int = 100_000,
    seed: int = 0,
    *,
    squares: Sequence[int] | None = None,
    threads: int | None = None,
    progress: Callable[[int], None] | None = None,
) -> Simulation:
    """Play `games` games, from the start or from `squares`; `progress` is told how many are done.

    The games are dealt into shares, each with its own stream of random numbers, so the result
    depends on the seed and not on the threads.
    """
    check_whole("The number of games", games, 1, MOST_GAMES)
    check_seed(seed)
    workers, chain, states = thread_count(threads), Chain(game), game.states(squares)
    rounds = rough_rounds(chain, states)
    if rounds > LONGEST_MEAN or rounds * game.players * games > MOST_ROLLS:
        raise InputError(
            f"At about {rounds:.3g} rounds a game, this is too long to simulate; the limits are "
            f"{LONGEST_MEAN:,} rounds a game and {MOST_ROLLS:,} rolls in all."
        )
    play_share = _share_player(game, states, seed, most_rounds=int(200 * rounds) + 10_000)
    play_share(0, 0)  # Compile, or load the compiled code, before the clock starts.
    share = 2 ** round(math.log2(ROLLS_A_SHARE / (rounds * game.players)))
    ended: Ints = np.zeros(0, np.int64)
    rolls, began = 0, time.perf_counter()
    for more, rolled in _in_parallel(play_share, games, share, workers):
        if len(more) > len(ended):
            ended, more = more, ended
        ended[: len(more)] += more
        rolls += rolled
        if progress:
            progress(int(ended.sum()))
    seconds = time.perf_counter() - began
    wins = np.pad(ended, (0, -len(ended) % game.players)).reshape(-1, game.players)
    counts = np.trim_zeros(wins.sum(axis=1), "b")
    length = Length(counts / games, counts[::-1].cumsum()[::-1] / games)
    seat_wins = tuple((wins.sum(axis=0) / games).tolist())
    outlook = Outlook(length, seat_wins, chain.fewest_turns(states), "simulated", games)
    histogram = {int(index) + 1: int(counts[index]) for index in np.flatnonzero(counts)}
    return Simulation(outlook, histogram, rolls, seconds)


def rough_rounds(chain: Chain, states: Sequence[int]) -> float:
    """The mean length for the slowest token alone, which sizes the work of a simulation."""
    chain.check_ends(states)
    return float(chain.turns_left[[*states, chain.game.home]].max())


def _share_player(
    game: Game, states: Sequence[int], seed: int, most_rounds: int
) -> Callable[[int, int], tuple[Ints, int]]:
    from analytics.snakes._dice_kernel import play_games  # numba is slow to import.

    rules, row = game.rules, len(game.rules.rolls)
    moves, starts = (np.ravel(table).astype(np.uint32) * row for table in (game.moves, states))
    marks = np.array([game.goal * row, game.home * row, row - 1, game.board.start * row], np.uint32)
    third = THREE_SIXES.index(rules.three_sixes)
    options = np.array([rules.die, rules.dice, rules.roll_again, third, game.is_coupled], np.int64)

    def play_share(first: int, games: int) -> tuple[Ints, int]:
        generator = np.random.Generator(np.random.SFC64((seed, first)))
        ended, rolls = play_games(generator, games, moves, starts, marks, options, most_rounds)
        if rolls < 0:
            raise InputError(
                f"The players keep knocking each other off: a game passed {most_rounds:,} rounds. "
                "Use fewer players, a larger board or no knock-off."
            )
        return ended, rolls

    return play_share


def _in_parallel(
    play_share: Callable[[int, int], tuple[Ints, int]], games: int, share: int, workers: int
) -> Iterator[tuple[Ints, int]]:
    """Each share's result. Only a few are queued at a time, so memory stays flat."""
    with ThreadPoolExecutor(workers) as pool:
        queued: deque[Future[tuple[Ints, int]]] = deque()
        for first in range(0, games, share):
            queued.append(pool.submit(play_share, first, min(share, games - first)))
            if len(queued) > 2 * workers:
                yield queued.popleft().result()
        yield from (future.result() for future in queued)
