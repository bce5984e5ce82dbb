"""The 36 cells: as heatmaps, as a table, one at a time, and as the prior moves them."""

import numpy as np
import streamlit as st

from analytics.errors import listed
from analytics.openings import comparing
from analytics.openings.homeworld import OPENINGS
from analytics.openings.pooling import Pooled
from dashboard import words
from dashboard.budget import remembered
from dashboard.openings.charts import belief_chart, heatmap, pull_chart, strength_chart
from dashboard.openings.study import FIRST, MEAN, SECOND, STRENGTH, Study
from dashboard.ui import charts, html, page

RATES = np.linspace(0.004, 0.996, 125)
_as_the_prior_grows = remembered(16)(comparing.as_the_prior_grows)


def one_cell(study: Study) -> None:
    first, second = study.pair
    cell, name = study.cell(first, second), f"{first} against {second}"
    curves = {"Prior": study.belief.prior_density(RATES)}
    if cell["games"]:
        index = OPENINGS.index(first), OPENINGS.index(second)
        curves = {"Posterior: after the games": study.belief.density(index, RATES)} | curves
    interval = cell["lower"], cell["upper"]
    page.section(name, _rate(study))
    charts.show(
        belief_chart(RATES, curves, interval), f"The prior and posterior for {name}", "belief"
    )


def _rate(study: Study) -> str:
    cell = study.cell(*study.pair)
    if not cell["games"]:
        return "There is no data, so only the prior is drawn."
    interval = words.span(cell["lower"], cell["upper"])
    return f"The first player wins **{words.percent(cell['mean'])}** ({interval})."


def heatmaps(study: Study) -> None:
    def picked(cell: dict[str, str]) -> None:
        FIRST.set(FIRST.read(cell["first"]))
        SECOND.set(SECOND.read(cell["second"]))

    titles = {"mean": "First player’s win rate", "p_favoured": "Chance that the first is favoured"}
    for (measure, title), column in zip(titles.items(), st.columns(2, gap="large"), strict=True):
        with column:
            page.section(title)
            chart = heatmap(study.cells, measure, study.pair)
            charts.show(chart, f"{title}, for each pair of openings", f"map-{measure}", picked)
    pair = " against ".join(study.pair)
    page.say(f"**{pair}.** {_rate(study)} Tap a cell to draw its prior and posterior, above.")


def table(study: Study) -> None:
    cells = study.cells
    clear = (cells["lower"] > 0.5) | (cells["upper"] < 0.5)
    page.say(f"The {clear.sum()} rows in bold have an interval that excludes 50%.")
    rows = (
        (
            f"{row.first}–{row.second}",
            row.universe,
            f"{row.games:,}",
            words.percent(row.wins / row.games) if row.games else "",
            html.estimate(row.mean, row.lower, row.upper) if row.games else "no data",
            words.belief(row.p_favoured) if row.games else "",
        )
        for row in cells.itertuples()
    )
    headings = ("Pair", "Universe", "Games", "First won", "Estimate", "First is favoured")
    page.show(html.table(headings, rows, clear))
    page.download("Download this table", lambda: cells.to_csv(index=False), "openings.csv")


def priors(study: Study) -> None:
    left, right = st.columns(2, gap="large")
    with left:
        _pull(study)
    with right:
        _growing(study)


def _pull(study: Study) -> None:
    belief, prior = study.belief, study.prior
    if isinstance(belief, Pooled):
        why = "The pooled model learns its prior from how alike the pairs are: it is"
        centre, strength = belief.centre, belief.strength
    else:
        why, strength = "Your prior is", prior.wins + prior.losses
        centre = prior.wins / strength
    played = study.cells[study.cells["games"] > 0]
    raw = played["wins"] / played["games"]
    most = played.loc[(raw - played["mean"]).abs().idxmax()]
    page.section(
        "How far each pair is pulled",
        f"{why} like **{words.amount(strength)} games at {words.percent(centre)}** added to every "
        f"pair, so thin pairs move most. {most['first']} against {most['second']}, with "
        f"{words.counted(most['games'], 'game')}, goes from {words.percent(raw[most.name])} to "
        f"{words.percent(most['mean'])}."
        + " Weighing skill moves them too."
        * (study.model == "skill"),
    )
    charts.show(pull_chart(study.cells, centre), "Each pair's raw rate and its estimate", "pull")
    page.show(html.note("Rings are raw rates, and dots are estimates."))


def _growing(study: Study) -> None:
    counts, mean, first = study.games.counts, MEAN.get() / 100, study.pair[0]
    said = [f"The advised opening {_course(comparing.flips(counts, mean))}."]
    if first in study.advice.replies:
        said.append(f"The reply to {first} {_course(comparing.flips(counts, mean, first))}.")
    page.section("As the prior grows stronger", " ".join(said))
    chart = strength_chart(_as_the_prior_grows(counts, mean), STRENGTH.get())
    charts.show(chart, "Each opening's chance of being best, as the prior grows", "strengths")
    page.show(html.note(f"Each pair alone, with a prior centred on {words.percent(mean)}."))


def _course(flips: list[tuple[int, str]]) -> str:
    (_, start), *changes = flips
    if not changes:
        return f"stays **{start}** up to a strength of {comparing.STRENGTHS[-1]:,} games"
    return f"is **{start}**, then flips to " + listed(
        f"**{name}** at {at:,} games" for at, name in changes
    )
