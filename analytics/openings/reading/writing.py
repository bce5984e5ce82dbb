"""Games as a table that reads back as the same games."""

import re

import pandas as pd

from analytics.openings.dataset import HOMEWORLD_COLUMNS, SEATS, Dataset
from analytics.openings.reading import tables
from db import formulas

TOTALS = ["games", "wins", "first_homeworld", "second_homeworld"]  # All that a row of counts has.


def write_games(games: Dataset) -> str:
    """CSV that `read_games` takes back. No name or id in it can pass for a spreadsheet formula."""
    rows = games.rows.copy()
    for seat in SEATS:
        pieces = rows[f"{seat}_homeworld"].astype(object)
        rows[f"{seat}_homeworld"] = pieces.fillna(rows.pop(seat).astype(object))
    for name in ("first_player", "second_player", "game_id"):
        rows[name] = rows[name].map(formulas.escaped, na_action="ignore")
    is_needed = rows.notna().any()
    homeworlds = list(HOMEWORLD_COLUMNS)
    is_needed[homeworlds] = is_needed[homeworlds].any()  # Both, or neither.
    rows = _with_scores(rows.loc[:, is_needed])
    return rows.to_csv(index=False, float_format=number)


def _with_scores(rows: pd.DataFrame) -> pd.DataFrame:
    """Results have a score in place of their wins. Counts among them keep their wins."""
    scores = (rows["wins"] / rows["games"]).fillna(0)
    is_result = scores.isin([0, 0.5, 1])
    has_details = not rows.columns.isin(TOTALS).all()
    is_counts = not is_result.all() or not rows["games"].all()
    if is_counts and not has_details:
        return rows
    rows.insert(1, "first_score", scores.where(is_result))
    if not is_result.all():
        return rows.assign(wins=rows["wins"].mask(is_result))
    rows = rows.drop(columns="wins")
    if (rows["games"] == 1).all():
        return rows.drop(columns="games")
    return rows.rename(columns={"games": "count"}) if tables.climbs(rows["games"]) else rows


def number(value: float) -> str:
    """Every digit, and a fourth decimal after three, so that 1.234 is never thousands."""
    digits = repr(float(value)).removesuffix(".0")
    return f"{digits}0" if re.search(r"\.\d{3}$", digits) else digits
