"""Rendering, in a worker of the pool.

vl-convert holds the GIL for the whole of a call, and its JavaScript engine never gives its memory
back. So the server does not import it.
"""

import base64
import io
from typing import TYPE_CHECKING, Any

from PIL import Image

from dashboard.pictures import text
from dashboard.pictures.drawing import Bitmap, Drawing
from dashboard.server import pool
from dashboard.ui import palette

if TYPE_CHECKING:
    from dashboard.ui.charts import Chart

STRIP = 128  # Rows that are pasted at a time, since a paste makes a copy in full colour.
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
    return Drawing.of(pool.run(_svg, spec))


def png(svg: str, scale: float = 1, bitmap: Bitmap | None = None) -> bytes:
    """A `bitmap` goes on top, pixel for pixel."""
    return pool.run(_png, str(svg), scale, bitmap)


def _svg(spec: dict[str, Any]) -> str:
    import vl_convert

    return vl_convert.vegalite_to_svg(spec, allowed_base_urls=[])


def _png(svg: str, scale: float, bitmap: Bitmap | None) -> bytes:
    """Pillow packs the file to a fraction of vl-convert's, and pastes with half the memory."""
    import vl_convert

    picture = Image.open(io.BytesIO(vl_convert.svg_to_png(svg, scale)))
    if bitmap:
        _paste(picture, *bitmap)
    file = io.BytesIO()
    picture.save(file, "PNG")
    return file.getvalue()


def _paste(picture: Image.Image, url: str, x: int, y: int, side: int) -> None:
    bitmap = Image.open(io.BytesIO(base64.b64decode(url.partition(",")[2])))
    picture.load()  # Or the first paste copies it.
    for top in range(0, side, STRIP):
        picture.paste(bitmap.crop((0, top, side, min(top + STRIP, side))), (x, y + top))
