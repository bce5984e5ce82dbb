"""Purble Shop in the store."""

from dataclasses import asdict, astuple, replace
from itertools import product
from pathlib import Path

import numpy as np
import pandas as pd

from analytics.arrays import Ints
from analytics.shop.feedback import all_codes, matrices
from analytics.shop.notation import Notation, read_reply, write_reply
from analytics.shop.optimal import Prover
from analytics.shop.rules import LEVELS, Code, Game
from analytics.shop.solver import evaluate
from analytics.shop.strategies import RULES_OF_THUMB, first_guesses
from analytics.shop.trees import Evaluation, Tree, check_by_playing, walk
from db import Artefact, Store, Table

# The games whose strategies are stored: the levels, and the advanced one without its second number.
PLAYED = {game: level for level, game in LEVELS.items()} | {
    replace(LEVELS["advanced"], feedback="exact"): "advanced"
}
OPENINGS = {"free": None, "one colour": 0}
STUDY = Path(__file__).with_name("study.csv")

_LEVEL = {"level": ("VARCHAR", "beginner, intermediate, advanced or classic")}
_FEEDBACK = {"feedback": ("VARCHAR", "positions, exact or full")}
_STRATEGY = _LEVEL | _FEEDBACK | {"strategy": ("VARCHAR", "The rule that picks each guess")}
_SIZE = {"features": ("INTEGER", "Places in a code"), "colours": ("INTEGER", "Choices for each")}
_NODE = {
    "clues": ("VARCHAR", "The clues so far, with spaces between"),
    "guess_number": ("INTEGER", "From 1"),
    "codes_left": ("INTEGER", "The codes that fit those clues"),
    "guess": ("INTEGER", "The code to guess now"),
    "can_win": ("BOOLEAN", "Whether it fits; if so, guess_number is what that secret needs"),
}
_PROVEN = (
    "SELECT clues, guess FROM shop_proven_trees WHERE features = ? AND colours = ? "
    "AND feedback = ? AND max_guesses IS NOT DISTINCT FROM ?"
)


