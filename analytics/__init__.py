"""The maths. Its public names are in `analytics.snakes`, `.shop` and `.openings`, and here."""

from analytics.errors import InputError

__all__ = ["InputError"]
