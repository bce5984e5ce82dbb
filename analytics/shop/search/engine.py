"""The kernels' Python face: what a set of secrets costs, and the tree that achieves it."""

import threading
from collections.abc import Callable
from functools import cache
from types import SimpleNamespace
from typing import NamedTuple

import numpy as np

from analytics.arrays import Ints
from analytics.shop.feedback import all_codes, reply_count
from analytics.shop.rules import Code, Game
from analytics.shop.search import workspace
from analytics.shop.search._bound_kernel import floor
from analytics.shop.search._groups_kernel import fill_rows
from analytics.shop.search._proof_kernel import prove
from analytics.shop.search._symmetry_kernel import descend
from analytics.shop.search._table_kernel import Known
from analytics.shop.search._ties_kernel import break_ties
from analytics.shop.search._widening_kernel import widen
from analytics.shop.search.workspace import NEVER, NO_GUESS, Position, Workspace
from analytics.shop.strategies import choose
from analytics.shop.trees import ReplyPath, Tree, walk

ENDLESS = 2**62  # More work than any search can do.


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
        self._table = workspace.new_table(game, min(memory.buckets, next_power_of_two))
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
        return prove(*self._at(position), budget)

    def widen(self, position: Position, width: int) -> Known:
        """See `_widening_kernel.widen`."""
        return widen(*self._at(position), width)

    def best_guess(self, position: Position) -> Code:
        """The cheapest guess, by the rule for ties. The guesses allowed must be enough."""
        return break_ties(*self._at(position), position.allowed).guess

    def best_tree(self, position: Position) -> Tree:
        """The best tree, by the rule for ties. Empty if the guesses allowed are too few."""
        if self.prove(position).upper == NEVER:
            return {}
        return self._tree(position, self.best_guess)

    def cheapest_tree(self, position: Position) -> Tree:
        """A tree with the least total, whatever its worst case. The guesses must be enough."""
        return self._tree(position, lambda at: self.prove(at).guess)

    def good_tree(self, position: Position, width: int) -> Tree:
        """The tree that widening has found, or else an empty one.

        What the table has lost is searched again.
        """
        return self._tree(position, lambda at: self.widen(at, width).guess)

    def _tree(self, start: Position, guess_at: Callable[[Position], Code]) -> Tree:
        """Empty if some position has no guess."""
        if start.allowed < min(len(start.secrets), 2):
            return {}
        tree: Tree = {}

        def pick(path: ReplyPath, left: Ints) -> Code:
            if len(left) == 2:
                return int(left[0])
            since = [tree[path[:length]] for length in range(len(path))]
            return guess_at(Position(left, (*start.guessed, *since), start.allowed - len(path)))

        for path, _, guess in walk(self.game, start.secrets, pick):
            if guess == NO_GUESS:
                return {}
            tree[path] = guess
        return tree

    def _at(self, position: Position) -> tuple[Workspace, Ints, int, int]:
        """A kernel's first four arguments, with the symmetries of this position in place."""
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
    game = Game(2, 3)
    engine = Engine(game, LITTLE_MEMORY, threads=2)
    engine.floor(Position(all_codes(game)))
    engine.widen(Position(all_codes(game)), 1)
    engine.prove(Position(all_codes(game)[:1], (0,)))
    engine.best_guess(Position(all_codes(game)[:1], (0,)))
    choose(game, "entropy", all_codes(game))
