"""Homeworlds: which opening to play, and how sure that is."""

from analytics.openings.advice import analyse
from analytics.openings.players import rank
from analytics.openings.posterior import Prior
from analytics.openings.reading import read_games

__all__ = ["Prior", "analyse", "rank", "read_games"]
