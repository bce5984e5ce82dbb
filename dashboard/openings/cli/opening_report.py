"""An analysis of Homeworlds games, as text for the terminal."""

from collections.abc import Iterator
from typing import Any

import pandas as pd

from analytics.openings.advice import Analysis
from analytics.openings.homeworld import OPENINGS, colours_in_words, piece_in_words
from dashboard import terminal
from dashboard.openings.answers import columns, headlines
from dashboard.openings.answers.columns import estimate_in_a_line, record_in_a_line
from dashboard.ui import words
from dashboard.ui.answer import without_stress

COLOURS_PRINTED = 8


def lines(found: Analysis) -> Iterator[str]:
    """The advice with its cautions, and then the tables for the seat that was asked about."""
    recommendation = found.recommendation
    said = [headlines.headline(recommendation), *headlines.cautions(recommendation)]
    if pieces := recommendation.pieces:
        one, two, ship = map(piece_in_words, pieces.split())
        said.append(f"{pieces} is a {one} star, a {two} star and a {ship} ship.")
        said.append(headlines.grounds(recommendation))
    yield from (without_stress(sentence) for sentence in said)
    if recommendation.replies:
        yield _whole_replies(recommendation.replies.table)
    elif recommendation.their_sizes is None:
        yield _openings(found)
    elif recommendation.pick:
        yield _replies(
            found.cells[found.cells["first"] == recommendation.their_sizes],
            recommendation.pick.chances,
        )
    if found.colours is not None:
        yield _colours(found.colours.head(COLOURS_PRINTED))
    between = " The estimates are between equal players." if found.model == "skill" else ""
    yield f"\nFrom {words.counted(found.games, 'game')} in all.{between}"


def _openings(found: Analysis) -> str:
    advice = found.advice

    def row(name: str) -> tuple[str, ...]:
        cells = found.cells[found.cells["first"] == name]
        chance = words.belief(advice.p_best[name])
        if name not in advice.worth:
            return name, "no data", "", "", chance
        untried = (cells["games"] == 0).sum()
        worth = columns.untried_replies(untried) if untried else words.percent(advice.worth[name])
        won = record_in_a_line(cells["wins"].sum(), cells["games"].sum())
        return name, won, worth, advice.replies[name], chance

    headings = (
        "Opening",
        columns.OBSERVED,
        columns.AGAINST_BEST_REPLY,
        "Advised reply",
        columns.CHANCE_OF_BEST,
    )
    return terminal.table(headings, map(row, OPENINGS))


def _replies(cells: pd.DataFrame, chances: dict[str, float]) -> str:
    rows = (
        (
            cell.second,
            record_in_a_line(cell.games - cell.wins, cell.games),
            estimate_in_a_line(1 - cell.mean, 1 - cell.upper, 1 - cell.lower) if cell.games else "",
            words.belief(chances[cell.second]),
        )
        for cell in cells.itertuples()
    )
    return terminal.table(
        ("Reply", columns.OBSERVED, columns.ESTIMATED, columns.CHANCE_OF_BEST), rows
    )


def _whole_replies(table: pd.DataFrame) -> str:
    def row(reply: Any) -> tuple[str, ...]:
        return (
            reply.homeworld,
            estimate_in_a_line(reply.mean, reply.lower, reply.upper)
            if reply.size_games
            else "no data",
            record_in_a_line(reply.wins, reply.games) if reply.games else "never met",
            f"{reply.sizes}, {words.counted(reply.size_games, 'game')}",
            words.belief(reply.p_best),
        )

    headings = (
        "Reply",
        columns.ESTIMATED,
        columns.AGAINST_THESE_PIECES,
        "Sizes",
        columns.CHANCE_OF_BEST_SIZES,
    )
    return terminal.table(headings, map(row, table.itertuples()))


def _colours(ranking: pd.DataFrame) -> str:
    rows = (
        (
            colours_in_words(row.colours),
            record_in_a_line(row.score * row.seats, row.seats),
            estimate_in_a_line(row.mean, row.lower, row.upper) if len(ranking) > 1 else "no data",
        )
        for row in ranking.itertuples()
    )
    return terminal.table(
        ("Colours, surest first", columns.OBSERVED, columns.AGAINST_USUAL_COLOURS), rows
    )
