"""Commands for Homeworlds."""

from dataclasses import asdict

import click

from analytics import InputError
from analytics.errors import quoted
from dashboard import words
from dashboard.cli import terminal


@click.group()
def openings() -> None:
    """Homeworlds: which opening to play."""


@openings.command(epilog="Example: tabletop-odds openings analyse --prior 10,10 --level 0.95")
@click.option("--prior", metavar="A,B", default="1,1", help="Beta(A, B) for each win rate.")
@click.option("--level", type=float, default=0.9, help="Of the intervals.")
@terminal.common
def analyse(prior: str, level: float) -> None:
    """Estimate each pair's win rate, and advise an opening."""
    from analytics import openings

    found = openings.analyse(prior=openings.Prior(*_two_numbers(prior)), level=level)
    advice = found.advice
    cells = found.cells.astype(object).where(found.cells.notna(), None)
    terminal.answer(
        {"games": found.games, "cells": cells.to_dict("records"), "advice": asdict(advice)},
        f"Open with {advice.first}: in {found.games:,} games it does best against its best reply, "
        f"and the chance that it truly is best is {words.belief(advice.p_best[advice.first])}.",
        terminal.table(
            ("Opening", "Best reply", "Wins against it", "Chance of being best"),
            (
                (
                    name,
                    advice.replies[name],
                    words.percent(worth),
                    words.belief(advice.p_best[name]),
                )
                for name, worth in advice.worth.items()
            ),
        ),
    )


def _two_numbers(text: str) -> tuple[float, float]:
    try:
        wins, losses = map(float, text.split(","))
    except ValueError:
        raise InputError(
            f"Give the prior as two numbers such as 1,1, not {quoted(text)}."
        ) from None
    return wins, losses
