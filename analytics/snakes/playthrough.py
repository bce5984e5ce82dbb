"""Games played roll by roll, with every move kept."""

from collections.abc import Iterable, Iterator
from itertools import count
from typing import NamedTuple

import numpy as np
import pandas as pd

from analytics.snakes.game import Game
from analytics.snakes.rules import MOST_SIXES
from analytics.snakes.throws import Roll, total
from analytics.snakes.walking import NOT_MOVED

NOBODY = 0  # The winner of a game that ends with every token held.


class Move(NamedTuple):
    """One roll. `landed_on` is the square after any repeats, and before any jump.

    A token that is knocked off, is freed or misses a turn gets a move with a roll of 0.
    """

    round: int
    seat: int
    roll: int
    from_square: int
    landed_on: int
    to_square: int


def fair_rolls(game: Game, seed: int | tuple[int, ...]) -> Iterator[Roll]:
    rules, generator = game.rules, np.random.Generator(np.random.PCG64(seed))
    while True:
        faces = generator.integers(1, rules.die + 1, (4096, rules.dice))
        yield from map(tuple, faces.tolist()) if game.throws.first else faces.sum(axis=1).tolist()


def play(game: Game, rolls: Iterable[Roll]) -> Iterator[Move]:
    """The moves of one game, until it is over or the rolls run out. Seats count from 1."""
    space, tokens, dice = game.space, list(game.states()), iter(rolls)
    squares, is_coupled = space.squares.tolist(), game.is_coupled
    for turn in count():
        round_number, seat = divmod(turn, game.players)
        began = tokens[seat]
        if space.is_held(began):
            continue
        if space.is_idle(began):
            tokens[seat] = space.eased.item(began)
            yield Move(round_number + 1, seat + 1, 0, *[squares[began]] * 3)
            continue
        sixes, again = 0, True
        while again:
            if (roll := next(dice, None)) is None:
                return
            before = tokens[seat]
            sixes += total(roll) == game.rules.six
            landed, after, again = _step(game, before, roll, sixes, began)
            tokens[seat] = after
            way = squares[before], squares[landed], squares[after]
            yield Move(round_number + 1, seat + 1, total(roll), *way)
        for other, token in enumerate(tokens if is_coupled else ()):
            if other != seat and (met := game.met(token, after)) != token:
                tokens[other] = met
                way = squares[token], squares[token], squares[met]
                yield Move(round_number + 1, other + 1, 0, *way)
        if after == game.goal or space.is_held(min(tokens)):
            return


def _step(game: Game, state: int, roll: Roll, sixes: int, began: int) -> tuple[int, int, bool]:
    """Where a roll lands a token, its state then, and whether it rolls again.

    `sixes` counts those of the turn, this roll's too.
    """
    if sixes > MOST_SIXES and game.rules.three_sixes != "play":
        sent_to = {"void": state, "cancel": began, "restart": game.home}
        return state, sent_to[game.rules.three_sixes], False
    cell = state, game.column(state, roll)
    landed = game.landings.item(cell)
    return (
        state if landed == NOT_MOVED else landed,
        game.moves.item(cell),
        game.rolls_again.item(cell),
    )


def winner(game: Game, last: Move) -> int:
    """The seat that won a game with this last move, or `NOBODY`."""
    return last.seat if last.to_square == game.goal else NOBODY


def play_many(game: Game, games: int, seed: int) -> pd.DataFrame:
    """Every move of many games, numbered from 1."""
    rolls = fair_rolls(game, (seed, game.players))
    rows = (
        (number, step, *move)
        for number in range(1, games + 1)
        for step, move in enumerate(play(game, rolls), start=1)
    )
    columns = ["game", "move", *Move._fields]
    return pd.DataFrame(np.fromiter(rows, np.dtype((np.int32, len(columns)))), columns=columns)


def results(moves: pd.DataFrame) -> pd.DataFrame:
    """The length of each game in a table of moves, and who moved last: the winner, if any."""
    last = moves.drop_duplicates("game", keep="last")
    return last[["game", "round", "seat"]].set_axis(["game", "rounds", "winner"], axis=1)


def extremes(games: pd.DataFrame, longest: bool, how_many: int = 3) -> pd.DataFrame:
    """The shortest or the longest games: by rounds, then by the winner's seat, then in order."""
    order = [not longest, not longest, True]
    return games.sort_values(["rounds", "winner", "game"], ascending=order).head(how_many)
