"""The compiled inner loops of the simulator.

A batch of games is played side by side, one turn of all of them at a time. The games do not wait
on each other and the plain loops have no branches, so the processor overlaps many of them. Indices
are unsigned to spare numba's check for negative ones.
"""

import numpy as np
from numba import njit

from analytics.arrays import Ints
from analytics.snakes._dice_tables import Tables

BATCH = 8192
# What `counts` holds: the games not yet begun, and those under way; their turn; the rolls of the
# buffer that are used; all the rolls drawn; and those drawn for tokens that could not move.
WAITING, PLAYING, TURN, USED, ROLLED, IDLE = range(6)
WON, STUCK = range(2)  # The rows of `ended`.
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
    """Write in `won`, in order, the games whose token is on the goal; give how many there are."""
    for game in range(len(tokens)):
        flags[game] = tokens[game] == goal
    return _list_flagged(flags, len(tokens), won)


@njit(nogil=True, cache=True)
def _list_flagged(flags: Ints, games: int, listed: Ints) -> int:
    """Write in `listed`, in order, those of so many games that are flagged; give their number.

    They are found 64 at a time, as the bits of a word. To write each game at the end of the list,
    and keep it if it is flagged, is shorter; but then the place of every store hangs on the last
    load, and a processor that will not guess past such a store waits for each one.
    """
    flags[games : games + 64] = 0
    eights, count = flags.view(np.uint64), 0
    for first in range(0, games, 64):
        bits = np.uint64(0)
        for byte in range(8):
            packed = eights[U(first // 8 + byte)] * PACK_FLAGS >> np.uint64(56)
            bits |= packed << np.uint64(8 * byte)
        while bits:
            lowest = bits & -bits
            listed[U(count)] = first + PLACE_OF_BIT[lowest * DE_BRUIJN >> np.uint64(58)]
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
def _move_again(game: Tables, tokens: Ints, rolling: Ints, rolls: Ints, began: Ints) -> int:
    """Move the tokens that are still rolling, and close up the list of those that roll again."""
    moves, kept = game.moves, 0
    for i in range(len(rolling)):
        which = rolling[i]
        token = moves[U(tokens[which] + rolls[i])]
        if token == game.undone:
            token = began[which]
        tokens[which], rolling[U(kept)] = token, which
        kept += token >= game.rolling
    return kept


@njit(nogil=True, cache=True)
def _count_idle(game: Tables, tokens: Ints) -> int:
    count = U(0)
    for which in range(len(tokens)):
        count = U(count + (tokens[which] >= game.first_idle))
    return int(count)


@njit(nogil=True, cache=True)
def _knock_off(game: Tables, mine: Ints, theirs: Ints) -> None:
    """Only where tokens can be idle are there several states on one square, to be looked up."""
    places, displaced = game.places, game.displaced
    if game.first_idle == game.rolling:
        for which in range(len(mine)):
            if theirs[which] == mine[which] != game.start:
                theirs[which] = game.home
    else:
        for which in range(len(mine)):
            if places[theirs[which]] == places[mine[which]] >= 0:
                theirs[which] = displaced[theirs[which]]


@njit(nogil=True, cache=True)
def _free(game: Tables, mine: Ints, theirs: Ints, flags: Ints, listed: Ints) -> None:
    """Free their token wherever mine has come to be held on its square."""
    for which in range(len(mine)):
        flags[which] = (theirs[which] == mine[which]) & (mine[which] >= game.first_held)
    for which in listed[: _list_flagged(flags, len(mine), listed)]:
        theirs[which] = game.displaced[theirs[which]]


@njit(nogil=True, cache=True)
def _end_the_stuck(game: Tables, tokens: Ints, mine: Ints, least: Ints) -> int:
    """Where every token is held, put the mover's on the goal; give how many games that ends."""
    for which in range(len(mine)):
        least[which] = mine[which]
    for seat in range(len(tokens)):
        theirs = tokens[seat]
        for which in range(len(mine)):
            least[which] = min(least[which], theirs[which])
    count = U(0)
    for which in range(len(mine)):
        is_stuck = least[which] >= game.first_held
        mine[which] = game.goal if is_stuck else mine[which]
        count = U(count + is_stuck)
    return int(count)


@njit(nogil=True, cache=True)
def play_on(
    generator: Ints,
    game: Tables,
    starts: Ints,
    tokens: Ints,
    rolls: Ints,
    counts: Ints,
    ended: Ints,
) -> None:
    """Play for a slice of work, or until no game is left, or `ended` has no room for a turn.

    `ended` counts the games that end on each turn. The next call goes on from `tokens`, `rolls` and
    `counts`.
    """
    waiting, left, turn, used, rolled, idle = counts
    players, work = len(starts), 0
    rolls_again, can_idle = game.rolling < game.undone, game.first_idle < game.rolling
    can_meet = game.knock_off or game.first_held < game.rolling
    scratch, listed = np.empty(BATCH, U), np.empty(BATCH, np.uint16)
    flags = np.empty(BATCH + 64, np.uint8)
    while (left or waiting) and work < WORK_OF_A_SLICE:
        if not left:
            left, turn = min(BATCH, waiting), 0
            waiting -= left
            for seat in range(players):
                tokens[seat, :left] = starts[seat]
        if turn == ended.shape[1]:
            break
        seat = turn % players
        mine, moving = tokens[seat][:left], left
        if can_idle:
            idle += _count_idle(game, mine)
        if rolls_again:
            for which in range(left):
                listed[which], scratch[which] = which, mine[which]
        while moving:
            if used + moving > len(rolls):
                spare = rolls[used:]
                for i in range(len(spare)):
                    rolls[i] = spare[i]
                roll(generator, game.faces, game.dice, rolls[len(spare) :])
                used = 0
            these = rolls[used : used + moving]
            used, rolled = used + moving, rolled + moving
            work += moving + WORK_OF_A_THROW
            if rolls_again:
                moving = _move_again(game, mine, listed[:moving], these, scratch)
            else:
                _move_all(game.moves, mine, these)
                moving = 0
        for other in range(players if can_meet else 0):
            if other != seat and game.knock_off:
                _knock_off(game, mine, tokens[other])
            elif other != seat:
                _free(game, mine, tokens[other], flags, listed)
        stuck = _end_the_stuck(game, tokens, mine, scratch) if game.can_stick else 0
        over = _list_winners(mine, game.goal, flags, listed)
        _close_up(tokens, left, listed[:over])
        ended[WON, turn] += over - stuck
        ended[STUCK, turn] += stuck
        left, turn = left - over, turn + 1
    counts[WAITING], counts[PLAYING], counts[TURN] = waiting, left, turn
    counts[USED], counts[ROLLED], counts[IDLE] = used, rolled, idle


def play_games(
    generator: Ints, games: int, game: Tables, starts: Ints, most_rounds: int, most_rolls: float
) -> tuple[Ints, int, int] | None:
    """The `ended` of `play_on`, the rolls drawn and the idle ones; None if a limit is passed."""
    most_turns = most_rounds * len(starts)
    tokens, rolls = np.empty((len(starts), BATCH), U), np.empty(4 * BATCH, np.uint8)
    counts = np.array([games, 0, 0, len(rolls), 0, 0], np.int64)
    ended = np.zeros((2, 256), np.int64)
    while True:
        play_on(generator, game, starts, tokens, rolls, counts, ended)
        if not (counts[WAITING] or counts[PLAYING]):
            return ended, int(counts[ROLLED]), int(counts[IDLE])
        if counts[ROLLED] > most_rolls or (counts[PLAYING] and counts[TURN] == most_turns):
            return None
        if counts[TURN] == (room := ended.shape[1]):
            ended = np.pad(ended, ((0, 0), (0, min(room, most_turns - room))))
