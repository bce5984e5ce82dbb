"""The search for a whole game's best strategy: on many threads, and able to stop at any time."""

import math
import signal
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from typing import TYPE_CHECKING

from analytics.arrays import Ints
from analytics.checks import as_between, as_whole, check_progress, thread_count
from analytics.effort import watched_by
from analytics.shop.feedback import all_codes, partition, reply_count
from analytics.shop.optimal import positions_floor
from analytics.shop.rules import Code, Game, Reply, check_game
from analytics.shop.search.workspace import NEVER, UNLIMITED
from analytics.shop.strategies import first_guesses
from analytics.shop.trees import Evaluation, Tree, assess, check_by_playing, grow_and_assess

if TYPE_CHECKING:
    from analytics.shop.search.searcher import Searcher

# Told the groups finished, the groups in all, and a line on where the search stands.
Progress = Callable[[int, int, str], None]
GRACE = 0.5  # Seconds, once told to stop, for writing out what was solved.


@dataclass(frozen=True)
class Optimum:
    """The best strategy found, and the total that none can beat.

    Attributes:
        tree: The replies so far, as a tuple -> the code to guess. None if no strategy was found
            within the guesses allowed; if that is `proven`, there is none.
        evaluation: How the tree does against every secret; None with no tree.
        proven: Whether the search ran to its end.
        lower_bound: The total guesses that no strategy can beat; None if there is no strategy.
        seconds: The time spent searching, without compiling.
    """

    tree: Tree | None
    evaluation: Evaluation | None
    proven: bool
    lower_bound: int | None
    seconds: float = 0.0

    def __repr__(self) -> str:
        if self.evaluation is None:
            standing = "proven that there is no" if self.proven else "stopped with no"
            return f"<Optimum: {standing} strategy within the guesses allowed>"
        standing = "proven" if self.proven else f"not proven, lower bound {self.lower_bound:,}"
        return f"<Optimum ({standing}): {self.evaluation!r}>"


def optimise(
    game: Game,
    max_guesses: int | None = None,
    *,
    threads: int | None = None,
    time_limit: float | None = None,
    progress: Progress | None = None,
) -> Optimum:
    """Search for the strategy with the fewest total guesses. Ctrl-C gives the best so far.

    Args:
        game: The size and the feedback.
        max_guesses: The most that any one secret may need, from 1 to 1,000; None for no limit.
        threads: How many to use; with None, one for each core.
        time_limit: The seconds after which to give the best so far; None for no limit.
        progress: A function, called now and then with the work done, the work in all, and a line
            of text.

    Returns:
        An `Optimum`: the `tree`, its `evaluation`, and whether it is `proven` best.

    Raises:
        InputError: If an argument is out of range or of the wrong kind.
    """
    check_game(game)
    check_progress(progress)
    max_guesses, time_limit = as_limits(max_guesses, time_limit)
    workers, seconds_allowed = thread_count(threads), time_limit or math.inf
    if game.feedback == "positions":
        if (max_guesses or UNLIMITED) < game.colours:
            return Optimum(None, None, True, None)
        return _without_a_search(game, time.perf_counter() + seconds_allowed)
    from analytics.shop.search.searcher import Searcher, warm_up  # numba is slow to import.

    warm_up()
    interrupted = threading.Event()
    with _catching_ctrl_c(interrupted):
        began = time.perf_counter()
        deadline = began + seconds_allowed
        hunt = _Hunt(Searcher(game, workers), max_guesses or UNLIMITED, progress)
        hunt.run(workers, lambda: interrupted.is_set() or time.perf_counter() > deadline)
        seconds = time.perf_counter() - began
    bound = hunt.lower_bound()
    checked = check_by_playing(game, hunt.tree) if hunt.tree and bound == hunt.best else hunt.result
    return Optimum(
        hunt.tree, checked, bound == hunt.best, bound if bound < NEVER else None, seconds
    )


def _without_a_search(game: Game, deadline: float) -> Optimum:
    """For `positions` feedback. The plain check of the tree goes on only while there is time."""
    codes = all_codes(game)
    tree, result = grow_and_assess(game, "likely", codes)
    with _given_up_when(lambda: time.perf_counter() > deadline):
        result = check_by_playing(game, tree)
    bound = positions_floor(game, codes)
    return Optimum(tree, result, result.total_guesses == bound, bound)


def as_limits(max_guesses: int | None, time_limit: float | None) -> tuple[int | None, float | None]:
    if max_guesses is not None:
        max_guesses = as_whole("The most guesses", max_guesses, 1, 1000)
    if time_limit is not None:
        time_limit = as_between("The time limit", time_limit, 0, 1e9)
    return max_guesses, time_limit


