"""Which games the Homeworlds pages look at.

An upload stays in its visitor's session. A link names its dataset and also carries the 36 cells, so
that it shows the same on a server that has never seen those games. The cells are one value with
what the skill model made of them, so that the two cannot be of different games.
"""

import datetime
from dataclasses import dataclass, field, replace
from typing import Annotated, ClassVar, Self

from analytics.errors import InputError
from analytics.lazy import lazy
from analytics.openings.dataset import MIN_TURNS, Dataset
from dashboard.openings.state import sources
from dashboard.openings.state.cells_in_links import write_cells
from dashboard.openings.state.sources import BUILT_IN, LEAGUE, NO_GAMES, TABLE, Source
from dashboard.openings.state.uploads import LET_GO
from dashboard.state import params
from dashboard.state.links import Reading, State

MOST_MIN_TURNS = 100
ROUNDING = 1e-5  # Of the wins in a link.


@dataclass(frozen=True)
class ChosenGames(State):
    """`upload` is the visitor's file that `data` names, or else their latest.

    With no `min_turns`, each page has its own. One that the visitor chose holds on them all.
    """

    TOPIC = "openings"
    USUAL_DATA: ClassVar[str] = BUILT_IN
    USUAL_MIN_TURNS: ClassVar[int] = MIN_TURNS
    WITHOUT_THE_UPLOAD: ClassVar[str] = "the advice is on star sizes alone"
    WHERE_TO_UPLOAD: ClassVar[str] = "You can do that on “Your own games”."

    data: Annotated[str, params.TEXT] = ""
    min_turns: Annotated[int | None, params.whole(0, MOST_MIN_TURNS)] = None
    since: Annotated[datetime.date | None, params.DATE] = None
    until: Annotated[datetime.date | None, params.DATE] = None
    cells: Annotated[str, params.TEXT] = ""
    upload: Source | None = field(default=None, compare=False)

    def checked(self, reading: Reading) -> Self:
        latest = next(reversed(list(reading.files.values())), None)
        state = replace(self, upload=reading.files.get(self.data, latest))
        if state._key in state.offered:
            return replace(state, cells=state._own_cells())
        if same := state._same_season():
            if state._key != same.name:
                reading.notices.append(
                    f"{same.label} has changed since this link was made; these are today’s games."
                )
            return ChosenGames.checked(replace(state, data=same.key), reading)
        if not state.cells:
            was_theirs = state.data in reading.files
            cause = self._with_the_way(LET_GO) if was_theirs else "This server has no such games."
            return reading.without(state, InputError(cause), "data")
        try:
            sources.carried(state.cells, state._key)
        except InputError as error:
            return reading.without(state, error, "data", "cells")
        return state

    def left_behind(self) -> str:
        if self.upload is None or self.upload.key != self._key:
            return ""
        return (
            f"The link carries only your games’ totals, so for friends {self.WITHOUT_THE_UPLOAD}. "
            "“Save picture” keeps what you see."
        )

    @property
    def offered(self) -> dict[str, Source]:
        uploads = [self.upload] if self.upload and self.upload.is_held() else []
        return {each.key: each for each in [*self._on_this_server, *uploads]}

    @lazy
    def _on_this_server(self) -> list[Source]:
        return sources.on_this_server()

    @property
    def source(self) -> Source:
        """The link's dataset, or else the cells that it carries."""
        if source := self.offered.get(self._key):
            return source
        if not self._key.startswith(sources.UPLOAD):
            return sources.carried(self.cells, self._key)
        was_theirs = self.upload is not None and self.upload.key == self._key
        loss = self._with_the_way(LET_GO if was_theirs else sources.GONE)
        return sources.carried(self.cells, self._key, loss)

    @property
    def successor(self) -> Source | None:
        """The imported dataset of the name that the link gives, if its games are now others."""
        if self._key in self.offered or self._key.startswith(sources.UPLOAD):
            return None
        name = self._key.rpartition("-")[0]
        return next((each for each in self.offered.values() if name and each.name == name), None)

    @property
    def games(self) -> Dataset:
        """Those that pass the filters. Raises InputError if none does."""
        unfiltered = self.source.load()
        dates = (self.since, self.until) if unfiltered.has("date") else (None, None)
        player = self.only_player if unfiltered.has("first_player") else ""
        try:
            return sources.narrowed(unfiltered, self.turns_needed, *dates, player)
        except InputError as error:
            raise InputError(f"{error} You can change that under “Filter the games”.") from None

    @property
    def turns_needed(self) -> int:
        return self.USUAL_MIN_TURNS if self.min_turns is None else self.min_turns

    def with_min_turns(self, turns: int) -> Self:
        return replace(self, min_turns=None if turns == self.USUAL_MIN_TURNS else turns)

    @property
    def only_player(self) -> str:
        """Whose games alone are counted, on a page that has such a filter."""
        return ""

    @property
    def is_filtered(self) -> bool:
        others = self.since, self.until, self.only_player
        return self.turns_needed != self.USUAL_MIN_TURNS or any(others)

    def with_data(self, key: str, cells: str = "") -> Self:
        """Other games, unfiltered."""
        return replace(self, data=key, cells=cells, min_turns=None, since=None, until=None)

    @property
    def _key(self) -> str:
        return self.data or (TABLE if self.cells else self.USUAL_DATA)

    def _with_the_way(self, loss: str) -> str:
        """The news that an upload is lost, and where to give it again."""
        return f"{loss} {self.WHERE_TO_UPLOAD}".strip()

    def _same_season(self) -> Source | None:
        """The dataset that a link gives without totals, or that has only grown since."""
        if not self.cells:
            named = (each for each in self.offered.values() if each.name == self._key)
            return next(named, self.successor)
        if not self.successor:
            return None
        try:
            then = sources.carried(self.cells, self._key).load().counts
        except InputError:
            return None
        now = self.successor.load().counts
        has_all = (now.wins > then.wins - ROUNDING) & (now.losses > then.losses - ROUNDING)
        return self.successor if has_all.all() else None

    def _own_cells(self) -> str:
        """The totals for a link to carry, where not every server has these games."""
        if self._key in (BUILT_IN, LEAGUE, NO_GAMES):
            return ""
        try:
            return self._written_cells()
        except InputError:  # The filters leave nothing; the page will say so.
            return sources.NO_CELLS

    def _written_cells(self) -> str:
        return write_cells(self.games.counts)
