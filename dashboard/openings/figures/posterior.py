"""One pair's prior and posterior, as curves over the win rate."""

from functools import partial

import numpy as np
import pandas as pd
from markupsafe import Markup

from analytics.arrays import Floats
from analytics.openings.homeworld import OPENINGS
from dashboard.openings.answers import sentences
from dashboard.openings.answers.study import Study
from dashboard.openings.figures import captions
from dashboard.openings.state.choices import Choices
from dashboard.pictures import key, parts
from dashboard.pictures.figure import Figure
from dashboard.ui import palette
from dashboard.ui.html import tag

RATES = np.arange(4, 1000, 8) / 1000
LEFT, RIGHT, TOP, BOTTOM = 22, 342, 32, 160


def one_pair(state: Choices) -> Figure:
    study = Study.of(state)
    shaded = key.patch(f"{palette.BLUE}40", f"The {state.interval}% range")
    return Figure(
        f"The first player’s win rate: {' against '.join(study.pair)}",
        parts.svg(draw(study)),
        f"{sentences.rate(study)} {captions.WHAT_AN_OPENING_IS} {captions.model(study)}",
        captions.source(state, study.games),
        [shaded] if study.cell(*study.pair)["games"] else [],
        numbers=partial(_numbers, study),
    )


def _numbers(study: Study) -> pd.DataFrame:
    curves = {"Density before the games": study.belief.prior_density(RATES)}
    if study.cell(*study.pair)["games"]:
        curves["Density after the games"] = _density(study)
    return pd.DataFrame({"Win rate of the first player": RATES, **curves})


def _density(study: Study) -> Floats:
    first, second = map(OPENINGS.index, study.pair)
    return study.belief.density((first, second), RATES)


def draw(study: Study) -> Markup:
    """The posterior is shaded within its interval. With no games there is only the prior."""
    first, second = study.pair
    cell, prior = study.cell(first, second), study.belief.prior_density(RATES)
    peak = prior.max()
    marks = []
    if cell["games"]:
        density = _density(study)
        peak = max(peak, density.max())
        marks.append(_interval(density / peak, cell["lower"], cell["upper"]))
        marks.append(_curve("After the games", density / peak, LEFT + 150, palette.BLUE))
    marks.append(_curve("Before the games", prior / peak, LEFT, palette.ORANGE, dashes="6 3"))
    return tag(
        "svg",
        _axes(),
        *marks,
        viewBox=f"0 0 {RIGHT + 18} {BOTTOM + 40}",
        font_size=12,
        fill="currentColor",
        role="img",
        aria_label=f"The win rate in {first} against {second}, before and after the games",
        style="max-height:15rem",
    )


def _points(rates: Floats, heights: Floats) -> str:
    across, up = LEFT + (RIGHT - LEFT) * rates, BOTTOM - (BOTTOM - TOP) * heights
    return " ".join(f"{x:.1f},{y:.1f}" for x, y in zip(across, up, strict=True))


def _curve(
    name: str, heights: Floats, key_at: int, colour: str, dashes: str | None = None
) -> Markup:
    """The line, and its entry in the key."""
    path = f"M{key_at},12h20M{_points(RATES, heights)}"
    line = tag(
        "path", d=path, fill="none", stroke=colour, stroke_width=2.5, stroke_dasharray=dashes
    )
    return line + tag("text", name, x=key_at + 26, y=16)


def _interval(heights: Floats, lower: float, upper: float) -> Markup:
    rates = np.linspace(lower, upper, 60)
    edge = _points(rates, np.interp(rates, RATES, heights))
    floor = _points(np.array([upper, lower]), np.zeros(2))
    return tag("polygon", points=f"{edge} {floor}", fill=palette.BLUE, opacity="0.25")


def _axes() -> Markup:
    shares = (0, 0.25, 0.5, 0.75, 1)
    ticks = {f"{share:.0%}": LEFT + (RIGHT - LEFT) * share for share in shares}
    lines = f"M{LEFT},{BOTTOM}H{RIGHT}" + "".join(
        f"M{x},{TOP}V{BOTTOM + 4}" for x in ticks.values()
    )
    upright = f"translate(12,{(TOP + BOTTOM) // 2}) rotate(-90)"
    return tag(
        "g",
        tag("path", d=lines, stroke=palette.GREY, opacity="0.35"),
        *(tag("text", label, x=x, y=BOTTOM + 17) for label, x in ticks.items()),
        tag("text", "First player’s win rate", x=(LEFT + RIGHT) // 2, y=BOTTOM + 35),
        tag("text", "How likely", transform=upright),
        text_anchor="middle",
    )
