"""Exact answers, by following the distribution of the tokens round by round."""

import math
from collections.abc import Callable, Sequence

import numpy as np

from analytics.arrays import Floats
from analytics.snakes.chain import Chain
from analytics.snakes.outlook import Outlook, race
from analytics.snakes.rules import Game

NEGLIGIBLE = 1e-30  # Stop following a game once it is this unlikely to be still going.
SETTLED = 1e-13  # Or once a round changes the survivors' distribution by less than this.

# Work is counted in multiplications; a round also costs a fixed overhead.
ROUND_OVERHEAD = 10_000
FIRST_WORK = 1e9
MOST_WORK = 2e10

# One round: takes a distribution of games still going; gives the next, and each turn's hazard.
Round = Callable[[Floats], tuple[Floats, tuple[float, ...]]]


def solve(game: Game, squares: Sequence[int] | None = None) -> Outlook:
    """The exact outlook of players who cannot affect each other.

    Each token is followed alone. A game lasts as long as the quickest of them.
    """
    chain, states = Chain(game), game.states(squares)
    chain.check_ends(states)
    alone = {state: _alone(chain, state) for state in set(states)}
    rounds = max(len(hazards) for hazards, _ in alone.values())
    columns = [np.pad(alone[s][0], (0, rounds - len(alone[s][0])), mode="edge") for s in states]
    length, seat_wins = race(np.column_stack(columns))
    guessed = [len(hazards) for hazards, is_exact in alone.values() if not is_exact]
    method = "estimated" if guessed and length.at_least(min(guessed)) > SETTLED else "exact"
    return Outlook(length, seat_wins, chain.fewest_turns(states), method)


def _alone(chain: Chain, state: int) -> tuple[Floats, bool]:
    """The chance that each turn is a lone token's last, and whether the final one is exact."""

    def one_turn(token: Floats) -> tuple[Floats, tuple[float, ...]]:
        token = chain.turn(token)
        return token, (finish(token, chain.game.goal),)

    cost = ROUND_OVERHEAD + chain.ends.nnz * (1 if chain.again is None else 4)
    hazards, token, done = follow(one_turn, chain.token_on(state), int(FIRST_WORK / cost))
    if not done and _mean_left(chain, token) * cost < MOST_WORK / 4:
        more, token, done = follow(one_turn, token, int(MOST_WORK / cost))
        hazards += more
    if not done:
        hazards.append((1 / _mean_left(chain, token),))  # This tail keeps the mean exact.
    return np.array(hazards)[:, 0], done


def _mean_left(chain: Chain, token: Floats) -> float:
    return float(token[chain.safe] @ chain.turns_left[chain.safe])


def finish(tokens: Floats, goal: int) -> float:
    """Take out the games that just ended, scale the rest to one, and give the share that ended."""
    ended = float(tokens[goal].sum())
    tokens[goal] = 0
    going = float(tokens.sum())
    if going:
        tokens /= going
    return ended / (ended + going) if ended else 0.0


def follow(
    one_round: Round, tokens: Floats, most_rounds: int
) -> tuple[list[tuple[float, ...]], Floats, bool]:
    """Play rounds until the rest is known: the hazards, the tokens, and whether it got there.

    Once the survivors' distribution stops changing, every later round is like the last.
    """
    hazards: list[tuple[float, ...]] = []
    going, before = 1.0, 0.0
    for _ in range(most_rounds):
        previous = tokens
        tokens, turns = one_round(tokens)
        hazards.append(turns)
        going *= math.prod(1 - hazard for hazard in turns)
        now = sum(turns)
        steady = abs(now - before) <= SETTLED * now
        if now > 1e-300 and (
            going < NEGLIGIBLE or (steady and np.abs(tokens - previous).sum() < SETTLED)
        ):
            return hazards, tokens, True
        before = now
    return hazards, tokens, False
