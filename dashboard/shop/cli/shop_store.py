"""The proven trees that the shop commands read from the store, and add to it."""

from analytics.shop import Game
from analytics.shop.trees import Tree
from dashboard import terminal


def stored_tree(game: Game, max_guesses: int | None = None) -> Tree | None:
    """The store's tree. A store that cannot be read is reported, and the work goes on without."""
    from analytics.shop import stored  # pandas and DuckDB are slow to import.
    from db import StoreError

    try:
        return stored.optimal_tree(terminal.chosen_store(), game, max_guesses)
    except StoreError as error:
        terminal.notice(f"Going on without the store. {error}")
        return None


def keep_tree(game: Game, max_guesses: int | None, tree: Tree) -> None:
    """Add a proven tree to the store, or say why not."""
    from analytics.shop import stored
    from db import StoreError

    try:
        stored.keep(terminal.chosen_store(), game, max_guesses, tree)
    except StoreError as error:
        terminal.notice(f"The tree was not kept. {error}")
