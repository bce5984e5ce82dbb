"""Play in which one clue may be wrong.

A code is out once it misses two clues. Each guess is either a code that is still in, or splits
those that are. So every true clue is a miss for some code, and the secret is always found.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from analytics.arrays import Ints
from analytics.shop import sampling
from analytics.shop.feedback import number_of
from analytics.shop.fitting import misses, replies_of
from analytics.shop.rules import Clue, Code, Game, Reply, score

# Guesses, which only steer the advice: what a code counts for if it fits every clue, if it needs a
# clue to be out by one peg, and if it needs a worse slip.
SOUND, NEARLY, FAR = 40.0, 8.0, 1.0


class WrongClue(NamedTuple):
    """Its `number` counts from 1."""

    number: int
    true_reply: Reply


def choose(game: Game, rule: str, clues: Sequence[Clue], candidates: Ints, lowest: Code) -> Code:
    sound, doubtful = by_fit(game, clues, candidates)
    is_near = np.zeros(len(doubtful), bool)
    for guess, reply in clues:
        near = [number_of(game, each) for each in one_peg_from(game, reply)]
        is_near |= np.isin(replies_of(game, guess, doubtful), near, kind="sort")
    weighted = [(sound, SOUND), (doubtful[is_near], NEARLY), (doubtful[~is_near], FAR)]
    return sampling.choose(game, rule, weighted, lowest)


def one_peg_from(game: Game, reply: Reply) -> set[Reply]:
    """With a peg more, a peg fewer, or one of the other colour. Some may be impossible."""
    steps = [sign * step for step in np.eye(len(reply), dtype=int) for sign in (1, -1)]
    if game.feedback == "full":
        steps += [np.array([1, -1]), np.array([-1, 1])]
    most = 1 if game.feedback == "positions" else game.features
    moved = (tuple((reply + step).tolist()) for step in steps)
    return {each for each in moved if min(each) >= 0 and max(each) <= most}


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
