"""What the Homeworlds pages show: which games, under which model and prior, and from which seat.

An upload stays in its visitor's session. A link names its dataset and also carries the 36 cells, so
that it shows the same on a server that has never seen those games.
"""

import datetime
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Annotated, Any, ClassVar, Self

import pandas as pd

from analytics.errors import InputError
from analytics.openings.advice import MODELS
from analytics.openings.comparing import STRENGTHS
from analytics.openings.dataset import MIN_TURNS, Dataset, from_totals
from analytics.openings.homeworld import OPENINGS
from analytics.openings.posterior import PRESETS, Prior
from analytics.openings.skill import can_weigh
from dashboard.openings.state import sources
from dashboard.openings.state.cells_in_links import write_cells
from dashboard.openings.state.sources import BUILT_IN, LEAGUE, TABLE, Source
from dashboard.state import params
from dashboard.state.links import Reading, State

MEANS = (5, 95)  # The least and the most, in percent.
INTERVALS = (50, 99)
MOST_MIN_TURNS = 100
VIEWS = ("heatmaps", "table", "compare", "priors", "colours", "skill")
OPENING = params.choice(OPENINGS)


@dataclass(frozen=True)
class Choices(State):
    """`first` and `second` are the pair in focus; by default the advised one.

    `upload` is the visitor's file that `data` names, or else their latest.
    """

    TOPIC = "openings"
    USUAL_DATA: ClassVar[str] = BUILT_IN

    seat: Annotated[str, params.choice(("first", "second"))] = "first"
    first: Annotated[str | None, OPENING] = None
    second: Annotated[str | None, OPENING] = None
    model: Annotated[str, params.choice(MODELS)] = "independent"
    mean: Annotated[int, params.whole(*MEANS)] = 50
    strength: Annotated[int, params.whole(STRENGTHS[0], STRENGTHS[-1])] = 2
    interval: Annotated[int, params.whole(*INTERVALS)] = 90
    data: Annotated[str, params.TEXT] = ""
    min_turns: Annotated[int, params.whole(0, MOST_MIN_TURNS)] = MIN_TURNS
    since: Annotated[datetime.date | None, params.DATE] = None
    until: Annotated[datetime.date | None, params.DATE] = None
    player: Annotated[str, params.TEXT] = ""
    cells: Annotated[str, params.TEXT] = ""
    upload: Source | None = field(default=None, compare=False)

    def checked(self, reading: Reading) -> Self:
        latest = next(reversed(list(reading.files.values())), None)
        state = replace(self, upload=reading.files.get(self.data, latest))
        if state._key in state.offered:
            return replace(state, cells=state._own_cells())
        if not state.cells:
            return reading.without(state, InputError("This server has no such games."), "data")
        try:
            sources.carried(state.cells, state._key)
        except InputError as error:
            return reading.without(state, error, "data", "cells")
        return state

    @cached_property
    def offered(self) -> dict[str, Source]:
        uploads = [self.upload] if self.upload else []
        return {each.key: each for each in [*sources.on_this_server(), *uploads]}

    @property
    def source(self) -> Source:
        """The link's dataset, or else the cells that it carries."""
        return self.offered.get(self._key) or sources.carried(self.cells, self._key)

    @property
    def games(self) -> Dataset:
        """Those that pass the filters. Raises InputError if none does."""
        whole = self.source.load()
        dates = (self.since, self.until) if whole.has("date") else (None, None)
        player = self.player if whole.has("first_player") else ""
        return sources.narrowed(whole, self.min_turns, *dates, player)

    @property
    def is_filtered(self) -> bool:
        return self.min_turns != MIN_TURNS or any((self.since, self.until, self.player))

    @property
    def models(self) -> list[str]:
        """Those that these games allow."""
        return [model for model in MODELS if model != "skill" or can_weigh(self.source.load())]

    @property
    def model_used(self) -> str:
        return self.model if self.model in self.models else "independent"

    @property
    def prior(self) -> Prior:
        return Prior.around(self.mean / 100, self.strength)

    @property
    def preset(self) -> str | None:
        return next((name for name, prior in PRESETS.items() if prior == self.prior), None)

    def with_preset(self, name: str) -> Self:
        return replace(self, mean=50, strength=round(PRESETS[name].wins + PRESETS[name].losses))

    def with_pair(self, first: str, second: str | None = None) -> Self:
        return replace(self, first=first, second=second)

    def with_reply(self, second: str) -> Self:
        return replace(self, second=second)

    def with_data(self, key: str, cells: str = "") -> Self:
        """Other games, unfiltered."""
        unfiltered = replace(self, min_turns=MIN_TURNS, since=None, until=None, player="")
        return replace(unfiltered, data=key, cells=cells)

    def with_upload(self, key: str) -> Self:
        """The same file again, as after a reload, keeps its filters."""
        return self if key == self.data else self.with_data(key)

    def with_totals(self, rows: list[dict[str, Any]]) -> Self:
        return self.with_data(TABLE, write_cells(from_totals(pd.DataFrame(rows)).counts))

    @property
    def _key(self) -> str:
        return self.data or (TABLE if self.cells else self.USUAL_DATA)

    def _own_cells(self) -> str:
        """The totals for a link to carry, where not every server has these games."""
        if self._key in (BUILT_IN, LEAGUE):
            return ""
        try:
            return write_cells(self.games.counts)
        except InputError:  # The filters leave nothing; the page will say so.
            return sources.NO_CELLS


@dataclass(frozen=True)
class Explorer(Choices):
    """/openings. The `view` that compares takes `one` opening and an `other`."""

    view: Annotated[str, params.choice(VIEWS)] = "heatmaps"
    one: Annotated[str | None, OPENING] = None
    other: Annotated[str | None, OPENING] = None


@dataclass(frozen=True)
class OwnGames(Choices):
    """/openings-games."""

    USUAL_DATA = LEAGUE
