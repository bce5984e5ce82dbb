"""The 36 cells as a heatmap: first player across and second up, with a mark for the universe."""

import math
from collections.abc import Callable
from functools import cache, partial
from typing import Any, NamedTuple

import pandas as pd
from markupsafe import Markup

from analytics.openings.homeworld import OPENINGS, UNIVERSES, universe
from dashboard.openings.answers.study import Study
from dashboard.openings.figures import captions
from dashboard.openings.state.choices import Choices
from dashboard.pictures import parts
from dashboard.pictures.figure import Figure, headed
from dashboard.ui import palette, words
from dashboard.ui.html import tag

WIDE, HIGH = 54, 42  # One cell.
LEFT, TOP = 44, 26  # Room for the labels, and for the key to the universes.
RIGHT = LEFT + WIDE * len(OPENINGS)
BOTTOM = TOP + HIGH * len(OPENINGS)
PALEST, DEEPEST = 0.2, 0.8  # The rates at the two ends of the shades.
SWATCHES = 13
# Each universe has its own shape and colour: a path from the mark's centre, and its fill.
MARKS = {
    "micro": ("m-4,0a4,4 0 1 0 8,0a4,4 0 1 0-8,0z", "#7a2f8f"),
    "small": ("m0,-4.5l4.8,8.4h-9.6z", "#0b7a55"),
    "large": ("m-3.5,-3.5h7v7h-7z", "#ffffff"),
}
Cell = dict[str, Any]  # A row of the table of cells, with its `observed` rate.


class Measure(NamedTuple):
    """Cells are shaded by the rate called `shade`, and labelled by `write`."""

    title: str
    shade: str
    write: Callable[[Cell], str]
    stresses_clear: bool = False


SHADES = {"observed": "Observed win rate", "mean": "Estimated win rate"}
MEASURES = {
    "interval": Measure(
        "Likely range of the first player’s win rate",
        "observed",
        lambda cell: words.span(cell["lower"], cell["upper"]),
        stresses_clear=True,
    ),
    "p_favoured": Measure(
        "Chance that the first player has the edge",
        "observed",
        lambda cell: words.belief(cell["p_favoured"]),
        stresses_clear=True,
    ),
    "observed": Measure(
        "Observed win rate of the first player",
        "observed",
        lambda cell: words.percent(cell["observed"]),
    ),
    "mean": Measure(
        "Estimated win rate of the first player", "mean", lambda cell: words.percent(cell["mean"])
    ),
}


def win_rates(state: Choices, measure: str = "interval") -> Figure:
    study = Study.of(state)
    is_observed = measure == "observed"
    how = "" if is_observed else f"{remark(measure, state.interval)} {captions.model(study)}"
    return Figure(
        MEASURES[measure].title,
        parts.svg(draw(study.cells, measure, model=study.model)),
        f"{captions.WHAT_AN_OPENING_IS} {how}",
        captions.source(state, study.games, "Observed" if is_observed else "Estimated"),
        numbers=partial(_numbers, study),
    )


def _numbers(study: Study) -> pd.DataFrame:
    """What all four heatmaps show. A pair with no games has no rates."""
    headings = {
        "first": "First player",
        "second": "Second player",
        "universe": "Universe",
        "games": "Games",
        "wins": "Wins of the first player",
        "observed": "Observed win rate",
        "mean": "Estimated win rate",
        "lower": f"Low end of the {study.state.interval}% range",
        "upper": f"High end of the {study.state.interval}% range",
        "p_favoured": "Chance that the first player has the edge",
    }
    return headed(pd.DataFrame(_rows(study.cells)), headings)


def remark(measure: str, interval: int) -> str:
    if MEASURES[measure].stresses_clear:
        return f"A pair is in bold if its {interval}% range is all above or all below 50%."
    return "The fewer a pair’s games, the nearer its estimate stays to what was expected."


def pick(measure: str, first: str, second: str) -> str:
    return f"{measure} {first} {second}"


def draw(
    cells: pd.DataFrame,
    measure: str,
    chosen: tuple[str, str] | None = None,
    model: str = "independent",
) -> Markup:
    """One of the `MEASURES` for the rows of `cell_table`, with the `chosen` pair outlined.

    Estimates between equal players are not shaded by the observed rates, which hold their skill.
    """
    shade = "mean" if model == "skill" and measure != "observed" else MEASURES[measure].shade
    rows = _rows(cells)
    is_played = any(cell["games"] for cell in rows if (cell["first"], cell["second"]) == chosen)
    ink = palette.INK if is_played else "currentColor"
    outline = (
        _tile(*chosen, fill="none", stroke=ink, stroke_width=2, inset=2, rx=3) if chosen else ""
    )
    return tag(
        "svg",
        *(_cell(measure, shade, cell, (cell["first"], cell["second"]) == chosen) for cell in rows),
        tag(
            "g",
            _fixed_marks(),
            _colour_key(shade),
            outline,
            pointer_events="none",
        ),
        viewBox=f"0 0 {RIGHT + 2} {BOTTOM + 70}",
        font_size=12,
        text_anchor="middle",
        role="group",
        aria_label=f"{MEASURES[measure].title}, for each pair of openings",
        class_="heatmap",
    )


