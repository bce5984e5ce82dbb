"""Rendering, in a worker of the pool."""

from typing import TYPE_CHECKING

from dashboard.pictures import converting, text
from dashboard.pictures.drawing import Bitmap, Drawing
from dashboard.server import pool
from dashboard.ui import palette

if TYPE_CHECKING:
    from dashboard.ui.charts import Chart

# What Streamlit's theme does for a chart on a page.
ON_PAPER = {
    "axis": {
        "labelColor": palette.SLATE,
        "titleColor": palette.INK,
        "gridColor": palette.RULE,
        "domainColor": palette.GREY,
        "tickColor": palette.GREY,
        "titlePadding": 8,
    },
    "axisX": {"grid": False},
    "legend": {"labelColor": palette.INK},
    "view": {"stroke": None},
}


def drawn(body: "Drawing | Chart", width: float, height: float) -> Drawing:
    """A chart is laid out to that size. A drawing has its own."""
    if isinstance(body, Drawing):
        return body
    theme = body.layout["config"]
    config = theme | {part: theme.get(part, {}) | look for part, look in ON_PAPER.items()}
    spec = body.layout | {
        "datasets": {name: table.to_dict("records") for name, table in body.tables.items()},
        "config": config | {"font": text.FONT},
        "width": width,
        "height": height,
        "autosize": {"type": "fit", "contains": "padding"},
        "background": None,
    }
    return Drawing.of(pool.run(converting.svg, spec))


def png(svg: str, scale: float = 1, bitmap: Bitmap | None = None) -> bytes:
    """A `bitmap` goes on top, pixel for pixel."""
    return pool.run(converting.png, str(svg), scale, (*bitmap,) if bitmap else None)
