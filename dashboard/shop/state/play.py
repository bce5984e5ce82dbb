"""/shop-play: a game against a hidden secret. `analytics.shop.puzzle` has the rules."""

import secrets
from dataclasses import dataclass, replace
from typing import Annotated, Self

from analytics.lazy import lazy
from analytics.shop.puzzle import MOST_TRIES, Puzzle
from analytics.shop.rules import PLAYED_LEVELS, Code, Game
from dashboard.shop.state.box import BOX, SWAPPING
from dashboard.shop.state.codes_in_links import CODE, CODES
from dashboard.shop.state.colours import Box
from dashboard.shop.state.kit import Kit
from dashboard.shop.state.own_box import WithABox
from dashboard.state import params
from dashboard.state.kinds import Kind
from dashboard.state.links import Reading, Sharing

DEALT_PUZZLES = 10**6  # Few enough to keep a link short.
COACHED_GAME = Kind(
    "coached-game",
    names=frozenset({"level", "puzzle", "box", "guesses", "hinted", "guess", "gave-up", "hints"}),
    choices=frozenset({"level", "puzzle", "box", "hints"}),
)


@dataclass(frozen=True)
class Play(WithABox):
    """With no `puzzle`, one is dealt. `guess` is the code being put together.

    `hinted` numbers the guesses that were the hint on show.
    """

    TOPIC = "shop-play"
    KEEPS = COACHED_GAME

    level: Annotated[str, params.choice(PLAYED_LEVELS)] = "advanced"
    puzzle: Annotated[int | None, params.whole(0, 10**9)] = None
    box: Annotated[Box, BOX] = ()
    swapping: Annotated[Box, SWAPPING] = ()
    guesses: Annotated[tuple[Code, ...], CODES] = ()
    hinted: Annotated[tuple[int, ...], params.several(1, MOST_TRIES, MOST_TRIES)] = ()
    guess: Annotated[Code | None, CODE] = None
    gave_up: Annotated[bool, params.FLAG] = False
    hints: Annotated[bool, params.FLAG] = False

    def checked(self, reading: Reading) -> Self:
        dealt = secrets.randbelow(DEALT_PUZZLES) if self.puzzle is None else self.puzzle
        state = replace(self, puzzle=dealt)
        guesses = state.played.guesses
        hinted = sorted({number for number in self.hinted if number <= len(guesses)})
        return replace(state, guesses=guesses, hinted=tuple(hinted))

    @property
    def thing_name(self) -> str:
        return f"{self.kit.title}, with a coach"

    @property
    def has_begun(self) -> bool:
        return bool(self.guesses) or self.guess is not None or self.gave_up

    @property
    def game(self) -> Game:
        return PLAYED_LEVELS[self.level]

    @lazy
    def kit(self) -> Kit:
        return Kit(self.game, self.level, self.box)

    @property
    def past_guesses(self) -> tuple[Code, ...]:
        return self.guesses

    @property
    def played(self) -> Puzzle:
        return Puzzle(self.level, self.puzzle or 0, self.guesses, self.gave_up)

    @property
    def worn(self) -> Code:
        """The code on the keypad: the one being put together, or else the last guess."""
        if self.guess is not None:
            return self.guess
        return self.guesses[-1] if self.guesses else 0

    @property
    def turn(self) -> tuple[Puzzle, Box]:
        """The keys mean the same for as long as this does."""
        return self.played, self.box

    def for_others(self) -> Self:
        """The same secret, with nothing played."""
        return type(self)(self.level, self.puzzle, self.box)

    def sharing(self) -> Sharing:
        return Sharing("Challenge a friend")

    def wearing(self, code: Code) -> Self:
        return replace(self, guess=code)

    def recoloured(self, feature: int, colour: int) -> Self:
        return self.wearing(self.game.recoloured(self.worn, feature, colour))

    def guessed(self, hint: Code | None = None) -> Self:
        guesses = self.played.after(self.worn).guesses
        hinted = (*self.hinted, len(guesses)) if self.worn == hint else self.hinted
        return replace(self, guesses=guesses, hinted=hinted, guess=None, swapping=())

    def given_up(self) -> Self:
        return replace(self, gave_up=True)

    def with_level(self, level: str) -> Self:
        return type(self)(level, hints=self.hints)

    def new_game(self) -> Self:
        return type(self)(self.level, box=self.box, hints=self.hints)