def _rows(cells: pd.DataFrame) -> list[Cell]:
    """Not by `to_dict`, which takes as long as the drawing."""
    names = list(cells)
    rows = [dict(zip(names, values, strict=True)) for values in cells.to_numpy(object).tolist()]
    for row in rows:
        row["observed"] = row["wins"] / row["games"] if row["games"] else math.nan
    return rows


def _cell(name: str, shade: str, cell: Cell, is_chosen: bool) -> Markup:
    """The chosen cell takes the focus, and the arrows reach the rest."""
    measure, first, second, games = MEASURES[name], cell["first"], cell["second"], cell["games"]
    said = measure.write(cell)
    label = f"{first} against {second}: {said}"
    about = f"{label}; {words.counted(games, 'game')}, {universe(first, second)} universe"
    key = _tile(
        first,
        second,
        tag("title", about),
        fill=_shade(round(cell[shade], 2)) if games else palette.GREY,
        fill_opacity=None if games else "0.15",
        data_pick=pick(name, first, second),
        role="button",
        aria_label=label,
        tabindex=0 if is_chosen else -1,
    )
    is_clear = cell["lower"] > 0.5 or cell["upper"] < 0.5
    x, y = _centre(first, second)
    text = tag(
        "text",
        said,
        x=x,
        y=y,
        fill=palette.INK if games else "currentColor",
        font_size=11 if len(said) > 6 else None,
        font_weight=800 if measure.stresses_clear and is_clear else 400,
    )
    return key + text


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
def _shade(rate: float) -> str:
    share = (rate - PALEST) / (DEEPEST - PALEST)
    return "#" + palette.blended(palette.DIVERGING, share).tobytes().hex()


@cache
def _colour_key(shade: str) -> Markup:
    left, width, top = LEFT + 128, 14, BOTTOM + 44
    step = (DEEPEST - PALEST) / (SWATCHES - 1)
    swatches = (
        tag(
            "rect",
            x=left + width * n,
            y=top,
            width=width,
            height=10,
            fill=_shade(PALEST + step * n),
        )
        for n in range(SWATCHES)
    )
    ticks = {0: f"≤{PALEST:.0%}", SWATCHES // 2: "50%", SWATCHES - 1: f"≥{DEEPEST:.0%}"}
    labels = (
        tag("text", said, x=left + width * (n + 0.5), y=top + 23) for n, said in ticks.items()
    )
    name = tag("text", f"Shade: {SHADES[shade].lower()}", x=left - 8, y=top + 9, text_anchor="end")
    return tag("g", *swatches, name, *labels, fill="currentColor", shape_rendering="crispEdges")


def _mark(size: str, x: int, y: int) -> Markup:
    path, fill = MARKS[size]
    return tag("path", d=f"M{x},{y}{path}", fill=fill)


@cache
def _fixed_marks() -> Markup:
    """The axes, and each cell's mark with the key to them."""
    marks, labels = [], []
    for first in OPENINGS:
        x, y = _centre(first, first)
        labels.append(tag("text", first, x=x, y=BOTTOM + 16))
        labels.append(tag("text", first, x=LEFT - 14, y=y + 4))
        for second in OPENINGS:
            x, y = _centre(first, second)
            marks.append(_mark(universe(first, second), x, y + 11))
    labels.append(tag("text", "Universe", x=LEFT, y=16, text_anchor="start"))
    chips = []
    for place, size in enumerate(UNIVERSES):
        x = LEFT + 70 + 66 * place
        chips.append(tag("rect", x=x - 8, y=4, width=16, height=16, rx=3, fill=_shade(0.5)))
        marks.append(_mark(size, x, 12))
        labels.append(tag("text", size, x=x + 12, y=16, text_anchor="start"))
    upright = f"translate(11,{(TOP + BOTTOM) // 2}) rotate(-90)"
    labels.append(tag("text", "Second player", transform=upright))
    labels.append(tag("text", "First player", x=(LEFT + RIGHT) // 2, y=BOTTOM + 33))
    return (
        tag("g", *chips)
        + tag("g", *marks, stroke=palette.INK, stroke_width="0.8")
        + tag("g", *labels, fill="currentColor")
    )
