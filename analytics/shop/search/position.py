"""The best play from one position, as far as a fixed amount of work can find it."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING, NamedTuple, TypeVar

from analytics.shop.feedback import partition
from analytics.shop.rules import Code, Game, Reply
from analytics.shop.search.stopping import stopped_by_ctrl_c
from analytics.shop.search.workspace import NEVER, UNLIMITED, Position, StoppedError
from analytics.shop.separable import is_separable, least_total
from analytics.shop.trees import Tree, grow, most_guesses

if TYPE_CHECKING:
    from analytics.shop.search._table_kernel import Known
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
    """An empty tree is always `proven`: no strategy wins within the guesses allowed."""

    tree: Tree
    proven: bool


class PositionSearch:
    """Searches positions of one game until its work is spent, remembering what it has learnt.

    Args:
        game: The size and the feedback.
        work: For all its proofs together. Breaking ties has as much again, and once that is spent
            an answer is any with the least total.
        little_memory: Whether to keep to about 40 MB, as it does anyway unless it has much work.
        lowest_guess: 0; or, for the rule "no leading zero", `game.codes // game.colours`. It
            guesses no code below that, and no position may have one among its secrets.
    """

    def __init__(
        self,
        game: Game,
        work: float = QUICK_WORK,
        little_memory: bool = False,
        lowest_guess: Code = 0,
    ) -> None:
        self.game = game
        self.work_left = work
        self._work_for_ties = work
        self._has_little_memory = little_memory or work < MUCH_WORK
        self._lowest_guess = lowest_guess
        self._engine: Engine | None = None

    def best_guess(self, position: Position) -> BestGuess | None:
        """The first guess of `best_tree`, and its total; None if there is no tree to be had."""
        secrets = position.secrets
        if self._needs_no_search(position):
            if position.allowed < UNLIMITED and not self._plain_tree(position):
                return None
            if is_separable(self.game):
                return BestGuess(int(secrets[0]), least_total(self.game, secrets))
            return BestGuess(int(secrets[0]), 2 * len(secrets) - 1)  # One guess, or one and two.
        known = self._prove(position)
        if known is None or known.upper == NEVER:
            return None
        best = self._break_ties(lambda engine: engine.best_guess(position))
        return BestGuess(known.guess if best is None else best, known.upper)

    def best_tree(self, position: Position, first: Code | None = None) -> Tree | None:
        """The proven best tree, or the best that opens with `first`; None if that is too hard.

        The tree is empty if it is proven that none wins within the guesses allowed.
        """
        if position.allowed < min(len(position.secrets), 2):
            return {}
        if first is not None:
            return self._after(position, first, self.best_tree)
        if self._needs_no_search(position):
            return self._plain_tree(position)
        work = self.work_left
        known = self._prove(position)
        if known is None:
            return None
        if known.upper == NEVER:
            return {}
        written = self._break_ties(lambda engine: engine.write_best(position))
        if written is None:  # Writing it out takes little, unless the table has lost a part.
            written, _ = self._run(lambda engine: engine.write_cheapest(position), work)
        return written.tree if written else None

    def good_tree(self, position: Position, first: Code | None = None) -> Found | None:
        """`best_tree` if the work proves it; else what widening finds with as much work again.

        None if it finds no tree within the guesses allowed, and cannot prove that there is none.
        """
        work = self.work_left
        tree = self.best_tree(position, first)
        if tree is not None:
            return Found(tree, proven=True)
        self.work_left = work
        starts = [position] if first is None else list(self._branches(position, first).values())
        if not self._can_afford(position, WORK_TO_WIDEN) or not self._widen(starts):
            return None
        self.work_left = work  # Writing it out takes little, unless the table has lost a part.
        tree = self._widened(position, first)
        self.work_left = 0
        return None if tree is None else Found(tree, proven=not tree)

    def _needs_no_search(self, position: Position) -> bool:
        return len(position.secrets) <= 2 or is_separable(self.game)

    def _plain_tree(self, position: Position) -> Tree:
        """Where no search is needed, the lowest code that fits has the best worst case too."""
        tree = grow(self.game, "likely", position.secrets)
        return tree if most_guesses(tree) <= position.allowed else {}

    def _prove(self, position: Position) -> "Known | None":
        if not self._may_prove(position):
            return None
        return self._spend(lambda engine: engine.prove(position))

    def _widen(self, positions: list[Position]) -> bool:
        """Ever wider, until the work is spent. Gives whether the narrowest search ended."""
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
        """Empty if widening has shown that there is no tree, and None if it has only found none."""
        if first is not None:
            return self._after(position, first, self._widened)

        def write_out(engine: "Engine") -> Tree | None:
            if engine.widen(position, width=1).lower == NEVER:
                return {}
            return engine.good_tree(position, width=1)

        return self._spend(write_out)

    def _after(
        self, position: Position, first: Code, search: Callable[[Position], Tree | None]
    ) -> Tree | None:
        """One branch with no strategy settles the matter, even if another is too hard."""
        tree: Tree = {(): first}
        is_whole = True
        for reply, start in self._branches(position, first).items():
            branch = search(start)
            if branch == {}:
                return {}
            if branch is None and position.allowed == UNLIMITED:
                return None
            is_whole &= branch is not None
            tree |= {(reply, *path): guess for path, guess in (branch or {}).items()}
        return tree if is_whole else None

    def _branches(self, position: Position, first: Code) -> dict[Reply, Position]:
        groups = partition(self.game, first, position.secrets)
        groups.pop(self.game.win, None)
        guessed = (*position.guessed, first)
        allowed = UNLIMITED if position.allowed == UNLIMITED else position.allowed - 1
        return {reply: Position(group, guessed, allowed) for reply, group in groups.items()}

    def _may_prove(self, position: Position) -> bool:
        return self._can_afford(position, max(WORK_TO_PROVE, self.game.codes // GUESSES_A_TRY))

    def _can_afford(self, position: Position, work_a_pair: int) -> bool:
        return len(position.secrets) * self.game.codes * work_a_pair <= self.work_left

    def _spend(self, search: Callable[["Engine"], T]) -> T | None:
        found, self.work_left = self._run(search, self.work_left)
        return found

    def _break_ties(self, search: Callable[["Engine"], T]) -> T | None:
        found, self._work_for_ties = self._run(search, self._work_for_ties)
        return found

    def _run(self, search: Callable[["Engine"], T], work: float) -> tuple[T | None, int]:
        """What a search gives, or None if the work proves too little; and the work that is left."""
        # Imported here, since numba is slow to import.
        from analytics.shop.search.engine import LITTLE_MEMORY, MUCH_MEMORY, Engine, warm_up

        if self._engine is None:
            memory = LITTLE_MEMORY if self._has_little_memory else MUCH_MEMORY
            self._engine = Engine(self.game, memory, lowest_guess=self._lowest_guess)
        self._engine.allow(work)
        found = None
        with suppress(StoppedError):
            if work <= BRIEF_WORK:
                found = search(self._engine)
            else:
                warm_up()  # On this thread, where Ctrl-C can stop the compiler.
                found = stopped_by_ctrl_c(partial(search, self._engine), self._engine.stop)
        return found, self._engine.work_left
