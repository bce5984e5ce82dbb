"""Commands for Purble Shop, Mastermind, Super Mastermind, Bulls and Cows, and locks."""

from pathlib import Path
from typing import Any

import click

from dashboard import terminal

STRATEGY_HELP = (
    "optimal, which is proven best; best, which is that or else the best known; safest, with the "
    "fewest guesses at worst; or a rule of thumb: entropy, likely, minimax, parts or expected-size."
)

game_options = terminal.options(
    click.option(
        "--level",
        metavar="NAME",
        help="Purble Shop's beginner, intermediate or advanced (the default); classic or "
        "mastermind; mastermind-8; super or super-mastermind; bulls-and-cows; or lock.",
    ),
    click.option(
        "--features", type=int, help="The places in a code of your own size, or a lock's digits."
    ),
    click.option("--colours", type=int, help="For a size of your own: the colours to choose from."),
    click.option(
        "--feedback",
        metavar="positions|exact|full",
        help="What a clue tells: which places are right; how many are; or that and how many "
        "colours are misplaced. Default: the level's own.",
    ),
    click.option("--no-repeats", is_flag=True, help="No secret or guess has a colour twice."),
    click.option("--names", metavar="A,B,C", help="The colours in your box, or any symbols."),
)
tries_option = click.option(
    "--tries", type=int, metavar="N", help="Be sure to win within so many guesses in all."
)
output_option = click.option(
    "--output",
    type=click.Path(path_type=Path, readable=False),
    metavar="FILE",
    help="Write or replace this file with the strategy: JSON, gzipped if the name ends in .gz.",
)


@click.group(
    short_help="Purble Shop, Mastermind, Bulls and Cows: what to guess next.",
    epilog="Example: tabletop-odds shop solve --level mastermind --interactive",
)
def shop() -> None:
    """Purble Shop, Mastermind, Super Mastermind, Bulls and Cows, and locks: what to guess next."""


@shop.command(epilog='Example: tabletop-odds shop solve --clue "red red red red red=1,0"')
@game_options
@click.option(
    "--clue",
    "given",
    multiple=True,
    metavar="GUESS=CLUE",
    help="A guess that you played, with its clue. Give it once for each guess. Write it as "
    "rrppy=2,1 or 1123=BBW; in Bulls and Cows, as 1234=1A2B. For a lock, give a line "
    "of the riddle, or all of it.",
)
@click.option("--strategy", metavar="NAME", default="optimal", help=STRATEGY_HELP)
@tries_option
@click.option("--wrong-clues", type=int, default=0, metavar="0|1", help="How many may be wrong.")
@click.option("--no-leading-zero", is_flag=True, help="The secret does not begin with 0.")
@click.option("--interactive", is_flag=True, help="Play turn by turn.")
@terminal.common
def solve(
    given: tuple[str, ...],
    strategy: str,
    tries: int | None,
    wrong_clues: int,
    no_leading_zero: bool,
    interactive: bool,
    **described: Any,
) -> None:
    """Recommend the next guess, or crack a lock.

    Exits 1 if no code fits, or no win within --tries is sure.
    """
    from dashboard.shop.cli import shop_dialogue, shop_setup, shop_solver

    setup = shop_setup.from_options(**described).on_terms(not no_leading_zero, wrong_clues, tries)
    clues = [clue for text in given for clue in setup.clues(text)]
    if interactive:
        clues = shop_dialogue.converse(setup, clues, strategy)
    data, lines = shop_solver.position(setup, clues, strategy)
    if terminal.wants_json() or not interactive:
        terminal.answer(data, *lines)
    if not data["remaining"] or (tries and not data["sure"]):
        terminal.say_no()


@shop.command(epilog="Example: tabletop-odds shop evaluate --level classic --strategy minimax")
@game_options
@click.option(
    "--strategy", metavar="NAME", help=f"{STRATEGY_HELP} Default: entropy; with --tries, best."
)
@tries_option
@click.option("--first", metavar="CODE", help="The first guess. Default: the strategy's own.")
@output_option
@terminal.common
def evaluate(
    strategy: str | None,
    tries: int | None,
    first: str | None,
    output: Path | None,
    **described: Any,
) -> None:
    """Count the guesses that a strategy needs, over every secret.

    Exits 1 if no strategy is sure to win within --tries.
    """
    from dashboard.shop.cli import shop_setup, shop_strategies

    shop_strategies.evaluate(shop_setup.from_options(**described), strategy, tries, first, output)


@shop.command(epilog="Example: tabletop-odds shop optimise --level classic --max-guesses 5")
@game_options
@click.option("--max-guesses", type=int, metavar="N", help="Allow no game longer than this.")
@click.option(
    "--time-limit",
    type=float,
    metavar="S",
    help="Stop after so many seconds, and give the best strategy so far.",
)
@click.option("--threads", type=int, help="How many to search on. Default: one for each core.")
@click.option("--fresh", is_flag=True, help="Search anew: use no saved result, and save none.")
@output_option
@terminal.common
def optimise(
    max_guesses: int | None,
    time_limit: float | None,
    threads: int | None,
    fresh: bool,
    output: Path | None,
    **described: Any,
) -> None:
    """Search for the strategy with the fewest guesses, and prove it.

    Ctrl-C gives the best so far. Exits 1 if there is no strategy within --max-guesses, or none was
    found in time.
    """
    from dashboard.shop.cli import shop_setup, shop_strategies

    setup = shop_setup.from_options(**described)
    shop_strategies.optimise(setup, max_guesses, time_limit, threads, fresh, output)


@shop.command(epilog="Example: tabletop-odds shop check strategy.json")
@click.argument("file", type=click.Path(path_type=Path, readable=False))
@terminal.encoding
@terminal.common
def check(file: Path) -> None:
    """Play a strategy file against every secret.

    FILE is JSON as --output writes it, gzipped or not. Exits 1 if some secret is never found.
    """
    from dashboard.shop.cli import shop_check

    shop_check.check(file)
