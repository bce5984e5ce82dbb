"""The compiled loop of `crowd`. It draws each turn from the chain, and so knows only knock-off."""

import numpy as np
from numba import njit

from analytics.arrays import Floats, Ints

# The rows of a tally. For each state: the turns that begin there before anyone has won; the turns
# that end there; the turns that their tokens then still need; and the tokens there when play stops.
BEGUN, ENDED, TO_GO, LAST = range(4)


@njit(nogil=True, cache=True)
def play(
    generator: np.random.Generator,
    steps: tuple[Ints, Ints, Floats],
    marks: tuple[int, int, int],
    rested: Ints,
    finishers: int,
    games: int,
    tally: Floats,
) -> int:
    """Add these games to the tally, and give the turns of all their tokens.

    `steps` are the row starts, columns and chances of the chain's [E A], and `marks` are the goal,
    the home and the starting square. `rested` is room for [seat, round]. A game stops when that is
    full, or when it has so many `finishers`.
    """
    row_starts, targets, chances = steps
    goal, home, start = marks
    players, rounds = rested.shape
    size, played = len(row_starts) - 1, 0
    tokens, turns = np.empty(players, np.int64), np.empty(players, np.int64)
    for _ in range(games):
        tokens[:], turns[:], finished = home, 0, 0
        for number in range(rounds):
            for seat in range(players):
                token = tokens[seat]
                if token == goal:
                    continue
                tally[BEGUN, token] += finished == 0
                token += size
                while token >= size:  # A column of A, which rolls again.
                    step, last = row_starts[token - size], row_starts[token - size + 1] - 1
                    luck = generator.random() - chances[step]
                    while luck >= 0 and step < last:
                        step += 1
                        luck -= chances[step]
                    token = targets[step]
                for other in range(players):
                    if tokens[other] == token and token != start and token != goal:
                        tokens[other] = home
                tokens[seat] = rested[seat, number] = token
                turns[seat] += 1
                finished += token == goal
            if finished >= finishers:
                break
        for seat in range(players):
            tally[LAST, tokens[seat]] += 1
            for number in range(turns[seat]):
                tally[ENDED, rested[seat, number]] += 1
                tally[TO_GO, rested[seat, number]] += turns[seat] - 1 - number
        played += turns.sum()
    return played
