"""Charts of the cells, and of one belief."""

from collections.abc import Mapping
from typing import Any

import altair as alt
import pandas as pd

from analytics.arrays import Floats
from analytics.openings.homeworld import OPENINGS, UNIVERSES
from dashboard import words
from dashboard.ui import palette
from dashboard.ui.charts import PICK, series


def heatmap(cells: pd.DataFrame, measure: str, chosen: tuple[str, str]) -> alt.LayerChart:
    """First player across and second up, with a dot for the size of the universe."""
    is_rate = measure == "mean"
    rows = cells[["first", "second", "games", "universe"]].assign(
        shade=cells[measure].fillna(0.5),
        label=cells[measure].map(words.percent if is_rate else words.belief),
        chosen=(cells["first"] == chosen[0]) & (cells["second"] == chosen[1]),
    )
    x = alt.X("first:N", title="First player", sort=OPENINGS, axis=alt.Axis(labelAngle=0))
    y = alt.Y("second:N", title="Second player", sort=OPENINGS[::-1])
    tips = [
        alt.Tooltip("first:N", title="First player"),
        alt.Tooltip("second:N", title="Second player"),
        alt.Tooltip("label:N", title="Win rate" if is_rate else "Chance of being favoured"),
        alt.Tooltip("games:Q", title="Games"),
        alt.Tooltip("universe:N", title="Universe"),
    ]
    shades = alt.Scale(
        domain=[0.25, 0.5, 0.75] if is_rate else [0, 0.5, 1],
        range=palette.DIVERGING,
        interpolate="rgb",
        clamp=True,
    )
    sizes = alt.Size(
        "universe:O",
        sort=UNIVERSES,
        scale=alt.Scale(domain=UNIVERSES, range=[9, 36, 100]),
        legend=alt.Legend(title="Universe", titleOrient="left"),
    )
    return alt.LayerChart(
        data=rows,
        height=380,
        layer=[
            alt.Chart().mark_rect().encode(x, y, alt.Color("shade:Q", scale=shades, legend=None)),
            alt.Chart()
            .mark_text(dy=-7, color=palette.INK, fontWeight=600)
            .encode(x, y, text="label:N"),
            alt.Chart().mark_circle(yOffset=11, color="#687182", opacity=1).encode(x, y, sizes),
            alt.Chart()
            .mark_rect(fill="transparent", stroke=palette.INK, cursor="pointer")
            .encode(
                x,
                y,
                strokeWidth=alt.condition("datum.chosen", alt.value(3), alt.value(0)),
                tooltip=tips,
            )
            .add_params(alt.selection_point(PICK, fields=["first", "second"])),
        ],
    )


def belief_chart(
    rates: Floats, curves: Mapping[str, Floats], interval: tuple[float, float] | None = None
) -> alt.LayerChart:
    """Densities over the win rate; the first is shaded within `interval`."""
    names = list(curves)
    rows = pd.concat(
        pd.DataFrame({"Belief": n, "Rate": rates, "Density": curves[n]}) for n in names
    )
    x = alt.X(
        "Rate:Q",
        title="First player’s win rate",
        scale=alt.Scale(domain=[0, 1]),
        axis=alt.Axis(format="%", values=[0, 0.25, 0.5, 0.75, 1]),
    )
    y = alt.Y("Density:Q", title="How plausible", axis=alt.Axis(labels=False, grid=False))
    layers = [
        alt.Chart(rows)
        .mark_line(strokeWidth=2.5)
        .encode(
            x,
            y,
            *series("Belief", names),
            tooltip=["Belief:N", alt.Tooltip("Rate:Q", format=".0%")],
        ),
        alt.Chart(pd.DataFrame({"Rate": [0.5]})).mark_rule(color=palette.GREY).encode(x),
    ]
    if interval:
        inside = rows[(rows["Belief"] == names[0]) & rows["Rate"].between(*interval)]
        layers.insert(0, alt.Chart(inside).mark_area(color=palette.BLUE, opacity=0.25).encode(x, y))
    return alt.LayerChart(layer=layers, height=220)


def strength_chart(rows: pd.DataFrame, now: float) -> alt.LayerChart:
    """Each opening's chance of being best as the prior grows, with today's strength marked."""
    x = alt.X(
        "strength:Q",
        title="The prior’s strength, in games",
        scale=alt.Scale(type="log"),
        axis=alt.Axis(values=[1, 10, 100, 1000]),
    )
    lines = (
        alt.Chart(rows)
        .mark_line(strokeWidth=2.5)
        .encode(
            x,
            alt.Y("p_best:Q", title="Chance of being best", axis=alt.Axis(format="%", tickCount=5)),
            *series("opening", OPENINGS),
            tooltip=[
                alt.Tooltip("opening:N", title="Opening"),
                alt.Tooltip("strength:Q", title="Strength"),
                alt.Tooltip("p_best:Q", title="Chance of being best", format=".0%"),
            ],
        )
    )
    mark = alt.Chart(pd.DataFrame({"strength": [now]})).mark_rule(color=palette.GREY).encode(x)
    return alt.LayerChart(layer=[lines, mark], height=300)


def pull_chart(cells: pd.DataFrame, centre: float) -> alt.LayerChart:
    """A line from each pair's raw rate to its estimate, against its number of games."""
    rows = cells[cells["games"] > 0]
    rows = rows.assign(
        raw=rows["wins"] / rows["games"], pair=rows["first"] + " against " + rows["second"]
    )
    x = alt.X(
        "games:Q",
        title="Games in the pair",
        scale=alt.Scale(type="log"),
        axis=alt.Axis(tickCount=3),
    )
    rate: dict[str, Any] = {
        "title": "First player’s win rate",
        "scale": alt.Scale(domain=[0, 1]),
        "axis": alt.Axis(format="%", tickCount=5),
    }
    tips = [
        alt.Tooltip("pair:N", title="Pair"),
        alt.Tooltip("games:Q", title="Games"),
        alt.Tooltip("raw:Q", title="Raw rate", format=".0%"),
        alt.Tooltip("mean:Q", title="Estimate", format=".0%"),
    ]
    base = alt.Chart(rows[["pair", "games", "raw", "mean"]]).encode(x, tooltip=tips)
    return alt.LayerChart(
        height=300,
        layer=[
            alt.Chart(pd.DataFrame({"raw": [centre]}))
            .mark_rule(color=palette.GREY, strokeDash=[4, 3])
            .encode(alt.Y("raw:Q", **rate)),
            base.mark_rule(color=palette.GREY).encode(y="raw:Q", y2="mean:Q"),
            base.mark_point(color=palette.ORANGE).encode(y="raw:Q"),
            base.mark_circle(color=palette.BLUE, size=45, opacity=1).encode(y="mean:Q"),
        ],
    )
