"""The tables for games beyond the small levels, and how each is made."""

from dataclasses import asdict
from functools import partial
from itertools import product

import pandas as pd

from analytics.shop import shipped
from analytics.shop.evaluating import evaluate
from analytics.shop.rules import LEVELS, PLAYED_LEVELS, SMALL_LEVELS, Game
from analytics.shop.shipped import rules_of_thumb, safest
from analytics.shop.stored.tables import Player, fingerprints
from analytics.shop.strategies import RULES_OF_THUMB
from analytics.shop.trees import check_by_playing
from db import Artefact, Table

LARGE_LEVELS = {game: level for level, game in PLAYED_LEVELS.items() if level not in SMALL_LEVELS}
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


def _safest_replayed(level: str) -> dict[str, object]:
    game = LEVELS[level]
    claim = shipped.load_file(safest.FILES[game], game)
    played = check_by_playing(game, claim.tree)
    is_above_its_bound = played.total_guesses != claim.lower_bound
    if played.total_guesses != claim.total_guesses or (claim.proven and is_above_its_bound):
        raise ValueError(f"The safest strategy for {level} does not do what it says.")
    return {
        "level": level,
        "worst": played.worst,
        "total_guesses": played.total_guesses,
        "proven": claim.proven,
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
    inputs=fingerprints(shipped.FILES.values()),
)
SAFEST_TABLE = Artefact(
    Table(
        "shop_safest",
        "Each level's strategy with the fewest guesses at worst, and then on average",
        {
            "level": ("VARCHAR", "The game, as commands name it"),
            "worst": ("INTEGER", "The most that one secret took, as this build played them"),
            "total_guesses": ("INTEGER", "Over all secrets"),
            "proven": ("BOOLEAN", "Whether the searches that made the file ran to their ends"),
        },
    ),
    lambda: pd.DataFrame(map(_safest_replayed, LEVELS)),
    source=SHIPPED_TABLE.source,
    inputs=fingerprints(safest.FILES.values()),
)
LARGE_GUESS_TABLE = Artefact(
    Table(
        "shop_large_guesses",
        "The guesses that each rule of thumb needs for every secret, at the larger levels",
        {
            "level": ("VARCHAR", "mastermind-8, super or bulls-and-cows"),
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
ARTEFACTS = (SHIPPED_TABLE, SAFEST_TABLE, LARGE_GUESS_TABLE)
