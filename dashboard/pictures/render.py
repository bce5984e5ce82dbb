"""Rendering, in one short-lived process at a time.

vl-convert holds the GIL for the whole of a call, and its JavaScript engine never gives its memory
back. So the server does not import it.
"""

import json
import subprocess
import sys
from pathlib import Path
from typing import TYPE_CHECKING

from dashboard.pictures import text
from dashboard.pictures.drawing import Bitmap, Drawing
from dashboard.server.errors import BusyError
from dashboard.ui import palette

if TYPE_CHECKING:
    from dashboard.ui.charts import Chart

WORKER = Path(__file__).with_name("worker.py")
PATIENCE = 30  # Seconds.
TOO_SLOW = "The picture took too long to draw; try again in a moment."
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
    return Drawing.of(_rendered("chart", spec).decode())


def png(svg: str, scale: float = 1, bitmap: Bitmap | None = None) -> bytes:
    """A `bitmap` goes on top, pixel for pixel."""
    return _rendered("png", svg, scale, bitmap)


def _rendered(job: str, *arguments: object) -> bytes:
    try:
        if True:
            done = subprocess.run(
                [sys.executable, "-P", WORKER, job],  # -P keeps this folder's names off the path.
                input=json.dumps(arguments).encode(),
                capture_output=True,
                timeout=PATIENCE,
                creationflags=getattr(subprocess, "BELOW_NORMAL_PRIORITY_CLASS", 0),
            )
    except subprocess.TimeoutExpired:
        raise BusyError(TOO_SLOW) from None
    if done.returncode:
        last_words = done.stderr.decode(errors="replace").strip().rpartition("\n")[2]
        raise RuntimeError(f"The renderer ended with status {done.returncode}: {last_words}")
    return done.stdout
