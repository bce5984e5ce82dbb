"""The best play from any position, where that can be proven within a budget of work."""

from collections.abc import Callable
from typing import TYPE_CHECKING, TypeVar

import numpy as np

from analytics.arrays import Ints
from analytics.shop.feedback import digit_table, partition
from analytics.shop.rules import Code, Game
from analytics.shop.trees import Tree, grow

if TYPE_CHECKING:
    from analytics.shop.search.searcher import Searcher

T = TypeVar("T")

OPTIMAL = "optimal"
QUICK_WORK = 8e9  # Pairs of guess and secret scored: about a second.
MUCH_WORK = 1e11  # Less than this gains nothing from a large search.
SEARCH_FACTOR = 30  # A search scores each candidate against every guess at least this often.


class Prover:
    """Proves positions of one game until its work is spent, remembering what it has solved."""

    def __init__(self, game: Game, work: float = QUICK_WORK, small: bool = False) -> None:
        self.game, self._work = game, work
        self._small = small or work < MUCH_WORK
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
        return self._searched(secrets, lambda searcher: searcher.tree(secrets, guessed))

    def best(self, secrets: Ints, guessed: list[Code]) -> tuple[Code, int] | None:
        """The first guess of that tree and its total guesses, without the work of the rest."""
        if self.game.feedback == "positions":
            return int(secrets[0]), positions_floor(self.game, secrets)
        if len(secrets) <= 2:
            return int(secrets[0]), 2 * len(secrets) - 1
        return self._searched(secrets, lambda searcher: searcher.best(secrets, guessed))

    def _searched(self, secrets: Ints, search: Callable[["Searcher"], T]) -> T | None:
        """What the search gives; None if the work that is left is, or proves to be, too little."""
        left = self._searcher.work_left if self._searcher else self._work
        if not may_search(self.game, len(secrets), left):
            return None
        # Imported here, since numba is slow to import.
        from analytics.shop.search.searcher import Searcher, StoppedError

        self._searcher = self._searcher or Searcher(self.game, work=self._work, small=self._small)
        try:
            return search(self._searcher)
        except StoppedError:
            return None


def may_search(game: Game, secrets: int, work: float) -> bool:
    """Whether so many secrets need a search, and so much work might be enough for it."""
    return game.feedback != "positions" and secrets * game.codes * SEARCH_FACTOR <= work


def positions_floor(game: Game, secrets: Ints) -> int:
    """With `positions` feedback, a total that no strategy beats, and that any candidate attains.

    Features tell nothing about each other, and t guesses try t colours at most on each. So at most
    Π min(t, colours left) secrets are found within t guesses.
    """
    left = np.array([len(np.unique(colours)) for colours in digit_table(game)[:, secrets]])
    return sum(len(secrets) - int(np.minimum(left, tries).prod()) for tries in range(left.max()))
