"""Games in words, for a person to check against their file."""

from typing import Any

import pandas as pd

from analytics.errors import InputError
from analytics.phrases import quoted

RESULTS = {1: "1–0", 0.5: "drawn", 0: "0–1"}
MOST_LISTED = 30


class UnsafeChangeError(InputError):
    """A change that could double or lose games, with the `given` and `kept` rows in question."""

    def __init__(self, cause: str, given: pd.DataFrame, kept: pd.DataFrame) -> None:
        super().__init__(cause)
        self.given, self.kept = (first_few(rows) for rows in (given, kept))


def first_few(rows: pd.DataFrame) -> list[str]:
    more = len(rows) - MOST_LISTED
    return described(rows[:MOST_LISTED]) + ([f"and {more:,} more"] if more > 0 else [])


def described(rows: pd.DataFrame) -> list[str]:
    """A line for each single game."""
    games = rows.astype(object).where(rows.notna(), None).to_dict("records")
    return [", ".join(filter(None, _details(game))) for game in games]


def _details(game: dict[str, Any]) -> list[str | None]:
    turns = game["turns"]
    return [
        game["date"] and f"{game['date']:%Y-%m-%d} {game['time'] or ''}".strip(),
        f"{_side(game, 'first')} against {_side(game, 'second')}",
        RESULTS.get(game["wins"], f"score {game['wins']:g}"),
        None if turns is None else f"{turns:g} {'turn' if turns == 1 else 'turns'}",
        game["game_id"] and f"id {quoted(game['game_id'])}",
    ]


def _side(game: dict[str, Any], seat: str) -> str:
    homeworld = game[f"{seat}_homeworld"] or game[seat]
    name = game[f"{seat}_player"]
    if not name:
        return homeworld or "someone"
    return quoted(name, longest=100) + (f" ({homeworld})" if homeworld else "")
