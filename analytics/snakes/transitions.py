"""One turn's chances from square to square, and the rolls behind each of them."""

import heapq
from collections.abc import Iterator
from itertools import count, islice
from typing import TYPE_CHECKING, NamedTuple

import numpy as np
from scipy import sparse

from analytics.checks import as_flag, as_whole
from analytics.snakes import live
from analytics.snakes.game import Game, check_game
from analytics.snakes.live import Position
from analytics.snakes.throws import Roll, total
from analytics.snakes.turns import ends_and_again, summing

if TYPE_CHECKING:
    import pandas as pd

COLUMNS_AT_ONCE = 256
MOST_WAYS = 12
MOST_FOLLOWED = 5_000  # Runs of rolls. Where rolls can go round a loop, there is no end to them.
ROUNDING = 1e-12


def transitions(game: Game, *, waits: bool = False) -> "pd.DataFrame":
    """One turn's chances, from square (rows) to square (columns). Every row adds up to 1.

    A row is a whole turn of a token that is free to roll, with any rolls again. A token on the last
    square stays there. Other tokens play no part, so nobody is knocked off or freed. A square where
    a jump starts has a row like any other, even if no turn ends there.

    Args:
        game: The board and the rules.
        waits: Whether to add a row and a column for each way in which a token is not free to roll:
            "needs a six", "19, misses 2" and "31, held". Where a game has these, only this larger
            table is a lone token's Markov chain, whose powers say where it is after many turns.

    Returns:
        A DataFrame with every square as a row and as a column, from 0 if tokens start off the
        board. At 10,000 squares it takes 800 MB.

    Raises:
        InputError: If an argument is of the wrong kind.
    """
    import pandas as pd

    check_game(game)
    if as_flag("`waits`", waits):
        states = [n for n in range(game.board.lowest, game.space.size) if _is_in_use(game, n)]
        chances, labels = _by_state(game)[states][:, states], [_label(game, n) for n in states]
    else:
        labels = list(game.board.places)
        chances = by_square(game)[labels][:, labels]
    rows, columns = pd.Index(labels, name="from"), pd.Index(labels, name="to")
    return pd.DataFrame(chances.toarray(), rows, columns, copy=False)


def by_square(game: Game) -> sparse.csr_array:
    """[from, to] -> the chances of `transitions`, kept sparse. Both count from square 0."""
    squares = game.space.squares
    on_square = sparse.csr_array((np.ones(len(squares)), (np.arange(len(squares)), squares)))
    return _by_state(game)[: game.goal + 1] @ on_square


def _by_state(game: Game) -> sparse.csr_array:
    """T = (I − A)⁻¹ E, as in `Chain`, except that a token which has finished stays."""
    turn, again = ends_and_again(game)
    if again is not None:
        runs = summing(again)
        firsts = range(0, game.space.size, COLUMNS_AT_ONCE)
        blocks = (turn[:, first : first + COLUMNS_AT_ONCE].toarray() for first in firsts)
        turn = sparse.hstack([sparse.csr_array(runs.solve(block)) for block in blocks], "csr")
    return turn + sparse.csr_array(([1.0], ([game.goal], [game.goal])), turn.shape)


def _is_in_use(game: Game, state: int) -> bool:
    return state != game.waiting or game.rules.six_to_start


def _label(game: Game, state: int) -> int | str:
    if state == game.waiting:
        return "needs a six"
    if game.space.is_held(state):
        return f"{game.square(state)}, held"
    if game.space.is_idle(state):
        return f"{game.square(state)}, misses {game.space.waits[state]}"
    return state


class Way(NamedTuple):
    """The `rolls` of one whole turn, in order, and the `chance` of just those."""

    rolls: tuple[Roll, ...]
    chance: float


class Cell(NamedTuple):
    """A cell's `chance` is that of its `ways`, likeliest first, and the `rest`, of rarer ones.

    On the last square a token stays without rolling: that is one way, of no rolls.
    """

    chance: float
    ways: tuple[Way, ...]
    rest: float


def cell(game: Game, start: int, end: int, most: int = MOST_WAYS) -> Cell:
    """Which rolls take a token from `start` to `end` in one turn; at `most` so many ways."""
    start, end = (as_whole("A square", n, game.board.lowest, game.goal) for n in (start, end))
    chance = float(by_square(game)[start, end])
    found = (way for square, way in _turns(game, start) if square == end)
    ways = tuple(islice(found, most if chance else 0))
    rest = chance - sum(way.chance for way in ways)
    return Cell(chance, ways, rest if rest > ROUNDING * chance else 0.0)


def _turns(game: Game, start: int) -> Iterator[tuple[int, Way]]:
    """Each turn from this square, likeliest first, with the square on which it ends."""
    in_order = count()
    no_rolls: tuple[Roll, ...] = ()
    runs = [(-1.0, next(in_order), no_rolls, Position((start,)))]
    while runs:
        minus_chance, _, rolls, position = heapq.heappop(runs)
        (token,) = position.tokens
        if token == game.goal or (rolls and not position.is_rolling):
            yield game.square(token), Way(rolls, -minus_chance)
        elif minus_chance and next(in_order) < MOST_FOLLOWED:
            for roll, chance in _chances(game, token).items():
                then = live.after(game, position, roll)
                heapq.heappush(runs, (minus_chance * chance, next(in_order), (*rolls, roll), then))


def _chances(game: Game, state: int) -> dict[Roll, float]:
    """Of each roll. Only from the start do the faces of two dice matter."""
    chances: dict[Roll, float] = {}
    for roll, chance in zip(game.throws.rolls, game.throws.chances.tolist(), strict=True):
        named = roll if state == game.board.start else total(roll)
        chances[named] = chances.get(named, 0) + chance
    return chances
