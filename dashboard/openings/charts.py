"""Charts of the cells, of one belief, and of what the prior does."""

from collections.abc import Mapping

import altair as alt
import pandas as pd

from analytics.arrays import Floats
from analytics.openings.homeworld import OPENINGS, UNIVERSES
from dashboard import words
from dashboard.ui import palette
from dashboard.ui.charts import PICK, Chart, layout, of, series

RATE = "First player’s win rate"


def _tip(field: str, title: str, number: str = "") -> alt.Tooltip:
    return (
        alt.Tooltip(f"{field}:Q", title=title, format=number)
        if number
        else alt.Tooltip(f"{field}:N", title=title)
    )


def heatmap(cells: pd.DataFrame, measure: str, chosen: tuple[str, str]) -> Chart:
    """First player across and second up, with a dot for the size of the universe."""
    is_rate = measure == "mean"
    rows = cells[["first", "second", "games", "universe"]].assign(
        shade=cells[measure].fillna(0.5),
        label=cells[measure].map(words.percent if is_rate else words.belief),
        chosen=(cells["first"] == chosen[0]) & (cells["second"] == chosen[1]),
    )
    return Chart(_heatmap(is_rate), {"cells": rows})


@layout
def _heatmap(is_rate: bool) -> alt.LayerChart:
    x = alt.X(
        "first:N",
        title="First player",
        scale=alt.Scale(domain=OPENINGS),
        axis=alt.Axis(labelAngle=0),
    )
    y = alt.Y("second:N", title="Second player", scale=alt.Scale(domain=OPENINGS[::-1]))
    tips = [
        _tip("first", "First player"),
        _tip("second", "Second player"),
        _tip("label", "Win rate" if is_rate else "Chance of being favoured"),
        _tip("games", "Games", ",d"),
        _tip("universe", "Universe"),
    ]
    ends = [0.25, 0.5, 0.75] if is_rate else [0, 0.5, 1]
    shades = alt.Scale(domain=ends, range=palette.DIVERGING, interpolate="rgb", clamp=True)
    sizes = alt.Size(
        "universe:O",
        sort=UNIVERSES,
        scale=alt.Scale(domain=UNIVERSES, range=[9, 36, 100]),
        legend=alt.Legend(title="Universe", titleOrient="left"),
    )
    cell, outline = (
        of("cells").encode(x, y),
        alt.condition("datum.chosen", alt.value(3), alt.value(0)),
    )
    layers = [
        cell.mark_rect().encode(alt.Color("shade:Q", scale=shades, legend=None)),
        cell.mark_text(dy=-7, color=palette.INK, fontWeight=600).encode(text="label:N"),
        cell.mark_circle(yOffset=11, color=palette.SLATE, opacity=1).encode(sizes),
        cell.mark_rect(fill="transparent", stroke=palette.INK, cursor="pointer")
        .encode(strokeWidth=outline, tooltip=tips)
        .add_params(alt.selection_point(PICK, fields=["first", "second"])),
    ]
    return alt.LayerChart(layer=layers, height=380)


def belief_chart(
    rates: Floats, curves: Mapping[str, Floats], interval: tuple[float, float]
) -> Chart:
    """Densities over the win rate; the first is shaded within `interval`."""
    parts = [
        pd.DataFrame({"belief": name, "rate": rates, "density": curves[name]}) for name in curves
    ]
    inside = parts[0][parts[0]["rate"].between(*interval)].reset_index(drop=True)
    return Chart(
        _belief(tuple(curves)), {"curves": pd.concat(parts, ignore_index=True), "inside": inside}
    )


@layout
def _belief(names: tuple[str, ...]) -> alt.LayerChart:
    axis = alt.Axis(format="%", values=[0, 0.25, 0.5, 0.75, 1])
    x = alt.X("rate:Q", title=RATE, scale=alt.Scale(domain=[0, 1]), axis=axis)
    y = alt.Y("density:Q", title="How plausible", axis=alt.Axis(labels=False, grid=False))
    tips = [_tip("belief", "Belief"), _tip("rate", "Win rate", ".0%")]
    layers = [
        of("inside").mark_area(color=palette.BLUE, opacity=0.25).encode(x, y),
        of("curves")
        .mark_line(strokeWidth=2.5)
        .encode(x, y, *series("belief", names), tooltip=tips),
    ]
    return alt.LayerChart(layer=layers, height=220)


def strength_chart(rows: pd.DataFrame, now: float) -> Chart:
    """Each opening's chance of being best as the prior grows, with today's strength marked."""
    return Chart(_strength(), {"lines": rows, "now": pd.DataFrame({"strength": [now]})})


@layout
def _strength() -> alt.LayerChart:
    title, axis = "The prior’s strength, in games", alt.Axis(values=[1, 10, 100, 1000])
    x = alt.X("strength:Q", title=title, scale=alt.Scale(type="log"), axis=axis)
    y = alt.Y("p_best:Q", title="Chance of being best", axis=alt.Axis(format="%", tickCount=5))
    tips = [
        _tip("opening", "Opening"),
        _tip("strength", "Strength", ",d"),
        _tip("p_best", "Chance of being best", ".0%"),
    ]
    layers = [
        of("lines")
        .mark_line(strokeWidth=2.5)
        .encode(x, y, *series("opening", OPENINGS), tooltip=tips),
        of("now").mark_rule(color=palette.GREY).encode(x),
    ]
    return alt.LayerChart(layer=layers, height=300)


def pull_chart(cells: pd.DataFrame, centre: float) -> Chart:
    """A line from each pair's raw rate to its estimate, against its number of games."""
    rows = cells[cells["games"] > 0].reset_index(drop=True)
    pairs = rows[["games", "mean"]].assign(
        raw=rows["wins"] / rows["games"], pair=rows["first"] + " against " + rows["second"]
    )
    return Chart(_pull(), {"pairs": pairs, "centre": pd.DataFrame({"raw": [centre]})})


@layout
def _pull() -> alt.LayerChart:
    x = alt.X(
        "games:Q",
        title="Games in the pair",
        scale=alt.Scale(type="log"),
        axis=alt.Axis(tickCount=3),
    )
    y = alt.Y(
        "raw:Q", title=RATE, scale=alt.Scale(domain=[0, 1]), axis=alt.Axis(format="%", tickCount=5)
    )
    tips = [
        _tip("pair", "Pair"),
        _tip("games", "Games", ",d"),
        _tip("raw", "Raw rate", ".0%"),
        _tip("mean", "Estimate", ".0%"),
    ]
    pair = of("pairs").encode(x, tooltip=tips)
    layers = [
        of("centre").mark_rule(color=palette.GREY, strokeDash=[4, 3]).encode(y),
        pair.mark_rule(color=palette.GREY).encode(y="raw:Q", y2="mean:Q"),
        pair.mark_point(color=palette.ORANGE).encode(y="raw:Q"),
        pair.mark_circle(color=palette.BLUE, size=45, opacity=1).encode(y="mean:Q"),
    ]
    return alt.LayerChart(layer=layers, height=300)
