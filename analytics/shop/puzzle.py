"""Playing against a hidden secret: the tries, and when the game is over."""

import hashlib
from dataclasses import dataclass, replace
from typing import Self

from analytics.errors import InputError
from analytics.shop.editions import edition_at
from analytics.shop.rules import LEVELS, Clue, Code, Game, score
from analytics.shop.trees import Evaluation

MOST_TRIES = 30  # Where a level sets no limit of its own.
TRIES = {"beginner": 7, "intermediate": 7, "advanced": 13}


def tries_left(level: str, guesses_made: int) -> int | None:
    """None where the level sets no limit."""
    return max(0, TRIES[level] - guesses_made) if level in TRIES else None


def secrets_lost(level: str, result: Evaluation) -> int:
    """How many secrets a strategy does not find within the level's tries."""
    return int((result.guesses > TRIES[level]).sum()) if level in TRIES else 0


@dataclass(frozen=True)
class Puzzle:
    """One game at a level. Its `number` names the secret without showing it."""

    level: str
    number: int
    guesses: tuple[Code, ...] = ()
    gave_up: bool = False

    def __post_init__(self) -> None:
        if len(self.guesses) > MOST_TRIES:
            raise InputError(f"A game has {MOST_TRIES} guesses at most, not {len(self.guesses)}.")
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
        return tries_left(self.level, len(self.guesses))

    @property
    def clues(self) -> tuple[Clue, ...]:
        return tuple(Clue(guess, score(self.game, guess, self.secret)) for guess in self.guesses)

    @property
    def is_won(self) -> bool:
        return self.secret in self.guesses

    @property
    def is_lost(self) -> bool:
        return len(self.guesses) >= self.tries and not self.is_won

    @property
    def is_over(self) -> bool:
        return self.is_won or self.is_lost or self.gave_up

    def after(self, guess: Code) -> Self:
        """With one more guess. Raises InputError if the game is over, or has had that guess."""
        if self.is_over:
            raise InputError("This game is over.")
        if guess in self.guesses:
            edition = edition_at(self.level)
            raise InputError(
                f"You have tried that {edition.code}; change a {edition.symbol} first."
            )
        return replace(self, guesses=(*self.guesses, guess))
