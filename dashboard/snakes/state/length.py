"""/snakes and /snakes-games: how long games last, and the shortest and longest of them."""

from dataclasses import dataclass, replace
from typing import Annotated, Self

from analytics.snakes.rules import MOST_PLAYERS
from dashboard.snakes.state.table import AtTable
from dashboard.state import params

MOST_ROUNDS = 10_000
VIEWS = {"exactly": "Exactly", "at-least": "At least", "at-most": "At most"}
ENDS = ("shortest", "longest")


@dataclass(frozen=True)
class Lengths(AtTable):
    """Our game took so many `rounds`. `compare` holds other numbers of players."""

    rounds: Annotated[int, params.whole(1, MOST_ROUNDS)] = 40
    view: Annotated[str, params.choice(VIEWS)] = "exactly"
    compare: Annotated[tuple[int, ...], params.several(1, MOST_PLAYERS, MOST_PLAYERS)] = ()


@dataclass(frozen=True)
class Replay(AtTable):
    """One `game` of the three that are on `show`, at a `round`, or at its end if that is sooner."""

    show: Annotated[str, params.choice(ENDS)] = "shortest"
    game: Annotated[int, params.whole(1, 3)] = 1
    round: Annotated[int, params.whole(0, 10**6)] = 1

    def with_show(self, end: str) -> Self:
        return replace(self, show=end, round=1)

    def with_game(self, number: int) -> Self:
        return replace(self, game=number, round=1)
