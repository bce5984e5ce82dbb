"""The shop pages' tables and lists."""

import math
from collections.abc import Mapping, Sequence

import pandas as pd
from markupsafe import Markup

from analytics.arrays import Ints
from analytics.shop import LEVELS, solver
from analytics.shop.rules import Clue, Code, Game
from analytics.shop.trees import Evaluation
from dashboard.shop.figures import pegs
from dashboard.ui import html, words
from dashboard.ui.html import button, tag

LIKELIEST_SHOWN = 5


def clues_to_edit(game: Game, clues: Sequence[Clue], editing: int | None) -> Markup:
    """Each clue has a key, whose pick is its number."""
    rows = (
        (
            number,
            pegs.code(game, guess),
            pegs.reply_cell(game, reply),
            f"{len(solver.fitting(game, clues[:number])):,}",
            button(number, f"Edit guess {number}", "Edit"),
        )
        for number, (guess, reply) in enumerate(clues, start=1)
    )
    marked = (place + 1 == editing for place in range(len(clues)))
    return html.table(("", "Guess", "Clue", "Codes left", ""), rows, marked)


def clues_played(game: Game, clues: Sequence[Clue]) -> Markup:
    rows = (
        (number, pegs.code(game, guess), pegs.reply_words(game, reply))
        for number, (guess, reply) in enumerate(clues, start=1)
    )
    return html.table(("", "Guess", "Clue"), rows)


def mends(game: Game, clues: Sequence[Clue], shown: Sequence[solver.Mend]) -> Markup:
    """A key for each mend, whose pick is its place in the list."""

    def key(pick: int, mend: solver.Mend) -> Markup:
        said = f"Clue {mend.place + 1} was {pegs.reply_words(game, mend.reply)}"
        return button(pick, said, pegs.code(game, clues[mend.place].guess), tag("span", said))

    return tag("div", *(key(pick, mend) for pick, mend in enumerate(shown)), class_="choices")


def likeliest(game: Game, candidates: Ints) -> Markup:
    rows = (
        (pegs.code(game, code), words.chance(1 / len(candidates)))
        for code in candidates[:LIKELIEST_SHOWN].tolist()
    )
    return html.table(("Secret", "Chance"), rows)


def ranking(results: Mapping[str, Evaluation], best: str) -> Markup:
    ranked = sorted(results.items(), key=lambda pair: pair[1].mean)
    rows = (
        (
            name.capitalize(),
            f"{result.mean:.3f}",
            f"+{result.mean - results[best].mean:.3f}",
            f"{result.variance:.2f}",
            result.worst,
            f"{result.total_guesses:,}",
        )
        for name, result in ranked
    )
    headings = ("Strategy", "Average", "Over the best", "Variance", "Worst", "Total")
    return html.table(headings, rows, (name == best for name, _ in ranked))


def first_guesses(game: Game, totals: Mapping[Code, int]) -> Markup:
    least = min(totals.values(), default=0)
    rows = (
        (
            pegs.code(game, first),
            f"{total / game.codes:.3f}",
            f"+{(total - least) / game.codes:.3f}",
        )
        for first, total in totals.items()
    )
    return html.table(("First guess", "Average", "Over the best"), rows)


def study(figures: pd.DataFrame) -> Markup:
    rows = (
        (
            f"{row.level.capitalize()}"
            + (", one number" if row.feedback != LEVELS[row.level].feedback else ""),
            row.strategy.capitalize(),
            "–" if math.isnan(row.their_mean) else f"{row.their_mean:.2f}",
            f"{row.mean:.2f}",
            f"{row.their_variance:.2f}",
            f"{row.variance:.2f}",
        )
        for row in figures.itertuples()
    )
    return html.table(("Level", "Strategy", "Its average", "Ours", "Its variance", "Ours"), rows)


def numbering(game: Game) -> Markup:
    examples = (0, 1, game.colours, game.codes // 3 + 1, game.codes - 1)
    rows = (
        (pegs.code(game, code), "".join(map(str, game.digits(code))), f"{code:,}")
        for code in examples
    )
    return html.table(("Code", f"Base {game.colours}", "Number"), rows)
