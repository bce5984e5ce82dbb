"""What the opening pages show: which games, under which model and prior, and from which seat."""

from dataclasses import dataclass, replace
from typing import Annotated, Any, Self, cast

import pandas as pd

from analytics.errors import InputError
from analytics.openings import homeworld
from analytics.openings.advice import MODELS, usual_model
from analytics.openings.belief import Belief
from analytics.openings.club import MOST_GAMES
from analytics.openings.comparing import STRENGTHS
from analytics.openings.dataset import Dataset, from_totals
from analytics.openings.equals import BetweenEquals
from analytics.openings.homeworld import OPENINGS
from analytics.openings.posterior import PRESETS, Prior
from analytics.openings.skill import can_adjust_for_skill
from dashboard.openings.state import beliefs, clubs, pieces, sources
from dashboard.openings.state.cells_in_links import (
    mean_and_strength,
    read_skill,
    write_cells,
    write_skill,
)
from dashboard.openings.state.chosen_games import ChosenGames
from dashboard.openings.state.pieces import GAP, Pieces, has_both_stars
from dashboard.openings.state.sources import NO_GAMES, TABLE
from dashboard.server.cache import cached
from dashboard.state import params
from dashboard.state.actions import Look
from dashboard.state.links import Reading, Sharing

MEANS = (5, 95)  # The least and the most, in percent.
INTERVALS = (50, 99)
VIEWS = ("heatmaps", "rates", "table", "compare", "priors", "colours", "skill")
OPENING_PARAM = params.choice(OPENINGS)
NUMBERED = "In this link the players are numbered, not named."
ONLY_TOTALS = (
    "The club is too large for a link, which carries only its totals. So for friends the advice is "
    "on star sizes alone. “Download” keeps what you see."
)

_usual_model = cached(usual_model)


