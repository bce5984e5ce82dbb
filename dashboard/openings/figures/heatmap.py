"""The 36 cells as a heatmap: first player across and second up, with a dot for the universe."""

import math
from collections.abc import Callable
from functools import cache
from typing import NamedTuple

import pandas as pd
from markupsafe import Markup

from analytics.openings.homeworld import OPENINGS, UNIVERSES, universe
from dashboard.ui import palette, words
from dashboard.ui.html import tag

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


def pick(measure: str, first: str, second: str) -> str:
    return f"{measure} {first} {second}"


def draw(cells: pd.DataFrame, measure: str, chosen: tuple[str, str]) -> Markup:
    columns = (cells[name].tolist() for name in ("first", "second", "games", measure))
    drawn = (
        _cell(measure, first, second, games, value, (first, second) == chosen)
        for first, second, games, value in zip(*columns, strict=True)
    )
    return tag(
        "svg",
        *drawn,
        tag(
            "g",
            _fixed_marks(),
            _tile(*chosen, fill="none", stroke=palette.INK, stroke_width=2.5, inset=4, rx=5),
            pointer_events="none",
        ),
        viewBox=f"0 0 {RIGHT + 2} {BOTTOM + 40}",
        font_size=12,
        text_anchor="middle",
        role="group",
        aria_label=f"{MEASURES[measure].title}, for each pair of openings",
        class_="heatmap",
    )


def _cell(measure: str, first: str, second: str, games: int, value: float, chosen: bool) -> Markup:
    """The chosen cell takes the focus, and the arrows reach the rest."""
    said, (low, high) = MEASURES[measure].write(value), MEASURES[measure].ends
    share = 0.5 if math.isnan(value) else (value - low) / (high - low)
    label = f"{first} against {second}: {said}"
    about = f"{label}; {words.counted(games, 'game')}, {universe(first, second)} universe"
    key = _tile(
        first,
        second,
        tag("title", about),
        fill=_shade(round(share, 2)),
        data_pick=pick(measure, first, second),
        role="button",
        aria_label=label,
        tabindex=0 if chosen else -1,
    )
    x, y = _centre(first, second)
    return key + tag("text", said, x=x, y=y - 3, fill=palette.INK, font_weight=600)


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


@cache
def _shade(share: float) -> str:
    return "#" + palette.blended(palette.DIVERGING, share).tobytes().hex()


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
