"""Where two tokens go when they affect each other, exactly. Whoever is left plays on.

A distribution is a table of [mover's state, other's state], and is turned over after each turn.
"""

from typing import NamedTuple, Self

import numpy as np

from analytics.arrays import Flags, Floats, Ints
from analytics.snakes.chain import Chain
from analytics.snakes.game import NO_MEETING, Game

NEGLIGIBLE = 1e-11  # The chance that a token is still going, at which following stops.
# What `fates` gives for a position: the chance that the mover or the other wins, or is the last to
# be held; the mean turns left; and the chance that the game outlasts the turns that were followed.
WINS, STICKS, TURNS, UNFOLLOWED = np.s_[0:2], np.s_[2:4], 4, 5
FOR_THE_OTHER = [1, 0, 3, 2, TURNS, UNFOLLOWED]


class Meetings(NamedTuple):
    """The pairs of states in which one of the `movers` displaces one of the `others`."""

    movers: Ints
    others: Ints
    displaced: Ints

    @classmethod
    def of(cls, game: Game) -> Self:
        places = game.meeting_places
        movers, others = np.nonzero((places[:, None] == places) & (places != NO_MEETING))
        return cls(movers, others, game.displaced[others])

    def happen(self, tokens: Floats) -> None:
        """Change a distribution in which the mover's turn has just ended."""
        np.add.at(tokens, (self.movers, self.displaced), tokens[self.movers, self.others])
        tokens[self.movers, self.others] = 0


def places(chain: Chain, rounds: int) -> Floats:
    """The chance of each state after so many rounds, for a token of either seat."""
    tokens, meetings = _opening(chain), Meetings.of(chain.game)
    for _ in range(2 * rounds):
        tokens = _after(chain, meetings, tokens)
    return (tokens.sum(axis=0) + tokens.sum(axis=1)) / 2


def turns_begun(chain: Chain, most_rounds: int) -> Floats | None:
    """How many turns of a mean game begin in each state; None if that takes more rounds."""
    plays = _plays(chain)
    is_on = plays & plays.T
    if (found := _visits(chain, most_rounds, is_on)) is None:
        return None
    visits, _ = found
    return (visits * is_on).sum(axis=1)


def turns_left(chain: Chain, most_rounds: int) -> tuple[Floats, float] | None:
    """A token's mean turns to go after ending a turn in each state, and as the game begins.

    The mean is over all the times that it happens; NaN if it never does. None if that takes more
    rounds.
    """
    home, plays, meetings = chain.game.home, _plays(chain), Meetings.of(chain.game)
    if (found := _visits(chain, most_rounds, plays | plays.T)) is None:
        return None
    visits, rounds = found
    # The turns to go of the mover, and of the other, in each pair of states.
    movers, others = np.zeros((2, chain.size, chain.size))
    for _ in range(2 * rounds):
        movers, others = (
            plays + _before(chain, meetings, others.T),
            _before(chain, meetings, movers.T),
        )
    opening = (movers[home, home] + others[home, home]) / 2
    visits[home, home] -= 1  # No turn ended before the first.
    with np.errstate(invalid="ignore"):
        return (visits * others).sum(axis=0) / visits.sum(axis=0), float(opening)


def fates(chain: Chain, most_rounds: int) -> Floats:
    """[mover's state, other's state, figure] for every position at once, worked back from the end.

    It stops when the opening position is known; a slower one shows that in `UNFOLLOWED`.
    """
    game, meetings = chain.game, Meetings.of(chain.game)
    figures = np.eye(len(FOR_THE_OTHER))
    values = np.tile(figures[UNFOLLOWED], (chain.size, chain.size, 1))
    held = np.s_[game.space.first_held :]
    for _ in range(2 * most_rounds):
        ended = values.transpose(1, 0, 2).take(FOR_THE_OTHER, axis=2)
        ended[game.goal], ended[held, held] = figures[WINS.start], figures[STICKS.start]
        values = _before(chain, meetings, ended)
        values[:, :, TURNS] += 1
        if values[game.home, game.home, UNFOLLOWED] < NEGLIGIBLE / 100:
            break
    return values


def _plays(chain: Chain) -> Flags:
    """Whether the mover has turns to go: it has not finished, and is not held for good."""
    states = np.arange(chain.size)
    is_out = np.isin(states, chain.exits)
    return (states != chain.game.goal)[:, None] & ~np.outer(is_out, is_out)


def _visits(chain: Chain, most_rounds: int, is_on: Flags) -> tuple[Floats, int] | None:
    """How often each pair of states comes up while play `is_on`, and the rounds counted."""
    tokens, meetings = _opening(chain), Meetings.of(chain.game)
    visits = np.zeros_like(tokens)
    for turn in range(2 * most_rounds):
        visits += tokens
        tokens *= is_on
        if tokens.sum() < NEGLIGIBLE:
            return visits, turn // 2 + 1
        tokens = _after(chain, meetings, tokens)
    return None


def _opening(chain: Chain) -> Floats:
    token = chain.token_on(chain.game.home)
    return np.outer(token, token)


def _after(chain: Chain, meetings: Meetings, tokens: Floats) -> Floats:
    """The distribution as the next turn begins."""
    moved = chain.turn(tokens)
    moved[chain.game.goal] += tokens[chain.game.goal]
    meetings.happen(moved)
    return np.ascontiguousarray(moved.T)


def _before(chain: Chain, meetings: Meetings, values: Floats) -> Floats:
    """As the mover's turn begins, the mean of values that hold once it has ended."""
    met = values.copy()
    met[meetings.movers, meetings.others] = values[meetings.movers, meetings.displaced]
    means = chain.before(met.reshape(chain.size, -1)).reshape(met.shape)
    means[chain.game.goal] = values[chain.game.goal]
    return means
