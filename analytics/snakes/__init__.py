"""Snakes and ladders: how long a game lasts, and who wins it."""

from analytics.snakes.analysis import analyse
from analytics.snakes.board import BOARDS, Board
from analytics.snakes.board_files import read_board
from analytics.snakes.designer import design
from analytics.snakes.rules import Game, Rules
from analytics.snakes.simulation import simulate

__all__ = ["BOARDS", "Board", "Game", "Rules", "analyse", "design", "read_board", "simulate"]
