"""Seeded clubs, and the ladder's actions without a browser."""

import datetime
import random
from functools import partial

from analytics.openings import homeworld
from analytics.openings.club import Club, Game
from dashboard.openings.state import editing
from dashboard.openings.state.editing import entering
from dashboard.openings.state.entry import Entry

TODAY = datetime.date(2026, 5, 12)
LATIN = "abcdefghijklmnopqrstuvwxyz"


def random_club(games, players=12, letters=LATIN, seed=0):
    """The hardest to pack: names, days, homeworlds and results are all at random."""
    pick = random.Random(seed)
    names = ["".join(pick.choices(letters, k=14)) for _ in range(players)]

    def game():
        homes = [homeworld.read(" ".join(pick.sample(homeworld.PIECES, 3))) for _ in range(2)]
        openings, pieces = zip(*homes, strict=True)
        day = TODAY - datetime.timedelta(pick.randrange(365))
        return Game(*pick.sample(names, 2), pick.choice([0, 1, 0, 1, 0.5]), day, *openings, *pieces)

    return Club(tuple(game() for _ in range(games)))


def added(*names):
    return [partial(editing.with_player, typed=name) for name in names]


def result(wins):
    return partial(editing.with_result, wins=wins, today=TODAY)


def played(one, other, wins, pieces="", day=None):
    """All the actions that enter a game, from an empty form."""
    return [
        *added(one, other),
        *(entering(Entry.with_piece, piece) for piece in pieces.split()),
        entering(Entry.on, day, TODAY),
        result(wins),
    ]
