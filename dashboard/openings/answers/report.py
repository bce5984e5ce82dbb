"""What follows from the games and the players that a visitor chose."""

from dataclasses import dataclass

import pandas as pd

from analytics.errors import InputError
from analytics.lazy import lazy
from analytics.openings.dataset import Dataset
from analytics.openings.ranking import Ranking, names_players
from analytics.openings.scouting import Scout, games_of
from dashboard.openings.state.beliefs import MOST_WEIGHED_GAMES, is_heavy
from dashboard.openings.state.players import Players
from dashboard.server import pool
from dashboard.server.cache import cached

_scout = cached(Scout)
_games_of = cached(games_of)
_names_players = cached(names_players)


@cached
def _ranking(games: Dataset) -> Ranking:
    return pool.run_if(is_heavy(games), Ranking, games)


@dataclass(frozen=True)
class Report:
    """The `ranking` of the chosen games, and the one or two players who are picked out."""

    state: Players
    ranking: Ranking

    @classmethod
    def of(cls, state: Players) -> "Report":
        """Raises InputError if the filters leave no games with players, or too many."""
        if state.games.games > MOST_WEIGHED_GAMES:
            raise InputError(
                f"This page ranks the players of up to {MOST_WEIGHED_GAMES:,} games; keep fewer "
                "under “Filter the games”."
            )
        return cls(state, _ranking(state.games))

    @property
    def chosen(self) -> str | None:
        """None if nobody is chosen, or if they played none of these games."""
        return self.ranking.find(self.state.who) if self.state.who else None

    @property
    def scout(self) -> Scout | None:
        return _scout(self.ranking.games, self.chosen) if self.chosen else None

    def games_of(self, name: str) -> pd.DataFrame:
        return _games_of(self.ranking.games, name)

    @lazy
    def rival(self) -> str | None:
        """The other player of the head to head, if they are in these games."""
        if self.scout is None:
            return None
        name = self.ranking.find(self.state.versus or self.scout.opponents()[0])
        return None if name == self.scout.name else name


def has_players(state: Players) -> bool:
    return _names_players(state.source.load())
