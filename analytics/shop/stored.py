"""Purble Shop in the store."""

from dataclasses import asdict, replace
from itertools import product
from pathlib import Path

import numpy as np
import pandas as pd

from analytics.arrays import Ints
from analytics.shop.feedback import matrices
from analytics.shop.notation import Notation
from analytics.shop.rules import LEVELS, Game
from analytics.shop.strategies import RULES_OF_THUMB
from analytics.shop.trees import Evaluation, evaluate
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
        _LEVEL
        | {"features": ("INTEGER", "Places in a code"), "colours": ("INTEGER", "Choices for each")}
        | _FEEDBACK,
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
ARTEFACTS = (LEVEL_TABLE, CODE_TABLE, MATRIX_TABLE, GUESS_TABLE, STUDY_TABLE)
