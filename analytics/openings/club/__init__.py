"""A club's games as one plain value, which can be edited, and packed into a short text."""

from analytics.openings.club.club import Club
from analytics.openings.club.games import Game, games_in
from analytics.openings.club.packing import (
    LONGEST_TEXT,
    MOST_GAMES,
    TOO_LARGE,
    pack,
    unpack,
)

__all__ = ["LONGEST_TEXT", "MOST_GAMES", "TOO_LARGE", "Club", "Game", "games_in", "pack", "unpack"]
