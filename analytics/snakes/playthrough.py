"""Games played roll by roll, with every move kept."""

from collections.abc import Iterable, Iterator
from itertools import count
from typing import NamedTuple

import numpy as np
import pandas as pd

from analytics.snakes.rules import Game, Rules


class Move(NamedTuple):
    """One roll. A knocked-off token gets a move of its own, with a roll of 0."""

    round: int
    seat: int
    roll: int
    from_square: int
    landed_on: int
    to_square: int


def fair_rolls(rules: Rules, seed: int | tuple[int, ...]) -> Iterator[int]:
    generator = np.random.Generator(np.random.PCG64(seed))
    while True:
        yield from generator.integers(1, rules.die + 1, (4096, rules.dice)).sum(axis=1).tolist()


def play(game: Game, rolls: Iterable[int]) -> Iterator[Move]:
    """The moves of one game, until somebody wins or the rolls run out. Seats count from 1."""
    rules, tokens, dice = game.rules, list(game.states()), iter(rolls)
    for turn in count():
        round_number, seat = divmod(turn, game.players)
        began = tokens[seat]
        for thrown in count(1):
            if (roll := next(dice, None)) is None:
                return
            before = tokens[seat]
            landed, after = _step(game, before, roll)
            again = rules.roll_again and roll == rules.six
            if again and thrown == 3 and rules.three_sixes != "play":
                sent_to = {"void": before, "cancel": began, "restart": game.home}
                landed, after, again = before, sent_to[rules.three_sixes], False
            tokens[seat] = after
            yield Move(round_number + 1, seat + 1, roll, *map(game.square, (before, landed, after)))
            if after == game.goal:
                return
            if not again:
                break
        if rules.knock_off and game.square(after) != game.board.start:
            for other, token in enumerate(tokens):
                if other != seat and token == after:
                    tokens[other] = game.home
                    yield Move(round_number + 1, other + 1, 0, token, token, game.board.start)


def _step(game: Game, state: int, roll: int) -> tuple[int, int]:
    """Where a roll lands a token, and where it then rests."""
    column = roll - game.rules.dice
    landed = game.landings.item(state, column)
    return (state if landed < 0 else landed), game.moves.item(state, column)


def play_many(game: Game, games: int, seed: int) -> pd.DataFrame:
    """Every move of many games, numbered from 1."""
    rolls = fair_rolls(game.rules, (seed, game.players))
    rows = (
        (number, step, *move)
        for number in range(1, games + 1)
        for step, move in enumerate(play(game, rolls), start=1)
    )
    columns = ["game", "move", *Move._fields]
    return pd.DataFrame(np.fromiter(rows, np.dtype((np.int32, len(columns)))), columns=columns)


def results(moves: pd.DataFrame) -> pd.DataFrame:
    """The length and the winner of each game in a table of moves."""
    last = moves.drop_duplicates("game", keep="last")
    return last[["game", "round", "seat"]].set_axis(["game", "rounds", "winner"], axis=1)


def extremes(games: pd.DataFrame, longest: bool, how_many: int = 3) -> pd.DataFrame:
    """The shortest or the longest games: by rounds, then by the winner's seat, then in order."""
    order = [not longest, not longest, True]
    return games.sort_values(["rounds", "winner", "game"], ascending=order).head(how_many)
