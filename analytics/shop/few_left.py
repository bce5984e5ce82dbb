"""The search of a game too large for the kernels' tables, once few of its codes are left.

It tries the most hopeful of a sample of the guesses, so only a bound can prove its result.
"""

from functools import cache
from typing import NamedTuple

import numpy as np

from analytics.arrays import Ints
from analytics.shop.rules import Code, Game
from analytics.shop.sampling import group_weights, reply_matrix, worth_trying

MOST_LEFT = 150
FIRST_WIDTH, LATER_WIDTH = 8, 2  # The guesses that are tried at a position.


class Play(NamedTuple):
    """A first guess, with the guesses that the secrets then take: in all, and one at most."""

    total: int
    worst: int
    guess: Code


def best_play(game: Game, candidates: Ints, lowest: Code) -> Play:
    guesses = worth_trying(game, candidates, lowest)
    replies = reply_matrix(game, guesses, candidates)
    win = replies[0, 0]

    @cache
    def search(secrets: tuple[int, ...], width: int) -> Play:
        """Codes go by their places in `replies`, whose first rows are the candidates."""
        if len(secrets) <= 2:
            return Play(2 * len(secrets) - 1, len(secrets), secrets[0])
        sizes = group_weights(game, replies[:, secrets], np.ones(len(secrets)))[:, :-1]
        likely_costs = (sizes * (1 + np.log2(np.maximum(sizes, 1)) / 2)).sum(axis=1)
        hopefuls = np.argsort(likely_costs, kind="stable")[:width].tolist()
        plays = (after(guess, secrets) for guess in hopefuls if sizes[guess].max() < len(secrets))
        return min(plays)

    def after(guess: int, secrets: tuple[int, ...]) -> Play:
        groups: dict[int, list[int]] = {}
        for secret in secrets:
            groups.setdefault(replies[guess, secret], []).append(secret)
        later = [search(tuple(each), LATER_WIDTH) for reply, each in groups.items() if reply != win]
        total = len(secrets) + sum(play.total for play in later)
        return Play(total, 1 + max(play.worst for play in later), guess)

    best = search(tuple(range(len(candidates))), FIRST_WIDTH)
    return best._replace(guess=game.code(guesses[:, best.guess].tolist()))


def is_proven(play: Play, candidates: Ints) -> bool:
    """n codes cost 2n − 1 if one of them tells all the others apart, and else 2n at least.

    Such a code is the most hopeful guess there can be, so it has been tried.
    """
    return play.total <= 2 * len(candidates)
