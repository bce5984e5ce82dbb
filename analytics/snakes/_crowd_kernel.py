"""The compiled loop of `crowd`. It draws each turn from the chain, and so knows few rules."""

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
    meetings: tuple[Ints, Ints],
    marks: tuple[int, int, int],
    rested: Ints,
    finishers: int,
    games: int,
    tally: Floats,
) -> tuple[int, int]:
    """Add these games to the tally. Give the turns of all their tokens, and the games that ended.

    `steps` are the row starts, columns and chances of the chain's [E A]; `meetings` are the game's
    `meeting_places` and `displaced`; and `marks` are the goal, the home and the first held state.
    `rested` is room for [seat, round]. A game stops when that is full; it ends when it has so many
    `finishers`, or when every token that is left is held.
    """
    row_starts, targets, chances = steps
    places, displaced = meetings
    goal, home, first_held = marks
    players, rounds = rested.shape
    size, played, ended = len(row_starts) - 1, 0, 0
    tokens, turns = np.empty(players, np.int64), np.empty(players, np.int64)
    for _ in range(games):
        tokens[:], turns[:], finished, free = home, 0, 0, players
        for number in range(rounds):
            for seat in range(players):
                token = tokens[seat]
                if token == goal or not free:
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
                    if places[tokens[other]] == places[token] >= 0:
                        tokens[other] = displaced[tokens[other]]
                tokens[seat] = rested[seat, number] = token
                turns[seat] += 1
                finished += token == goal
                free = -finished
                for other in range(players):
                    free += tokens[other] < first_held
            if finished >= finishers or not free:
                ended += 1
                break
        for seat in range(players):
            tally[LAST, tokens[seat]] += 1
            for number in range(turns[seat]):
                tally[ENDED, rested[seat, number]] += 1
                tally[TO_GO, rested[seat, number]] += turns[seat] - 1 - number
        played += turns.sum()
    return played, ended
