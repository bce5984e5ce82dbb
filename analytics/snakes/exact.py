"""Exact answers, by following the distribution of the tokens round by round."""

import math
from array import array
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache, partial
from typing import Any

import numpy as np

from analytics.arrays import Floats
from analytics.errors import InputError
from analytics.progress import task
from analytics.snakes import pair
from analytics.snakes.chain import Chain
from analytics.snakes.outlook import Outlook, race

ROUND_OVERHEAD = 10_000  # What a round costs before any multiplying.
SIXES_OVERHEAD = 15_000  # What solving for unlimited sixes adds to that.
HOPELESS = 10  # A mean of this many times the rounds that can be afforded is not worth following.

# One round: takes a distribution of games still going; gives the next, and the hazards of `race`.
Round = Callable[[Floats], tuple[Floats, tuple[float, ...]]]


@dataclass(frozen=True)
class Effort:
    """How far to go. Work is counted in multiplications, so answers do not depend on the clock.

    Following stops when a game is less likely than `negligible` to be still going, or when a round
    changes the survivors' distribution by less than `settled`.
    """

    work: float = 2e10
    negligible: float = 1e-30
    settled: float = 1e-13


THOROUGH = Effort()
# For a page: about a second at worst. Pages give no odds longer than a trillion to one.
QUICK = Effort(work=1e9, negligible=1e-15)


class Apart:
    """Players who cannot affect each other. A game lasts as long as the quickest of them."""

    def __init__(self, chain: Chain, effort: Effort) -> None:
        self.effort = effort
        self._alone = lru_cache(maxsize=64)(partial(_follow_alone, chain, effort))

    def outlook(self, states: Sequence[int], fewest: int) -> Outlook:
        alone = [self._alone(state) for state in states]
        rounds = max(len(hazards) for hazards, _ in alone)
        padded = [hazards[np.minimum(np.arange(rounds), len(hazards) - 1)] for hazards, _ in alone]
        endings = race(np.stack(padded, axis=1))
        guessed = [len(hazards) for hazards, is_exact in alone if not is_exact]
        is_exact = not guessed or endings.length.at_least(min(guessed)) < self.effort.settled
        return Outlook(endings, fewest, "exact" if is_exact else "estimated")


def work_of_a_round(chain: Chain) -> int:
    """For a lone token."""
    return ROUND_OVERHEAD + chain.cost + (0 if chain.again is None else SIXES_OVERHEAD)


def _follow_alone(chain: Chain, effort: Effort, state: int) -> tuple[Floats, bool]:
    """[round, way] -> a lone token's hazards; and whether the final ones are exact."""
    game = chain.game
    ways = [game.goal, game.space.held] if game.can_hold else [game.goal]

    def one_turn(token: Floats) -> tuple[Floats, tuple[float, ...]]:
        token = chain.turn(token)
        return token, tuple([_finish(token, way) for way in ways])

    def mean_left(token: Floats) -> float:
        occupied = np.flatnonzero(token)
        return float(token[occupied] @ chain.turns_ahead([state])[occupied])

    rounds = effort.work / work_of_a_round(chain)
    hazards, token, done = _follow(one_turn, chain.token_on(state), rounds / 20, effort)
    if not done and mean_left(token) < HOPELESS * rounds:
        more, token, done = _follow(one_turn, token, rounds, effort)
        hazards = np.concatenate([hazards, more])
    if not done and game.can_hold:
        raise InputError(
            f"A token needs about {mean_left(token):.3g} more turns after those that can be "
            "followed, which is too long to work out with squares that hold."
        )
    if not done:
        hazards = np.append(hazards, min(1, 1 / mean_left(token)))  # This keeps the mean exact.
    return hazards.reshape(-1, len(ways)), done


def work_of_a_pair(chain: Chain) -> int:
    """For a round of two tokens that are followed together."""
    return ROUND_OVERHEAD + 2 * chain.size * (chain.cost + 4 * chain.size)


def rounds_for_a_pair(chain: Chain, states: Sequence[int], effort: Effort) -> int:
    """For how many rounds two tokens can be followed together; 0 if too few to be worth trying."""
    rounds = effort.work / work_of_a_pair(chain)
    needed = min(10 * chain.turns_ahead(states)[chain.game.home], 4 * chain.size)
    return 0 if rounds < needed else min(math.ceil(rounds), 20_000)


def duel(chain: Chain, states: Sequence[int], effort: Effort) -> Outlook | None:
    """Two players who affect each other, followed together; None if that is too much work.

    The distribution is a table of [mover's state, other's state], turned over after each turn.
    """
    game = chain.game
    most_rounds = rounds_for_a_pair(chain, states, effort)
    if not most_rounds:
        return None
    meetings = pair.Meetings.of(game)
    both_held = np.s_[game.space.first_held :, game.space.first_held :]
    ways = [game.goal, both_held] if game.can_hold else [game.goal]

    def one_round(tokens: Floats) -> tuple[Floats, tuple[float, ...]]:
        hazards = []
        for _ in range(2):
            tokens = chain.turn(tokens)
            meetings.happen(tokens)
            hazards += [_finish(tokens, way) for way in ways]
            tokens = np.ascontiguousarray(tokens.T)
        return tokens, tuple(hazards)

    tokens = np.outer(*(chain.token_on(state) for state in states))
    hazards, _, done = _follow(one_round, tokens, most_rounds, effort)
    if not done:
        return None
    table = hazards.reshape(-1, 2, len(ways))
    return Outlook(race(table), min_rounds=int(table.any(axis=(1, 2)).argmax()) + 1)


def _finish(tokens: Floats, over: Any) -> float:
    """Take out the games at the index `over`, scale the rest to one, and give the share taken."""
    taken = tokens[over]
    ended = float(taken.sum() if taken.ndim else taken)  # Even the sum of one number is slow.
    tokens[over] = 0
    going = float(tokens.sum())
    if going:
        tokens /= going
    return ended / (ended + going) if ended else 0.0


def _follow(
    one_round: Round, tokens: Floats, most_rounds: float, effort: Effort
) -> tuple[Floats, Floats, bool]:
    """Play rounds until the rest is known: each turn's hazard, the tokens, and if it got there.

    Once the survivors' distribution stops changing, every later round is like the last.
    """
    hazards = array("d")
    going, before = 1.0, 0.0
    with task("Following the game", most_rounds) as advance:
        for played in range(math.ceil(most_rounds)):
            advance(played)
            previous = tokens
            tokens, turns = one_round(tokens)
            hazards.extend(turns)
            going *= math.prod(1 - hazard for hazard in turns)
            now = sum(turns)
            steady = abs(now - before) <= effort.settled * now
            if now > 1e-300 and (
                going < effort.negligible
                or (steady and np.abs(tokens - previous).sum() < effort.settled)
            ):
                return np.array(hazards), tokens, True
            before = now
    return np.array(hazards), tokens, False
