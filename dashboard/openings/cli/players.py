"""The command that ranks Homeworlds players."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

import click

from analytics import InputError
from dashboard import terminal
from dashboard.openings.cli import games
from dashboard.ui import words
from dashboard.ui.answer import without_stress

if TYPE_CHECKING:
    from analytics.openings.ranking import Ranking

MOST_PRINTED = 200
HEADINGS = ("Place", "Player", "Games", "Won", "Beats an average player", "90% range")


@click.command(epilog="Example: tabletop-odds openings players games.csv")
@games.file_or_dataset
@click.option(
    "--min-turns", type=int, default=0, help="Skip games known to have fewer turns a player."
)
@terminal.common
def players(file: str | None, name: str | None, min_turns: int) -> None:
    """Rank the players by strength, each with a 90% range.

    FILE is a table of single games, or transcripts or logs. Names and a winner are enough.
    """
    from analytics.openings.ranking import Ranking

    given = games.chosen(file, name)
    if given is None:
        raise InputError(
            "The built-in games name no players; give a FILE or --dataset, or get public games "
            "with `tabletop-odds openings fetch sdg`."
        )
    with terminal.working("Ranking the players"):
        ranking = Ranking(given.narrowed(min_turns))
        data = {"games": ranking.games.games, "players": games.records(ranking.players)}
        lines = list(_lines(ranking))
    skipped = ranking.games.skipped
    terminal.answer(data | games.skips(skipped), *lines, *games.skip_lines(skipped))


def _lines(ranking: "Ranking") -> Iterator[str]:
    from dashboard.openings.answers import players as said

    sentences = " ".join([said.strongest(ranking), *said.cautions(ranking)])
    yield _printable(without_stress(sentences))
    rows = (
        (
            row.place,
            _printable(row.Index),
            f"{row.games:,}",
            _wins(row.wins),
            words.belief(row.middle),
            words.span(row.lower, row.upper),
        )
        for row in ranking.standings.head(MOST_PRINTED).itertuples()
    )
    yield terminal.table(HEADINGS, rows)
    if (more := len(ranking.players) - MOST_PRINTED) > 0:
        yield f"And {more:,} more; --json lists them all."
    counted = words.counted(ranking.games.games, "game")
    yield f"From {counted}. Wins are observed; chances are estimates."


def _wins(number: float) -> str:
    """A draw is half a win."""
    return f"{number:,.1f}".removesuffix(".0")


def _printable(text: str) -> str:
    """A name may hold characters that a terminal would obey."""
    return "".join(filter(str.isprintable, text))


COMMANDS: tuple[click.Command, ...] = (players,)
