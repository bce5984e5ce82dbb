"""Each opening's raw win rate beside its rate between equal players."""

import numpy as np

from analytics.errors import InputError
from analytics.openings import comparing
from analytics.openings.homeworld import OPENINGS
from analytics.openings.skill import can_weigh, has_ratings
from dashboard.openings.answers.study import Study
from dashboard.openings.figures import drawing
from dashboard.openings.state import sources
from dashboard.ui import html, page, words


def show(study: Study) -> None:
    if not can_weigh(study.games):
        raise InputError(
            "These games name no players, so skill cannot be weighed. Try the simulated league, or "
            "your own games."
        )
    raw, fair = (
        comparing.by_opening(study.under(m), study.level) for m in ("independent", "skill")
    )
    pairs = {name: (a, b) for name in OPENINGS if (a := raw[name]) and (b := fair[name])}
    flattered = max(pairs, key=lambda name: pairs[name][0].mean - pairs[name][1].mean)
    how = "their ratings" if has_ratings(study.games.rows) else "a strength fitted to each"
    heading = html.section(
        "The opening, or the player?",
        f"**{flattered}** owes the most to those who play it: it wins "
        f"{words.percent(pairs[flattered][0].mean)} of its games as the opener, and "
        f"{words.percent(pairs[flattered][1].mean)} between equal players, judged by {how}.",
    )
    is_league, games = study.source.key == sources.LEAGUE, study.games.counts.games
    rows = (
        (
            drawing.opening(name),
            html.estimate(*a[2:]),
            html.estimate(*b[2:]),
            *(
                [words.percent(np.average(sources.league().truth[i], weights=games[i]))]
                if is_league
                else []
            ),
        )
        for name, (a, b) in pairs.items()
        for i in [OPENINGS.index(name)]
    )
    headings = ("Opening", "As played", "Between equal players", "Truth")[: 3 + is_league]
    parts = [heading, html.table(headings, rows, (name == flattered for name in pairs))]
    if is_league:
        parts.append(
            html.note(
                "This league is simulated, so we know the truth. Its strong players share a "
                "favourite opening."
            )
        )
    page.show(html.stack(*parts))
