"""Commands for Homeworlds."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict
from typing import TYPE_CHECKING

import click

from analytics import InputError
from analytics.errors import quoted
from dashboard.cli import terminal
from dashboard.ui import words

if TYPE_CHECKING:
    import pandas as pd

    from analytics.openings.advice import Analysis
    from analytics.openings.dataset import Dataset, Skipped


@click.group()
def openings() -> None:
    """Homeworlds: which opening to play."""


@openings.command(epilog="Example: tabletop-odds openings analyse games.csv --model skill")
@click.argument("file", required=False)
@click.option("--dataset", "name", metavar="NAME", help="An imported dataset, in place of FILE.")
@click.option("--prior", metavar="A,B", default="1,1", help="Beta(A, B) for each win rate.")
@click.option("--level", type=float, default=0.9, help="Of the intervals.")
@click.option("--model", metavar="independent|pooled|skill", default="independent")
@click.option("--by", metavar="sizes|colours", default="sizes")
@click.option("--min-turns", type=int, default=8, help="For single games whose turns are known.")
@terminal.common
def analyse(
    file: str | None,
    name: str | None,
    prior: str,
    level: float,
    model: str,
    by: str,
    min_turns: int,
) -> None:
    """Estimate each pair's win rate, and advise an opening.

    FILE is a table of counts or of single games, or transcripts: one, a folder or a zip. With none,
    the built-in BoardGameArena games are used.
    """
    from analytics import openings
    from analytics.openings import advice, stored

    belief = openings.Prior(*_two_numbers(prior))
    advice.check_options(level, model, by)
    if file is not None and name is not None:
        raise InputError("Give either a FILE or --dataset, not both.")
    games = None if name is None else stored.dataset(terminal.chosen_store(), name)
    games = games if file is None else _read(file)
    found = openings.analyse(
        games, prior=belief, level=level, model=model, by=by, min_turns=min_turns
    )
    data = {"games": found.games, "cells": _records(found.cells), "advice": asdict(found.advice)}
    if found.colours is not None:
        data["colours"] = _records(found.colours)
        data["advice"] = asdict(found.advice) | {"homeworld": found.homeworld}
    terminal.answer(data | _skips(found.skipped), *_advice(found), *_skip_lines(found.skipped))


@openings.command("import", epilog="Example: tabletop-odds openings import club.csv --name club")
@click.argument("file")
@click.option("--name", required=True, help="What the dashboard will call it.")
@terminal.common
def import_(file: str, name: str) -> None:
    """Keep a dataset in the store, for everyone on its dashboard. It is all or nothing."""
    from analytics.openings import stored

    stored.check_name(name)
    games = _read(file)
    is_new = stored.keep(terminal.chosen_store(), name, games)
    done = "Imported" if is_new else "Nothing changed: the store already has these"
    terminal.answer(
        {"imported": games.games if is_new else 0, "games": games.games} | _skips(games.skipped),
        f"{done} {words.counted(games.games, 'game')} as {quoted(name)}.",
        *_skip_lines(games.skipped),
    )


def _read(file: str) -> "Dataset":
    from analytics.openings import read_games

    games = read_games(file)
    for note in games.notes:
        terminal.notice(note)
    return games


def _records(table: "pd.DataFrame") -> object:
    return table.astype(object).where(table.notna(), None).to_dict("records")


def _skips(skipped: Sequence["Skipped"]) -> dict[str, object]:
    return {"skipped": sum(each.games for each in skipped), "skips": [s._asdict() for s in skipped]}


def _skip_lines(skipped: Sequence["Skipped"]) -> list[str]:
    from analytics.openings.dataset import by_reason

    return [
        f"Skipped {words.counted(games, 'game')}: {reason}{f' ({where})' if where else ''}."
        for reason, games, where in by_reason(skipped)
    ]


def _advice(found: "Analysis") -> Iterator[str]:
    from analytics.openings.homeworld import OPENINGS, colours_in_words

    advice = found.advice
    yield (
        f"Open with {found.homeworld or advice.first}: in {found.games:,} games {advice.first} "
        "does best against its best reply, and the chance that it truly is best is "
        f"{words.belief(advice.p_best[advice.first])}."
    )
    rows = (
        (
            name,
            advice.replies[name],
            words.percent(advice.worth[name]),
            words.belief(advice.p_best[name]),
        )
        if name in advice.worth
        else (name, "no data")
        for name in OPENINGS
    )
    yield terminal.table(("Opening", "Best reply", "Wins against it", "Chance of being best"), rows)
    if found.colours is not None:
        ranked = (
            (
                colours_in_words(r.colours),
                f"{r.seats:,}",
                words.percent(r.mean),
                words.span(r.lower, r.upper),
            )
            for r in found.colours.head(8).itertuples()
        )
        yield terminal.table(("Colours", "Seats", "Wins", "Interval"), ranked)


def _two_numbers(text: str) -> tuple[float, float]:
    try:
        wins, losses = map(float, text.split(","))
    except ValueError:
        raise InputError(
            f"Give the prior as two numbers such as 1,1, not {quoted(text)}."
        ) from None
    return wins, losses
