"""The search for a whole game's best strategy: on many threads, and able to stop at any time.

There is always a strategy to give, unless `max_guesses` rules it out. A search that is stopped
before the entropy rule's tree is grown finishes that tree with any code that fits. Otherwise its
result is no worse than that rule. The time limit leaves out compiling the kernels.
"""

from collections.abc import Callable
from dataclasses import dataclass

from analytics import frames
from analytics.checks import as_between, as_whole, check_progress, thread_count
from analytics.shop.feedback import all_codes
from analytics.shop.rules import Game, check_not_large
from analytics.shop.search.scoreboard import Scoreboard
from analytics.shop.search.stopping import Deadline
from analytics.shop.search.workspace import UNLIMITED
from analytics.shop.separable import is_separable, least_total
from analytics.shop.trees import Evaluation, Tree, check_by_playing, grow_and_assess

LONGEST_GAME = 1_000  # Guesses.
LONGEST_SEARCH = 1e9  # Seconds, which is over thirty years.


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

    def _repr_html_(self) -> str:
        facts = frames.fields(self, "proven lower_bound seconds")
        if self.evaluation is None:
            return frames.shown("Optimum: no strategy was found", facts)
        return frames.shown("Optimum", self.evaluation.facts() | facts, self.evaluation.to_frame())


def optimise(
    game: Game,
    max_guesses: int | None = None,
    *,
    threads: int | None = None,
    time_limit: float | None = None,
    progress: Callable[[int, int, str], None] | None = None,
) -> Optimum:
    """Search for the strategy with the fewest total guesses. Ctrl-C gives the best so far.

    The strategy improves steadily, so a time limit is of use in games far too large to prove.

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
    check_not_large(game)
    check_progress(progress)
    max_guesses, time_limit = as_limits(max_guesses, time_limit)
    workers = thread_count(threads)
    allowed = max_guesses or UNLIMITED
    if is_separable(game):
        return _without_a_search(game, allowed, is_hurried=time_limit is not None)
    # Imported here, since numba is slow to import.
    from analytics.shop.search.engine import warm_up, warm_up_the_search
    from analytics.shop.search.stages import Stages, needs_a_rule_first

    warm_up_the_search(workers)
    if needs_a_rule_first(game, has_a_time_limit=time_limit is not None):
        warm_up()
    deadline = Deadline(time_limit)
    with deadline.ended_by_ctrl_c():
        board = Scoreboard(game, allowed)
        Stages(board, workers, deadline, progress).run()
    return _optimum(board, deadline.spent)


def _optimum(board: Scoreboard, seconds: float) -> Optimum:
    best = board.best()
    bound = board.lower_bound
    proven = bound == board.cost
    if best is None:
        return Optimum(None, None, proven, None if proven else bound, seconds)
    tree, result = best
    if proven:
        result = check_by_playing(board.game, tree)
    return Optimum(tree, result, result.total_guesses == bound, bound, seconds)


def _without_a_search(game: Game, allowed: int, is_hurried: bool) -> Optimum:
    """The plain check of the tree can take seconds, so a hurry leaves it out."""
    if allowed < game.colours:
        return Optimum(tree=None, evaluation=None, proven=True, lower_bound=None)
    codes = all_codes(game)
    tree, result = grow_and_assess(game, "likely", codes)
    if not is_hurried:
        result = check_by_playing(game, tree)
    bound = least_total(game, codes)
    return Optimum(tree, result, result.total_guesses == bound, bound)


def as_limits(max_guesses: int | None, time_limit: float | None) -> tuple[int | None, float | None]:
    """The two limits of `optimise`, checked. Raises InputError."""
    if max_guesses is not None:
        max_guesses = as_whole("The most guesses", max_guesses, 1, LONGEST_GAME)
    if time_limit is not None:
        time_limit = as_between("The time limit", time_limit, 0, LONGEST_SEARCH)
    return max_guesses, time_limit
