"""The simulator: the check on the exact answers, and the engine for games that have none."""

import math
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

import numpy as np

from analytics import frames
from analytics.arrays import Ints
from analytics.checks import as_seed, as_whole, check_progress, thread_count
from analytics.errors import InputError
from analytics.progress import task
from analytics.snakes._dice_tables import tables
from analytics.snakes.chain import Chain
from analytics.snakes.game import Game, check_game
from analytics.snakes.outlook import Endings, Length, Outlook

if TYPE_CHECKING:
    import pandas as pd

MOST_GAMES = 10**10
MOST_ROLLS = 10**12
LONGEST_MEAN = 100_000
ROLLS_A_SHARE = 2**24
PILOT_GAMES = 32  # Tokens that meet can lengthen a game greatly; these show by how much.
Played = tuple[Ints, int, int]  # As `play_games` gives.


@dataclass(frozen=True)
class Simulation:
    """What happened in many games.

    Attributes:
        outlook: The lengths and the winners, in the form that `analyse` gives.
        histogram: Rounds -> the games that lasted so long.
        rolls: The rolls made in all the games.
        seconds: The time spent playing, without compiling.
    """

    outlook: Outlook
    histogram: dict[int, int]
    rolls: int
    seconds: float

    def __repr__(self) -> str:
        return f"<Simulation of {self.rolls:,} rolls in {self.seconds:.2f} s: {self.outlook!r}>"

    def _repr_html_(self) -> str:
        facts = self.outlook.facts() | frames.fields(self, "rolls seconds")
        return frames.shown("Simulation", facts)

    def to_frame(self) -> "pd.DataFrame":
        """By `rounds`: the `games` so long, and the shares `exactly`, `at_least` and `at_most`."""
        return frames.distribution(self.histogram, "rounds", "games")


def simulate(
    game: Game,
    games: int = 100_000,
    seed: int = 0,
    *,
    squares: Iterable[int] | None = None,
    threads: int | None = None,
    progress: Callable[[int], None] | None = None,
) -> Simulation:
    """Play many games with random dice.

    The games are dealt into shares, each with its own stream of random numbers, so the result
    depends on the seed and not on the threads.

    Args:
        game: The board, the rules and the number of players.
        games: How many to play, from 1 to 10¹⁰.
        seed: A whole number from 0 to 2⁶⁴ − 1.
        squares: Where each token stands, as for `analyse`. With None, games begin at the start.
        threads: How many to use; with None, one for each core.
        progress: A function, called now and then with the number of games played.

    Returns:
        A `Simulation`: its `outlook`, `histogram`, `rolls` and `seconds`.

    Raises:
        InputError: If an argument is out of range or of the wrong kind, a token might never
            finish, or the games are too long or too many to play.
    """
    check_game(game)
    games = as_whole("The number of games", games, 1, MOST_GAMES)
    seed = as_seed(seed)
    check_progress(progress)
    workers = thread_count(threads)
    return Simulator(Chain(game), game.states(squares)).run(games, seed, workers, progress)


class Simulator:
    """Plays one game from one position.

    `rounds` sizes the work. It is a lone token's mean, or a coupled game's if that is more.
    The games that show that are given up if they pass `longest` rolls on average.
    """

    def __init__(self, chain: Chain, states: Sequence[int], longest: float = math.inf) -> None:
        chain.check_ends(states)
        self.game, self.states = chain.game, states
        self.fewest = chain.fewest_turns(states)
        self.rounds = float(chain.turns_ahead(states)[[*states, self.game.home]].max())
        self._check_length(1)
        self._tables, row = tables(self.game)
        self._starts = np.array(states, np.uint32) * row
        # This also compiles the kernel, or loads it, before any clock starts.
        pilots = PILOT_GAMES if self.game.is_coupled else 0
        longest = min(longest, LONGEST_MEAN * len(states))
        _, rolls, _ = self._play(0, 0, pilots, most_rolls=PILOT_GAMES * longest)
        self.rounds = max(self.rounds, rolls / PILOT_GAMES / len(states))

    def run(
        self,
        games: int,
        seed: int,
        threads: int | None,
        progress: Callable[[int], None] | None = None,
    ) -> Simulation:
        self._check_length(games)
        players = len(self.states)
        share = 2 ** round(math.log2(ROLLS_A_SHARE / (self.rounds * players)))
        ended: Ints = np.zeros((2, 0), np.int64)
        rolls, began = 0, time.perf_counter()
        shares = _in_parallel(partial(self._play, seed), games, share, thread_count(threads))
        with task("Playing", games) as advance:
            for more, drawn, idle in shares:
                if more.size > ended.size:
                    ended, more = more, ended
                ended[:, : more.shape[1]] += more
                rolls += drawn - idle
                played = int(ended.sum())
                advance(played)
                if progress:
                    progress(played)
        seconds = time.perf_counter() - began
        by_seat = np.pad(ended, ((0, 0), (0, -ended.shape[1] % players))).reshape(2, -1, players)
        counts = np.trim_zeros(by_seat.sum(axis=(0, 2)), "b")
        won, stuck = by_seat[:, : len(counts)] / games
        length = Length(counts / games, counts[::-1].cumsum()[::-1] / games)
        histogram = {int(index) + 1: int(counts[index]) for index in np.flatnonzero(counts)}
        fewest = int(min(self.fewest, *histogram))  # Another token can open a short cut.
        outlook = Outlook(Endings(won, stuck, length), fewest, "simulated", games)
        return Simulation(outlook, histogram, rolls, seconds)

    @property
    def _most_rounds(self) -> int:
        """After so many, a game is given up."""
        return int(100 * self.rounds) + 10_000

    def _check_length(self, games: int) -> None:
        if self.rounds > LONGEST_MEAN:
            raise InputError(
                f"A token needs about {self.rounds:.3g} turns to finish this board, which is too "
                f"long to simulate; the limit is {LONGEST_MEAN:,}."
            )
        most_games = int(MOST_ROLLS / (self.rounds * len(self.states)))
        if games > most_games:
            raise InputError(
                f"{games:,} games could pass the limit of {MOST_ROLLS:,} rolls; ask for "
                f"{most_games:,} or fewer."
            )

    def _play(self, seed: int, first: int, games: int, most_rolls: float = math.inf) -> Played:
        from analytics.snakes._dice_kernel import play_games  # numba is slow to import.

        stream = np.random.SFC64(np.random.SeedSequence(seed, spawn_key=[first]))
        generator = stream.state["state"]["state"]
        played = play_games(
            generator, games, self._tables, self._starts, self._most_rounds, most_rolls
        )
        if played is None:
            raise InputError(self._why_stopped())
        return played

    def _why_stopped(self) -> str:
        if self.game.is_coupled and self.game.rules.knock_off:
            return (
                "With knock-off, a game is too long to simulate, and may never end; try it "
                "without that rule."
            )
        if self.game.is_coupled:
            return "With squares that hold, a game is too long to simulate; try it without them."
        passed = f"A game passed {self._most_rounds:,} rounds"
        return f"{passed}, which is too long to simulate; `analyse` needs no simulation for it."


def _in_parallel(
    play_share: Callable[[int, int], Played], games: int, share: int, workers: int
) -> Iterator[Played]:
    """Each share's result. Only a few are queued at a time, so memory stays flat."""
    with ThreadPoolExecutor(workers) as pool:
        queued: deque[Future[Played]] = deque()
        for first in range(0, games, share):
            queued.append(pool.submit(play_share, first, min(share, games - first)))
            if len(queued) > 2 * workers:
                yield queued.popleft().result()
        yield from (future.result() for future in queued)
