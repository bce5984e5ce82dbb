"""Each opening's record beside its estimated win rate between equal players."""

from typing import NamedTuple

import numpy as np

from analytics.errors import InputError
from analytics.openings import comparing
from analytics.openings.comparing import Estimate
from analytics.openings.homeworld import OPENINGS
from analytics.openings.picks import FEW
from dashboard.openings.answers import columns
from dashboard.openings.answers.study import Study
from dashboard.openings.figures import drawing, tables
from dashboard.openings.state import sources
from dashboard.ui import html, page, words

NOTABLE = 0.02  # A smaller gap between two win rates is not remarked on.
LEAGUE_NOTE = (
    "The true rates are known, as the league is simulated. Its strong players share a favourite."
)


class OpeningRates(NamedTuple):
    opening: str
    as_played: Estimate
    between_equals: Estimate

    @property
    def flattery(self) -> float:
        return self.as_played.mean - self.between_equals.mean


def show(study: Study) -> None:
    if "skill" not in study.state.models:
        raise InputError(
            f"These games name no players, so skill cannot be weighed. {sources.GET_MORE}"
        )
    plain, fair = (
        comparing.by_opening(study.state.belief(model), study.level)
        for model in ("independent", "skill")
    )
    rows = [
        OpeningRates(name, as_played, between_equals)
        for name in OPENINGS
        if (as_played := plain[name]) and (between_equals := fair[name])
    ]
    tested = [row for row in rows if row.as_played.games >= FEW]
    flattered = max(tested, key=lambda row: row.flattery, default=None)
    is_league = study.source.key == sources.LEAGUE
    headings = ["Opening", columns.OBSERVED, "Estimate between equal players"]
    table = html.table(
        [*headings, "True rate"] if is_league else headings,
        (_cells(study, row, with_truth=is_league) for row in rows),
        (row is flattered and row.flattery >= NOTABLE for row in rows),
    )
    heading = html.section("The opening, or the player?", _summary(flattered))
    page.show(html.stack(heading, table, *([html.note(LEAGUE_NOTE)] if is_league else [])))


def _summary(row: OpeningRates | None) -> str:
    if row is None:
        return f"There are **too few games to tell**: no opening has {FEW} games."
    if row.flattery < NOTABLE:
        return "No well-tried opening seems to owe much to its players."
    return (
        f"**{row.opening}** seems to owe the most to those who play it. It won "
        f"{words.record(row.as_played.wins, row.as_played.games)} as the opener, but is estimated "
        f"to win {words.percent(row.between_equals.mean)} between equal players."
    )


def _cells(study: Study, row: OpeningRates, *, with_truth: bool) -> list[object]:
    fair = row.between_equals
    cells: list[object] = [
        drawing.opening(row.opening),
        tables.record(row.as_played.wins, row.as_played.games),
        html.estimate(fair.mean, fair.lower, fair.upper),
    ]
    if with_truth:
        place = OPENINGS.index(row.opening)
        truth = np.average(sources.league().truth[place], weights=study.games.counts.games[place])
        cells.append(words.percent(truth))
    return cells
