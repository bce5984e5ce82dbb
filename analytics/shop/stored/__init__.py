"""Reading Purble Shop from the store, and keeping what a command proves."""

from dataclasses import asdict

import numpy as np
import pandas as pd

from analytics.arrays import Ints
from analytics.shop.notation import read_reply
from analytics.shop.rules import SMALL_LEVELS, Code, Game
from analytics.shop.stored.large_games import LARGE_GUESS_TABLE, LARGE_LEVELS
from analytics.shop.stored.tables import PLAYED, PROVEN_TABLE, TREE_TABLE, tree_rows
from analytics.shop.strategies import RULES_OF_THUMB
from analytics.shop.trees import Evaluation, Tree, most_guesses
from db import Store

# A tree from before format 4 has null for `repeats`, and allows them.
_PROVEN = (
    "SELECT clues, guess FROM shop_proven_trees "
    "WHERE features = ? AND colours = ? AND feedback = ? AND coalesce(repeats, true) = ? "
    "AND max_guesses IS NOT DISTINCT FROM ?"
)


def evaluations(store: Store, game: Game, opening: str) -> dict[str, Evaluation]:
    """Each rule of thumb's result with one of `OPENINGS`; empty where the store has none."""
    if game in PLAYED:
        source = "shop_guesses WHERE level = ? AND feedback = ? AND opening = ?"
        parameters: tuple[str, ...] = (PLAYED[game], game.feedback, opening)
    elif game in LARGE_LEVELS and opening == "free" and store.has(LARGE_GUESS_TABLE):
        source = "shop_large_guesses WHERE level = ?"
        parameters = (LARGE_LEVELS[game],)
    else:
        return {}
    rows = store.query(
        "SELECT strategy, list(guesses ORDER BY secret) AS guesses, "
        f"min(secret) FILTER (guesses = 1) AS first FROM {source} GROUP BY strategy",
        *parameters,
    ).set_index("strategy")
    return {
        name: Evaluation(np.asarray(rows["guesses"][name]), int(rows["first"][name]))
        for name in RULES_OF_THUMB
    }


def study(store: Store) -> pd.DataFrame:
    """The study's published figures beside ours for the same opening."""
    return store.query(
        "SELECT level, feedback, strategy, mean AS their_mean, variance AS their_variance, "
        "avg(guesses) AS mean, var_pop(guesses) AS variance, max(guesses) AS worst "
        "FROM shop_study JOIN (FROM shop_guesses WHERE opening = 'one colour') "
        "USING (level, feedback, strategy) GROUP BY ALL "
        "ORDER BY level DESC, feedback DESC, strategy"
    )


def matrix(store: Store, level: str, wrong_feature: bool) -> Ints:
    """[guess, secret] -> the features right; or, with `wrong_feature`, the colours misplaced."""
    column = "wrong_feature" if wrong_feature else "right_feature"
    rows = store.read(f"SELECT {column} FROM shop_matrices WHERE level = ? ORDER BY guess", level)
    return np.stack([np.asarray(row) for row in rows[column]])


def first_guess_totals(store: Store, game: Game) -> dict[Code, int]:
    """The best total after each distinct first guess of a level, best first; empty if not built."""
    if game not in SMALL_LEVELS.values() or not store.has(TREE_TABLE):
        return {}
    rows = store.query(
        "SELECT first_guess, sum(guess_number) FILTER (can_win)::INT AS total FROM shop_trees "
        "WHERE level = ? GROUP BY first_guess ORDER BY total, first_guess",
        PLAYED[game],
    )
    return dict(rows.to_numpy().tolist())


def _opening(store: Store, game: Game, first: Code | None) -> Code | None:
    """The first guess of a level's stored tree: `first`, or else the best. None with no tree."""
    totals = first_guess_totals(store, game)
    opening = next(iter(totals), None) if first is None else first
    return opening if opening in totals else None


def optimal_evaluation(store: Store, game: Game, first: Code | None) -> Evaluation | None:
    """How a level's stored tree does, after `first` or its own opening; None with no tree."""
    if (opening := _opening(store, game, first)) is None:
        return None
    sql = (
        "SELECT guess_number FROM shop_trees WHERE level = ? AND first_guess = ? AND can_win ORDER "
        "BY guess"
    )
    return Evaluation(store.query(sql, PLAYED[game], opening)["guess_number"].to_numpy(), opening)


def optimal_tree(
    store: Store, game: Game, max_guesses: int | None = None, first: Code | None = None
) -> Tree | None:
    """A stored tree that is proven best within `max_guesses`, or after the guess `first`."""
    if (opening := _opening(store, game, first)) is not None:
        sql = "SELECT clues, guess FROM shop_trees WHERE level = ? AND first_guess = ?"
        tree = _tree(game, store.query(sql, PLAYED[game], opening))
    elif first is None and store.has(PROVEN_TABLE):
        tree = _tree(game, store.read(_PROVEN, *_question(game, None)))
    else:
        return None
    if max_guesses is None or (tree and most_guesses(tree) <= max_guesses):
        return tree or None
    if not store.has(PROVEN_TABLE):
        return None
    return _tree(game, store.read(_PROVEN, *_question(game, max_guesses))) or None


def keep(store: Store, game: Game, max_guesses: int | None, tree: Tree) -> None:
    """Add a proven tree, unless the store has one for the same question."""
    if optimal_tree(store, game, max_guesses):
        return
    rows = tree_rows(game, tree).assign(**asdict(game), max_guesses=max_guesses)
    with store.writing() as writer:
        if writer.read(_PROVEN, *_question(game, max_guesses)).empty:
            writer.add(PROVEN_TABLE, rows)


def _question(game: Game, max_guesses: int | None) -> tuple[object, ...]:
    """The parameters of `_PROVEN`."""
    return game.features, game.colours, game.feedback, game.repeats, max_guesses


def _tree(game: Game, rows: pd.DataFrame) -> Tree:
    replies = {text: read_reply(game, text) for text in set(" ".join(rows["clues"]).split())}
    paths = (tuple(replies[text] for text in clues.split()) for clues in rows["clues"].tolist())
    return dict(zip(paths, rows["guess"].tolist(), strict=True))
