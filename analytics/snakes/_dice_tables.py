"""A game as the flat tables that the simulator's kernel reads."""

from typing import NamedTuple

import numpy as np

from analytics.arrays import Ints
from analytics.snakes.game import Game
from analytics.snakes.rules import MOST_SIXES
from analytics.snakes.throws import PAIRS

U = np.uint32


class Tables(NamedTuple):
    """A state is held as the offset of its row in `moves`, so one addition finds a roll's cell.

    States from `rolling` on are those of a token whose turn goes on, and `undone` sends it back to
    where its turn began. `places` and `displaced` are those of `Game`, by offset. `dice` of so many
    `faces` give the column.
    """

    moves: Ints
    places: Ints
    displaced: Ints
    goal: np.uint32
    home: np.uint32
    start: np.uint32
    first_idle: np.uint32
    first_held: np.uint32
    rolling: np.uint32
    undone: np.uint32
    faces: int
    dice: int
    knock_off: bool
    can_stick: bool


def tables(game: Game) -> tuple[Tables, int]:
    """The tables, and the length of a row."""
    space, faces, dice = game.space, game.rules.die, game.rules.dice
    moves = _with_turns_under_way(game)
    if game.throws.first:  # One die stands for both, as a first throw needs more than their total.
        moves = moves[:, [game.column(game.board.start, pair) for pair in PAIRS]]
        faces, dice = len(PAIRS), 1
    states, row = moves.shape
    needs_places = game.is_coupled and space.first_idle < space.size
    copies = row if needs_places else 0
    return Tables(
        moves=moves.ravel().astype(U) * row,
        places=np.repeat(game.meeting_places, copies).astype(np.int32),
        displaced=np.repeat(game.displaced, copies).astype(U) * row,
        goal=U(game.goal * row),
        home=U(game.home * row),
        start=U(game.board.start * row),
        first_idle=U(space.first_idle * row),
        first_held=U(space.first_held * row),
        rolling=U(space.size * row),
        undone=U(states * row),
        faces=faces,
        dice=int(dice),
        knock_off=game.rules.knock_off,
        can_stick=game.can_stick,
    ), row


def _with_turns_under_way(game: Game) -> Ints:
    """The game's moves; then copies of its states for a token that rolls again.

    Where a third six matters, there is a copy for each count of sixes.
    """
    size, again = game.space.size, game.rolls_again
    if not again.any():
        return game.moves
    if game.rules.three_sixes == "play":
        return np.tile(game.moves + again * size, (2, 1))
    is_six = game.throws.totals == game.rules.six
    counts = (0, *range(MOST_SIXES + 1))
    moves = np.vstack([game.moves + again * size * (1 + sixes + is_six) for sixes in counts])
    sent_to = {"void": np.arange(size), "cancel": len(moves), "restart": game.home}
    moves[-size:, -1] = sent_to[game.rules.three_sixes]
    return moves
