"""Commands for snakes and ladders."""

from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from analytics import InputError
from dashboard import output_file, terminal
from dashboard.snakes.cli import snakes_options
from dashboard.snakes.cli.snakes_options import (
    FINISH_CHOICES,
    board_options,
    from_option,
    rule_options,
)
from dashboard.ui import words
from dashboard.ui.answer import without_stress

if TYPE_CHECKING:
    from analytics.snakes import Game
    from analytics.snakes.outlook import Outlook

JUMPS_HELP = "[default: 8, or fewer if they do not fit]"

within_option = click.option(
    "--within", type=float, metavar="MINUTES", help="Give the chance of a winner in that time."
)


@click.group()
def snakes() -> None:
    """Snakes and ladders: how long a game lasts, and who wins."""


@snakes.command(epilog="Example: tabletop-odds snakes analyse family --players 3 --at-least 40")
@click.option("--at-least", type=int, metavar="N", help="Give the chance of N rounds or more.")
@within_option
@from_option
@board_options
@rule_options
def analyse(at_least: int | None, within: float | None, **described: Any) -> None:
    """Solve a game, exactly where that can be done.

    BOARD is family (60 squares, the default), classic or classic-48 (Chutes and Ladders), goose
    (the Game of the Goose), or a file.
    """
    from analytics import snakes
    from analytics.checks import check_whole
    from dashboard.snakes.answers import deadline, sentences
    from dashboard.snakes.cli import snakes_output

    game, pace, squares = snakes_options.setup(**described)
    time = deadline.if_given(within, pace)
    if at_least is not None:
        check_whole("The number of rounds", at_least, 0, 10**18)
    with terminal.working("Analysing"):
        outlook = snakes.analyse(game, squares)
    doubt = sentences.doubt(outlook, game)
    lines = [
        *snakes_output.in_time(outlook, time),
        *snakes_output.summary(game, outlook, pace, squares, doubt),
    ]
    chance = None
    if at_least is not None:
        chance = outlook.length.at_least(at_least)
        in_words = sentences.chance_of_lasting(outlook, at_least)
        lines.append(f"The chance of {words.counted(at_least, 'round')} or more is {in_words}.")
    terminal.answer(
        snakes_output.figures(game, outlook, pace, time) | {"p_at_least": chance}, *lines
    )


@snakes.command(epilog="Example: tabletop-odds snakes simulate classic --games 1000000 --seed 7")
@click.option("--games", type=int, default=100_000)
@click.option("--seed", type=int, default=0)
@click.option("--threads", type=int, help="Default: every core.")
@within_option
@from_option
@board_options
@rule_options
def simulate(
    games: int, seed: int, threads: int | None, within: float | None, **described: Any
) -> None:
    """Play many games. A seed gives the same result on any number of threads.

    BOARD is family (the default), classic, classic-48, goose, or a file.
    """
    from analytics import snakes
    from dashboard.snakes.answers import deadline, sentences
    from dashboard.snakes.cli import snakes_output

    game, pace, squares = snakes_options.setup(**described)
    time = deadline.if_given(within, pace)
    with terminal.working("Preparing to play"):
        played = snakes.simulate(game, games, seed, squares=squares, threads=threads)
    doubt = f"This comes from {sentences.sample(played.outlook)}."
    terminal.answer(
        snakes_output.figures(game, played.outlook, pace, time)
        | {"histogram": played.histogram, "rolls": played.rolls, "seconds": played.seconds},
        *snakes_output.in_time(played.outlook, time),
        *snakes_output.summary(game, played.outlook, pace, squares, doubt),
        f"That took {played.rolls:,} rolls and {played.seconds:.2f} s.",
    )


