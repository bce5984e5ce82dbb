"""What /openings-players shows: which games, whom to scout, and any game that is being entered."""

from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Annotated, Any, Self

from analytics.openings.club import MOST_GAMES
from analytics.openings.dataset import MIN_TURNS
from analytics.openings.ranking import names_players
from analytics.openings.scouting import Habit
from dashboard.openings.state import clubs, sources
from dashboard.openings.state.choices import Explorer
from dashboard.openings.state.chosen_games import ChosenGames
from dashboard.openings.state.entry import NO_ENTRY, Entry
from dashboard.openings.state.sources import NO_GAMES, Source
from dashboard.server.storage import store
from dashboard.state import links, params
from dashboard.state.links import Reading, Sharing

ROUTE = "openings-players"
CLUB_FILE = "my-games.csv"
CHANGED = "That dataset has changed since this link was made, so these are today’s games."
LONG = "This link is long, and some chats may cut it. If so, send the club’s file."
AS_A_FILE = (
    "This club is too large for a link, so here is its file, with the names. Whoever you send it "
    "to can add it on this page."
)
PAGE = params.whole(1, MOST_GAMES)


@dataclass(frozen=True)
class Players(ChosenGames):
    """`who` is scouted, and set against `versus`: by default their most frequent opponent.

    Either may be absent from the games, as after a change of filters. The lists of the club's
    games and of the scouted player's are each at a page. The `club_name` is the open thing's.
    """

    USUAL_DATA = NO_GAMES
    USUAL_MIN_TURNS = 0  # A quick win says little of an opening, but it is a win.
    HALF_DONE = links.names(Entry)

    who: Annotated[str, params.TEXT] = ""
    versus: Annotated[str, params.TEXT] = ""
    their_page: Annotated[int, PAGE] = 1
    page: Annotated[int, PAGE] = 1
    entry: Entry = NO_ENTRY
    club_name: str | None = None

    def checked(self, reading: Reading) -> Self:
        """With no games chosen, the first imported ones that name players are."""
        state = ChosenGames.checked(self, reading)
        state = replace(state, entry=state.entry.within(state.own))
        if state.data or state.cells or state.club:
            return state
        imported = _first_with_players(store().stamp)
        if imported and self.data == NO_GAMES:
            return replace(state, data=NO_GAMES)
        return ChosenGames.checked(replace(state, data=imported), reading)

    def for_a_link(self) -> Self:
        if not self.club:
            return self
        return replace(self, data=self._key, club=self.club if self.fits_a_link else "")

    @property
    def fits_a_link(self) -> bool:
        return clubs.fits_a_link(self.club)

    def for_others(self) -> Self:
        """A club that is far too large is not packed again for nothing."""
        might_fit = 0 < len(self.club) < 2 * clubs.LONGEST_IN_A_LINK
        name = self.own.name if self.club_name is None else self.club_name
        club = clubs.for_others(self.club, name) if might_fit else self.club
        return replace(self, club=club, page=1, entry=NO_ENTRY, club_name=None)

    def under_name(self, name: str) -> Self:
        return replace(self, club_name="" if name == clubs.USUAL_NAME else name)

    def sharing(self) -> Sharing:
        shared = self.for_others()
        if not shared.fits_a_link:
            return Sharing("Share as a file", AS_A_FILE, CLUB_FILE)
        label = "Share with names" if self.own.active else None
        return Sharing(label, LONG if len(shared.club) > clubs.LONGEST_IN_ANY_CHAT else "")

    @property
    def source(self) -> Source:
        """A link's totals have no players, so today's dataset of that name is of more use."""
        successor = self.successor
        return replace(successor, caveat=CHANGED) if successor else super().source

    def turned_to(self, data: str = "", cells: str = "", club: str = "") -> Self:
        return type(self)(data=data, cells=cells, club=club)

    def with_who(self, name: str) -> Self:
        return replace(self, who=name, versus="", their_page=1)

    def replying_to(self, habit: Habit) -> Explorer:
        """/openings on these games, for the second player."""
        against = tuple(habit.pieces.split()) if habit.pieces else ()
        return self._explorer(seat="second", first=habit.opening, against=against)

    def opening(self) -> Explorer:
        """/openings on these games, for the first player."""
        return self._explorer()

    def _written_cells(self) -> str:
        """Totals rank nobody, so they are those that /openings will need."""
        return self._explorer().cells

    def _explorer(self, **choices: Any) -> Explorer:
        """The advice leaves out short games as it usually does, unless there are no others."""
        are_all_short = (sources.with_openings(self.games).rows["turns"] < MIN_TURNS).all()
        state = Explorer(
            data=self.source.key,
            club=self.club,
            min_turns=self.turns_needed if are_all_short else self.min_turns,
            since=self.since,
            until=self.until,
            **choices,
        )
        return state.checked(Reading())


@lru_cache(maxsize=1)
def _first_with_players(stamp: object) -> str:
    imported = (source for source in sources.on_this_server() if source.name)
    return next((source.key for source in imported if names_players(source.load())), "")
