"""What /openings-players shows: which games, and whom to scout."""

from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Annotated, Any, Self

from analytics.openings.dataset import MIN_TURNS
from analytics.openings.ranking import names_players
from analytics.openings.scouting import Habit
from dashboard.openings.state import sources
from dashboard.openings.state.choices import Explorer
from dashboard.openings.state.chosen_games import ChosenGames
from dashboard.openings.state.sources import Source
from dashboard.server.storage import store
from dashboard.state import params
from dashboard.state.links import Reading

CHANGED = "That dataset has changed since this link was made, so these are today’s games."


@dataclass(frozen=True)
class Players(ChosenGames):
    """`who` is scouted, and set against `versus`: by default their most frequent opponent.

    Either may be absent from the games, as after a change of filters.
    """

    WITHOUT_THE_UPLOAD = "there is no ranking"
    USUAL_MIN_TURNS = 0  # A quick win says little of an opening, but it is a win.

    who: Annotated[str, params.TEXT] = ""
    versus: Annotated[str, params.TEXT] = ""

    def checked(self, reading: Reading) -> Self:
        """With no games chosen, the first imported ones that name players are."""
        state = ChosenGames.checked(self, reading)
        if state.data or state.cells:
            return state
        return ChosenGames.checked(replace(state, data=_first_with_players(store().stamp)), reading)

    @property
    def source(self) -> Source:
        """A link's totals have no players, so today's dataset of that name is of more use."""
        successor = self.successor
        return replace(successor, caveat=CHANGED) if successor else super().source

    def with_who(self, name: str) -> Self:
        return replace(self, who=name, versus="")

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
        are_all_short = (self.games.rows["turns"] < MIN_TURNS).all()
        state = Explorer(
            data=self.source.key,
            min_turns=self.turns_needed if are_all_short else self.min_turns,
            since=self.since,
            until=self.until,
            **choices,
        )
        return state.checked(Reading({self.upload.key: self.upload} if self.upload else {}))


@lru_cache(maxsize=1)
def _first_with_players(stamp: object) -> str:
    imported = (source for source in sources.on_this_server() if source.name)
    return next((source.key for source in imported if names_players(source.load())), "")
