"""Charts of the cells, and of one belief."""

from collections.abc import Mapping

import altair as alt
import pandas as pd

from analytics.arrays import Floats
from analytics.openings.homeworld import OPENINGS, UNIVERSES
from dashboard import words
from dashboard.ui import palette
from dashboard.ui.charts import PICK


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
    legend = alt.Legend(title=None, symbolType="stroke", symbolSize=400)
    layers = [
        alt.Chart(rows)
        .mark_line(strokeWidth=2.5)
        .encode(
            x,
            y,
            alt.Color(
                "Belief:N", scale=alt.Scale(domain=names, range=palette.SERIES), legend=legend
            ),
            alt.StrokeDash(
                "Belief:N", scale=alt.Scale(domain=names, range=palette.DASHES), legend=legend
            ),
            tooltip=["Belief:N", alt.Tooltip("Rate:Q", format=".0%")],
        ),
        alt.Chart(pd.DataFrame({"Rate": [0.5]})).mark_rule(color=palette.GREY).encode(x),
    ]
    if interval:
        inside = rows[(rows["Belief"] == names[0]) & rows["Rate"].between(*interval)]
        layers.insert(0, alt.Chart(inside).mark_area(color=palette.BLUE, opacity=0.25).encode(x, y))
    return alt.LayerChart(layer=layers, height=240)
