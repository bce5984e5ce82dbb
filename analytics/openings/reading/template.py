"""The spreadsheet that a club may start from. Its example rows are never games."""

import pandas as pd

from analytics.errors import InputError
from analytics.openings.dataset import PLAYER_COLUMNS

TEMPLATE = """\
date,first_player,second_player,winner,first_homeworld,second_homeworld,turns
2025-03-21,player1,player2,player1,B1 Y2 G3,B3 R2 G3,18
2025-03-28,player2,player1,draw,B2 R2 G3,B1 Y3 G3,31
"""
# Its rows as they are read.
EXAMPLES = pd.DataFrame(
    {
        "date": pd.to_datetime(["2025-03-21", "2025-03-28"]).date,
        "first_player": ["player1", "player2"],
        "second_player": ["player2", "player1"],
        "games": [1, 1],
        "wins": [1, 0.5],
        "first_homeworld": ["B1 Y2 G3", "B2 R2 G3"],
        "second_homeworld": ["B3 R2 G3", "B1 Y3 G3"],
        "first": ["SM", "MM"],
        "second": ["ML", "SL"],
        "turns": [18, 31],
    }
)


def without_examples(games: pd.DataFrame, notes: list[str]) -> pd.DataFrame:
    """The games, which are indexed by line, less the examples. Raises InputError if that is all."""
    lines = _example_lines(games)
    if lines.empty:
        return games
    if len(lines) == len(games):
        raise InputError(
            "There are no games to use: it has only the template's example rows, which never "
            "count. Put your own games in their place."
        )
    notes += [f"Line {line} is one of the template's examples, and was left out." for line in lines]
    return games.drop(lines)


def _example_lines(games: pd.DataFrame) -> pd.Index:
    """Rows with an example's day and players, and nothing that differs: a column may be deleted."""
    lines = games.index[:0]
    if not {"date", *PLAYER_COLUMNS} <= set(games):
        return lines
    for _, example in EXAMPLES.reindex(columns=games.columns).iterrows():
        rows = games[games["date"] == example["date"]].astype(object)
        for seat in PLAYER_COLUMNS:
            rows = rows[rows[seat].astype("str").str.lower() == example[seat]]
        details = rows.drop(columns=list(PLAYER_COLUMNS))
        agrees = details.isna() | (details == example[details.columns])
        lines = lines.union(rows.index[agrees.all(axis=1)])
    return lines
