"""Play in which one clue may be wrong.

A code is out once it misses two clues. Each guess is either a code that is still in, or splits
those that are. So every true clue is a miss for some code, and the secret is always found.
"""

from collections.abc import Sequence
from typing import NamedTuple

from analytics.arrays import Ints
from analytics.shop import sampling
from analytics.shop.fitting import misses
from analytics.shop.rules import Clue, Code, Game, Reply, score

# A guess, which only steers the advice: a code that fits every clue is so many times as likely as
# one that needs a slip. To favour small slips too saves 0.25 guesses, but adds 2 at worst.
LIKELIER = 10.0


class WrongClue(NamedTuple):
    """Its `number` counts from 1."""

    number: int
    true_reply: Reply


def choose(game: Game, rule: str, clues: Sequence[Clue], candidates: Ints, lowest: Code) -> Code:
    sound, doubtful = by_fit(game, clues, candidates)
    return sampling.choose(game, rule, [(sound, LIKELIER), (doubtful, 1.0)], lowest)


def by_fit(game: Game, clues: Sequence[Clue], candidates: Ints) -> tuple[Ints, Ints]:
    """The candidates that fit every clue, and the others."""
    is_sound = misses(game, clues)[candidates] == 0
    return candidates[is_sound], candidates[~is_sound]


def known_secret(game: Game, clues: Sequence[Clue], candidates: Ints) -> Code | None:
    """The guess that won, or the only code left."""
    only = int(candidates[0]) if len(candidates) == 1 else None
    return next((guess for guess, reply in clues if reply == game.win), only)


def wrong_clues(game: Game, clues: Sequence[Clue], secret: Code) -> list[WrongClue]:
    true_replies = (score(game, guess, secret) for guess, _ in clues)
    return [
        WrongClue(number, true)
        for number, (clue, true) in enumerate(zip(clues, true_replies, strict=True), start=1)
        if clue.reply != true
    ]
