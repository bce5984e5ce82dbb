"""The search, written to be read. The kernels must agree with it, and tests hold that they do.

It tries every guess at every position, with no bounds and no symmetry, so it suits only games of up
to about a hundred codes. The recurrence is that of Koyama and Lai (1993).
"""

import math
from collections import defaultdict
from functools import cache
from itertools import count

from analytics.shop.rules import Code, Game, Reply, score

Secrets = tuple[Code, ...]


@cache
def cost(game: Game, secrets: Secrets, allowed: float = math.inf, lowest: Code = 0) -> float:
    """The fewest guesses in all that find each secret within those `allowed`; else infinity.

    No code below `lowest` may be guessed.
    """
    if allowed == 0:
        return math.inf
    if len(secrets) == 1:
        return 1
    guesses = range(lowest, game.codes)
    return min(cost_after(game, guess, secrets, allowed, lowest) for guess in guesses)


def cost_after(
    game: Game, guess: Code, secrets: Secrets, allowed: float = math.inf, lowest: Code = 0
) -> float:
    """Every secret takes this guess. Those that it does not find go on, grouped by their reply."""
    groups = defaultdict(list)
    for secret in secrets:
        if secret != guess:
            groups[_reply(game, guess, secret)].append(secret)
    if any(len(group) == len(secrets) for group in groups.values()):
        return math.inf  # It tells nothing.
    later = sum(cost(game, tuple(group), allowed - 1, lowest) for group in groups.values())
    return len(secrets) + later


def worst(game: Game, secrets: Secrets, allowed: float = math.inf, lowest: Code = 0) -> int:
    """The best worst case among the cheapest strategies: the tightest limit that costs nothing."""
    least = cost(game, secrets, allowed, lowest)
    return next(limit for limit in count() if cost(game, secrets, limit, lowest) == least)


def best_guess(game: Game, secrets: Secrets, allowed: float = math.inf, lowest: Code = 0) -> Code:
    """The cheapest guess.

    Ties go to the better worst case, then to a code that can still be right, then to the lowest.
    """
    limit = worst(game, secrets, allowed, lowest)

    def rank(guess: Code) -> tuple[float, bool, Code]:
        return cost_after(game, guess, secrets, limit, lowest), guess not in secrets, guess

    return min(range(lowest, game.codes), key=rank)


@cache
def _reply(game: Game, guess: Code, secret: Code) -> Reply:
    return score(game, guess, secret)