def evaluations(store: Store, game: Game, opening: str) -> dict[str, Evaluation]:
    """Each rule of thumb's stored result, for a game of `PLAYED` and one of `OPENINGS`."""
    rows = store.query(
        "SELECT strategy, list(guesses ORDER BY secret) AS guesses, "
        "min(secret) FILTER (guesses = 1) AS first FROM shop_guesses "
        "WHERE level = ? AND feedback = ? AND opening = ? GROUP BY strategy",
        PLAYED[game],
        game.feedback,
        opening,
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
    column = "wrong_feature" if wrong_feature else "right_feature"
    rows = store.read(f"SELECT {column} FROM shop_matrices WHERE level = ? ORDER BY guess", level)
    return np.stack([np.asarray(row) for row in rows[column]])


def first_guess_totals(store: Store, game: Game) -> dict[Code, int]:
    """The best total after each distinct first guess of a level, best first; empty if not built."""
    if game not in LEVELS.values() or not store.has(TREE_TABLE):
        return {}
    rows = store.query(
        "SELECT first_guess, sum(guess_number) FILTER (can_win)::INT AS total FROM shop_trees "
        "WHERE level = ? GROUP BY first_guess ORDER BY total, first_guess",
        PLAYED[game],
    )
    return dict(rows.to_numpy().tolist())


def optimal_evaluation(store: Store, game: Game, first: Code | None) -> Evaluation | None:
    totals = first_guess_totals(store, game)
    if (
        opening := next(iter(totals), None) if first is None else first
    ) is None or opening not in totals:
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
    totals = first_guess_totals(store, game)
    opening = next(iter(totals), None) if first is None else first
    if opening in totals:
        sql = "SELECT clues, guess FROM shop_trees WHERE level = ? AND first_guess = ?"
        tree = _tree(game, store.query(sql, PLAYED[game], opening))
    elif first is None and store.has(PROVEN_TABLE):
        tree = _tree(game, store.read(_PROVEN, *astuple(game), None))
    else:
        return None
    if max_guesses is None or (tree and max(map(len, tree)) < max_guesses):
        return tree or None
    if not store.has(PROVEN_TABLE):
        return None
    return _tree(game, store.read(_PROVEN, *astuple(game), max_guesses)) or None


def keep(store: Store, game: Game, max_guesses: int | None, tree: Tree) -> None:
    """Add a proven tree, unless the store has one for the same question."""
    if optimal_tree(store, game, max_guesses):
        return
    rows = _tree_rows(game, tree).assign(**asdict(game), max_guesses=max_guesses)
    with store.writing() as writer:
        if writer.read(PROVEN_TABLE, _PROVEN, *astuple(game), max_guesses).empty:
            writer.add(PROVEN_TABLE, rows, TREE_TABLE.source)


def _tree(game: Game, rows: pd.DataFrame) -> Tree:
    replies = {text: read_reply(game, text) for text in set(" ".join(rows["clues"]).split())}
    paths = (tuple(replies[text] for text in clues.split()) for clues in rows["clues"].tolist())
    return dict(zip(paths, rows["guess"].tolist(), strict=True))


def _tree_rows(game: Game, tree: Tree) -> pd.DataFrame:
    return pd.DataFrame(
        [
            (
                " ".join(write_reply(game, r) for r in path),
                len(path) + 1,
                len(left),
                guess,
                guess in left,
            )
            for path, left, guess in walk(game, all_codes(game), lambda path, _: tree[path])
        ],
        columns=list(_NODE),
    )


def _trees() -> pd.DataFrame:
    parts = []
    for level, game in LEVELS.items():
        prover = Prover(game, work=1e18)
        for first in first_guesses(game):
            tree = prover.tree(all_codes(game), [], first)
            assert tree is not None
            rows = _tree_rows(game, tree)
            total = rows["guess_number"][rows["can_win"]].sum()
            assert check_by_playing(game, tree).total_guesses == total
            parts.append(rows.assign(level=level, first_guess=first))
    return pd.concat(parts)


def _levels() -> pd.DataFrame:
    return pd.DataFrame({"level": level, **asdict(game)} for level, game in LEVELS.items())


def _codes() -> pd.DataFrame:
    notations = {level: Notation(game) for level, game in LEVELS.items()}
    return pd.DataFrame(
        [(lv, code, n.write(code)) for lv, n in notations.items() for code in range(n.game.codes)],
        columns=["level", "code", "colours"],
    )


def _matrices() -> pd.DataFrame:
    return pd.DataFrame(
        [
            (level, guess, *rows)
            for level, game in LEVELS.items()
            for guess, rows in enumerate(zip(*matrices(game), strict=True))
        ],
        columns=["level", "guess", "right_feature", "wrong_feature"],
    )


def _guesses() -> pd.DataFrame:
    return pd.concat(
        pd.DataFrame({"guesses": evaluate(game, strategy, OPENINGS[opening]).guesses})
        .reset_index(names="secret")
        .assign(level=PLAYED[game], feedback=game.feedback, strategy=strategy, opening=opening)
        for game, strategy, opening in product(PLAYED, RULES_OF_THUMB, OPENINGS)
    )


LEVEL_TABLE = Artefact(
    Table(
        "shop_levels",
        "The levels of Purble Shop",
        _LEVEL | _SIZE | _FEEDBACK,
    ),
    _levels,
    source="The rules of Purble Shop and Mastermind",
    inputs={level: asdict(game) for level, game in LEVELS.items()},
)
CODE_TABLE = Artefact(
    Table(
        "shop_codes",
        "Every code of each level",
        _LEVEL
        | {
            "code": ("INTEGER", "Its number, from 0: its colours read as digits in base K"),
            "colours": ("VARCHAR", "Its colours, first feature first"),
        },
    ),
    _codes,
    source=LEVEL_TABLE.source,
    needs=(LEVEL_TABLE,),
)
MATRIX_TABLE = Artefact(
    Table(
        "shop_matrices",
        "The clue for every guess and secret",
        _LEVEL
        | {
            "guess": ("INTEGER", "A code's number"),
            "right_feature": ("UTINYINT[]", "Features right; entry [secret + 1]"),
            "wrong_feature": ("UTINYINT[]", "Colours on the wrong feature; entry [secret + 1]"),
        },
    ),
    _matrices,
    source="Exact, from the rules",
    needs=(LEVEL_TABLE,),
)
GUESS_TABLE = Artefact(
    Table(
        "shop_guesses",
        "The guesses that each rule of thumb needs for every secret",
        _STRATEGY
        | {
            "opening": ("VARCHAR", "free (the rule's own first guess) or one colour (all red)"),
            "secret": ("INTEGER", "A code's number"),
            "guesses": ("INTEGER", "Guesses needed, the winning one included"),
        },
    ),
    _guesses,
    source="Exact, by playing every secret",
    inputs={"strategies": list(RULES_OF_THUMB), "openings": OPENINGS},
    needs=(LEVEL_TABLE,),
)
STUDY_TABLE = Artefact(
    Table(
        "shop_study",
        "The published results of the Purble Shop study, which opens with one colour",
        _STRATEGY
        | {
            "mean": ("DOUBLE", "Mean guesses, where it was published"),
            "variance": ("DOUBLE", "Their variance"),
        },
    ),
    lambda: pd.read_csv(STUDY),
    source="github.com/Colman-without-an-E/purble-shop-solver",
    inputs={"figures": STUDY.read_text(encoding="utf-8").split()},
)
TREE_TABLE = Artefact(
    Table(
        "shop_trees",
        "The best play at each level, after each distinct first guess",
        _LEVEL | {"first_guess": ("INTEGER", "The code that this tree opens with")} | _NODE,
    ),
    _trees,
    source="Proven by branch and bound, and checked against every secret",
    needs=(LEVEL_TABLE,),
    slow=True,
)
PROVEN_TABLE = Table(
    "shop_proven_trees",
    "The best play in other games that have been proven here",
    _SIZE | _FEEDBACK | {"max_guesses": ("INTEGER", "The guesses allowed; null for any")} | _NODE,
)
ARTEFACTS = (LEVEL_TABLE, CODE_TABLE, MATRIX_TABLE, GUESS_TABLE, STUDY_TABLE, TREE_TABLE)
