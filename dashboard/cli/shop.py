"""Commands for Purble Shop."""

from dataclasses import replace
from typing import TYPE_CHECKING, Any

import click

from analytics import InputError
from dashboard import words
from dashboard.cli import terminal

if TYPE_CHECKING:
    from analytics.shop import Notation

STRATEGIES = "entropy|likely|minimax|parts|expected-size"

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
@click.option("--strategy", metavar=STRATEGIES, default="entropy")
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

    notation = _notation(**described)
    result = shop.evaluate(notation.game, strategy, None if first is None else notation.read(first))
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


def _notation(
    level: str | None,
    features: int | None,
    colours: int | None,
    feedback: str | None,
    names: str | None,
) -> "Notation":
    from analytics.errors import check_choice
    from analytics.shop import LEVELS, Game, Notation

    if features is None and colours is None:
        check_choice("The level", level or "advanced", LEVELS)
        game = LEVELS[level or "advanced"]
    elif level or features is None or colours is None:
        raise InputError("Give either --level, or both --features and --colours.")
    else:
        game = Game(features, colours)
    return Notation(replace(game, feedback=feedback or game.feedback), names or ())