@dataclass(frozen=True)
class Choices(ChosenGames):
    """`first` and `second` are the pair in focus; by default the advised one.

    `against` are the first player's pieces, as far as they have been tapped in. With no `model`,
    the games have their usual one. A link gives a club's `player` as their `player_number`.
    """

    seat: Annotated[str, params.choice(("first", "second"))] = "first"
    first: Annotated[str | None, OPENING_PARAM] = None
    second: Annotated[str | None, OPENING_PARAM] = None
    model: Annotated[str | None, params.choice(MODELS)] = None
    mean: Annotated[int, params.whole(*MEANS)] = 50
    strength: Annotated[int, params.whole(STRENGTHS[0], STRENGTHS[-1])] = 2
    interval: Annotated[int, params.whole(*INTERVALS)] = 90
    player: Annotated[str, params.TEXT] = ""
    player_number: Annotated[int | None, params.whole(1, 2 * MOST_GAMES)] = None
    against: Annotated[Pieces, pieces.PARAM] = ()

    def checked(self, reading: Reading) -> Self:
        """Their two stars settle the first opening, and a link's fit of skill settles the prior."""
        state = super().checked(reading)._with_player_by_name(reading)
        if state.carried_skill and state.model in (None, "skill"):
            mean, strength = mean_and_strength(state.carried_skill.prior)
            state = replace(state, mean=mean, strength=strength)
        if not has_both_stars(state.against):
            return state
        sizes = homeworld.read("".join(star[1] for star in state.against[:2]))[0]
        if state.first not in (None, sizes):
            state = reading.without(state, InputError(f"Their stars are {sizes}."), "first")
        return replace(state, first=sizes)

    def _with_player_by_name(self, reading: Reading) -> Self:
        """A club's link has no way to give someone who has played no game, as after a rename."""
        if not self.club or not (self.player or self.player_number):
            return self
        names = dict(enumerate(clubs.by_number(self.club), start=1))
        name = names.get(self.player_number) if self.player_number else self.player
        if name is None or name not in names.values():
            error = InputError("That player has no games in this club.")
            return reading.without(self, error, "player", "player_number")
        return replace(self, player=name, player_number=None)

    def for_a_link(self) -> Self:
        """A club's players are numbered. If it is too large even so, its totals stand in."""
        if not self.club:
            return self
        number = clubs.by_number(self.club).index(self.player) + 1 if self.player else None
        nameless = replace(self, data=self._key, player="", player_number=number)
        if clubs.fits_a_link(numbered := clubs.numbered(self.club)):
            return replace(nameless, club=numbered)
        return replace(nameless, club="", cells=self._own_cells())

    def sharing(self) -> Sharing:
        if self.club and not clubs.fits_a_link(clubs.numbered(self.club)):
            return Sharing(caution=ONLY_TOTALS)
        return Sharing(caution=NUMBERED if self.own.active else "")

    @property
    def games(self) -> Dataset:
        """Those with both openings that pass the filters. Raises InputError if there is none."""
        return sources.with_openings(super().games)

    @property
    def next_place(self) -> int | None:
        return pieces.next_place(self.against)

    @property
    def star_to_tap(self) -> int | None:
        """The place of the star that the reply waits for, once their pieces are being tapped in."""
        is_tapping = self.seat == "second" and bool(self.against)
        return self.next_place if is_tapping and not has_both_stars(self.against) else None

    @property
    def their_homeworld(self) -> str | None:
        return " ".join(self.against) if self.next_place is None else None

    @property
    def only_player(self) -> str:
        return self.player

    @property
    def is_filtered(self) -> bool:
        return super().is_filtered or self.player_number is not None

    @property
    def carried_skill(self) -> BetweenEquals | None:
        """The skill model's belief, where a link has it in place of the games."""
        return None if self.club or self._key in self.offered else read_skill(self.cells)

    @property
    def models(self) -> list[str]:
        """Those that these games allow."""
        has_skill = self.carried_skill or can_adjust_for_skill(self.games)
        return [model for model in MODELS if model != "skill" or has_skill]

    @property
    def usual_model(self) -> str:
        return "skill" if self.carried_skill else _usual_model(self.games)

    @property
    def model_used(self) -> str:
        return self.model if self.model and self.model in self.models else self.usual_model

    def with_model(self, model: str) -> Self:
        """The usual one is not held on to, so that other games get their own."""
        return replace(self, model=None if model == self.usual_model else model)

    def belief(self, model: str) -> Belief:
        """Raises InputError if the games lack what the model needs, or are too many for a page."""
        if model == "skill" and self.carried_skill:
            return self.carried_skill
        return beliefs.belief(self.games, model, self.prior)

    def _written_cells(self) -> str:
        totals = super()._written_cells()
        if self.model_used != "skill" or self.games.games > beliefs.MOST_WEIGHED_GAMES:
            return totals
        return totals + write_skill(cast(BetweenEquals, self.belief("skill")))

    @property
    def prior(self) -> Prior:
        return Prior.around(self.mean / 100, self.strength)

    @property
    def has_own_assumptions(self) -> bool:
        return bool(self.model) or self.prior != Prior() or self.interval != Choices.interval

    @property
    def preset(self) -> str | None:
        return next((name for name, prior in PRESETS.items() if prior == self.prior), None)

    def with_preset(self, name: str) -> Self:
        return replace(self, mean=50, strength=round(PRESETS[name].wins + PRESETS[name].losses))

    def with_pair(self, first: str, second: str | None = None) -> Self:
        against = self.against if first == self.first else ()
        return replace(self, first=first, second=second, against=against)

    def with_piece(self, piece: str) -> Self:
        """The next of their pieces. After the third, it begins another homeworld."""
        if self.next_place is None:
            return replace(self, against=(piece,), second=None)
        against = pieces.put(self.against, self.next_place, piece)
        first = None if has_both_stars(against) else self.first
        return replace(self, against=against, first=first, second=None)

    def without_piece(self, place: int) -> Self:
        return replace(self, against=pieces.put(self.against, place, GAP), second=None)

    def without_pieces(self) -> Self:
        return replace(self, against=(), first=None, second=None)

    def with_reply(self, second: str) -> Self:
        return replace(self, second=second)

    def turned_to(self, data: str = "", cells: str = "", club: str = "") -> Self:
        return replace(super().turned_to(data, cells, club), player="", player_number=None)

    def with_totals(self, rows: list[dict[str, Any]]) -> Look:
        return self.with_data(TABLE, write_cells(from_totals(pd.DataFrame(rows)).counts))


@dataclass(frozen=True)
class Explorer(Choices):
    """/openings. The `view` that compares takes `one` opening and an `other`."""

    READ_ONLY = clubs.CLUB.names

    view: Annotated[str, params.choice(VIEWS)] = "heatmaps"
    one: Annotated[str | None, OPENING_PARAM] = None
    other: Annotated[str | None, OPENING_PARAM] = None


@dataclass(frozen=True)
class OwnGames(Choices):
    """/openings-games, which begins with no games."""

    USUAL_DATA = NO_GAMES
