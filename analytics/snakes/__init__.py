"""Snakes and ladders: how long a game lasts, and who wins it.

A `Game` is a `Board`, its `Rules` and a number of players; give it to `analyse`, `simulate` or
`design`. `compare`, `transitions`, `positions` and `rounds_left` give pandas tables of it. `BOARDS`
is a dictionary of the built-in boards: "family", "classic", "classic-48" and "goose".

Numbers may be Python's or NumPy's, and a whole number may be written as a float. Input that cannot
be used raises `analytics.InputError`.
"""

from analytics.snakes.analysis import analyse
from analytics.snakes.board import BOARDS, Board
from analytics.snakes.board_files import read_board, read_game
from analytics.snakes.comparing import compare
from analytics.snakes.designer import design
from analytics.snakes.game import Game
from analytics.snakes.lone_token import positions, rounds_left
from analytics.snakes.rules import Rules
from analytics.snakes.simulation import simulate
from analytics.snakes.transitions import transitions

__all__ = [
    "BOARDS",
    "Board",
    "Game",
    "Rules",
    "analyse",
    "compare",
    "design",
    "positions",
    "read_board",
    "read_game",
    "rounds_left",
    "simulate",
    "transitions",
]