class _Hunt:
    """Takes the distinct first guesses in turn, and solves each one's groups side by side."""

    def __init__(self, searcher: "Searcher", allowed: int, progress: Progress | None) -> None:
        from analytics.shop.search._bound_kernel import floor

        self.searcher, self.allowed, self.progress = searcher, allowed, progress
        self.game, self.codes = searcher.game, all_codes(searcher.game)
        self.tree: Tree | None = None
        self.result: Evaluation | None = None
        self.best = NEVER
        self.groups = {guess: self._groups(guess) for guess in first_guesses(self.game)}
        branches = reply_count(self.game) - 1
        self.bounds = {
            guess: {
                reply: floor(len(group), branches, allowed - 1) for reply, group in groups.items()
            }
            for guess, groups in self.groups.items()
        }
        self.solved: set[tuple[Code, Reply]] = set()
        self.lock = threading.Lock()

    def run(self, workers: int, is_over: Callable[[], bool]) -> None:
        if self.progress:
            self.progress(0, 1, "Finding a rule of thumb to beat")
        for strategy in ("entropy", "minimax", "parts"):
            if self.tree is None and self.lower_bound() < NEVER:
                self._offer(*grow_and_assess(self.game, strategy, self.codes, is_hurried=is_over))
            if is_over():
                return
        usual = self.tree[()] if self.tree else None
        order = sorted(self.groups, key=lambda guess: (guess != usual, self._total(guess)))
        with ThreadPoolExecutor(workers) as pool:
            for number, guess in enumerate(order):
                for task in (self._glance, self._solve):
                    running = {pool.submit(task, guess, reply) for reply in self.groups[guess]}
                    while running:
                        self.searcher.stop(is_over())
                        done, running = wait(running, timeout=0.05)
                        for future in done:
                            future.result()
                        self._report(number, guess)
                stopped = is_over()
                self.searcher.stop(False)
                self._harvest(guess, _a_moment_after(is_over))
                if stopped:
                    return

    def lower_bound(self) -> int:
        return min(self.best, *map(self._total, self.groups))

    def _groups(self, guess: Code) -> dict[Reply, Ints]:
        groups = partition(self.game, guess, self.codes)
        del groups[self.game.win]
        return dict(sorted(groups.items(), key=lambda pair: -len(pair[1])))

    def _total(self, guess: Code) -> int:
        return len(self.codes) + sum(self.bounds[guess].values())

    def _to_beat(self, guess: Code) -> int:
        """A tie goes to the lower first guess, and to the search over a rule of thumb."""
        return self.best + (self.tree is not None and guess <= self.tree[()])

    def _glance(self, guess: Code, reply: Reply) -> None:
        self._solve(guess, reply, budget=0)

    def _solve(self, guess: Code, reply: Reply, budget: int | None = None) -> None:
        from analytics.shop.search.searcher import StoppedError

        with self.lock:
            slack, bound = self._to_beat(guess) - self._total(guess), self.bounds[guess][reply]
        if slack <= 0 or self.searcher.is_stopped:
            return
        with suppress(StoppedError):
            budget = bound + slack if budget is None else budget
            cost, best = self.searcher.cost(
                self.groups[guess][reply], [guess], self.allowed - 1, budget
            )
            with self.lock:
                self.bounds[guess][reply] = max(bound, cost)
                if best is not None:
                    self.solved.add((guess, reply))

    def _harvest(self, guess: Code, is_late: Callable[[], bool]) -> None:
        """Make a tree of the groups that were solved, with the best tree so far for the rest.

        That can need more searching, where the table has lost a set; so it stops when late.
        """
        solved = [reply for reply in self.groups[guess] if (guess, reply) in self.solved]
        kept = self.tree if self.tree and self.tree[()] == guess else None
        if self._total(guess) >= self._to_beat(guess) or not (
            (kept and solved) or len(solved) == len(self.groups[guess])
        ):
            return
        branches: dict[Reply, Tree] = {}
        with _given_up_when(is_late):
            for reply in solved:
                group = self.groups[guess][reply]
                branches[reply] = self.searcher.tree(group, [guess], self.allowed - 1)
        if not kept and len(branches) < len(solved):
            return
        tree = {p: g for p, g in (kept or {(): guess}).items() if not p or p[0] not in branches}
        for reply, branch in branches.items():
            tree |= {(reply, *path): each for path, each in branch.items()}
        self._offer(tree, assess(self.game, tree, self.codes))

    def _offer(self, tree: Tree, result: Evaluation) -> None:
        if result.worst <= self.allowed and result.total_guesses < self._to_beat(tree[()]):
            self.tree, self.result, self.best = tree, result, result.total_guesses

    def _report(self, number: int, guess: Code) -> None:
        if self.progress:
            share = sum((guess, reply) in self.solved for reply in self.groups[guess])
            best = f"{self.best:,}" if self.tree else "none"
            done = 100 * number + 100 * share // len(self.groups[guess])
            self.progress(
                done,
                100 * len(self.groups),
                f"First guess {number + 1} of {len(self.groups)}; best so far {best}",
            )


def _a_moment_after(is_over: Callable[[], bool]) -> Callable[[], bool]:
    deadline = math.inf

    def is_late() -> bool:
        nonlocal deadline
        if is_over():
            deadline = min(deadline, time.perf_counter() + GRACE)
        return time.perf_counter() > deadline

    return is_late


class _LateError(Exception):
    pass


@contextmanager
def _given_up_when(is_late: Callable[[], bool]) -> Iterator[None]:
    """Leave the block at its first checkpoint that is late."""

    def watch() -> None:
        if is_late():
            raise _LateError

    with suppress(_LateError), watched_by(watch):
        yield


@contextmanager
def _catching_ctrl_c(event: threading.Event) -> Iterator[None]:
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    usual = signal.signal(signal.SIGINT, lambda *_: event.set())
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, usual)
