"""/openings: which homeworld should I pick?"""

import numpy as np
import pandas as pd
import streamlit as st

from analytics.openings import stored
from analytics.openings.advice import Advice, advise, cell_table
from analytics.openings.counts import tally
from analytics.openings.homeworld import OPENINGS, in_words
from analytics.openings.posterior import Independent, Prior
from dashboard import links, words
from dashboard.openings import drawing
from dashboard.openings.charts import belief_chart, heatmap
from dashboard.storage import store
from dashboard.ui import charts, controls, html, page
from dashboard.ui.picture import picture

MEAN = links.whole("mean", 50, 5, 95)
STRENGTH = links.whole("strength", 2, 1, 200)
INTERVAL = links.whole("interval", 90, 50, 99)
FIRST = links.choice("first", "LL", OPENINGS)
SECOND = links.choice("second", "SL", OPENINGS)


def show() -> None:
    links.follow(MEAN, STRENGTH, INTERVAL, FIRST, SECOND)
    page.question("Which homeworld should I pick?")
    prior, level = Prior.around(MEAN.get() / 100, STRENGTH.get()), INTERVAL.get() / 100
    belief = Independent(tally(stored.built_in(store())), prior)
    is_stored = (prior, level) == (Prior(), stored.LEVEL)
    cells = stored.posteriors(store()) if is_stored else cell_table(belief, level)
    advice = advise(belief)
    page.answer(
        f"Open with **{advice.first}**, {in_words(advice.first)}: there is a "
        f"**{words.belief(advice.p_best[advice.first])} chance** that it is the best opening.",
        f"From {cells['games'].sum():,} {stored.CREDIT}.",
    )
    left, right = st.columns([3, 2], gap="large")
    with left:
        _advice(advice)
    with right:
        st.slider("Prior: expected win rate", 5, 95, format="%d%%", **controls.linked(MEAN))
        st.slider("Prior: strength, in games", 1, 200, **controls.linked(STRENGTH))
        st.slider("Interval", 50, 99, format="%d%%", **controls.linked(INTERVAL))
    page.section(
        "Homeworlds in a minute",
        "Each player starts with two stars: small (S), medium (M) or large (L). Ships move only "
        "between stars of different sizes, so the two openings set how far apart the players are.",
    )
    routes = (drawing.route(*pair) for pair in (("SS", "ML"), ("SM", "SM"), ("SM", "ML")))
    picture(html.tag("div", *routes, class_="gallery"), "universes")
    _heatmaps(cells)
    _one_cell(belief, cells)
    _table(cells)


def _advice(advice: Advice) -> None:
    rows = (
        (
            drawing.opening(name),
            drawing.opening(advice.replies[name]) + f" ({words.belief(advice.p_reply[name])} sure)",
            words.percent(worth),
            html.bar(advice.p_best[name], words.belief(advice.p_best[name])),
        )
        for name, worth in advice.worth.items()
    )
    headings = ("Opening", "Best reply", "Wins against it", "Chance of being best")
    page.show(html.table(headings, rows, (name == advice.first for name in advice.worth)))


def _heatmaps(cells: pd.DataFrame) -> None:
    def picked(cell: dict[str, str]) -> None:
        FIRST.set(FIRST.read(cell["first"]))
        SECOND.set(SECOND.read(cell["second"]))

    titles = {"mean": "First player’s win rate", "p_favoured": "Chance that the first is favoured"}
    for (measure, title), column in zip(titles.items(), st.columns(2, gap="large"), strict=True):
        with column:
            page.section(title)
            chart = heatmap(cells, measure, (FIRST.get(), SECOND.get()))
            charts.show(chart, f"{title}, for each pair of openings", f"map-{measure}", picked)


def _one_cell(belief: Independent, cells: pd.DataFrame) -> None:
    pair = FIRST.get(), SECOND.get()
    cell = cells.set_index(["first", "second"]).loc[pair]
    page.section(
        f"{pair[0]} against {pair[1]}",
        f"In {cell['games']:,} games the first player’s rate is **{words.percent(cell['mean'])}**, "
        f"between {words.percent(cell['lower'])} and {words.percent(cell['upper'])}. "
        "Tap any cell above.",
    )
    rates = np.linspace(0.002, 0.998, 250)
    index = OPENINGS.index(pair[0]), OPENINGS.index(pair[1])
    curves = {"Posterior": belief.density(index, rates), "Prior": belief.prior.density(rates)}
    chart = belief_chart(rates, curves, (cell["lower"], cell["upper"]))
    charts.show(chart, f"The prior and the posterior for {pair[0]} against {pair[1]}", "belief")


def _table(cells: pd.DataFrame) -> None:
    clear = (cells["lower"] > 0.5) | (cells["upper"] < 0.5)
    page.section(
        "Every pair", f"The {clear.sum()} rows in bold have an interval that excludes 50%."
    )
    rows = (
        (
            f"{row.first}–{row.second}",
            f"{row.games:,}",
            words.percent(row.wins / row.games),
            f"{words.percent(row.mean)} ({words.percent(row.lower)}–{words.percent(row.upper)})",
            words.belief(row.p_favoured),
        )
        for row in cells.itertuples()
    )
    page.show(html.table(("Pair", "Games", "Won", "Estimate", "First is favoured"), rows, clear))
