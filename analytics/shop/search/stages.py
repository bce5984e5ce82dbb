"""The work of a whole game's search. It improves steadily, and ends in a proof if it is let run.

1. A rule of thumb gives a strategy at once.
2. The widening search improves on it, each round four times as wide as the last. After each round
   the leading first guess gets a try at a proof, which is dropped as soon as a branch is too hard.
3. Once the leader is solved, the other first guesses are ruled out. One that ties with it or
   takes the lead is solved too.
"""

from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import suppress
from functools import partial

from analytics.shop.feedback import all_codes
from analytics.shop.search._widening_kernel import WIDENING
from analytics.shop.search.engine import ENDLESS, MUCH_MEMORY, Engine
from analytics.shop.search.scoreboard import Branch, FirstGuess, Scoreboard
from analytics.shop.search.stopping import BETWEEN_LOOKS, Deadline
from analytics.shop.search.workspace import NEVER, StoppedError
from analytics.shop.trees import Tree, assess, grow_and_assess

# Told the branches finished, the branches in all, and a line on where the search stands.
Progress = Callable[[int, int, str], None]
Task = Callable[[], None]

FIRST_RULES = ("entropy", "minimax", "parts")  # The later ones are for a limit on the guesses.
CLOSE = 0.01  # A rival is widened again if it is within this share of the leader, over the width.
BRIEF_TRY = 2e9  # The work of a try at proving a branch: about a fifth of a second.
SLIGHT_GAIN = 1e-4  # Once a round saves less than this share of the total, a try gets more:
PATIENCE = 16  # so many times the work of the branch's last widening.


