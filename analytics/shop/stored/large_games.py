"""The tables for games beyond the small levels, and how each is made."""

import hashlib
from dataclasses import asdict
from functools import partial
from itertools import product

import pandas as pd

from analytics.shop import shipped
from analytics.shop.evaluating import evaluate
from analytics.shop.rules import LEVELS, SMALL_LEVELS, Game
from analytics.shop.shipped import rules_of_thumb
from analytics.shop.stored.tables import Player
from analytics.shop.strategies import RULES_OF_THUMB
from analytics.shop.trees import check_by_playing
from db import Artefact, Table

LARGE_LEVELS = {game: level for level, game in LEVELS.items() if level not in SMALL_LEVELS}
LARGE_PLAYS = tuple(product(LARGE_LEVELS, RULES_OF_THUMB, [None]))


def _replayed(game: Game) -> dict[str, object]:
    claim = shipped.load(game)
    played = check_by_playing(game, claim.tree)
    is_at_its_bound = played.total_guesses == claim.lower_bound
    if played.total_guesses != claim.total_guesses or claim.proven != is_at_its_bound:
        raise ValueError(f"{shipped.FILES[game].name} does not do what it says.")
    return {
        **asdict(game),
        "total_guesses": played.total_guesses,
        "worst": played.worst,
        "proven": claim.proven,
        "lower_bound": claim.lower_bound,
    }


def _guesses(play: Player) -> pd.DataFrame:
    return pd.concat(
        pd.DataFrame({"guesses": play(game, strategy, first).guesses})
        .reset_index(names="secret")
        .assign(level=LARGE_LEVELS[game], strategy=strategy)
        for game, strategy, first in LARGE_PLAYS
    )


SHIPPED_TABLE = Artefact(
    Table(
        "shop_shipped",
        "The strategies that come as files, since they take long to find",
        {
            "features": ("INTEGER", "Places in a code"),
            "colours": ("INTEGER", "Choices for each"),
            "feedback": ("VARCHAR", "positions, exact or full"),
            "repeats": ("BOOLEAN", "Whether a code may have a colour twice"),
            "total_guesses": ("INTEGER", "Over all secrets, as this build played them"),
            "worst": ("INTEGER", "The most that one secret took"),
            "proven": ("BOOLEAN", "Whether the search that made the file ran to its end"),
            "lower_bound": ("INTEGER", "The total that, by that search, no strategy beats"),
        },
    ),
    lambda: pd.DataFrame(map(_replayed, shipped.FILES)),
    source="Found by a long search, and played here against every secret",
    inputs={
        file.name: hashlib.sha256(file.read_bytes()).hexdigest()[:12]
        for file in shipped.FILES.values()
    },
)
LARGE_GUESS_TABLE = Artefact(
    Table(
        "shop_large_guesses",
        "The guesses that each rule of thumb needs for every secret, at the larger levels",
        {
            "level": ("VARCHAR", "super or bulls-and-cows"),
            "strategy": ("VARCHAR", "The rule that picks each guess, the first included"),
            "secret": ("INTEGER", "A code's place, from 0, among the allowed codes in order"),
            "guesses": ("INTEGER", "Guesses needed, the winning one included"),
        },
    ),
    partial(_guesses, rules_of_thumb.replayed),
    from_scratch=partial(_guesses, evaluate),
    source="Exact, by playing every secret",
    inputs={
        "strategies": list(RULES_OF_THUMB),
        **{level: asdict(game) for game, level in LARGE_LEVELS.items()},
    },
)
ARTEFACTS = (SHIPPED_TABLE, LARGE_GUESS_TABLE)
