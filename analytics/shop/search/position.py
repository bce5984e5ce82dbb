"""The best play from one position, as far as a fixed amount of work can find it."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, NamedTuple, TypeVar

from analytics.shop.feedback import partition
from analytics.shop.rules import Code, Game, Reply
from analytics.shop.search.stopping import stopped_by_ctrl_c
from analytics.shop.search.workspace import Position, StoppedError
from analytics.shop.separable import is_separable, least_total
from analytics.shop.trees import Tree, grow

if TYPE_CHECKING:
    from analytics.shop.search.engine import Engine

T = TypeVar("T")

QUICK_WORK = 8e9  # Under a second. `workspace.Meter` gives the unit.
BRIEF_WORK = 2 * QUICK_WORK  # Ctrl-C can wait for the end of so little.
MUCH_WORK = 1e11  # Less than this gains nothing from much memory.
# The least that each search takes, for every pair of a code left and a guess.
WORK_TO_WIDEN = 12
WORK_TO_PROVE = 30
GUESSES_A_TRY = 100  # A proof of any size tries about one guess in so many, against all others.


class BestGuess(NamedTuple):
    """A guess, and the `total` guesses that the secrets take if play goes on at its best."""

    guess: Code
    total: int


class Found(NamedTuple):
    tree: Tree
    proven: bool


class PositionSearch:
    """Searches positions of one game until its work is spent, remembering what it has learnt.

    With `little_memory` it keeps to about 40 MB, as it does anyway unless it has much work.
    """

    def __init__(self, game: Game, work: float = QUICK_WORK, little_memory: bool = False) -> None:
        self.game = game
        self.work_left = work
        self._has_little_memory = little_memory or work < MUCH_WORK
        self._engine: Engine | None = None

    def best_guess(self, position: Position) -> BestGuess | None:
        """The first guess of `best_tree`, without the work of the rest; None if too hard."""
        secrets = position.secrets
        if is_separable(self.game):
            return BestGuess(int(secrets[0]), least_total(self.game, secrets))
        if len(secrets) <= 2:
            return BestGuess(int(secrets[0]), 2 * len(secrets) - 1)  # One guess, or one and two.
        if not self._may_prove(position):
            return None
        known = self._spend(lambda engine: engine.prove(position, break_ties=True))
        return BestGuess(known.guess, known.upper) if known else None

    def best_tree(self, position: Position, first: Code | None = None) -> Tree | None:
        """The proven best tree, or the best that opens with `first`; None if that is too hard."""
        if first is not None:
            return self._after(position, first, self.best_tree)
        if len(position.secrets) <= 2 or is_separable(self.game):
            return grow(self.game, "likely", position.secrets)
        if not self._may_prove(position):
            return None
        return self._spend(lambda engine: engine.best_tree(position))

    def good_tree(self, position: Position, first: Code | None = None) -> Found | None:
        """`best_tree` if the work proves it; else what widening finds with as much work again."""
        work = self.work_left
        if tree := self.best_tree(position, first):
            return Found(tree, proven=True)
        self.work_left = work
        starts = [position] if first is None else list(self._branches(position, first).values())
        if not self._can_afford(position, WORK_TO_WIDEN) or not self._widen(starts):
            return None
        self.work_left = work  # Writing it out takes little, unless the table has lost a part.
        tree = self._widened(position, first)
        self.work_left = 0
        return Found(tree, proven=False) if tree else None

    def _widen(self, positions: list[Position]) -> bool:
        """Ever wider, until the work is spent. Gives whether each position has a strategy."""
        from analytics.shop.search._widening_kernel import WIDENING

        def widen_all(engine: "Engine") -> bool:
            for position in positions:
                engine.widen(position, width)
            return True

        width = 1
        while width < WIDENING * self.game.codes and self._spend(widen_all):
            width *= WIDENING
        return width > 1

    def _widened(self, position: Position, first: Code | None = None) -> Tree | None:
        if first is not None:
            return self._after(position, first, self._widened)
        return self._spend(lambda engine: engine.good_tree(position, width=1))

    def _after(
        self, position: Position, first: Code, search: Callable[[Position], Tree | None]
    ) -> Tree | None:
        tree: Tree = {(): first}
        for reply, start in self._branches(position, first).items():
            branch = search(start)
            if branch is None:
                return None
            tree |= {(reply, *path): guess for path, guess in branch.items()}
        return tree

    def _branches(self, position: Position, first: Code) -> dict[Reply, Position]:
        groups = partition(self.game, first, position.secrets)
        groups.pop(self.game.win, None)
        guessed = (*position.guessed, first)
        return {reply: Position(group, guessed) for reply, group in groups.items()}

    def _may_prove(self, position: Position) -> bool:
        return self._can_afford(position, max(WORK_TO_PROVE, self.game.codes // GUESSES_A_TRY))

    def _can_afford(self, position: Position, work_a_pair: int) -> bool:
        return len(position.secrets) * self.game.codes * work_a_pair <= self.work_left

    def _spend(self, search: Callable[["Engine"], T]) -> T | None:
        """What a search gives; None if the work that is left proves too little."""
        # Imported here, since numba is slow to import.
        from analytics.shop.search.engine import LITTLE_MEMORY, MUCH_MEMORY, Engine, warm_up

        if self._engine is None:
            memory = LITTLE_MEMORY if self._has_little_memory else MUCH_MEMORY
            self._engine = Engine(self.game, memory)
        self._engine.allow(self.work_left)
        try:
            if self.work_left <= BRIEF_WORK:
                return search(self._engine)
            warm_up()  # On this thread, where Ctrl-C can stop the compiler.
            return stopped_by_ctrl_c(partial(search, self._engine), self._engine.stop)
        except StoppedError:
            return None
        finally:
            self.work_left = self._engine.work_left
