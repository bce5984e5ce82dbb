"""The work of a whole game's search. It improves steadily, and ends in a proof if it is let run.

1. A rule of thumb gives a strategy at once. A small game leaves that until Ctrl-C calls for it.
2. The widening search improves on it, each round four times as wide as the last. After each round
   the leading first guess gets a try at a proof, which is dropped as soon as a branch is too hard.
3. Once the leader is solved, the other first guesses are ruled out. One that ties with it or
   takes the lead is solved too.
"""

from collections.abc import Callable, Sequence
from functools import partial

from analytics.shop.feedback import all_codes
from analytics.shop.rules import Game
from analytics.shop.search._table_kernel import Known
from analytics.shop.search._widening_kernel import WIDENING
from analytics.shop.search.crew import Chain, Crew, Task
from analytics.shop.search.engine import ENDLESS, MUCH_MEMORY, Engine
from analytics.shop.search.scoreboard import Branch, FirstGuess, Scoreboard
from analytics.shop.search.stopping import Deadline
from analytics.shop.search.workspace import NEVER, StoppedError
from analytics.shop.trees import grow_and_assess

# Told the branches finished, the branches in all, and a line on where the search stands.
Progress = Callable[[int, int, str], None]

FIRST_RULES = ("entropy", "minimax", "parts")  # The later ones are for a limit on the guesses.
FEW_CODES = 4_096  # With so few, the rule of thumb takes too little time for Ctrl-C to mind.
CLOSE = 0.01  # A rival is widened again if it is within this share of the leader, over the width.
BRIEF_TRY = 2e9  # The work of a try at proving a branch: about a fifth of a second.
SLIGHT_GAIN = 1e-4  # Once a round saves less than this share of the total, a try gets more:
PATIENCE = 16  # so many times the work of the branch's last widening.


def needs_a_rule_first(game: Game, has_a_time_limit: bool) -> bool:
    """Whether a rule of thumb's tree would take too long to grow once the search is stopped."""
    return has_a_time_limit or game.codes > FEW_CODES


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
        self._engine = Engine(board.game, MUCH_MEMORY, threads)
        self._crew = Crew(threads, self._engine.stop)
        self._widening_work: dict[Branch, int] = {}
        self._is_too_hard = False

    def run(self) -> None:
        """Fill the scoreboard, until all is proven or the time is over."""
        may_wait = not needs_a_rule_first(self._game, self._deadline.has_a_limit)
        self._start_from_the_floors()
        if not may_wait:
            self._offer_a_rule_of_thumb(self._deadline.is_over)
        try:
            with self._crew:
                self._widen_until_the_leader_is_solved()
                self._rule_out_the_rivals()
        except StoppedError:
            if may_wait:
                self._offer_a_rule_of_thumb(is_hurried=lambda: False)

    def _start_from_the_floors(self) -> None:
        for first in self._board.firsts:
            for branch in first.branches.values():
                branch.lower = self._engine.floor(branch.position)

    def _offer_a_rule_of_thumb(self, is_hurried: Callable[[], bool]) -> None:
        if self._progress:
            self._progress(0, 1, "Finding a rule of thumb to beat")
        codes = all_codes(self._game)
        for rule in FIRST_RULES:
            self._board.offer(*grow_and_assess(self._game, rule, codes, is_hurried=is_hurried))
            if self._board.cost < NEVER or is_hurried():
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
        leader = self._board.leader if self._board.cost < NEVER else None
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
        with self._crew.helped_by(partial(self._engine.help_to_widen, branch.position, width)):
            known = self._engine.widen(branch.position, width)
        self._widening_work[branch] = ENDLESS - self._engine.work_left
        branch.lower = max(branch.lower, known.lower)
        branch.upper = min(branch.upper, known.upper)
        if is_written:
            self._write_out(branch, width)

    def _write_out(self, branch: Branch, width: int) -> None:
        if branch.upper < branch.cost:
            self._engine.allow(ENDLESS)
            if written := self._engine.write_good(branch.position, width):
                branch.offer(*written)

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
            self._prove(branch, NEVER)
            written = self._engine.write_best(branch.position)
        except StoppedError:
            self._is_too_hard = True
            return
        if written:
            branch.offer(*written)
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
            chains = [
                [partial(self._raise_bound, rival, branch) for branch in rival.smallest_first()]
                for rival in sorted(rivals, key=lambda first: first.upper)
            ]
            self._run_chains("Ruling out the other first guesses", chains)

    def _raise_bound(self, rival: FirstGuess, branch: Branch) -> None:
        needed = self._board.needed_to_rule_out(rival)
        if needed <= 0 or branch.lower == branch.upper:
            return
        self._engine.allow(ENDLESS)
        budget = min(NEVER, branch.lower + rival.share(branch, needed))
        known = self._prove(branch, budget)
        branch.lower = max(branch.lower, known.lower)
        branch.upper = min(branch.upper, known.upper)

    def _prove(self, branch: Branch, budget: int) -> Known:
        with self._crew.helped_by(partial(self._engine.help_to_prove, branch.position, budget)):
            return self._engine.prove(branch.position, budget)

    def _run(self, doing: str, tasks: Sequence[Task]) -> None:
        self._run_chains(doing, [[task] for task in tasks])

    def _run_chains(self, doing: str, chains: Sequence[Chain]) -> None:
        """Raises StoppedError once the time is over."""

        def look(done: int, total: int) -> None:
            self._report(doing, done, total)
            if done < total:
                self._check_time()

        self._check_time()
        self._crew.run(chains, look)

    def _check_time(self) -> None:
        if self._deadline.is_over():
            raise StoppedError

    def _report(self, doing: str, done: int, total: int) -> None:
        if self._progress:
            cost = self._board.cost
            best = f"{cost:,}" if cost < NEVER else "none"
            self._progress(done, total, f"{doing}; best so far {best}")
