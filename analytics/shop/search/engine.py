"""The kernels' Python face: what a set of secrets costs, and the tree that achieves it."""

import threading
from functools import cache
from types import SimpleNamespace
from typing import NamedTuple

import numpy as np

from analytics.arrays import Ints
from analytics.shop.feedback import all_codes, reply_count
from analytics.shop.rules import Code, Game
from analytics.shop.search import workspace
from analytics.shop.search._bound_kernel import floor
from analytics.shop.search._entry_kernel import BREAK_TIES, PROVE, WIDEN, search
from analytics.shop.search._groups_kernel import fill_rows
from analytics.shop.search._symmetry_kernel import descend
from analytics.shop.search._table_kernel import Known
from analytics.shop.search.script import Script, Written, new_script, read
from analytics.shop.search.workspace import NEVER, NO_GUESS, Meter, Position, Workspace
from analytics.shop.strategies import choose
from analytics.shop.trees import Tree

ENDLESS = 2**62  # More work than any search can do.
_TINY = Game(2, 3)
_NO_SCRIPT = new_script(0)


class MemoryLimits(NamedTuple):
    """The memory that a search may hold."""

    matrix_bytes: int  # For the whole clue matrix.
    row_bytes: int  # For each thread's latest rows, where the whole matrix does not fit.
    buckets: int  # Of the table, at 64 bytes each.


LITTLE_MEMORY = MemoryLimits(matrix_bytes=32_000_000, row_bytes=16_000_000, buckets=2**17)
MUCH_MEMORY = MemoryLimits(matrix_bytes=256_000_000, row_bytes=64_000_000, buckets=2**22)
PAIRS_A_BUCKET = 16  # A small game fills no more buckets, and a large table takes time to set up.


class Engine:
    """One game's search. Threads share its table of what is known, and each has its own scratch.

    Every search raises `workspace.StoppedError` once it is told to stop, or its work runs out.
    """

    def __init__(
        self, game: Game, memory: MemoryLimits, threads: int = 1, lowest_guess: int = 0
    ) -> None:
        self.game = game
        self._lowest_guess = lowest_guess
        useful = game.codes**2 // PAIRS_A_BUCKET
        next_power_of_two = 1 << useful.bit_length()
        self._table = workspace.new_table(
            game, min(memory.buckets, next_power_of_two), is_shared=threads > 1
        )
        self._stop = np.zeros(1, np.int64)
        self._own = threading.local() if threads > 1 else SimpleNamespace()
        fits = game.codes**2 <= memory.matrix_bytes
        self._slots = game.codes if fits else memory.row_bytes // game.codes
        self._shared_rows = None
        if fits and threads > 1:
            self._shared_rows = workspace.new_rows(game, self._slots)
            fill_rows(self._space.book, self._shared_rows)

    def stop(self) -> None:
        """On every thread, and for good."""
        self._stop[0] = True

    @property
    def work_left(self) -> int:
        """For this thread. Work is counted, not timed, so a result does not depend on the clock."""
        return max(0, int(self._space.meter.work_left[0]))

    def allow(self, work: float) -> None:
        """Set the work that is left for this thread."""
        self._space.meter.work_left[0] = int(min(work, ENDLESS))

    def floor(self, position: Position) -> int:
        """See `_bound_kernel.floor`."""
        return floor(len(position.secrets), reply_count(self.game) - 1, position.allowed)

    def prove(self, position: Position, budget: int = NEVER) -> Known:
        """See `_proof_kernel.prove`."""
        return self._search(position, PROVE, budget)

    def widen(self, position: Position, width: int) -> Known:
        """See `_widening_kernel.widen`."""
        return self._search(position, WIDEN, width)

    def help_to_prove(self, position: Position, budget: int, is_over: Ints) -> None:
        """Join another thread's `prove`, until that sets the flag."""
        self._help(position, PROVE, budget, is_over)

    def help_to_widen(self, position: Position, width: int, is_over: Ints) -> None:
        """Join another thread's `widen`, until that sets the flag."""
        self._help(position, WIDEN, width, is_over)

    def best_guess(self, position: Position) -> Code:
        """The cheapest guess, by the rule for ties. The guesses allowed must be enough."""
        return self._search(position, BREAK_TIES).guess

    def write_best(self, position: Position) -> Written | None:
        """The best tree, by the rule for ties. None if the guesses allowed are too few."""
        if self.prove(position).upper == NEVER:
            return None
        return self._write(position, BREAK_TIES)

    def write_cheapest(self, position: Position) -> Written | None:
        """As `write_best`, with the least total but any worst case."""
        return self._write(position, PROVE, NEVER)

    def write_good(self, position: Position, width: int) -> Written | None:
        """The tree that widening has found, if any. What the table has lost is searched again."""
        return self._write(position, WIDEN, width)

    def good_tree(self, position: Position, width: int) -> Tree | None:
        """The tree of `write_good`."""
        written = self.write_good(position, width)
        return written.tree if written else None

    def _write(self, position: Position, method: int, amount: int = 0) -> Written | None:
        script = new_script(len(position.secrets))
        known = self._search(position, method, amount, script)
        return None if known.guess == NO_GUESS else read(self.game, script)

    def _search(
        self, position: Position, method: int, amount: int = 0, script: Script = _NO_SCRIPT
    ) -> Known:
        return search(*self._at(position), method, amount, script)

    def _help(self, position: Position, method: int, amount: int, is_over: Ints) -> None:
        space, secrets, depth, allowed = self._at(position)
        helper = space._replace(meter=Meter(np.array([ENDLESS], np.int64), is_over))
        search(helper, secrets, depth, allowed, method, amount, _NO_SCRIPT)

    def _at(self, position: Position) -> tuple[Workspace, Ints, int, int]:
        """The kernel's first four arguments, with the symmetries of this position in place."""
        space = self._space
        symmetries = space.symmetries
        depth = min(len(position.guessed), len(space.stack.guesses) // 2)
        for earlier, guess in enumerate(position.guessed):
            descend(symmetries, min(earlier, depth), space.book.digits[guess])
            if earlier >= depth:  # A very long game must leave room on the stack.
                for table in (symmetries.many, symmetries.which, symmetries.maps):
                    table[depth] = table[depth + 1]
        return space, np.ascontiguousarray(position.secrets, np.int32), depth, position.allowed

    @property
    def _space(self) -> Workspace:
        if not hasattr(self._own, "space"):
            rows = self._shared_rows or workspace.new_rows(self.game, self._slots)
            self._own.space = workspace.new_workspace(
                self.game, rows, self._table, self._stop, self._lowest_guess
            )
            self.allow(ENDLESS)
        return self._own.space


@cache
def warm_up() -> None:
    """Compile the kernels, or load them, so that a search does not wait for that."""
    warm_up_the_search(threads=2)
    choose(_TINY, "entropy", all_codes(_TINY))


@cache
def warm_up_the_search(threads: int) -> None:
    """As `warm_up`, but without the rules of thumb."""
    engine = Engine(_TINY, LITTLE_MEMORY, threads)
    position = Position(all_codes(_TINY)[:1], (0,))
    engine.floor(position)
    engine.prove(position)
