"""/shop-strategies: the game, the strategy that is looked at, and a way through its tree."""

from dataclasses import dataclass, replace
from typing import Annotated, Self

from analytics import InputError
from analytics.lazy import lazy
from analytics.shop.advice import EVERY_STRATEGY, OPTIMAL
from analytics.shop.rules import PLAYED_LEVELS, Code, Game
from analytics.shop.trees import ReplyPath
from dashboard.shop import results
from dashboard.shop.state.box import BOX, SWAPPING
from dashboard.shop.state.codes_in_links import CODE, REPLIES
from dashboard.shop.state.colours import Box
from dashboard.shop.state.kit import Kit
from dashboard.shop.state.own_box import WithABox
from dashboard.state import params
from dashboard.state.links import Reading


@dataclass(frozen=True)
class Strategies(WithABox):
    """With `one_number`, the advanced level's clue lacks its second. `path` is the clues followed.

    With no `first` guess, each strategy makes its own. `versus` is the histogram's second.
    """

    TOPIC = "shop-strategies"

    level: Annotated[str, params.choice(PLAYED_LEVELS)] = "advanced"
    one_number: Annotated[bool, params.FLAG] = False
    box: Annotated[Box, BOX] = ()
    swapping: Annotated[Box, SWAPPING] = ()
    first: Annotated[Code | None, CODE] = None
    strategy: Annotated[str, params.choice(EVERY_STRATEGY)] = OPTIMAL
    versus: Annotated[str | None, params.choice(EVERY_STRATEGY)] = None
    path: Annotated[ReplyPath, REPLIES] = ()

    def checked(self, reading: Reading) -> Self:
        if self.first is not None and results.is_large(self.game):
            too_slow = InputError("This game is too large to try other first guesses.")
            return reading.without(self, too_slow, "first", "path")
        if not self.path:
            return self
        name = results.known_strategy(self.game, self.strategy, self.first)
        if self.path in results.tree(self.game, name, self.first):
            return self
        return reading.without(self, InputError("This strategy never gets those clues."), "path")

    @lazy
    def game(self) -> Game:
        game = PLAYED_LEVELS[self.level]
        is_shortened = self.one_number and self.level == "advanced"
        return replace(game, feedback="exact") if is_shortened else game

    @lazy
    def kit(self) -> Kit:
        return Kit(self.game, self.level, self.box)

    @property
    def past_guesses(self) -> tuple[Code, ...]:
        """None are the player's own."""
        return ()

    def with_level(self, level: str) -> Self:
        return type(self)(level, strategy=self.strategy, versus=self.versus)

    def with_one_number(self, one_number: bool) -> Self:
        return replace(self, one_number=one_number, path=())

    def with_first(self, first: Code | None) -> Self:
        return replace(self, first=first, path=())

    def with_strategy(self, strategy: str) -> Self:
        return replace(self, strategy=strategy, path=())

    def with_path(self, path: ReplyPath) -> Self:
        return replace(self, path=path)
