"""The tables of openings and of replies. Each row has a key, whose pick is its star sizes."""

from typing import Any

import pandas as pd
from markupsafe import Markup

from analytics.openings import comparing
from analytics.openings.homeworld import OPENINGS
from analytics.openings.picks import FEW
from dashboard.openings.answers import columns
from dashboard.openings.answers.study import Study
from dashboard.openings.figures import drawing
from dashboard.pictures import parts
from dashboard.pictures.parts import Part
from dashboard.ui import html, words

NO_DATA = html.note("no data")


def record(wins: float, games: int) -> Part:
    """An observed rate with the games behind it. Few games look few."""
    if not games:
        return parts.worded(NO_DATA, "no data")
    rate, behind = columns.record(wins, games)
    look = "record few" if games < FEW else "record"
    markup = html.tag("div", rate, " ", html.note(behind), class_=look)
    return parts.worded(markup, f"{rate} {behind}")


def openings(study: Study) -> Markup:
    """Rates are the first player's."""
    advice, played = study.advice, study.games.counts.played

    def row(name: str, seen: comparing.Estimate | None) -> tuple[object, ...]:
        key, chance = _key(name, f"Replies to {name}"), _chance(advice.p_best[name])
        if seen is None:
            return key, NO_DATA, "", "", chance
        untried = int((~played[OPENINGS.index(name)]).sum())
        worth = (
            html.note(columns.untried_replies(untried))
            if untried
            else words.percent(advice.worth[name])
        )
        estimate = html.estimate(seen.mean, seen.lower, seen.upper)
        return key, record(seen.wins, seen.games), estimate, worth, chance

    rows = (row(*each) for each in comparing.by_opening(study.belief, study.level).items())
    headings = (
        "Opening",
        columns.OBSERVED,
        columns.ESTIMATED,
        columns.AGAINST_BEST_REPLY,
        columns.CHANCE_OF_BEST,
    )
    return html.table(headings, rows, (name == study.pair[0] for name in OPENINGS))


def replies(study: Study) -> Markup:
    """Rates are the second player's."""
    first, second = study.pair
    chances = study.belief.p_best_reply[OPENINGS.index(first)]

    def row(reply: str, chance: float) -> tuple[object, ...]:
        cell, key = study.cell(first, reply), _key(reply, f"{first} against {reply}")
        if not cell["games"]:
            return key, NO_DATA, "", _chance(chance)
        estimate = html.estimate(1 - cell["mean"], 1 - cell["upper"], 1 - cell["lower"])
        return key, record(cell["games"] - cell["wins"], cell["games"]), estimate, _chance(chance)

    headings = ("Reply", columns.OBSERVED, columns.ESTIMATED, columns.CHANCE_OF_BEST)
    return html.table(headings, map(row, OPENINGS, chances), (name == second for name in OPENINGS))


def whole_replies(study: Study, table: pd.DataFrame) -> Markup:
    """The rows of `Replies.table`."""
    first, second = study.pair

    def row(reply: Any) -> tuple[object, ...]:
        label = f"{reply.homeworld}: {first} against {reply.sizes}"
        sizes = html.note(words.counted(reply.size_games, f"{reply.sizes} game"))
        return (
            html.button(reply.sizes, label, drawing.homeworld(reply.homeworld)),
            html.estimate(reply.mean, reply.lower, reply.upper) if reply.size_games else NO_DATA,
            record(reply.wins, reply.games) if reply.games else html.note("never met"),
            html.tag("div", _chance(reply.p_best), sizes, class_="record"),
        )

    headings = (
        "Reply",
        columns.ESTIMATED,
        columns.AGAINST_THESE_PIECES,
        columns.CHANCE_OF_BEST_SIZES,
    )
    return html.table(headings, map(row, table.itertuples()), table["sizes"] == second)


def _key(name: str, label: str) -> Markup:
    return html.button(name, label, drawing.opening(name))


def _chance(chance: float) -> Markup:
    return html.bar(chance, words.belief(chance))
