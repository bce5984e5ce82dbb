"""Charts of what the prior does."""

from functools import partial

import pandas as pd

from analytics.openings import comparing
from analytics.openings.homeworld import OPENINGS
from dashboard.openings.answers.study import Study
from dashboard.openings.figures import captions
from dashboard.openings.state.choices import Choices
from dashboard.pictures import key
from dashboard.pictures.figure import Figure, headed
from dashboard.server.cache import cached
from dashboard.ui import charts, palette, words
from dashboard.ui.charts import PERCENT_AXIS, Chart, Spec, category, layer, mark, number

HEIGHT = 300
LOG = {"type": "log"}
PULL_HEADINGS = {
    "pair": "Pair",
    "games": "Games",
    "raw": "Observed win rate",
    "mean": "Estimated win rate",
    "centre": "Centre of the prior",
}
GROWING_HEADINGS = {
    "strength": "Games that the prior counts for",
    "opening": "Opening",
    "p_best": "Chance of being best",
}

_as_the_prior_grows = cached(comparing.as_the_prior_grows)


def pull(state: Choices) -> Figure:
    """A line from each pair's observed rate to its estimate, against its number of games."""
    study = Study.of(state)
    centre, _ = captions.prior_in_force(study)
    played = study.cells[study.cells["games"] > 0].reset_index(drop=True)
    pairs = played[["games", "mean"]].assign(
        raw=played["wins"] / played["games"], pair=played["first"] + " against " + played["second"]
    )
    tables = {"pairs": pairs, "centre": pd.DataFrame({"raw": [centre]})}
    return Figure(
        "How far the prior pulls each pair of openings",
        Chart(_pull_layout(), tables, "Each pair's observed rate and its estimate"),
        f"{captions.WHAT_AN_OPENING_IS} {captions.model(study)}",
        captions.source(state, study.games),
        [
            key.dot(palette.ORANGE, "Observed", is_hollow=True),
            key.dot(palette.BLUE, "Estimated"),
            key.line(palette.GREY, "The prior’s centre", "4 3"),
        ],
        note="Rings are observed rates, and dots are estimates.",
        numbers=partial(headed, pairs.assign(centre=centre), PULL_HEADINGS),
    )


def _pull_layout() -> Spec:
    x = number("games", title="Games in the pair", scale=LOG, axis={"tickCount": 3})
    y = number("raw", title="First player’s win rate", scale={"domain": [0, 1]}, axis=PERCENT_AXIS)
    tips = [
        category("pair", title="Pair"),
        number("games", title="Games", format=",d"),
        number("raw", title="Observed", format=".0%"),
        number("mean", title="Estimate", format=".0%"),
    ]
    pair = partial(layer, "pairs", x=x, tooltip=tips)
    layers = [
        layer("centre", mark("rule", color=palette.GREY, strokeDash=[4, 3]), y=y),
        pair(mark("rule", color=palette.GREY), y=number("raw"), y2={"field": "mean"}),
        pair(mark("point", color=palette.ORANGE), y=number("raw")),
        pair(mark("circle", color=palette.BLUE, size=45, opacity=1), y=number("mean")),
    ]
    return charts.layout(layers, HEIGHT)


def growing(state: Choices) -> Figure:
    """Each opening's chance of being best as the prior grows, with today's strength marked."""
    study = Study.of(state)
    chances = _as_the_prior_grows(study.belief.counts, state.mean / 100, study.belief.evidence)
    tables = {"lines": chances, "now": pd.DataFrame({"strength": [state.strength]})}
    between = " between equal players," if study.model == "skill" else ""
    model = f"Each pair is judged by itself,{between} with a prior centred on {state.mean}%."
    chosen = f"The chosen strength: {words.counted(state.strength, 'game')}"
    return Figure(
        "The best opening, as the prior grows stronger",
        Chart(_growing_layout(), tables, "Each opening's chance of being best, as the prior grows"),
        f"{captions.WHAT_AN_OPENING_IS} {model}",
        captions.source(state, study.games),
        [key.line(palette.GREY, chosen)],
        note=model,
        numbers=partial(headed, chances, GROWING_HEADINGS),
    )


def _growing_layout() -> Spec:
    title = "How many games the prior counts for"
    x = number("strength", title=title, scale=LOG, axis={"values": [1, 10, 100, 1000]})
    y = number("p_best", title="Chance of being best", axis=PERCENT_AXIS)
    tips = [
        category("opening", title="Opening"),
        number("strength", title="Games", format=",d"),
        number("p_best", title="Chance of being best", format=".0%"),
    ]
    layers = [
        charts.lines("lines", "opening", OPENINGS, x=x, y=y, tooltip=tips),
        layer("now", mark("rule", color=palette.GREY), x=x),
    ]
    return charts.layout(layers, HEIGHT)
