"""A figure for each square: how likely a token is to be there, and how long it then needs.

Each token is followed until it finishes or is held for good, whoever has won. Where tokens affect
each other, the others play on too, and a figure is the mean over the seats.
"""

from typing import NamedTuple

import numpy as np

from analytics.arrays import Floats
from analytics.snakes import crowd, pair
from analytics.snakes.chain import Chain
from analytics.snakes.exact import THOROUGH, Effort, rounds_for_a_pair, work_of_a_pair
from analytics.snakes.game import Game

WIDEST_MARGIN = 0.03  # As a share of the rounds from the start. A wider one leaves a square blank.
FEWEST_VISITS = 200  # Fewer say too little about their own margin.


class Map(NamedTuple):
    """`values` are by square. If they are from simulated `games`, none has a wider 95% `margin`."""

    values: Floats
    games: int | None = None
    margin: float = 0.0


def token_after(game: Game, rounds: int, effort: Effort = THOROUGH) -> Map:
    """The chance that a token is on each square, the last included, after this many rounds."""
    chain = Chain(game)
    if not game.is_coupled:
        return Map(_by_square(game, _lone_token(chain, rounds)))
    if game.players == 2 and rounds * work_of_a_pair(chain) <= effort.work:
        return Map(_by_square(game, pair.places(chain, rounds)))
    tally = crowd.play(chain, effort, game.players, rounds)
    found = np.array([_by_square(game, batch) for batch in tally.last])
    chances, margins = crowd.ratio(found, found.sum(axis=1, keepdims=True))
    return Map(chances, tally.games, float(margins.max()))


def rounds_after_landing(game: Game, effort: Effort = THOROUGH) -> Map:
    """A token's mean rounds to go after landing on each square; NaN if it may never finish.

    It is NaN on a repeat, where it depends on the roll, and on a hold, where the count may stop at
    once. Where tokens affect each other it depends on where the others are, so it is the mean over
    all the turns that end there. It is NaN where none do, or too few of those that were simulated.
    """
    chain = Chain(game)
    if not game.is_coupled:
        left = chain.turns_left.copy()
        left[game.board.squares_of("again")] -= 1  # The next roll is part of the same turn.
        return Map(_after_landing(game, left, chain.turns_left[game.home]))
    most_rounds = rounds_for_a_pair(chain, game.states(), effort) if game.players == 2 else 0
    if most_rounds and (solved := pair.turns_left(chain, most_rounds)):
        return Map(_after_landing(game, *solved))
    tally = crowd.play(chain, effort, game.players)
    left, margins = crowd.ratio(tally.to_go, tally.ended)
    opening, its_margin = crowd.ratio(tally.ended.sum(axis=1), tally.last.sum(axis=1))
    is_sure = (tally.ended.sum(axis=0) >= FEWEST_VISITS) & (margins <= WIDEST_MARGIN * opening)
    values = _after_landing(game, np.where(is_sure, left, np.nan), float(opening))
    return Map(values, tally.games, float(margins[is_sure].max(initial=its_margin)))


def _lone_token(chain: Chain, rounds: int) -> Floats:
    goal, finished = chain.game.goal, 0.0
    token = chain.token_on(chain.game.home)
    for _ in range(rounds):
        token = chain.turn(token)
        finished += token[goal]
    token[goal] = finished
    return token


def _by_square(game: Game, by_state: Floats) -> Floats:
    return np.bincount(game.space.squares, by_state).astype(float)


def _after_landing(game: Game, left: Floats, opening: float) -> Floats:
    squares = left[game.space.landed[game.jump_ends[: game.waiting]]]
    squares[game.board.squares_of("repeat") + game.board.squares_of("hold")] = np.nan
    squares[game.board.start] = opening
    return squares
