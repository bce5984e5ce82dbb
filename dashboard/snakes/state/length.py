"""/snakes and /snakes-games: how long games last, and the shortest and longest of them."""

from dataclasses import dataclass, replace
from typing import Annotated, Self

from analytics.snakes import stored
from analytics.snakes.rules import MOST_PLAYERS
from analytics.snakes.variations import RuleChange
from dashboard.snakes.state.table import LAST_SEED, AtTable
from dashboard.state import params

MOST_TOLD_ROUNDS = 10_000
MOST_MINUTES = 1_000
GAME_COUNTS = (10, 30, 100, 300, 1_000, stored.GAMES, 10_000, 30_000, 100_000, 300_000, 1_000_000)
VIEWS = {"exactly": "Exactly", "at-least": "At least", "at-most": "At most"}
ENDS = ("shortest", "longest")
EVERYONE = 0  # In the place of a seat.


@dataclass(frozen=True)
class Lengths(AtTable):
    """Our game took so many `rounds`, if we have said. `compare` holds other numbers of players.

    The bars are so many `games`, played with the dice of that `seed`. We must finish `within` so
    many minutes, if we have said.
    """

    rounds: Annotated[int | None, params.whole(1, MOST_TOLD_ROUNDS)] = None
    view: Annotated[str, params.choice(VIEWS)] = "exactly"
    compare: Annotated[tuple[int, ...], params.several(1, MOST_PLAYERS, MOST_PLAYERS)] = ()
    games: Annotated[int, params.whole(GAME_COUNTS[0], GAME_COUNTS[-1])] = stored.GAMES
    seed: Annotated[int, params.whole(0, LAST_SEED)] = stored.SEED
    within: Annotated[int | None, params.whole(1, MOST_MINUTES)] = None

    def rolled_again(self) -> Self:
        return replace(self, seed=(self.seed + 1) % (LAST_SEED + 1))

    def adopting(self, change: RuleChange) -> Self:
        game = change.applied_to(self.table.game)
        return replace(self, table=self.table.with_layout(game.board).with_rules(game.rules))


@dataclass(frozen=True)
class Replay(AtTable):
    """One `game` of the three that are on `show`, at a `round`, or at its end if that is sooner.

    `path` is the seat whose way is drawn.
    """

    show: Annotated[str, params.choice(ENDS)] = "shortest"
    game: Annotated[int, params.whole(1, 3)] = 1
    round: Annotated[int, params.whole(0, 10**6)] = 1
    path: Annotated[int, params.whole(EVERYONE, MOST_PLAYERS)] = EVERYONE

    @property
    def picked(self) -> int:
        """`path` outlasts a change to fewer players, in case that was a slip."""
        return self.path if self.path <= self.table.players else EVERYONE

    @property
    def seats(self) -> list[int]:
        """Those whose ways are drawn."""
        everyone = list(range(1, self.table.players + 1))
        return everyone if self.picked == EVERYONE else [self.picked]

    def with_show(self, end: str) -> Self:
        return replace(self, show=end, round=1)

    def with_game(self, number: int) -> Self:
        return replace(self, game=number, round=1)

    def stepped(self, by: int, last: int) -> Self:
        """So many rounds on, in a game whose `last` round is that."""
        reached = min(self.round, last) + by
        return replace(self, round=max(0, min(reached, last)))

    def rewound(self) -> Self:
        return replace(self, round=0)
