"""The best play from any position, where that can be proven within a budget of work."""

from typing import TYPE_CHECKING

import numpy as np

from analytics.arrays import Ints
from analytics.shop.feedback import digit_table, partition
from analytics.shop.rules import Code, Game
from analytics.shop.trees import Tree, grow

if TYPE_CHECKING:
    from analytics.shop.search.searcher import Searcher

OPTIMAL = "optimal"
QUICK_WORK = 8e9  # Pairs of guess and secret scored: about a second.
SEARCH_FACTOR = 30  # A search scores each candidate against every guess at least this often.


class Prover:
    """Proves positions of one game until its work is spent, remembering what it has solved."""

    def __init__(self, game: Game, work: float = QUICK_WORK) -> None:
        self.game, self._work = game, work
        self._searcher: Searcher | None = None

    def tree(self, secrets: Ints, guessed: list[Code], first: Code | None = None) -> Tree | None:
        """The best tree for these secrets, which fit the clues to `guessed`; None if too hard."""
        if first is not None:
            tree: Tree = {(): first}
            for reply, group in partition(self.game, first, secrets).items():
                branch = {} if reply == self.game.win else self.tree(group, [*guessed, first])
                if branch is None:
                    return None
                tree |= {(reply, *path): guess for path, guess in branch.items()}
            return tree
        if len(secrets) <= 2 or self.game.feedback == "positions":
            return grow(self.game, "likely", secrets)  # See `positions_floor`.
        if len(secrets) * self.game.codes * SEARCH_FACTOR > self._work:
            return None
        # Imported here, since numba is slow to import.
        from analytics.shop.search.searcher import Searcher, StoppedError

        self._searcher = self._searcher or Searcher(
            self.game, work=self._work, small=self._work < 1e11
        )
        try:
            return self._searcher.tree(secrets, guessed)
        except StoppedError:
            return None


def positions_floor(game: Game, secrets: Ints) -> int:
    """With `positions` feedback, a total that no strategy beats, and that any candidate attains.

    Features tell nothing about each other, and t guesses try t colours at most on each. So at most
    Π min(t, colours left) secrets are found within t guesses.
    """
    left = np.array([len(np.unique(colours)) for colours in digit_table(game)[:, secrets]])
    return sum(len(secrets) - int(np.minimum(left, tries).prod()) for tries in range(left.max()))
