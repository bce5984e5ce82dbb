"""The compiled inner loops of the simulator.

A batch of games is played side by side, one turn of all of them at a time. The games do not wait
on each other and the plain loops have no branches, so the processor overlaps many of them. Indices
are unsigned to spare numba's check for negative ones.
"""

import numpy as np
from numba import njit

from analytics.arrays import Ints

BATCH = 8192
PLAY, VOID, CANCEL, RESTART = range(4)
# What `counts` holds: the games not yet begun, and those under way; their turn; the rolls of the
# buffer that are used; and all the rolls made.
WAITING, PLAYING, TURN, USED, ROLLED = range(5)
WORK_OF_A_SLICE = 2**22  # In rolls. Between slices, the limits on a game are checked.
WORK_OF_A_THROW = 50  # What it costs to roll for a batch, however few its games.
U = np.uint32
# Times this, eight bytes of 0 or 1 become the eight bits of the top byte.
PACK_FLAGS = np.uint64(0x0102040810204080)
# Times this, each of the 64 powers of two has its own top six bits.
DE_BRUIJN = np.uint64(0x03F79D71B4CB0A89)
PLACE_OF_BIT = np.argsort([(int(DE_BRUIJN) << place) % 2**64 >> 58 for place in range(64)])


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
    # By a lone number, numba multiplies in lanes of 64 bits; by an array, in lanes of 16.
    sides = np.full(1024, faces, np.uint16)
    unfair = np.uint16(65536 % faces)
    words, spare = np.empty(len(sides) // 4, np.uint64), np.empty(1, np.uint64)
    some = words.view(np.uint16)
    out[:] = 0
    for _ in range(dice):
        for block in range(0, len(out), len(some)):
            fill_bits(generator, words)
            sums = out[block : block + len(some)]
            least = np.uint16(65535)
            for i in range(len(sums)):
                least = min(least, np.uint16(some[i] * sides[i]))
            if least < unfair:
                for i in range(len(sums)):
                    while np.uint16(some[i] * sides[i]) < unfair:
                        fill_bits(generator, spare)
                        some[i] = np.uint16(spare[0])
            for i in range(len(sums)):
                sums[i] += np.uint8(U(some[i] * sides[i]) >> U(16))


@njit(nogil=True, cache=True)
def _move_all(moves: Ints, tokens: Ints, rolls: Ints) -> None:
    for game in range(len(rolls)):
        tokens[game] = moves[U(tokens[game] + rolls[game])]


@njit(nogil=True, cache=True)
def _list_winners(tokens: Ints, goal: int, flags: Ints, won: Ints) -> int:
    """Write in `won`, in order, the games whose token is on the goal; give how many there are.

    They are found 64 at a time, as the bits of a word. To write each game at the end of the list,
    and keep it if it has won, is shorter; but then the place of every store hangs on the last load,
    and a processor that will not guess past such a store waits for each one.
    """
    for game in range(len(tokens)):
        flags[game] = tokens[game] == goal
    flags[len(tokens) : len(tokens) + 64] = 0
    eights, count = flags.view(np.uint64), 0
    for first in range(0, len(tokens), 64):
        bits = np.uint64(0)
        for byte in range(8):
            packed = eights[U(first // 8 + byte)] * PACK_FLAGS >> np.uint64(56)
            bits |= packed << np.uint64(8 * byte)
        while bits:
            lowest = bits & -bits
            won[U(count)] = first + PLACE_OF_BIT[lowest * DE_BRUIJN >> np.uint64(58)]
            bits ^= lowest
            count += 1
    return count


@njit(nogil=True, cache=True)
def _close_up(tokens: Ints, left: int, won: Ints) -> None:
    """Put the last of the games that are left in the places of those that are won."""
    count = len(won)
    for player in range(len(tokens)):
        theirs = tokens[player]
        for index in range(count):
            theirs[won[U(count - 1 - index)]] = theirs[U(left - 1 - index)]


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
def play_on(
    generator: Ints,
    moves: Ints,
    starts: Ints,
    marks: Ints,
    rules: Ints,
    tokens: Ints,
    rolls: Ints,
    counts: Ints,
    ended: Ints,
) -> None:
    """Play for a slice of work, or until no game is left, or `ended` has no room for a turn.

    `ended` counts the games that end on each turn. A state is held as the offset of its row in the
    flat table `moves`. `marks` holds the goal, the home, the column of a six and the starting
    square. The next call goes on from `tokens`, `rolls` and `counts`.
    """
    faces, dice, roll_again, three_sixes, knock_off = rules
    goal, home, start = marks[0], marks[1], marks[3]
    waiting, left, turn, used, rolled = counts
    players, work = len(starts), 0
    began, listed = np.empty(BATCH, U), np.empty(BATCH, np.uint16)
    flags = np.empty(BATCH + 64, np.uint8)
    while (left or waiting) and work < WORK_OF_A_SLICE:
        if not left:
            left, turn = min(BATCH, waiting), 0
            waiting -= left
            for seat in range(players):
                tokens[seat, :left] = starts[seat]
        if turn == len(ended):
            break
        seat = turn % players
        mine, moving, thrown = tokens[seat], left, 0
        if roll_again:
            for game in range(left):
                listed[game], began[game] = game, mine[game]
        while moving:
            if used + moving > len(rolls):
                spare = len(rolls) - used
                for i in range(spare):
                    rolls[i] = rolls[used + i]
                roll(generator, faces, dice, rolls[spare:])
                used = 0
            these = rolls[used : used + moving]
            used, rolled, thrown = used + moving, rolled + moving, thrown + 1
            work += moving + WORK_OF_A_THROW
            if roll_again:
                rule = three_sixes if thrown == 3 else PLAY
                moving = _move_again(moves, mine, listed[:moving], these, began, rule, marks)
            else:
                _move_all(moves, mine, these)
                moving = 0
        winners = _list_winners(mine[:left], goal, flags, listed)
        _close_up(tokens, left, listed[:winners])
        kept = left - winners
        for other in range(players if knock_off else 0):
            theirs = tokens[other]
            for game in range(kept if other != seat else 0):
                if theirs[game] == mine[game] != start:
                    theirs[game] = home
        ended[turn] += winners
        left, turn = kept, turn + 1
    counts[WAITING], counts[PLAYING], counts[TURN] = waiting, left, turn
    counts[USED], counts[ROLLED] = used, rolled


def play_games(
    generator: Ints, games: int, arrays: tuple[Ints, ...], most_rounds: int, most_rolls: float
) -> tuple[Ints, int] | None:
    """The games that end on each turn, and the rolls; None if either limit is passed.

    `arrays` are the `moves`, `starts`, `marks` and `rules` of `play_on`.
    """
    players = len(arrays[1])
    most_turns = most_rounds * players
    tokens, rolls = np.empty((players, BATCH), U), np.empty(4 * BATCH, np.uint8)
    counts = np.array([games, 0, 0, len(rolls), 0], np.int64)
    ended = np.zeros(256, np.int64)
    while True:
        play_on(generator, *arrays, tokens, rolls, counts, ended)
        if not (counts[WAITING] or counts[PLAYING]):
            return ended, int(counts[ROLLED])
        if counts[ROLLED] > most_rolls or (counts[PLAYING] and counts[TURN] == most_turns):
            return None
        if counts[TURN] == len(ended):
            ended = np.pad(ended, (0, min(len(ended), most_turns - len(ended))))
