"""Playing against a hidden secret: the tries, and when the game is over."""

import hashlib
from dataclasses import dataclass, replace
from typing import Self

from analytics.errors import InputError
from analytics.shop.rules import LEVELS, Clue, Code, Game, score

MOST_TRIES = 30  # Where a level sets no limit of its own.
TRIES = {"beginner": 7}


@dataclass(frozen=True)
class Puzzle:
    """One game at a level. Its `number` names the secret without showing it."""

    level: str
    number: int
    guesses: tuple[Code, ...] = ()
    gave_up: bool = False

    def __post_init__(self) -> None:
        if len(self.guesses) > self.tries:
            raise InputError(f"This level allows {self.tries} guesses, not {len(self.guesses)}.")
        if self.is_won:  # Nothing after the winning guess counts.
            played = self.guesses[: self.guesses.index(self.secret) + 1]
            object.__setattr__(self, "guesses", played)

    @property
    def game(self) -> Game:
        return LEVELS[self.level]

    @property
    def secret(self) -> Code:
        digest = hashlib.sha256(f"puzzle {self.number}".encode()).digest()
        return int.from_bytes(digest) % self.game.codes

    @property
    def tries(self) -> int:
        return TRIES.get(self.level, MOST_TRIES)

    @property
    def tries_left(self) -> int | None:
        """None where the level sets no limit."""
        return self.tries - len(self.guesses) if self.level in TRIES else None

    @property
    def clues(self) -> tuple[Clue, ...]:
        return tuple(Clue(guess, score(self.game, guess, self.secret)) for guess in self.guesses)

    @property
    def is_won(self) -> bool:
        return self.secret in self.guesses

    @property
    def is_over(self) -> bool:
        return self.is_won or self.gave_up or len(self.guesses) == self.tries

    def after(self, guess: Code) -> Self:
        if self.is_over:
            raise InputError("This game is over.")
        if guess in self.guesses:
            raise InputError("You have tried that outfit; change a colour first.")
        return replace(self, guesses=(*self.guesses, guess))
