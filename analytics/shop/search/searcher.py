"""The kernels' Python face: the cost of a set of secrets, and the tree that achieves it."""

import threading
from collections.abc import Sequence

import numpy as np

from analytics.arrays import Ints
from analytics.shop.feedback import all_codes
from analytics.shop.rules import Code, Game
from analytics.shop.search import workspace
from analytics.shop.search._bound_kernel import fill_rows, floor
from analytics.shop.search._search_kernel import search
from analytics.shop.search._symmetry_kernel import narrow
from analytics.shop.search.workspace import NEVER, STOPPED, UNLIMITED
from analytics.shop.strategies import choose
from analytics.shop.trees import Path, Tree, walk


class StoppedError(Exception):
    """The search was told to stop, or its work ran out."""


class Searcher:
    """One game's search. Threads share its table of solved sets, and each has its own scratch.

    `work` limits the pairs of guess and secret that a thread may score, so that giving up does not
    depend on the clock. A `small` search keeps to about 40 MB.
    """

    def __init__(
        self, game: Game, threads: int = 1, work: float = 9e18, small: bool = False
    ) -> None:
        self.game, self._work = game, int(work)
        self._row_bytes = workspace.ROW_BYTES // (8 if small else threads)
        self._table = workspace.new_table(game, 18 if small else 22)
        self._stop = np.zeros(1, np.int64)
        self._own = threading.local()
        self._rows = None
        if threads > 1 and game.codes**2 <= workspace.ROW_BYTES:  # Filled now, so only read later.
            self._rows = workspace.new_rows(game, workspace.ROW_BYTES)
            fill_rows(self._rows)

    def stop(self, stopped: bool = True) -> None:
        self._stop[0] = stopped

    @property
    def is_stopped(self) -> bool:
        return bool(self._stop[0])

    @property
    def work_left(self) -> int:
        """For this thread."""
        _, tally, _, _ = self._scratch()
        return int(tally.work[workspace.LEFT])

    def cost(
        self,
        secrets: Ints,
        guessed: Sequence[Code],
        allowed: int = UNLIMITED,
        budget: int = NEVER,
        break_ties: bool = False,
    ) -> tuple[int, Code | None]:
        """The fewest total guesses, and the guess to make, if under `budget`; else a bound.

        `secrets` must be all that fit the clues to `guessed`, or symmetry would mislead.
        """
        rows, tally, symmetries, stack = self._scratch()
        depth = min(len(guessed), len(stack.guesses) // 2)
        for earlier, guess in enumerate(guessed):  # Past that depth, narrow in place.
            narrow(symmetries, min(earlier, depth), rows.secrets[guess])
            if earlier >= depth:
                for table in (symmetries.many, symmetries.which, symmetries.maps):
                    table[depth] = table[depth + 1]
        tables = (rows, tally, self._table, symmetries, stack)
        cost, guess = search(
            *tables, np.ascontiguousarray(secrets, np.int32), depth, allowed, budget, break_ties
        )
        if cost == STOPPED:
            raise StoppedError
        return cost, (guess if guess >= 0 else None)

    def best(
        self, secrets: Ints, guessed: Sequence[Code], allowed: int = UNLIMITED
    ) -> tuple[Code, int]:
        """The best guess for a set that can be solved, by the rule for ties; and the set's cost."""
        least, _ = self.cost(secrets, guessed, allowed)
        _, guess = self.cost(secrets, guessed, allowed, least + 1, break_ties=True)
        assert guess is not None
        return guess, least

    def tree(self, secrets: Ints, guessed: Sequence[Code], allowed: int = UNLIMITED) -> Tree:
        """The best tree for a set that can be solved."""
        tree: Tree = {}

        def pick(path: Path, left: Ints) -> Code:
            if len(left) == 2:
                return int(left[0])
            so_far = [*guessed, *(tree[path[:n]] for n in range(len(path)))]
            guess, _ = self.best(left, so_far, allowed - len(path))
            return guess

        for path, _, guess in walk(self.game, secrets, pick):
            tree[path] = guess
        return tree

    def _scratch(
        self,
    ) -> tuple[workspace.Rows, workspace.Tally, workspace.Symmetries, workspace.Stack]:
        if not hasattr(self._own, "arrays"):
            game = self.game
            depths = 2 * game.features * game.colours + 8  # Far more than any sound strategy needs.
            tally = workspace.new_tally(game)
            tally.work[workspace.LEFT] = self._work
            self._own.arrays = (
                self._rows or workspace.new_rows(game, self._row_bytes),
                tally,
                workspace.new_symmetries(game, depths),
                workspace.new_stack(game, depths, self._stop),
            )
        return self._own.arrays


def warm_up() -> None:
    """Compile the kernels, or load them, so that a search does not wait for that."""
    game = Game(2, 3)
    Searcher(game, threads=2, small=True).cost(all_codes(game), [])
    Searcher(game, small=True).cost(all_codes(game)[:1], [0])
    floor(1, 1, 1)
    choose(game, "entropy", all_codes(game))
