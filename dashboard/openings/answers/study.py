"""What follows from the games, the model and the prior that a visitor chose."""

from dataclasses import dataclass
from typing import Any

import pandas as pd

from analytics.lazy import lazy
from analytics.openings import stored
from analytics.openings.advice import Advice, advise, cell_table
from analytics.openings.belief import Belief
from analytics.openings.colours import Colours, fit_colours, has_colours
from analytics.openings.dataset import Dataset
from analytics.openings.homeworld import OPENINGS
from analytics.openings.posterior import Prior
from analytics.openings.recommendation import Recommendation, recommend
from dashboard.openings.state import beliefs
from dashboard.openings.state.choices import Choices
from dashboard.openings.state.sources import BUILT_IN, Source
from dashboard.server import pool
from dashboard.server.cache import cached
from dashboard.server.storage import store

_recommend = cached(recommend)
is_coloured = cached(has_colours)


@cached
def _colours(games: Dataset, with_skill: bool) -> Colours:
    if with_skill:
        return pool.run_if(beliefs.is_heavy(games), fit_colours, games, with_skill)
    with pool.alone_if(len(games.rows) > beliefs.MOST_SENT_ROWS):
        return fit_colours(games)


@dataclass(frozen=True)
class Study:
    """Each result is worked out when it is first asked for.

    That raises InputError if the games lack what the model needs, or are too many for a page.
    """

    state: Choices
    source: Source
    games: Dataset
    model: str
    prior: Prior
    level: float

    @classmethod
    def of(cls, state: Choices) -> "Study":
        level = state.interval / 100
        return cls(state, state.source, state.games, state.model_used, state.prior, level)

    @property
    def belief(self) -> Belief:
        return self.state.belief(self.model)

    @lazy
    def advice(self) -> Advice:
        return advise(self.belief)

    @lazy
    def recommendation(self) -> Recommendation:
        """For the visitor's seat."""
        colours = self.colours if is_coloured(self.games) else None
        is_replying = self.state.seat == "second"
        against = (self.state.their_homeworld or self.first) if is_replying else None
        return _recommend(self.belief, colours, against, self.level)

    @lazy
    def cells(self) -> pd.DataFrame:
        asked = (self.source.key, self.model, self.prior, self.level)
        if asked == (BUILT_IN, "independent", Prior(), stored.LEVEL):
            return stored.posteriors(store())
        return cell_table(self.belief, self.level)

    @property
    def colours(self) -> Colours:
        if self.model == "skill":
            beliefs.check_size(self.games)
        return _colours(self.games, self.model == "skill")

    @property
    def awaits_a_star(self) -> bool:
        """Whether their opening is only half tapped in, so that no reply can be advised yet."""
        return self.state.star_to_tap is not None and is_coloured(self.games)

    @property
    def first(self) -> str:
        return self.state.first or self.advice.first

    @property
    def pair(self) -> tuple[str, str]:
        """The opening and the reply in focus: those chosen, or else those advised."""
        advised = self.recommendation.advised if self.recommendation.against else None
        reply = advised.sizes if advised else self.advice.replies.get(self.first)
        return self.first, self.state.second or reply or OPENINGS[0]

    def cell(self, first: str, second: str) -> dict[str, Any]:
        """That pair's row of `cells`."""
        return self._rows[OPENINGS.index(first) * len(OPENINGS) + OPENINGS.index(second)]

    @lazy
    def _rows(self) -> list[dict[str, Any]]:
        return self.cells.to_dict("records")
