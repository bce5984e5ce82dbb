"""A figure for each square, for a token that has the board to itself."""

from dataclasses import replace
from typing import TYPE_CHECKING

import numpy as np

from analytics import frames
from analytics.arrays import Floats
from analytics.checks import as_whole
from analytics.snakes import maps
from analytics.snakes.chain import Chain
from analytics.snakes.game import Game, check_game

if TYPE_CHECKING:
    import pandas as pd

MOST_TURNS = 100_000


def positions(game: Game, turns: int) -> "pd.Series":
    """Where a lone token is after so many turns.

    Args:
        game: The board and the rules. The number of players makes no difference.
        turns: From 0 to 100,000. A missed turn counts.

    Returns:
        A Series of exact chances by square, which add up to 1. A token that has finished stays on
        the last square, and one that is held stays where it is.

    Raises:
        InputError: If an argument is out of range or of the wrong kind, or a token might never
            finish.
    """
    alone = _alone(game)
    turns = as_whole("The number of turns", turns, 0, MOST_TURNS)
    return _by_square(alone, maps.token_after(alone, turns).values, "chance")


def rounds_left(game: Game) -> "pd.Series":
    """A lone token's mean turns to finish, from each square.

    Args:
        game: The board and the rules. The number of players makes no difference.

    Returns:
        A Series by square: the mean length that `analyse` gives for one player whose turn begins
        there. So turns still to be missed count, and the count also ends if the token is held.
        Where a jump starts, it is the figure of the jump's end. It is NaN on a square that holds,
        and where the token might never finish.

    Raises:
        InputError: If `game` is no `Game`, or a token might never finish from the start.
    """
    alone = _alone(game)
    states = alone.space.landed[[alone.resting(square) for square in range(alone.goal + 1)]]
    states[alone.board.start] = alone.home
    left = Chain(alone).turns_left[states]
    return _by_square(alone, np.where(states < alone.space.first_held, left, np.nan), "rounds_left")


def _alone(game: Game) -> Game:
    check_game(game)
    return replace(game, players=1)


def _by_square(game: Game, values: Floats, name: str) -> "pd.Series":
    squares = game.board.places
    return frames.series(values[squares], name, squares, "square")
