"""Commands for Homeworlds."""

from dataclasses import asdict

import click

from analytics import InputError
from analytics.phrases import quoted
from dashboard import terminal
from dashboard.openings.cli import datasets, games, link, players


@click.group(epilog="Example: tabletop-odds openings analyse")
def openings() -> None:
    """Homeworlds: which opening to play."""


for command in (*datasets.COMMANDS, *players.COMMANDS, *link.COMMANDS):
    openings.add_command(command)


@openings.command(
    epilog='Example: tabletop-odds openings analyse games.csv --by colours --against "B1 Y2 G3"'
)
@games.file_or_dataset
@click.option(
    "--prior",
    metavar="A,B",
    default="1,1",
    help="What you expected of each pair, as A wins and B losses for the first player.",
)
@click.option(
    "--level", type=float, default=0.9, help="The chance that a range holds the true rate."
)
@click.option(
    "--model",
    metavar="independent|pooled|skill",
    help=(
        "Judge each pair by itself, with the rest, or between equal players. The default is skill "
        "where the games name or rate their players, and otherwise independent."
    ),
)
@click.option(
    "--by",
    metavar="sizes|colours",
    default="sizes",
    help="Advise star sizes alone, or three pieces.",
)
@click.option(
    "--against", metavar="HOMEWORLD", help="Advise a reply to these star sizes or three pieces."
)
@games.min_turns
@terminal.common
def analyse(
    file: str | None,
    name: str | None,
    prior: str,
    level: float,
    model: str | None,
    by: str,
    against: str | None,
    min_turns: int,
) -> None:
    """Estimate each pair's win rate, and advise an opening or a reply.

    FILE is a table of counts or of single games, or logs or transcripts: one, a folder or a zip.
    With none, the built-in BoardGameArena games are used. Games that lack a homeworld are skipped.
    """
    from analytics import openings
    from analytics.openings import advice, arguments, colours
    from dashboard.openings.cli import opening_report

    expected = openings.Prior(*_two_numbers(prior))
    advice.check_options(level, model, by)
    arguments.as_against(against)
    given = games.chosen(file, name)
    with terminal.working("Analysing"):
        found = openings.analyse(
            given,
            prior=expected,
            level=level,
            model=model,
            by=by,
            min_turns=min_turns,
            against=against,
        )
    advised = asdict(found.advice)
    data = {"games": found.games, "cells": games.records(found.cells), "advice": advised}
    if found.colours is not None:
        data["colours"] = games.records(found.colours)
        advised["homeworld"] = found.homeworld
    if against is not None:
        advised["reply_homeworld"] = found.reply_homeworld
        advised["reply_thin"] = (
            found.recommendation.pick is None or found.recommendation.pick.is_thin
        )
    if found.recommendation.replies:
        data["replies"] = games.records(found.recommendation.replies.table)
    data["model"] = found.model
    lines = [*opening_report.lines(found), *games.skip_lines(found.skipped)]
    if by == "sizes" and given and colours.has_colours(given):
        lines.append("These games have colours: add --by colours for the three pieces to pick up.")
    terminal.answer(data | games.skips(found.skipped), *lines)


def _two_numbers(text: str) -> tuple[float, float]:
    try:
        wins, losses = map(float, text.split(","))
    except ValueError:
        raise InputError(
            f"Give the prior as two numbers such as 1,1, not {quoted(text)}."
        ) from None
    return wins, losses
