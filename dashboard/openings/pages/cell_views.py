"""The 36 cells: as heatmaps, as a table, one at a time, and as the prior moves them."""

from functools import partial
from itertools import product

import streamlit as st

from analytics.openings import comparing
from analytics.openings.homeworld import OPENINGS
from analytics.phrases import listed
from dashboard.openings.answers import columns, sentences
from dashboard.openings.answers.study import Study
from dashboard.openings.figures import captions, heatmap, posterior, prior, tables
from dashboard.openings.state.choices import Choices
from dashboard.pictures import on_page
from dashboard.server.cache import cached
from dashboard.state import actions, keys
from dashboard.state.actions import Keys
from dashboard.ui import html, page, picture, words

MAPS = {
    "interval": "Likely ranges",
    "p_favoured": "Who has the edge",
    "observed": "Observed rates",
    "mean": "Estimated rates",
}

_flips = cached(comparing.flips)


def one_cell(study: Study) -> None:
    heading = html.section(" against ".join(study.pair), sentences.rate(study))
    picture.mount(html.stack(heading, posterior.draw(study)), "belief")
    on_page.save({"Before and after": partial(posterior.one_pair, study.state)})


def heatmaps(study: Study) -> None:
    _two_maps(study, ("interval", "p_favoured"))


def rates(study: Study) -> None:
    _two_maps(study, ("observed", "mean"))


def _two_maps(study: Study, measures: tuple[str, str]) -> None:
    maps = (
        html.stack(
            html.section(heatmap.MEASURES[name].title),
            heatmap.draw(study.cells, name, study.pair, study.model),
        )
        for name in measures
    )
    remark = heatmap.remark(measures[-1], study.state.interval)
    in_brief = html.tag("span", html.stressed(sentences.rate_in_brief(study)), class_="in-brief")
    hint = html.tag("p", f"{remark} Tap a pair to pick it. ", in_brief, class_="said")
    picked = {
        heatmap.pick(name, first, second): partial(Choices.with_pair, first=first, second=second)
        for name, first, second in product(measures, OPENINGS, OPENINGS)
    }
    drawn = html.stack(html.tag("div", *maps, class_="heatmaps"), hint)
    keys.picture("heatmaps", drawn, Keys(picked, rests_on=actions.nothing))
    on_page.save({MAPS[name]: partial(heatmap.win_rates, study.state, name) for name in measures})


def table(study: Study) -> None:
    cells = study.cells
    clear = (cells["lower"] > 0.5) | (cells["upper"] < 0.5)
    subjects = {0: "No row has", 1: "The row in bold has"}
    subject = subjects.get(clear.sum(), f"The {clear.sum()} rows in bold have")
    page.say(f"{subject} a range that is all above or all below 50%.")
    rows = (
        (
            f"{row.first}–{row.second}",
            row.universe,
            tables.record(row.wins, row.games),
            html.estimate(row.mean, row.lower, row.upper) if row.games else "",
            words.belief(row.p_favoured) if row.games else "",
        )
        for row in cells.itertuples()
    )
    headings = (
        "Pair",
        "Universe",
        columns.OBSERVED_FOR_FIRST,
        columns.ESTIMATED,
        "Chance first has the edge",
    )
    page.show(html.table(headings, rows, clear))
    page.download("Download this table", lambda: cells.to_csv(index=False), "openings.csv")


def priors(study: Study) -> None:
    left, right = st.columns(2, gap="large")
    with left:
        _pull(study)
    with right:
        _growing(study)


def _pull(study: Study) -> None:
    in_force = sentences.prior_in_words(*captions.prior_in_force(study))
    whose = (
        "The prior that is learnt from all the pairs" if study.model == "pooled" else "Your prior"
    )
    played = study.cells[study.cells["games"] > 0]
    observed = played["wins"] / played["games"]
    most = played.loc[(observed - played["mean"]).abs().idxmax()]
    said = [
        f"{whose} is **{in_force}**, added to every pair. So pairs with few games move most.",
        f"{most['first']} against {most['second']}, with {words.counted(most['games'], 'game')}, "
        f"goes from an observed {words.percent(observed[most.name])} to an estimated "
        f"{words.percent(most['mean'])}.",
    ]
    if study.model == "skill":
        said.append("Allowing for the players’ skill moves them too.")
    page.section("How far the prior pulls each pair", " ".join(said))
    on_page.show("The pull of the prior", partial(prior.pull, study.state))


def _growing(study: Study) -> None:
    belief = study.belief
    flips = partial(_flips, belief.counts, study.state.mean / 100, evidence=belief.evidence)
    first, _ = study.pair
    said = [f"The advised opening {_course(flips())}."]
    if first in study.advice.replies:
        said.append(f"The advised reply to {first} {_course(flips(first))}.")
    page.section("As the prior grows stronger", " ".join(said))
    on_page.show("As the prior grows", partial(prior.growing, study.state))


def _course(flips: list[tuple[int, str]]) -> str:
    (_, start), *changes = flips
    if not changes:
        return f"stays **{start}** even if the prior counts as {comparing.STRENGTHS[-1]:,} games"
    return f"is **{start}**, then changes to " + listed(
        f"**{name}** at {words.counted(at, 'game')}" for at, name in changes
    )
