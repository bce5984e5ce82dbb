"""Each level's safest strategy, as a strategy file. docs/shop.md says how they are made."""

import gzip
from functools import cache, lru_cache
from pathlib import Path

from analytics.shop.advice import BEST_KNOWN, PROVEN, Plan
from analytics.shop.renaming import renamed_to_open_with
from analytics.shop.rules import LEVELS, Code, Game
from analytics.shop.search.whole_game import Optimum
from analytics.shop.shipped import Shipped, load_file
from analytics.shop.trees import most_guesses

FOLDER = Path(__file__).with_name("safest-levels")
FILES = {game: FOLDER / f"{level}.json.gz" for level, game in LEVELS.items()}
IN_REACH = [level for level in LEVELS if level != "super"]  # Of a proof.


def read(game: Game) -> Plan | None:
    """None unless the game is one of the levels."""
    if game not in FILES:
        return None
    strategy = _read(game)
    return Plan(strategy.tree, PROVEN if strategy.proven else BEST_KNOWN)


@cache
def limit(game: Game) -> int:
    """The most guesses that a level's safest strategy takes."""
    return most_guesses(_read(game).tree)


@lru_cache(maxsize=2)
def opening_with(game: Game, first: Code | None) -> Plan | None:
    """The strategy, with features and colours renamed so that it opens with `first`, if it can."""
    plan = read(game)
    if plan is None or first is None:
        return plan
    tree = renamed_to_open_with(game, plan.tree, first) if game.feedback != "positions" else None
    return Plan(tree, plan.basis) if tree else None


@cache
def _read(game: Game) -> Shipped:
    return load_file(FILES[game], game)


def write(level: str, best: Optimum) -> None:
    """Keep a proven strategy, once it is proven too that none is safer."""
    from analytics.shop import strategy_file

    assert best.tree and best.evaluation
    notes = {
        "proven": True,
        "total_guesses": best.evaluation.total_guesses,
        "lower_bound": best.lower_bound,
        "max_guesses": best.evaluation.worst,
    }
    text = strategy_file.write(LEVELS[level], best.tree, notes)
    FILES[LEVELS[level]].write_bytes(gzip.compress(text.encode(), mtime=0))
