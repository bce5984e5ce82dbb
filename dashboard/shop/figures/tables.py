"""The shop pages' tables and lists."""

from collections.abc import Mapping, Sequence

import pandas as pd
from markupsafe import Markup

from analytics.arrays import Floats, Ints
from analytics.shop.editions import LOCK
from analytics.shop.rules import Clue, Code
from analytics.shop.trees import Evaluation
from dashboard.pictures import parts
from dashboard.pictures.drawing import flow
from dashboard.pictures.parts import Cell, Part
from dashboard.shop.answers import sentences, strategy_words
from dashboard.shop.figures import pegs
from dashboard.shop.state.kit import Kit
from dashboard.ui import html, words
from dashboard.ui.html import button, tag

MOST_CODES_LISTED = 12  # More than this are no help to read through.
LIST_WIDTH = 420  # Of those codes, in a saved picture.
CLUE_HEADINGS = ("", "Guess", "Clue")
STUDY_ROWS = {
    "their_mean": "The study’s average",
    "mean": "Our average",
    "their_variance": "The study’s variance",
    "variance": "Our variance",
}


def clues_played(kit: Kit, clues: Sequence[Clue], most: int = 0) -> Part:
    """All of them, or the latest `most`."""
    return parts.table(CLUE_HEADINGS, _clue_rows(kit, clues)[-most:])


def clues_with_codes_left(kit: Kit, clues: Sequence[Clue], left: Sequence[int]) -> Part:
    rows = zip(_clue_rows(kit, clues), left, strict=True)
    return parts.table(_headings(kit), [(*cells, f"{codes:,}") for cells, codes in rows])


def clues_to_edit(
    kit: Kit, clues: Sequence[Clue], left: Sequence[int], editing: int | None
) -> Markup:
    """Each clue has the codes `left` after it, and a key whose pick is its number."""
    rows = (
        (
            *cells,
            f"{left[number - 1]:,}",
            button(number, f"Edit {turn_name(kit).lower()} {number}", "Edit"),
        )
        for number, cells in enumerate(_clue_rows(kit, clues), start=1)
    )
    marked = (number == editing for number in range(1, len(clues) + 1))
    return html.table((*_headings(kit), ""), rows, marked)


def _headings(kit: Kit) -> tuple[str, ...]:
    return "", "Code" if kit.edition is LOCK else "Guess", "Clue", left_heading(kit)


def _clue_rows(kit: Kit, clues: Sequence[Clue]) -> list[Sequence[Cell]]:
    return [
        (str(number), pegs.code(kit, guess), pegs.clue(kit, reply))
        for number, (guess, reply) in enumerate(clues, start=1)
    ]


def turn_name(kit: Kit) -> str:
    """What goes before its number."""
    return "Clue" if kit.edition is LOCK else "Guess"


def left_heading(kit: Kit) -> str:
    return f"{kit.edition.code.capitalize()}s left"


def are_worth_listing(candidates: Ints) -> bool:
    """A single one is not, since it is the advice."""
    return 1 < len(candidates) <= MOST_CODES_LISTED


def fitting(kit: Kit, candidates: Ints) -> Part:
    """Every code that fits, with its chance."""
    count = len(candidates)
    return parts.section(
        f"The {sentences.codes(kit.edition, count)} that fit",
        codes(kit, candidates.tolist()),
        f"Each is as likely as any other: {words.chance(1 / count)}.",
    )


def codes(kit: Kit, numbers: Sequence[Code]) -> Part:
    listed = [pegs.code(kit, number) for number in numbers]
    markup = tag("div", *listed, class_="codes")
    return Part(markup, lambda: flow((code.draw() for code in listed), LIST_WIDTH, gap=28))


def chances(kit: Kit, shares: Floats) -> Markup:
    """From [place, colour]. Whichever are more go down the side, so that a phone has room."""
    colours = [pegs.peg(kit, colour) for colour in range(kit.game.colours)]
    if kit.game.features > kit.game.colours:
        return _percentages(kit.short_places, colours, shares)
    return _percentages(colours, kit.short_places, shares.T)


def _percentages(down: Sequence[Cell], across: Sequence[Cell], shares: Floats) -> Markup:
    rows = ((label, *map(words.percent, row)) for label, row in zip(down, shares, strict=True))
    return html.table(("", *across), rows)


def ranking(results: Mapping[str, Evaluation], best: str) -> Markup:
    ranked = sorted(results.items(), key=lambda pair: pair[1].mean)
    rows = (
        (
            strategy_words.label(name),
            _average(result.mean, results[best].mean),
            result.worst,
            f"{result.total_guesses:,}",
            f"{result.variance:.2f}",
        )
        for name, result in ranked
    )
    headings = ("Strategy", "Average", "At most", "Total", "Variance")
    return html.table(headings, rows, (name == best for name, _ in ranked))


def first_guesses(kit: Kit, totals: Mapping[Code, int]) -> Markup:
    means = {first: total / kit.game.codes for first, total in totals.items()}
    least = min(means.values(), default=0)
    rows = ((pegs.code(kit, first), _average(mean, least)) for first, mean in means.items())
    return html.table(("First guess", "Guesses on average"), rows)


def _average(mean: float, least: float) -> Markup:
    """With how far it is behind the best, if it is."""
    behind = [" ", html.note(f"+{strategy_words.gap(mean - least)}")] if mean > least else []
    return html.joined([f"{mean:.3f}", *behind])


def study(figures: pd.DataFrame) -> Markup:
    """From one game's rows of `stored.study`. What the study did not publish is left out."""
    rows = (
        (label, *(f"{figure:.2f}" for figure in figures[column]))
        for column, label in STUDY_ROWS.items()
        if figures[column].notna().all()
    )
    return html.table(("Guesses needed", *map(strategy_words.label, figures["strategy"])), rows)


def numbering(kit: Kit) -> Markup:
    game = kit.game
    examples = (0, 1, game.colours, game.codes // 3 + 1, game.codes - 1)
    rows = (
        (pegs.code(kit, code), "".join(map(str, game.digits(code))), f"{code:,}")
        for code in examples
    )
    return html.table((kit.edition.code.capitalize(), f"In base {game.colours}", "Row"), rows)
