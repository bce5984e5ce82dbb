"""The shop commands' `--output`: a strategy, written safely to a file."""

import gzip
from pathlib import Path

from analytics.shop import Game, strategy_file
from analytics.shop.trees import Tree
from dashboard import output_file, terminal


def save(file: Path, game: Game, tree: Tree, notes: dict[str, object] | None = None) -> None:
    """Gzipped if the name ends in .gz."""
    content = strategy_file.write(game, tree, notes).encode()
    if file.suffix.lower() == ".gz":
        content = gzip.compress(content, mtime=0)
    output_file.write(file, content)
    terminal.notice(f"Saved the strategy as {file}.")
