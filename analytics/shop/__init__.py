"""Purble Shop and Mastermind: what to guess next, and how good a strategy is.

A `Game` gives the size and the feedback. `LEVELS` is a dictionary of the built-in ones: "beginner",
"intermediate", "advanced" and "classic". A code is a number, which a `Notation` reads and writes.

Numbers may be Python's or NumPy's, and a whole number may be written as a float. Input that cannot
be used raises `analytics.InputError`.
"""

from analytics.shop.notation import Notation
from analytics.shop.optimiser import optimise
from analytics.shop.rules import LEVELS, Game, score
from analytics.shop.solver import evaluate, solve

__all__ = ["LEVELS", "Game", "Notation", "evaluate", "optimise", "score", "solve"]
