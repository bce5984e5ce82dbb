"""Charts in the one chart theme, written in Vega-Lite.

A chart's `layout` reads from named tables. While it stays the same from one redraw to the next, the
browser changes only the data. Altair would take longer to build one than our maths takes.
"""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import pandas as pd

from dashboard.ui import palette

NARROW = 300  # A plot of fewer pixels has no room for three names side by side.

Spec = dict[str, Any]  # A piece of Vega-Lite.
PERCENT_AXIS = {"format": "%", "tickCount": 5}
THEME = {
    "usermeta": {"embedOptions": {"renderer": "svg"}},
    "config": {
        "axis": {"labelFontSize": 12, "titleFontSize": 13, "titleFontWeight": "normal"},
        "legend": {"orient": "top", "labelFontSize": 12, "titleFontSize": 12, "padding": 0},
        "text": {"color": "currentColor", "fontSize": 12},
    },
}


class Chart(NamedTuple):
    """`alt` is for those who cannot see it."""

    layout: Spec
    tables: Mapping[str, pd.DataFrame]
    alt: str


def layout(layers: Sequence[Spec], height: int) -> Spec:
    return {"layer": list(layers), "height": height, **THEME}


def layer(table: str, mark: Spec, **encoding: object) -> Spec:
    return {"data": {"name": table}, "mark": mark, "encoding": encoding}


def mark(shape: str, **look: object) -> Spec:
    return {"type": shape, **look}


def number(column: str, **look: object) -> Spec:
    return {"field": column, "type": "quantitative", **look}


def category(column: str, **look: object) -> Spec:
    return {"field": column, "type": "nominal", **look}


def lines(table: str, column: str, names: Sequence[str], **encoding: object) -> Spec:
    """A line for each of the names in that column, told apart by colour and by dashes."""
    across = {"expr": f"width < {NARROW} ? 2 : 3"}
    legend = {"title": None, "symbolType": "stroke", "symbolSize": 400, "columns": across}
    colours = {"domain": names, "range": palette.SERIES}
    dashes = {"domain": names, "range": palette.DASHES}
    return layer(
        table,
        mark("line", strokeWidth=2.5),
        color=category(column, scale=colours, legend=legend),
        strokeDash=category(column, scale=dashes, legend=legend),
        **encoding,
    )
