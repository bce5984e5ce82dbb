"""Commands for Purble Shop."""

from dataclasses import replace
from typing import TYPE_CHECKING, Any

import click

from analytics import InputError
from dashboard.cli import terminal
from dashboard.ui import words

if TYPE_CHECKING:
    from analytics.shop import Notation
    from analytics.shop.optimiser import Optimum

STRATEGIES = "optimal|entropy|likely|minimax|parts|expected-size"

game_options = terminal.options(
    click.option("--level", metavar="beginner|intermediate|advanced|classic", help="[advanced]"),
    click.option("--features", type=int, help="With --colours, a game of your own size."),
    click.option("--colours", type=int),
    click.option("--feedback", metavar="positions|exact|full", help="Default: the level's own."),
    click.option("--names", metavar="A,B,C", help="Your own symbols for the colours."),
)


@click.group()
def shop() -> None:
    """Purble Shop and Mastermind: what to guess next."""


@shop.command(epilog='Example: tabletop-odds shop solve --clue "red red red red red=1,0"')
@game_options
@click.option("--clue", "given", multiple=True, metavar="GUESS=REPLY", help="Repeat for each.")
@click.option("--strategy", metavar=STRATEGIES, default="optimal")
@click.option("--interactive", is_flag=True, help="Play turn by turn.")
@terminal.common
def solve(given: tuple[str, ...], strategy: str, interactive: bool, **described: Any) -> None:
    """Recommend the next guess."""
    from dashboard.cli import shop_solver

    notation = _notation(**described)
    clues = [notation.clue(text) for text in given]
    if interactive:
        clues = shop_solver.converse(notation, clues, strategy)
    data, lines = shop_solver.position(notation, clues, strategy)
    if terminal.wants_json() or not interactive:
        terminal.answer(data, *lines)
    if not data["remaining"]:
        terminal.say_no()


@shop.command(epilog="Example: tabletop-odds shop evaluate --level classic --strategy minimax")
@game_options
@click.option("--strategy", metavar=STRATEGIES, default="entropy")
@click.option("--first", metavar="CODE", help="The first guess. Default: the strategy's own.")
@terminal.common
def evaluate(strategy: str, first: str | None, **described: Any) -> None:
    """Play a strategy against every secret."""
    from analytics import shop
    from analytics.shop.trees import check_by_playing
    from dashboard.cli.shop_solver import stored_tree

    notation = _notation(**described)
    game, opening = notation.game, None if first is None else notation.read(first)
    tree = stored_tree(game) if strategy == "optimal" and first is None else None
    with terminal.working("Evaluating"):
        result = check_by_playing(game, tree) if tree else shop.evaluate(game, strategy, opening)
    keys = ("total_guesses", "mean", "variance", "worst", "histogram")
    terminal.answer(
        {key: getattr(result, key) for key in keys}
        | {
            "first": notation.spell(result.first),
            "hardest": [notation.spell(code) for code in result.hardest[:5]],
        },
        f"Opening with {notation.write(result.first)}, {strategy} needs {result.mean:.3f} guesses "
        f"on average ({result.total_guesses:,} in all; variance {result.variance:.3f}).",
        f"The worst case is {result.worst}, for {words.counted(len(result.hardest), 'secret')} "
        f"such as {notation.write(result.hardest[0])}.",
        terminal.table(("Guesses", "Secrets"), result.histogram.items()),
    )


@shop.command(epilog="Example: tabletop-odds shop optimise --level classic --max-guesses 5")
@game_options
@click.option("--max-guesses", type=int, metavar="N", help="Allow no game longer than this.")
@click.option("--time-limit", type=float, metavar="S", help="Then give the best so far.")
@click.option("--threads", type=int, help="Default: every core.")
@click.option("--fresh", is_flag=True, help="Ignore the store: neither read nor write it.")
@terminal.common
def optimise(
    max_guesses: int | None,
    time_limit: float | None,
    threads: int | None,
    fresh: bool,
    **described: Any,
) -> None:
    """Prove the strategy with the fewest guesses. Ctrl-C gives the best so far.

    Exits 1 if there is none within --max-guesses, or none was found in time.
    """
    from analytics.checks import thread_count
    from analytics.shop import optimiser
    from analytics.shop.trees import check_by_playing
    from dashboard.cli.shop_solver import keep_tree, stored_tree

    notation = _notation(**described)
    game = notation.game
    max_guesses, time_limit = optimiser.as_limits(max_guesses, time_limit)
    threads = thread_count(threads)
    if not fresh and (tree := stored_tree(game, max_guesses)):
        with terminal.working("Checking the stored strategy"):
            played = check_by_playing(game, tree)
        found = optimiser.Optimum(tree, played, True, played.total_guesses)
    else:
        with terminal.working("Searching") as report:
            found = optimiser.optimise(
                game, max_guesses, threads=threads, time_limit=time_limit, progress=report
            )
        if found.proven and found.tree and not fresh:
            keep_tree(game, max_guesses, found.tree)
    _report_optimum(notation, found, max_guesses)


def _report_optimum(notation: "Notation", found: "Optimum", max_guesses: int | None) -> None:
    result = found.evaluation
    data = {key: getattr(result, key, None) for key in ("total_guesses", "mean", "worst")}
    data |= {key: getattr(found, key) for key in ("proven", "lower_bound", "seconds")}
    data["first"] = notation.spell(result.first) if result else None
    if result is None:
        verdict = "Proven: there is no" if found.proven else "Not proven, but stopped with no"
        limit = "1 guess" if max_guesses == 1 else f"{max_guesses} guesses"
        terminal.answer(data, f"{verdict} strategy that always wins within {limit}.")
        return terminal.say_no()
    among = f" of those that always win within {max_guesses}" if max_guesses else ""
    return terminal.answer(
        data,
        f"Open with {notation.write(result.first)}: {result.total_guesses:,} guesses in all, "
        f"{result.mean:.3f} on average and {result.worst} at most.",
        f"This is proven best{among}."
        if found.proven
        else f"Not proven, as the search was cut short: the best{among} needs at least "
        f"{found.lower_bound:,} guesses in all.",
    )


def _notation(
    level: str | None,
    features: int | None,
    colours: int | None,
    feedback: str | None,
    names: str | None,
) -> "Notation":
    from analytics.checks import check_choice
    from analytics.shop import LEVELS, Game, Notation

    if features is None and colours is None:
        check_choice("The level", level or "advanced", LEVELS)
        game = LEVELS[level or "advanced"]
    elif level or features is None or colours is None:
        raise InputError("Give either --level, or both --features and --colours.")
    else:
        game = Game(features, colours)
    return Notation(replace(game, feedback=feedback or game.feedback), names or ())
