"""The model, the prior and the interval that a visitor chose, and what follows from them."""

from dataclasses import dataclass
from functools import cached_property

import pandas as pd
import streamlit as st

from analytics.errors import InputError
from analytics.openings import stored
from analytics.openings.advice import MODELS, Advice, advise, believe, cell_table
from analytics.openings.belief import Belief
from analytics.openings.colours import Colours, weigh_colours
from analytics.openings.comparing import STRENGTHS
from analytics.openings.dataset import Dataset
from analytics.openings.homeworld import OPENINGS
from analytics.openings.posterior import PRESETS, Prior
from analytics.openings.skill import can_weigh
from dashboard import links
from dashboard.budget import remembered
from dashboard.openings.source import BUILT_IN, Source
from dashboard.storage import store
from dashboard.ui import controls

MOST_WEIGHED_GAMES = 100_000  # For the skill model; the command line takes more.
MODEL_LABELS = {"independent": "Each pair alone", "pooled": "Pooled", "skill": "Equal players"}

MODEL = links.choice("model", "independent", MODELS)
MEAN = links.whole("mean", 50, 5, 95)
STRENGTH = links.whole("strength", 2, STRENGTHS[0], STRENGTHS[-1])
INTERVAL = links.whole("interval", 90, 50, 99)
SEAT = links.choice("seat", "first", ("first", "second"))
FIRST = links.choice("first", None, OPENINGS)  # The pair in focus; by default the advised one.
SECOND = links.choice("second", None, OPENINGS)
PARAMS = (SEAT, FIRST, SECOND, MODEL, MEAN, STRENGTH, INTERVAL)


@dataclass(frozen=True)
class Study:
    source: Source
    games: Dataset
    model: str
    prior: Prior
    level: float

    @classmethod
    def of(cls, source: Source) -> "Study":
        return cls(source, source.games(), _model(source), _prior(), INTERVAL.get() / 100)

    @property
    def belief(self) -> Belief:
        return self.under(self.model)

    def under(self, model: str) -> Belief:
        if model == "skill":
            self._check_size()
        return _belief(self.games, model, Prior() if model == "pooled" else self.prior)

    @cached_property
    def advice(self) -> Advice:
        return advise(self.belief)

    @cached_property
    def cells(self) -> pd.DataFrame:
        asked = (self.source.key, self.model, self.prior, self.level)
        if asked == (BUILT_IN, "independent", Prior(), stored.LEVEL):
            return stored.posteriors(store())
        return cell_table(self.belief, self.level)

    @property
    def colours(self) -> Colours:
        if self.model == "skill":
            self._check_size()
        return _colours(self.games, self.model == "skill")

    @property
    def pair(self) -> tuple[str, str]:
        first = FIRST.get() or self.advice.first
        return first, SECOND.get() or self.advice.replies.get(first, OPENINGS[0])

    def cell(self, first: str, second: str) -> pd.Series:
        return self.cells.iloc[OPENINGS.index(first) * len(OPENINGS) + OPENINGS.index(second)]

    def _check_size(self) -> None:
        if self.games.games > MOST_WEIGHED_GAMES:
            raise InputError(
                f"The pages weigh skill in up to {MOST_WEIGHED_GAMES:,} games; filter these, or "
                "use the command line."
            )


def preset_name(prior: Prior) -> str | None:
    return next((name for name, each in PRESETS.items() if each == prior), None)


def _prior() -> Prior:
    return Prior.around(MEAN.get() / 100, STRENGTH.get())


def _model(source: Source) -> str:
    return "independent" if MODEL.get() == "skill" and not can_weigh(source.load()) else MODEL.get()


def model_control(source: Source) -> None:
    labels = {
        m: label for m, label in MODEL_LABELS.items() if m != "skill" or can_weigh(source.load())
    }
    controls.segments("Model", labels, **controls.linked(MODEL, showing=_model(source)))


def prior_controls() -> None:
    def preset(name: str | None) -> None:
        if name:
            MEAN.reset()
            STRENGTH.set(round(PRESETS[name].wins + PRESETS[name].losses))

    if MODEL.get() != "pooled":
        tie = controls.tied("preset", preset_name(_prior()), preset)
        st.segmented_control(
            "Prior: what you believed before these games",
            list(PRESETS),
            format_func=str.capitalize,
            **tie,
        )
        st.slider("The win rate that you expected", 5, 95, format="%d%%", **controls.linked(MEAN))
        steps = sorted({*STRENGTHS, STRENGTH.get()})
        st.select_slider("How firmly, in games’ worth", steps, **controls.linked(STRENGTH))
    st.slider("Width of the intervals", 50, 99, format="%d%%", **controls.linked(INTERVAL))


_belief = remembered(16)(believe)
_colours = remembered(4)(weigh_colours)
