"""The 36 cells as a heatmap: first player across and second up, with a dot for the universe."""

import math
from collections.abc import Callable
from functools import cache
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
from markupsafe import Markup

from analytics.openings.homeworld import OPENINGS, UNIVERSES, universe
from dashboard.ui import palette, words
from dashboard.ui.html import joined, tag

WIDE, HIGH = 52, 48  # One cell.
LEFT, TOP = 46, 28  # Room for the labels, and for the key.
RIGHT = LEFT + WIDE * len(OPENINGS)
BOTTOM = TOP + HIGH * len(OPENINGS)
DOTS = dict(zip(UNIVERSES, (1.7, 3.4, 5.6), strict=True))


class Measure(NamedTuple):
    """The shades run between the two `ends`, with 50% in the middle."""

    title: str
    ends: tuple[float, float]
    write: Callable[[float], str]


MEASURES = {
    "mean": Measure("First player’s win rate", (0.25, 0.75), words.percent),
    "p_favoured": Measure("Chance that the first is favoured", (0, 1), words.belief),
}


def pick(first: str, second: str) -> str:
    return f"{first}-{second}"


def draw(cells: pd.DataFrame, measure: str, chosen: tuple[str, str]) -> Markup:
    rows, scale = list(cells.itertuples()), MEASURES[measure]
    values = cells[measure].tolist()
    pairs = list(zip(rows, values, strict=True))
    return tag(
        "svg",
        joined(_shaded(row, value, scale) for row, value in pairs),
        _fixed_marks(),
        _tile(*chosen, fill="none", stroke=palette.INK, stroke_width=3, inset=2),
        tag(
            "g",
            *(_key(row, scale.write(value), chosen) for row, value in pairs),
            fill="transparent",
        ),
        viewBox=f"0 0 {RIGHT + 2} {BOTTOM + 40}",
        font_size=12,
        text_anchor="middle",
        role="group",
        aria_label=f"{scale.title}, for each pair of openings",
        class_="heatmap",
    )


def _centre(first: str, second: str) -> tuple[int, int]:
    x = LEFT + WIDE * OPENINGS.index(first) + WIDE // 2
    y = BOTTOM - HIGH * OPENINGS.index(second) - HIGH // 2
    return x, y


def _tile(first: str, second: str, *inside: Markup, inset: float = 0.5, **look: object) -> Markup:
    x, y = _centre(first, second)
    width, height = WIDE - 2 * inset, HIGH - 2 * inset
    return tag(
        "rect", *inside, x=x - width / 2, y=y - height / 2, width=width, height=height, **look
    )


def _shaded(row: Any, value: float, scale: Measure) -> Markup:
    x, y = _centre(row.first, row.second)
    low, high = scale.ends
    share = 0.5 if math.isnan(value) else (value - low) / (high - low)
    label = tag("text", scale.write(value), x=x, y=y - 3, fill=palette.INK, font_weight=600)
    return _tile(row.first, row.second, fill=_shade(round(share, 2))) + label


@cache
def _shade(share: float) -> str:
    stops = np.array([list(bytes.fromhex(colour[1:])) for colour in palette.DIVERGING])
    places = np.linspace(0, 1, len(stops))
    return "#" + bytes(round(np.interp(share, places, band)) for band in stops.T).hex()


def _key(row: Any, said: str, chosen: tuple[str, str]) -> Markup:
    """One cell takes the focus, and the arrows reach the rest."""
    label = f"{row.first} against {row.second}: {said}"
    about = f"{label}; {words.counted(row.games, 'game')}, {row.universe} universe"
    return _tile(
        row.first,
        row.second,
        tag("title", about),
        data_pick=pick(row.first, row.second),
        role="button",
        aria_label=label,
        tabindex=0 if (row.first, row.second) == chosen else -1,
    )


@cache
def _fixed_marks() -> Markup:
    """The axes, and each cell's dot with the key to them."""
    dots, labels = [], []
    for first in OPENINGS:
        x, y = _centre(first, first)
        labels.append(tag("text", first, x=x, y=BOTTOM + 16))
        labels.append(tag("text", first, x=LEFT - 14, y=y + 4))
        for second in OPENINGS:
            x, y = _centre(first, second)
            dots.append(tag("circle", cx=x, cy=y + 11, r=DOTS[universe(first, second)]))
    labels.append(tag("text", "Universe", x=LEFT, y=16, text_anchor="start"))
    for place, size in enumerate(UNIVERSES):
        x = LEFT + 68 + 62 * place
        dots.append(tag("circle", cx=x, cy=12, r=DOTS[size]))
        labels.append(tag("text", size, x=x + 10, y=16, text_anchor="start"))
    upright = f"translate(11,{(TOP + BOTTOM) // 2}) rotate(-90)"
    labels.append(tag("text", "Second player", transform=upright))
    labels.append(tag("text", "First player", x=(LEFT + RIGHT) // 2, y=BOTTOM + 35))
    return tag("g", *dots, fill=palette.SLATE) + tag("g", *labels, fill="currentColor")
