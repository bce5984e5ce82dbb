"""Where two tokens go under knock-off, exactly. Whoever is left plays on to the finish.

A distribution is a table of [mover's state, other's state], and is turned over after each turn.
"""

from collections.abc import Iterator
from itertools import islice

import numpy as np

from analytics.arrays import Flags, Floats
from analytics.snakes.chain import Chain

NEGLIGIBLE = 1e-11  # The chance that a token is still going, at which following stops.


def places(chain: Chain, rounds: int) -> Floats:
    """The chance of each state after so many rounds, for a token of either seat."""
    tokens = next(islice(_turns(chain), 2 * rounds, None))
    return (tokens.sum(axis=0) + tokens.sum(axis=1)) / 2


def turns_begun(chain: Chain, most_rounds: int) -> Floats | None:
    """How many turns of a mean game begin in each state; None if that takes more rounds."""
    if (found := _visits(chain, most_rounds, tokens_left=2)) is None:
        return None
    visits, _ = found
    going = _is_going(chain)
    return visits @ going * going


def turns_left(chain: Chain, most_rounds: int) -> tuple[Floats, float] | None:
    """A token's mean turns to go after ending a turn in each state, and as the game begins.

    The mean is over all the times that it happens; NaN if it never does. None if that takes more
    rounds.
    """
    game, going = chain.game, _is_going(chain)
    if (found := _visits(chain, most_rounds, tokens_left=1)) is None:
        return None
    visits, rounds = found
    # The turns to go of the mover, and of the other, in each pair of states.
    movers, others = np.zeros((2, chain.size, chain.size))
    for _ in range(2 * rounds):
        movers, others = going[:, None] + _before(chain, others.T), _before(chain, movers.T)
    opening = (movers[game.home, game.home] + others[game.home, game.home]) / 2
    visits[game.home, game.home] -= 1  # No turn ended before the first.
    with np.errstate(invalid="ignore"):
        return (visits * others).sum(axis=0) / visits.sum(axis=0), float(opening)


def _is_going(chain: Chain) -> Flags:
    return np.arange(chain.size) != chain.game.goal


def _visits(chain: Chain, most_rounds: int, tokens_left: int) -> tuple[Floats, int] | None:
    """How often a turn begins in each pair of states, and for how many rounds that was counted.

    The count goes on while so many tokens may be left on the board.
    """
    going = _is_going(chain).astype(int)
    counts = np.add.outer(going, going) >= tokens_left
    visits = np.zeros((chain.size, chain.size))
    for turn, tokens in enumerate(islice(_turns(chain), 2 * most_rounds)):
        visits += tokens
        if tokens.sum(where=counts) < NEGLIGIBLE:
            return visits, turn // 2 + 1
    return None


def _turns(chain: Chain) -> Iterator[Floats]:
    """The distribution as each turn begins."""
    game, exposed = chain.game, chain.game.exposed
    tokens = np.outer(chain.token_on(game.home), chain.token_on(game.home))
    while True:
        yield tokens
        moved = chain.turn(tokens)
        moved[game.goal] += tokens[game.goal]
        moved[exposed, game.home] += moved[exposed, exposed]
        moved[exposed, exposed] = 0
        tokens = np.ascontiguousarray(moved.T)


def _before(chain: Chain, values: Floats) -> Floats:
    """As the mover's turn begins, the mean of values that hold once it has ended."""
    game, exposed = chain.game, chain.game.exposed
    knocked = values.copy()
    knocked[exposed, exposed] = values[exposed, game.home]
    means = chain.before(knocked)
    means[game.goal] = values[game.goal]
    return means
