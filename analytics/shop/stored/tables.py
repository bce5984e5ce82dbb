"""Purble Shop's tables in the store, and how each is made."""

import hashlib
from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from itertools import product
from pathlib import Path

import numpy as np
import pandas as pd
import pyarrow as pa

from analytics.arrays import Ints
from analytics.shop.evaluating import evaluate
from analytics.shop.feedback import all_codes, matrices
from analytics.shop.notation import Notation, write_reply
from analytics.shop.rules import SMALL_LEVELS, Code, Game
from analytics.shop.shipped import rules_of_thumb, small_levels
from analytics.shop.strategies import RULES_OF_THUMB
from analytics.shop.trees import Evaluation, Tree, walk
from db import Artefact, Table, UserTable

# The games whose strategies are stored: the levels, and the advanced one without its second number.
PLAYED = {game: level for level, game in SMALL_LEVELS.items()} | {
    replace(SMALL_LEVELS["advanced"], feedback="exact"): "advanced"
}
OPENINGS = {"free": None, "one colour": 0}
PLAYS = tuple(product(PLAYED, RULES_OF_THUMB, OPENINGS.values()))
STUDY = Path(__file__).with_name("study.csv")

# Plays a rule of thumb against every secret, after a first guess or with its own.
Player = Callable[[Game, str, Code | None], Evaluation]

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


def _rules_of(game: Game) -> dict[str, object]:
    """All the small levels allow repeats."""
    return {"features": game.features, "colours": game.colours, "feedback": game.feedback}


def fingerprints(files: Iterable[Path]) -> dict[str, object]:
    """As an artefact's inputs, so that it is made again once a shipped file has changed."""
    return {file.name: hashlib.sha256(file.read_bytes()).hexdigest()[:12] for file in files}


def tree_rows(game: Game, tree: Tree) -> pd.DataFrame:
    """A row for each position, as the tables of trees hold it."""
    return pd.DataFrame(
        [
            (
                " ".join(write_reply(game, reply) for reply in path),
                len(path) + 1,
                len(left),
                guess,
                guess in left,
            )
            for path, left, guess in walk(game, all_codes(game), lambda path, _: tree[path])
        ],
        columns=["clues", "guess_number", "codes_left", "guess", "can_win"],
    )


def _trees(trees_of: Callable[[str], Iterable[Tree]]) -> pd.DataFrame:
    return pd.concat(
        tree_rows(game, tree).assign(level=level, first_guess=tree[()])
        for level, game in SMALL_LEVELS.items()
        for tree in trees_of(level)
    )


def _levels() -> pd.DataFrame:
    return pd.DataFrame({"level": level, **_rules_of(game)} for level, game in SMALL_LEVELS.items())


def _codes() -> pd.DataFrame:
    notations = {level: Notation(game) for level, game in SMALL_LEVELS.items()}
    return pd.DataFrame(
        [
            (level, code, notation.write(code))
            for level, notation in notations.items()
            for code in range(notation.game.codes)
        ],
        columns=["level", "code", "colours"],
    )


def _matrices() -> pd.DataFrame:
    parts = []
    for level, game in SMALL_LEVELS.items():
        right, wrong = map(_column_of_lists, matrices(game))
        rows = pd.DataFrame({"right_feature": right, "wrong_feature": wrong})
        parts.append(rows.reset_index(names="guess").assign(level=level))
    return pd.concat(parts)


def _column_of_lists(matrix: Ints) -> pd.arrays.ArrowExtensionArray:
    """Its rows, not copied. To convert a column of NumPy's arrays takes four times their size."""
    starts = np.arange(0, matrix.size + 1, matrix.shape[1])
    return pd.arrays.ArrowExtensionArray(pa.ListArray.from_arrays(starts, matrix.ravel()))


def _guesses(play: Player) -> pd.DataFrame:
    return pd.concat(
        pd.DataFrame({"guesses": play(game, strategy, OPENINGS[opening]).guesses})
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
    inputs={level: _rules_of(game) for level, game in SMALL_LEVELS.items()},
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
    partial(_guesses, rules_of_thumb.replayed),
    from_scratch=partial(_guesses, evaluate),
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
    partial(_trees, small_levels.replayed),
    from_scratch=partial(_trees, small_levels.proven),
    source="Proven by branch and bound, and checked against every secret",
    inputs=fingerprints(sorted(small_levels.FOLDER.glob("*.json.gz"))),
    needs=(LEVEL_TABLE,),
)
PROVEN_TABLE = UserTable(
    "shop_proven_trees",
    "The best play in other games that have been proven here",
    {
        **{column: meaning for column, (_, meaning) in (_SIZE | _FEEDBACK).items()},
        "max_guesses": "The guesses allowed; null for any",
        **{column: meaning for column, (_, meaning) in _NODE.items()},
        "repeats": "Whether a code may have a colour twice; null means that it may. If not, a "
        "code's number is its place, from 0, among the allowed codes in order",
    },
    source=TREE_TABLE.source,
)
ARTEFACTS = (LEVEL_TABLE, CODE_TABLE, MATRIX_TABLE, GUESS_TABLE, STUDY_TABLE, TREE_TABLE)
