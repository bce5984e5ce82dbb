"""Charts of game length."""

import math
from collections.abc import Mapping

import altair as alt
import numpy as np
import pandas as pd

from analytics.arrays import Floats
from analytics.snakes.outlook import Length, chances
from dashboard.ui import palette
from dashboard.ui.charts import series

VIEWS = {"exactly": "Exactly", "at-least": "At least", "at-most": "At most"}
MOST_POINTS = 160


def length_chart(
    lengths: Mapping[str, Length],
    view: str = "exactly",
    simulated: pd.Series | None = None,
    ours: int | None = None,
) -> alt.LayerChart:
    """A line for each named distribution, over bars for simulated games, with our game marked."""
    last = max(*(length.quantile(0.995) for length in lengths.values()), (ours or 0) * 1.08, 5)
    step = math.ceil(last / MOST_POINTS)  # Long games are shown in groups of rounds.
    starts = 1 + float(step) * np.arange(math.ceil(last / step) + 1)
    per = f" (per {step:.3g} rounds)" if step > 1 and view == "exactly" else ""
    x = alt.X(
        "Rounds:Q",
        scale=alt.Scale(domain=[0, float(starts[-1])], nice=False),
        axis=alt.Axis(tickMinStep=1, format=",d" if last < 1e6 else ".1e"),
    )
    y = alt.Y(
        "Chance:Q",
        title=f"Chance of {VIEWS[view].lower()} this many{per}",
        axis=alt.Axis(format="~%", tickCount=5),
    )
    tips = ["Series:N", "Rounds:Q", alt.Tooltip("Chance:Q", format=".2%")]
    lines = pd.concat(
        _series(name, starts, chances(length, starts)[1], view) for name, length in lengths.items()
    )
    layers = [
        alt.Chart(lines)
        .mark_line(strokeWidth=2.5)
        .encode(
            x,
            y,
            *series("Series", list(lengths)),
            tooltip=tips,
        )
    ]
    if simulated is not None:
        at_least = simulated.to_numpy() @ (simulated.index.to_numpy()[:, None] >= starts)
        bars = _series("Simulated", starts, at_least / simulated.sum(), view)
        bars = bars.assign(left=bars["Rounds"] - 0.42 * step, right=bars["Rounds"] + 0.42 * step)
        rectangles = alt.Chart(bars).mark_rect(color=palette.GREY, opacity=0.4)
        wide = {"x": alt.X("left:Q", title="Rounds"), "x2": "right:Q", "y2": alt.datum(0)}
        layers.insert(0, rectangles.encode(y=y, tooltip=tips, **wide))
    if ours is not None:
        mark = alt.Chart(pd.DataFrame({"Rounds": [ours]})).encode(x)
        label = mark.mark_text(
            text=f"Our game: {ours:,}", y=8, dx=-46 if ours > last / 2 else 46, fontWeight="bold"
        )
        layers += [
            mark.mark_rule(color="currentColor", strokeDash=[4, 3], strokeWidth=1.5),
            label,
        ]
    return alt.LayerChart(layer=layers, height=320)


def _series(name: str, starts: Floats, at_least: Floats, view: str) -> pd.DataFrame:
    """One view of a distribution, from the chance of lasting to the start of each group."""
    rounds, chance = {
        "exactly": ((starts[:-1] + starts[1:] - 1) / 2, -np.diff(at_least)),
        "at-least": (starts[:-1], at_least[:-1]),
        "at-most": (starts[1:] - 1, 1 - at_least[1:]),
    }[view]
    return pd.DataFrame({"Series": name, "Rounds": rounds, "Chance": chance.clip(0, 1)})
