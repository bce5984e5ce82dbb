"""Which games the Homeworlds pages look at.

A club is in the state whole. A link names any other dataset and also carries the 36 cells, so that
it shows the same on a server that has never seen those games. The cells are one value with what the
skill model made of them, so that the two cannot be of different games.
"""

import datetime
from dataclasses import dataclass, replace
from typing import Annotated, ClassVar, Self

from analytics.errors import InputError
from analytics.lazy import lazy
from analytics.openings.club import Club, pack
from analytics.openings.dataset import MIN_TURNS, Dataset
from dashboard.openings.state import clubs, game_words, sources
from dashboard.openings.state.cells_in_links import write_cells
from dashboard.openings.state.sources import BUILT_IN, LEAGUE, NO_GAMES, TABLE, Source
from dashboard.state import params
from dashboard.state.actions import Look
from dashboard.state.links import Reading, State
from dashboard.state.things import LONGEST_NAME, tidied

MOST_MIN_TURNS = 100
ROUNDING = 1e-5  # Of the wins in a link.


@dataclass(frozen=True)
class ChosenGames(State):
    """The games are those of the `club`, if there is one; a link then has its key as `data`.

    With no `min_turns`, each page has its own. One that the visitor chose holds on them all.
    """

    TOPIC = "openings"
    KEEPS = clubs.CLUB
    MOST_SENT_HISTORY = 30_000  # Each step has a whole club, which a phone must fetch.
    USUAL_DATA: ClassVar[str] = BUILT_IN
    USUAL_MIN_TURNS: ClassVar[int] = MIN_TURNS

    data: Annotated[str, params.TEXT] = ""
    min_turns: Annotated[int | None, params.whole(0, MOST_MIN_TURNS)] = None
    since: Annotated[datetime.date | None, params.DATE] = None
    until: Annotated[datetime.date | None, params.DATE] = None
    cells: Annotated[str, params.TEXT] = ""
    club: Annotated[str, clubs.PARAM] = ""

    def checked(self, reading: Reading) -> Self:
        held = reading.held.get("club", "")
        if club := held if held and self.data == clubs.key(held) else self.club:
            return replace(self, data="", cells="", club=club)
        state = replace(self, data="", cells="") if self.data == NO_GAMES else self
        if state._key in state.offered:
            return replace(state, cells=state._own_cells())
        if same := state._same_season():
            if state._key != same.name:
                reading.notices.append(
                    f"{same.label} has changed since this link was made; these are today’s games."
                )
            return ChosenGames.checked(replace(state, data=same.key), reading)
        if not state.cells and clubs.KEY.fullmatch(state.data):
            reading.complaints.clear()  # The answer says that it was cut, and nothing else matters.
            return state  # No other games may pass for the club that a link has lost.
        if not state.cells:
            return reading.without(state, InputError("This server has no such games."), "data")
        try:
            sources.carried(state.cells, state._key)
        except InputError as error:
            return reading.without(state, error, "data", "cells")
        return state

    @property
    def thing_name(self) -> str:
        return tidied(self.own.name)[:LONGEST_NAME].strip() or clubs.USUAL_NAME

    def undone_from(self, later: Self) -> str:
        return game_words.undone(later.own, self.own)

    @property
    def own(self) -> Club:
        """An empty one, where the games are not a club's."""
        return clubs.unpacked(self.club)

    def holding(self, club: Club) -> Self:
        """After an edit of the club. Raises InputError if that is too large to keep."""
        return replace(self, data="", cells="", club=pack(replace(club, name="")))

    @property
    def is_empty(self) -> bool:
        return not self.own.games if self.club else self._key == NO_GAMES

    @property
    def offered(self) -> dict[str, Source]:
        """The visitor's other clubs are for the page to offer, as no link knows of them."""
        own = [sources.of_club(self.club)] if self.club else []
        new = [sources.NONE_YET] if self.USUAL_DATA == NO_GAMES else []
        return {each.key: each for each in [*own, *new, *self._on_this_server]}

    @lazy
    def _on_this_server(self) -> list[Source]:
        return sources.on_this_server()

    @property
    def source(self) -> Source:
        """The link's dataset, or else the cells that it carries."""
        if self.club:
            return sources.of_club(self.club)
        if source := self.offered.get(self._key):
            return source
        if not self.cells:
            return sources.lost_club(self._key)
        return sources.carried(self.cells, self._key)

    @property
    def successor(self) -> Source | None:
        """The imported dataset of the name that the link gives, if its games are now others."""
        if self.club or self._key in self.offered or clubs.KEY.fullmatch(self._key):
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

    def turned_to(self, data: str = "", cells: str = "", club: str = "") -> Self:
        """Other games, unfiltered. As an action's result this would overwrite the open club."""
        unfiltered = replace(self, min_turns=None, since=None, until=None)
        return replace(unfiltered, data=data, cells=cells, club=club)

    def with_data(self, key: str, cells: str = "") -> Look:
        return Look(self.turned_to(key, cells))

    def with_thing(self, thing_id: str) -> Look:
        return Look(self.turned_to(), thing_id)

    @property
    def _key(self) -> str:
        if self.club:
            return clubs.key(self.club)
        return self.data or (TABLE if self.cells else self.USUAL_DATA)

    def _same_season(self) -> Source | None:
        """The dataset that a link gives without totals, or that has only grown since."""
        if not self.cells:
            named = (each for each in self.offered.values() if each.name == self._key)
            return next(named, self.successor)
        if not self.successor:
            return None
        try:
            then = sources.carried(self.cells, self._key).load().counts
            now = self.successor.load().counts
        except InputError:
            return None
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
