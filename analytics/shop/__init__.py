"""Purble Shop, Mastermind and Bulls and Cows: what to guess next, and how good a strategy is.

A `Game` gives the size and the rules. `LEVELS` is a dictionary of the built-in ones: Purble Shop's
"beginner", "intermediate" and "advanced"; "classic", "mastermind-8" and "super" Mastermind;
"bulls-and-cows"; and a "lock" of three digits. `Lock(4)` has four; `read_riddle` reads its clues.
A code is a number, which a `Notation` reads and writes.

Numbers may be Python's or NumPy's, and a whole number may be written as a float. Input that cannot
be used raises `analytics.InputError`.
"""

from analytics.shop.evaluating import evaluate
from analytics.shop.notation import Notation, read_riddle
from analytics.shop.rules import LEVELS, Game, Lock, score
from analytics.shop.search.whole_game import optimise
from analytics.shop.solver import solve

__all__ = [
    "LEVELS",
    "Game",
    "Lock",
    "Notation",
    "evaluate",
    "optimise",
    "read_riddle",
    "score",
    "solve",
]
