"""Shows an Altair chart in the one chart theme."""

from collections.abc import Callable, Sequence
from typing import Any

import altair as alt
import streamlit as st

from dashboard.ui import palette

Chart = alt.Chart | alt.LayerChart | alt.FacetChart
PICK = "pick"  # The name of the selection in a chart that can be tapped.

THEME = {
    "axis": {"labelFontSize": 12, "titleFontSize": 13, "titleFontWeight": "normal"},
    "legend": {"orient": "top", "labelFontSize": 12, "titleFontSize": 12, "padding": 0},
    "text": {"color": "currentColor", "fontSize": 12},
}


def series(field: str, names: Sequence[str]) -> tuple[alt.Color, alt.StrokeDash]:
    """Tells lines apart by colour and by dashes, under one legend."""
    legend = alt.Legend(title=None, symbolType="stroke", symbolSize=400, columns=3)
    return (
        alt.Color(f"{field}:N", scale=alt.Scale(domain=names, range=palette.SERIES), legend=legend),
        alt.StrokeDash(
            f"{field}:N", scale=alt.Scale(domain=names, range=palette.DASHES), legend=legend
        ),
    )


def show(
    chart: Chart, about: str, key: str, on_pick: Callable[[dict[str, Any]], None] | None = None
) -> None:
    """`about` is the alt text. `on_pick` gets the selected fields of a tapped mark."""

    def picked() -> None:
        chosen = st.session_state[key]["selection"].get(PICK)
        if on_pick and chosen:
            on_pick(chosen[0])

    themed = chart.properties(config=THEME, usermeta={"embedOptions": {"renderer": "svg"}})
    if on_pick:
        st.altair_chart(themed, width="stretch", alt=about, key=key, on_select=picked)
    else:
        st.altair_chart(themed, width="stretch", alt=about, key=key)
