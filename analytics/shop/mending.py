"""Clues that contradict each other: which one may have been mistyped, and what it really was."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from analytics.shop.feedback import number_of, reply_of
from analytics.shop.fitting import fitting, misses, replies_of
from analytics.shop.rules import Clue, Code, Game, Reply
from analytics.shop.terms import Terms

# A guess, which only orders the mends: each peg miscounted makes a slip so many times rarer.
RARER_BY_THE_PEG = 8.0


class Mend(NamedTuple):
    """If the clue at `clue_index` had been `reply`, so many `codes` would fit, from `first` up."""

    clue_index: int
    reply: Reply
    codes: int
    first: Code

    @property
    def clue_number(self) -> int:
        """As a player counts the clues, from 1."""
        return self.clue_index + 1


def mends(game: Game, clues: Sequence[Clue], lowest: Code = 0) -> list[Mend]:
    """Every change to one reply that lets in another code, from `lowest` up; likeliest first.

    A change is likelier the more codes it lets in, and the smaller the slip that it implies.
    """
    found = []
    nearly = lowest + np.flatnonzero(misses(game, clues)[lowest:] == 1)
    for index, clue in enumerate(clues):
        replies = replies_of(game, clue.guess, nearly)
        numbers, firsts, sizes = np.unique(replies, return_index=True, return_counts=True)
        found += [
            Mend(index, reply_of(game, number), int(size), int(nearly[first]))
            for number, first, size in zip(numbers.tolist(), firsts, sizes, strict=True)
            if number != number_of(game, clue.reply)
        ]

    def likelihood(mend: Mend) -> float:
        typed = clues[mend.clue_index].reply
        return mend.codes / RARER_BY_THE_PEG ** _slip(typed, mend.reply)

    return sorted(found, key=likelihood, reverse=True)


def with_a_leading_zero(game: Game, clues: Sequence[Clue], terms: Terms) -> Code | None:
    """Where no code fits on these terms, the first that fits every clue but begins with 0."""
    if terms.leading_zero:
        return None
    barred = fitting(game, clues)
    return int(barred[0]) if len(barred) else None


def _slip(typed: Reply, true: Reply) -> int:
    """The pegs that were miscounted. Numbers in the wrong order are a single slip."""
    if true == typed[::-1]:
        return 1
    return sum(abs(one - other) for one, other in zip(typed, true, strict=True))