@snakes.command(epilog="Example: tabletop-odds snakes compare classic --players 3")
@within_option
@board_options
@rule_options
def compare(within: float | None, **described: Any) -> None:
    """Change each house rule in turn, and list the shortest evening first.

    With --within, the best chance of a winner in that time comes first.

    BOARD is family (60 squares, the default), classic or classic-48 (Chutes and Ladders), goose
    (the Game of the Goose), or a file.
    """
    from analytics import snakes
    from analytics.snakes import rule_names, variations
    from dashboard.snakes.answers import board_words, deadline, rule_words, sentences
    from dashboard.snakes.cli import snakes_output

    game, pace, _ = snakes_options.setup(**described)
    time = deadline.if_given(within, pace)
    with terminal.working("Comparing the rules"):
        comparison = variations.compare(game, snakes.analyse(game))
    ranked = rule_words.in_order(comparison, time)
    changes = [
        {
            "change": rule_names.change(game.rules, change),
            "mean_rounds": outlook.length.mean,
            "minutes": outlook.minutes(pace),
            "method": outlook.method,
            **snakes_output.endings(outlook, time),
        }
        for change, outlook in ranked
    ]
    left_out = [
        {"change": rule_names.change(game.rules, change), "reason": reason}
        for change, reason in comparison.refused.items()
    ]
    now = comparison.as_given
    if time:
        best = rule_words.likeliest(game.rules, comparison, time)
    else:
        best = rule_words.quickest(game.rules, comparison, pace)
    terminal.answer(
        {"changes": changes, "left_out": left_out},
        words.sentences(
            *snakes_output.in_time(now, time), sentences.no_winner(now), without_stress(best)
        ),
        snakes_output.table_of_changes(game, ranked, pace, time) + "\n",
        rule_words.footnote(game.rules, comparison, pace),
        board_words.whole_game(game),
    )


@snakes.command(
    epilog="Example: tabletop-odds snakes design --squares 100 --minutes 10 --players 3"
)
@click.option("--snakes", "snake_count", type=int, help=JUMPS_HELP)
@click.option("--ladders", type=int, help=JUMPS_HELP)
@click.option("--mean-rounds", type=float, help="The wanted mean length.")
@click.option("--minutes", type=float, help="Or the wanted length in minutes, at --pace.")
@click.option(
    "--within", type=float, metavar="MINUTES", help="Or the time in which nine games in ten end."
)
@click.option("--width", type=int, default=0, show_default=False, help="Squares in a row.")
@click.option("--seed", type=int, default=0)
@click.option(
    "--output",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Save it as a board file, or as a page to print if the name ends in .html.",
)
@click.option("--squares", type=int, default=100, help="The last square.")
@click.option("--start", type=int, default=0, help="Where tokens begin; 0 is off the board.")
@click.option(
    "--finish", metavar=FINISH_CHOICES, default="overshoot", help="For a roll past the end."
)
@snakes_options.special_option
@rule_options
def design(
    snake_count: int | None,
    ladders: int | None,
    mean_rounds: float | None,
    minutes: float | None,
    within: float | None,
    special: str | None,
    seed: int,
    output: Path | None,
    pace: float,
    **described: Any,
) -> None:
    """Find a board for a wanted length. Exits 1, with the nearest, if none fits it."""
    from analytics import snakes
    from analytics.snakes.designer import jump_counts
    from dashboard.snakes.answers import deadline, sentences
    from dashboard.snakes.cli import snakes_output

    if output and output.exists():
        raise InputError(f"{output} is there already; choose another name.")
    if output:
        output_file.check_writable(output)
    layout = {name: described.pop(name) for name in ("width", *snakes_options.BOARD_OPTIONS)}
    blank = snakes.Board(**layout, special=snakes_options.special_squares(special))
    game = snakes_options.game(blank, **described)
    time = deadline.if_given(within, pace)
    with terminal.working("Designing"):
        counts = jump_counts(game, snake_count, ladders, seed)
        found = snakes.design(
            game,
            *counts,
            mean_rounds=mean_rounds,
            minutes=minutes,
            within=within,
            pace=pace,
            seed=seed,
        )
    game = replace(game, board=found.board)
    if output:
        _save(game, found.outlook, pace, output)
    if not found.met:
        terminal.notice("No board of just that length was found; this is the nearest.")
    in_time = [f"On this board, {time.against_nine_in_ten(found.outlook)}."] if time else []
    terminal.answer(
        snakes_output.figures(game, found.outlook, pace, time)
        | {"jumps": found.board.jumps, "met": found.met},
        *in_time,
        *snakes_output.summary(
            game, found.outlook, pace, None, sentences.doubt(found.outlook, game)
        ),
        "Jumps: " + " ".join(f"{start}>{end}" for start, end in found.board.jumps),
    )
    if not found.met:
        terminal.say_no()


def _save(game: "Game", outlook: "Outlook", pace: float, file: Path) -> None:
    from analytics.snakes.board_files import write_board
    from analytics.snakes.board_files.saved_rules import SavedRules
    from dashboard.snakes.figures.printable import printable

    if file.suffix.lower() in (".html", ".htm"):
        text = printable(game, outlook, pace)
    else:
        text = write_board(game.board, SavedRules(game.rules, game.players, pace))
    output_file.write(file, text.encode())
