"""The proven best tree of each small level, after each distinct first guess, as strategy files."""

import gzip
import math
from collections.abc import Iterator
from pathlib import Path

from analytics.shop import strategy_file
from analytics.shop.feedback import all_codes
from analytics.shop.rules import SMALL_LEVELS, Code
from analytics.shop.search.position import PositionSearch
from analytics.shop.search.workspace import Position
from analytics.shop.strategies import first_guesses
from analytics.shop.trees import Tree, check_by_playing

FOLDER = Path(__file__).with_name("small-levels")


def proven(level: str) -> Iterator[Tree]:
    """The level's trees, from a search."""
    game = SMALL_LEVELS[level]
    search = PositionSearch(game, math.inf, little_memory=True)
    for first in first_guesses(game):
        tree = search.best_tree(Position(all_codes(game)), first)
        assert tree is not None
        yield tree


def replayed(level: str) -> Iterator[Tree]:
    """The level's trees, from their files. Raises ValueError unless each does what it says."""
    game = SMALL_LEVELS[level]
    for first in first_guesses(game):
        file = _file(level, first)
        written_for, tree, notes = strategy_file.read_with_notes(file.read_bytes())
        played = check_by_playing(written_for, tree)
        is_as_named = written_for == game and played.first == first
        if not is_as_named or played.total_guesses != notes["total_guesses"]:
            raise ValueError(f"{file.name} does not do what it says.")
        yield tree


def write(level: str, tree: Tree) -> None:
    game = SMALL_LEVELS[level]
    notes = {"total_guesses": check_by_playing(game, tree).total_guesses}
    text = strategy_file.write(game, tree, notes)
    _file(level, tree[()]).write_bytes(gzip.compress(text.encode(), mtime=0))


def _file(level: str, first: Code) -> Path:
    colours = "".join(map(str, SMALL_LEVELS[level].digits(first)))
    return FOLDER / f"{level}-{colours}.json.gz"
