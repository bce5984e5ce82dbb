"""The ranking of players. On a page, each name is a key, whose pick is its row in the ranking."""

from functools import partial
from typing import NamedTuple

import numpy as np
import pandas as pd

from analytics import InputError
from analytics.openings.ranking import LEVEL, Ranking
from dashboard.openings.answers import columns
from dashboard.openings.answers.report import Report, has_players
from dashboard.openings.figures import captions, tables
from dashboard.openings.state.players import Players
from dashboard.pictures import key, parts
from dashboard.pictures.drawing import Drawing, grid
from dashboard.pictures.figure import Figure, headed
from dashboard.pictures.parts import Part
from dashboard.ui import palette, words

MOST_RANKED = 15
MOST_RANKED_WHILE_SCOUTING = 5  # So that on a phone the player's report comes into view.
FEW_LEADERS = 7
HEADINGS = ("Place", "Player", columns.OBSERVED, "Estimated: beats an average player")


class Row(NamedTuple):
    """`track` has the strength and its range, as shares of the way along a track in log odds.

    On a track of chances, the leaders' intervals would shrink to nothing beside 100%.
    """

    pick: int
    name: str
    place: str
    record: Part
    chance: str
    interval: str
    track: tuple[float, float, float]

    @property
    def button(self) -> Part:
        return parts.button(self.pick, f"Scout {self.name}", self.name, class_="player")


def rows(ranking: Ranking, chosen: str | None, top: int) -> list[Row]:
    """The top of the standings, and the chosen player wherever they stand."""
    standings = ranking.standings
    picks = list(range(min(top, len(standings))))
    if chosen in standings.index[top:]:
        picks.append(standings.index.get_loc(chosen))
    log_odds = np.column_stack([ranking.players[end] for end in ("strength", "lower", "upper")])
    reach = abs(log_odds[:, 1:]).max()
    return [
        Row(
            pick,
            row.Index,
            f"{row.place:,}",
            tables.record(row.wins, row.games),
            words.belief(row.middle),
            words.span(row.lower, row.upper),
            tuple(0.5 + log_odds[pick] / (2 * reach)),
        )
        for pick, row in zip(picks, standings.take(picks).itertuples(), strict=True)
    ]


def table(shown: list[Row], chosen: str | None) -> Part:
    cells = [
        (row.place, row.button, row.record, parts.tracked(row.chance, row.interval, *row.track))
        for row in shown
    ]
    return parts.table(HEADINGS, cells, (row.name == chosen for row in shown))


def standings(state: Players) -> Figure:
    report = _report(state)
    return _figure(report, table(rows(report.ranking, report.chosen, MOST_RANKED), report.chosen))


def leaders(state: Players) -> Figure:
    report = _report(state)
    cells = (
        (parts.drawn(row.place), row.button.draw(), parts.track(*row.track))
        for row in rows(report.ranking, report.chosen, FEW_LEADERS)
    )
    return _figure(report, grid(cells, across=12, down=14))


def _report(state: Players) -> Report:
    if not has_players(state):
        raise InputError("These games name no players, so there is nobody to rank.")
    return Report.of(state)


def _figure(report: Report, body: Part | Drawing) -> Figure:
    ranking = report.ranking
    of_club = f" in {report.state.thing_name}" if report.state.own.name else ""
    return Figure(
        f"A ranking of {len(ranking.players):,} Homeworlds players{of_club}",
        body,
        "Strength is estimated from whom each player beat and lost to, and who went first. Where "
        "two bars overlap much, those places could be the other way round. The scale is log odds.",
        captions.source(report.state, ranking.games),
        [
            key.patch(palette.BLUE, "Strength"),
            key.patch(parts.BAND, f"Its {LEVEL:.0%} range"),
            key.line(palette.INK, "An average player"),
        ],
        numbers=partial(_numbers, ranking),
    )


def _numbers(ranking: Ranking) -> pd.DataFrame:
    """Every player, and not only those for whom the figure has room."""
    headings = {
        "place": "Place",
        "name": "Player",
        "games": "Games",
        "wins": "Wins",
        "middle": "Estimated chance of beating an average player",
        "lower": f"Low end of the {LEVEL:.0%} range",
        "upper": f"High end of the {LEVEL:.0%} range",
    }
    return headed(ranking.standings.reset_index(), headings)
