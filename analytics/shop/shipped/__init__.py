"""Strategies that take too long to find at a first start. They are files in this folder.

This module has the large games' best. `small_levels`, `safest` and `rules_of_thumb` have the rest.
docs/shop.md gives the commands that made them. Remake them after changing a rule of thumb, the rule
for ties or the levels.

A build plays each against every secret, and fails unless the file's notes agree. That confirms a
total, not a proof. `verify` proves the small levels' trees again, and lets each rule choose again.
"""

import gzip
from collections.abc import Sequence
from dataclasses import astuple, dataclass, replace
from functools import cache, lru_cache
from pathlib import Path

from analytics.shop.renaming import renamed_to_open_with
from analytics.shop.rules import Clue, Code, Game, Lock
from analytics.shop.trees import Tree, follow

FOLDER = Path(__file__).parent
FILES = {
    Game(4, 10, repeats=False): FOLDER / "bulls-and-cows.json.gz",
    Game(4, 8): FOLDER / "mastermind-8.json.gz",
    Lock(): FOLDER / "lock.json.gz",
    Game(5, 6): FOLDER / "5x6.json.gz",
    Game(5, 8): FOLDER / "super.json.gz",
}


@dataclass(frozen=True)
class Shipped:
    """A strategy, with what the search that made it wrote of the whole game.

    It is `proven` only if that search finished. No strategy's total is below `lower_bound`.
    """

    tree: Tree
    proven: bool
    total_guesses: int
    lower_bound: int


def has(game: Game) -> bool:
    return game in FILES


def read(game: Game) -> Shipped | None:
    """The game's strategy; None if none is shipped."""
    return _read(game) if has(game) else None


def opening_with(game: Game, first: Code | None) -> Shipped | None:
    """The strategy, with features and colours renamed so that it opens with `first`, if it can."""
    return _opening_with(game, first) if has(game) and first is not None else read(game)


def followed(game: Game, clues: Sequence[Clue]) -> Shipped | None:
    """The same, with only the part of its tree that lies ahead, if the player has kept to it."""
    strategy = opening_with(game, clues[0].guess if clues else None)
    ahead = follow(strategy.tree, clues) if strategy else None
    return replace(strategy, tree=ahead) if strategy and ahead else None


def load(game: Game) -> Shipped:
    """From the game's file, which `read` keeps in memory and this does not."""
    return load_file(FILES[game], game)


def load_file(file: Path, game: Game) -> Shipped:
    from analytics.shop import strategy_file  # Only these games need what it imports.

    text = gzip.decompress(file.read_bytes()).decode()
    written_for, tree, notes = strategy_file.read_with_notes(text)
    assert astuple(written_for) == astuple(game)  # A file does not say that it is for a lock.
    return Shipped(tree, notes["proven"], notes["total_guesses"], notes["lower_bound"])


_read = cache(load)


@lru_cache(maxsize=2)
def _opening_with(game: Game, first: Code) -> Shipped | None:
    strategy = _read(game)
    tree = renamed_to_open_with(game, strategy.tree, first)
    return replace(strategy, tree=tree) if tree else None
