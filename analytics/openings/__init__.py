"""Homeworlds: which opening to play, and how sure that is."""

from analytics.openings.advice import analyse
from analytics.openings.posterior import Prior

__all__ = ["Prior", "analyse"]
