"""The compiled inner loops of the simulator.

A batch of games is played side by side, one turn of all of them at a time. The games do not wait
on each other and the plain loop has no branch, so the processor overlaps many of them. Indices are
unsigned to spare numba's check for negative ones.
"""

import numpy as np
from numba import njit

from analytics.arrays import Ints

BATCH = 8192
PLAY, VOID, CANCEL, RESTART = range(4)
U = np.uint32


@njit(nogil=True, cache=True)
def fill_bits(generator: Ints, words: Ints) -> None:
    """The next words of Doty-Humphrey's SFC64, from its four words of state.

    The stream is that of NumPy's SFC64, whose own interface costs a call for every word.
    """
    a, b, c, counter = generator
    for i in range(len(words)):
        word = a + b + counter
        a, b = b ^ (b >> np.uint64(11)), c + (c << np.uint64(3))
        c = ((c << np.uint64(24)) | (c >> np.uint64(40))) + word
        words[i], counter = word, counter + np.uint64(1)
    generator[0], generator[1], generator[2], generator[3] = a, b, c, counter


@njit(nogil=True, cache=True)
def roll(generator: Ints, faces: int, dice: int, out: Ints) -> None:
    """Fill `out` with sums of dice numbered from zero, without bias (Lemire's method).

    Sixteen random bits times `faces` has the die in its upper half. The few products whose lower
    half would favour some faces are drawn again.
    """
    sides, unfair = U(faces), np.uint16(65536 % faces)
    words, spare = np.empty(256, np.uint64), np.empty(1, np.uint64)
    some = words.view(np.uint16)
    out[:] = 0
    for _ in range(dice):
        for block in range(0, len(out), len(some)):
            fill_bits(generator, words)
            sums = out[block : block + len(some)]
            rejected = False
            for i in range(len(sums)):
                rejected |= bool(np.uint16(some[i] * sides) < unfair)
            if rejected:
                for i in range(len(sums)):
                    while np.uint16(some[i] * sides) < unfair:
                        fill_bits(generator, spare)
                        some[i] = np.uint16(spare[0])
            for i in range(len(sums)):
                sums[i] += np.uint8(U(some[i] * sides) >> U(16))


@njit(nogil=True, cache=True)
def _move_all(moves: Ints, tokens: Ints, going: Ints, rolls: Ints, goal: int) -> int:
    """Move one seat's token in every game, and close up the list of games still going."""
    kept = np.uint64(0)
    for i in range(len(going)):
        game = going[i]
        state = moves[np.uint64(tokens[game]) + np.uint64(rolls[i])]
        tokens[game] = state
        going[kept] = game
        kept += np.uint64(state != goal)
    return np.int64(kept)  # type: ignore[return-value]


@njit(nogil=True, cache=True)
def _move_again(
    moves: Ints, tokens: Ints, rolling: Ints, rolls: Ints, began: Ints, rule: int, marks: Ints
) -> int:
    """Move the tokens that are still rolling, and close up the list of those that rolled a six."""
    goal, home, six = marks[0], marks[1], marks[2]
    kept = 0
    for i in range(len(rolling)):
        game = rolling[i]
        if rule == PLAY or rolls[i] != six:
            tokens[game] = moves[np.uint64(tokens[game]) + np.uint64(rolls[i])]
        elif rule != VOID:
            tokens[game] = began[game] if rule == CANCEL else home
        rolling[kept] = game
        kept += (rule == PLAY) & (rolls[i] == six) & (tokens[game] != goal)
    return kept


@njit(nogil=True, cache=True)
def play_games(
    generator: Ints,
    games: int,
    moves: Ints,
    starts: Ints,
    marks: Ints,
    rules: Ints,
    most_rounds: int,
) -> tuple[Ints, int]:
    """Count the games that end on each turn, and the rolls; -1 rolls if a game ran too long.

    A state is held as the offset of its row in the flat table `moves`. `marks` holds the goal, the
    home, the column of a six and the starting square.
    """
    faces, dice, roll_again, three_sixes, knock_off = rules
    goal, home, start = marks[0], marks[1], marks[3]
    players, ended, rolled = len(starts), np.zeros(256, np.int64), 0
    tokens, began = np.empty((players, BATCH), U), np.empty(BATCH, U)
    going, rolling = np.empty(BATCH, np.uint16), np.empty(BATCH, np.uint16)
    rolls = np.empty(4 * BATCH, np.uint8)
    used = len(rolls)
    for first in range(0, games, BATCH):
        left, turn = min(BATCH, games - first), 0
        for game in range(left):
            going[game] = game
        for seat in range(players):
            tokens[seat, :left] = starts[seat]
        while left:
            if turn >= most_rounds * players:
                return ended, -1
            if turn == len(ended):
                ended = np.concatenate((ended, np.zeros_like(ended)))
            seat = turn % players
            mine, moving, thrown, kept = tokens[seat], left, 0, 0
            if roll_again:
                for i in range(left):
                    rolling[i], began[going[i]] = going[i], mine[going[i]]
            while moving:
                if used + moving > len(rolls):
                    spare = len(rolls) - used
                    for i in range(spare):
                        rolls[i] = rolls[used + i]
                    roll(generator, faces, dice, rolls[spare:])
                    used = 0
                these = rolls[used : used + moving]
                used, rolled, thrown = used + moving, rolled + moving, thrown + 1
                if roll_again:
                    rule = three_sixes if thrown == 3 else PLAY
                    moving = _move_again(moves, mine, rolling[:moving], these, began, rule, marks)
                else:
                    moving, kept = 0, _move_all(moves, mine, going[:left], these, goal)
            if roll_again:
                for i in range(left):
                    going[kept] = going[i]
                    kept += mine[going[i]] != goal
            if knock_off:
                for other in range(players):
                    for game in going[: kept if other != seat else 0]:
                        if tokens[other, game] == mine[game] != start:
                            tokens[other, game] = home
            ended[turn] += left - kept
            left, turn = kept, turn + 1
    return ended, rolled