class Stages:
    """One search, from start to end.

    Args:
        board: Where what is found is kept, so that it can be read whenever the search stops.
        threads: How many branches are searched at once.
        deadline: When to stop.
        progress: Told every so often where the search stands.
    """

    def __init__(
        self, board: Scoreboard, threads: int, deadline: Deadline, progress: Progress | None
    ) -> None:
        self._board = board
        self._deadline = deadline
        self._progress = progress
        self._game = board.game
        self._threads = threads
        self._engine = Engine(board.game, MUCH_MEMORY, threads)
        self._widening_work: dict[Branch, int] = {}
        self._is_too_hard = False

    def run(self) -> None:
        """Fill the scoreboard, until all is proven or the time is over."""
        with ThreadPoolExecutor(self._threads) as self._pool, suppress(StoppedError):
            self._start_from_the_floors()
            self._start_with_a_rule_of_thumb()
            self._widen_until_the_leader_is_solved()
            self._rule_out_the_rivals()

    def _start_from_the_floors(self) -> None:
        for first in self._board.firsts:
            for branch in first.branches.values():
                branch.lower = self._engine.floor(branch.position)

    def _start_with_a_rule_of_thumb(self) -> None:
        if self._progress:
            self._progress(0, 1, "Finding a rule of thumb to beat")
        codes = all_codes(self._game)
        for rule in FIRST_RULES:
            is_hurried = self._deadline.is_over
            self._board.offer(*grow_and_assess(self._game, rule, codes, is_hurried=is_hurried))
            if self._board.cost < NEVER or self._deadline.is_over():
                return

    def _widen_until_the_leader_is_solved(self) -> None:
        racing = self._board.firsts
        width = 1
        while not self._board.leader.is_final:
            before = self._board.leader.upper
            self._widen(racing, width)
            leader = self._board.leader
            margin = leader.upper * CLOSE / width
            racing = [first for first in racing if first.upper <= leader.upper + margin]
            patience = PATIENCE if before - leader.upper <= SLIGHT_GAIN * before else 0
            self._try_to_solve(leader, patience if width < self._game.codes else ENDLESS)
            width *= WIDENING

    def _widen(self, racing: list[FirstGuess], width: int) -> None:
        """Only the leader's trees are written out, which takes time."""
        guesses = "guess" if width == 1 else f"{width:,} guesses"
        doing = f"Trying the most hopeful {guesses} at each position"
        leader = self._board.leader
        tasks = [
            partial(self._widen_branch, branch, width, is_written=first is leader)
            for first in sorted(racing, key=lambda first: first.upper)
            for branch in reversed(first.smallest_first())
        ]
        self._run(doing, tasks)
        if self._board.leader is not leader:
            branches = self._board.leader.smallest_first()
            self._run(doing, [partial(self._write_out, branch, width) for branch in branches])

    def _widen_branch(self, branch: Branch, width: int, is_written: bool) -> None:
        if branch.is_final:
            return
        self._engine.allow(ENDLESS)
        known = self._engine.widen(branch.position, width)
        self._widening_work[branch] = ENDLESS - self._engine.work_left
        branch.lower = max(branch.lower, known.lower)
        branch.upper = min(branch.upper, known.upper)
        if is_written:
            self._write_out(branch, width)

    def _write_out(self, branch: Branch, width: int) -> None:
        if branch.upper < branch.cost:
            self._engine.allow(ENDLESS)
            if tree := self._engine.good_tree(branch.position, width):
                self._offer(branch, tree)

    def _offer(self, branch: Branch, tree: Tree) -> None:
        branch.offer(tree, assess(self._game, tree, branch.position.secrets).guesses)

    def _try_to_solve(self, first: FirstGuess, patience: int) -> None:
        self._is_too_hard = False
        branches = [branch for branch in first.smallest_first() if not branch.is_final]
        tasks = [partial(self._solve_branch, first, branch, patience) for branch in branches]
        self._run("Proving the best first guess", tasks)

    def _solve_branch(self, first: FirstGuess, branch: Branch, patience: int) -> None:
        if self._is_too_hard or first.lower == NEVER:
            return
        self._engine.allow(BRIEF_TRY + patience * (1 + self._widening_work.get(branch, 0)))
        try:
            tree = self._engine.best_tree(branch.position)
        except StoppedError:
            self._is_too_hard = True
            return
        if tree:
            self._offer(branch, tree)
        branch.lower = branch.cost
        branch.is_final = True

    def _rule_out_the_rivals(self) -> None:
        board = self._board
        while True:
            if unsolved := [first for first in board.level_with_the_leader if not first.is_final]:
                self._try_to_solve(unsolved[0], patience=ENDLESS)
                continue
            others = (first for first in board.firsts if not first.is_final)
            rivals = [first for first in others if board.needed_to_rule_out(first) > 0]
            if not rivals:
                return
            tasks = [
                partial(self._raise_bound, rival, branch)
                for rival in sorted(rivals, key=lambda first: first.upper)
                for branch in rival.smallest_first()
            ]
            self._run("Ruling out the other first guesses", tasks)

    def _raise_bound(self, rival: FirstGuess, branch: Branch) -> None:
        needed = self._board.needed_to_rule_out(rival)
        if needed <= 0 or branch.lower == branch.upper:
            return
        self._engine.allow(ENDLESS)
        budget = min(NEVER, branch.lower + rival.share(branch, needed))
        known = self._engine.prove(branch.position, budget)
        branch.lower = max(branch.lower, known.lower)
        branch.upper = min(branch.upper, known.upper)

    def _run(self, doing: str, tasks: Sequence[Task]) -> None:
        """Do the tasks on the threads, in order. Raises StoppedError once the time is over."""
        self._check_time()
        running = {self._pool.submit(task) for task in tasks}
        try:
            while running:
                done, running = wait(running, timeout=BETWEEN_LOOKS)
                for future in done:
                    future.result()
                self._report(doing, len(tasks) - len(running), len(tasks))
                if running:
                    self._check_time()
        except BaseException:
            self._engine.stop()
            self._pool.shutdown(cancel_futures=True)
            raise

    def _check_time(self) -> None:
        if self._deadline.is_over():
            raise StoppedError

    def _report(self, doing: str, done: int, total: int) -> None:
        if self._progress:
            cost = self._board.cost
            best = f"{cost:,}" if cost < NEVER else "none"
            self._progress(done, total, f"{doing}; best so far {best}")
