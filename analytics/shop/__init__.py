"""Purble Shop and Mastermind: what to guess next, and how good a strategy is."""

from analytics.shop.notation import Notation
from analytics.shop.optimiser import optimise
from analytics.shop.rules import LEVELS, Game, score
from analytics.shop.solver import evaluate, solve

__all__ = ["LEVELS", "Game", "Notation", "evaluate", "optimise", "score", "solve"]
