"""What a table's cells mean: homeworlds, counts of wins, and single results."""

import re
from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache

import pandas as pd

from analytics.errors import InputError
from analytics.files.columns import Columns
from analytics.files.dates import dates, time_of_day
from analytics.files.habits import Reading
from analytics.files.values import number, whole_number
from analytics.openings import homeworld
from analytics.openings.dataset import MOST_GAMES, MOST_TURNS, SEATS
from analytics.openings.reading.players import Roster
from analytics.phrases import quoted

DRAW_WORDS = dict.fromkeys(("draw", "tie", "½", "1/2"), 0.5)
SCORE_WORDS = {"win": 1, "true": 1, "loss": 0, "false": 0} | DRAW_WORDS
WINNER_WORDS = {"first": 1, "player 1": 1, "1": 1, "second": 0, "player 2": 0, "2": 0} | DRAW_WORDS
THOUSANDS = r"\D*[1-9]\d{0,2}[.,]\d{3}\D*"
RATE_ROUNDING = 0.051  # A rate may be given to one decimal.
FEWEST_WINS = 0.25  # That round to one draw.
LONGEST_PAIR = 130  # Characters of a cell that are read for homeworlds.


def is_homeworld(cell: str) -> bool:
    return _is_homeworld(cell[:LONGEST_PAIR])


@lru_cache(maxsize=10_000)
def _is_homeworld(cell: str) -> bool:
    for parse in (homeworld.read, _pair):
        with suppress(InputError):
            return bool(parse(cell))
    return False


def _pair(text: str) -> list[tuple[str, str | None]]:
    """Both homeworlds in one cell: `(1 2) (3 3)`, `SM-LL` or `SM v LL`."""
    halves = re.split(r"\)\W*\(|[-–/]| vs?\.? ", text[:LONGEST_PAIR], flags=re.IGNORECASE)
    halves = halves if len(halves) == 2 else text[:LONGEST_PAIR].split()
    if len(halves) != 2:
        raise InputError(f"{quoted(text)} is not two homeworlds, such as (1 2) (3 3).")
    return [homeworld.read(half) for half in halves]


def homeworlds(columns: Columns) -> dict[str, pd.Series]:
    def column(seat: int, part: int) -> pd.Series:
        if "pair" in columns:
            return columns.parsed(columns["pair"], lambda text: _pair(text)[seat][part])
        return columns.parsed(
            columns[f"{SEATS[seat]}_homeworld"], lambda text: homeworld.read(text)[part]
        )

    pieces = {f"{name}_homeworld": column(seat, 1) for seat, name in enumerate(SEATS)}
    one, other = (taken.fillna("").astype("category").str for taken in pieces.values())
    for piece in homeworld.PIECES:
        overdrawn = one.count(piece) + other.count(piece) > homeworld.IN_THE_BANK
        columns.refuse(
            overdrawn, f"The bank holds three of each piece, and this takes more of {piece}."
        )
    return pieces | {name: column(seat, 0) for seat, name in enumerate(SEATS)}


def _numbers(columns: Columns, name: str, parse: Callable[[str], float], most: int) -> pd.Series:
    """NaN where a cell is blank, or there is no such column."""
    if name not in columns:
        return pd.Series(float("nan"), columns.lines)
    values = columns.parsed(columns[name], parse, optional=name != "games").astype(float)
    columns.refuse(
        (values < 0) | (values > most), f"The {columns[name].name} must be from 0 to {most:,}."
    )
    return values


def counts(columns: Columns) -> dict[str, pd.Series]:
    games = _numbers(columns, "games", whole_number, MOST_GAMES)
    wins = _numbers(columns, "wins", number, MOST_GAMES)
    draws = _numbers(columns, "draws", whole_number, MOST_GAMES).fillna(0)
    losses = _numbers(columns, "losses", number, MOST_GAMES)
    rate = _numbers(columns, "rate", number, 100)
    if (written := columns.get("rate")) is not None:
        if re.search("(?i)%|percent", str(written.name)):
            rate = _percentages(columns, rate, games)
        doubted = written.str.contains(",") & columns["games"].str.endswith(",000")
        columns.refuse(doubted, "The games could be units or thousands; leave out the comma.")
    if (written := columns.get("wins")) is not None:
        is_few = (games >= 1000) & (wins * 100 <= games)
        doubted = written.str.fullmatch(THOUSANDS) & (is_few | written.str.contains(","))
        columns.refuse(
            written.str.contains("%"), "The wins are a percentage; call their column rate."
        )
        columns.refuse(
            doubted, "The wins could be thousands or a fraction; write them as 1300 or 1.3."
        )
    columns.refuse(rate > 1, "A rate, such as 0.55 or 55%, must be from 0 to 1.")
    columns.refuse(wins > games, "There are more wins than games.")
    columns.refuse(
        (draws > 0) & (wins % 1 != 0), "With draws, give a column of wins, as whole numbers."
    )
    rounding = RATE_ROUNDING * games
    spare = games - wins.fillna(rate * games) - draws
    is_off = (spare - losses).abs() > rounding.where(wins.isna(), 0.5)
    columns.refuse((spare < 0) | is_off, "The wins, draws and losses do not add up to the games.")
    excess = rate * games - wins  # A rate may count the draws as halves, or not at all.
    columns.refuse(
        (excess < -rounding) | (excess > draws / 2 + rounding), "The wins and rate disagree."
    )
    wins = (wins + draws / 2).fillna(rate * games).mask(games == 0, 0)
    columns.refuse(wins.isna(), "Neither the wins nor the rate is given.")
    return {"games": games, "wins": wins}


def _percentages(columns: Columns, rate: pd.Series, games: pd.Series) -> pd.Series:
    """Under a heading such as "Win %", 55 is a percentage; but some write 55% there as 0.55."""
    is_bare = ~columns["rate"].str.contains("%") & (rate > 0)
    if (rate[is_bare] > 1).any():
        return rate.mask(is_bare, rate / 100)
    could_be_per_cent = (rate / 100 * games >= FEWEST_WINS)[is_bare].all()
    if could_be_per_cent and "wins" not in columns:
        remedy = "write it with its % sign, or call the column rate if 1 means every game"
        columns.refuse(is_bare, f"The rate could be per cent or a fraction; {remedy}.")
    return rate


def results(columns: Columns, reading: Reading) -> dict[str, pd.Series]:
    """Each row is one game, or as many games alike as it says."""
    roster = Roster()
    found = {name: _players(columns, name, roster) for name in columns if name.endswith("player")}
    if nameless := int(pd.DataFrame(found).isna().any(axis=1).sum()):
        reading.notes.append(f"Rows that lack a player's name were kept: {nameless:,}.")
    first, second = (found.get(f"{seat}_player") for seat in SEATS)
    if len(found) == 2:
        columns.refuse(first == second, "A player cannot play themselves.")
    score = _numbers(columns, "score", _score, 1)
    if "winner" in columns:
        winner = columns.parsed(columns["winner"], roster, optional=True).astype("str")
        implied = (
            winner.str.lower().map(WINNER_WORDS).mask(winner == first, 1).mask(winner == second, 0)
        )
        columns.refuse((score - implied).abs() > 0, "The winner and the score disagree.")
        score = score.fillna(implied)
    form = "1, 0 or 0.5" if "score" in columns else "one of its players, first, second or draw"
    counted = _counted(columns)
    columns.refuse(~score.isin([0, 0.5, 1]) & counted.isna(), f"The game's result must be {form}.")
    other = _numbers(columns, "other_score", _score, 1)
    columns.refuse(
        (score + other - 1).abs() > 0, "The two scores do not add up to 1; a draw is 0.5 each."
    )
    found["games"] = _numbers(columns, "games", whole_number, MOST_GAMES).fillna(1)
    found["wins"] = (score * found["games"]).fillna(counted)
    found["turns"] = _numbers(columns, "turns", whole_number, MOST_TURNS)
    found |= {f"{s}_rating": _numbers(columns, f"{s}_rating", _rating, 100_000) for s in SEATS}
    if "date" in columns:
        found["time"] = columns.parsed(columns["date"], time_of_day, optional=True)
        found["date"] = dates(columns, reading)
    if "time" in columns:
        times = columns.parsed(columns["time"], time_of_day, optional=True)
        found["time"] = times.fillna(found["time"]) if "date" in columns else times
    return found


def _players(columns: Columns, name: str, roster: Roster) -> pd.Series:
    """Only an empty cell is no name: a player may be called None, or NA."""
    column = columns[name]
    return columns.parsed(column[column != ""], roster).reindex(column.index)


def _counted(columns: Columns) -> pd.Series:
    """The wins of any rows of counts that stand among results; NaN for the rest."""
    if "wins" not in columns:
        return pd.Series(float("nan"), columns.lines)
    has_wins = columns["wins"] != ""
    totals = Columns({name: columns[name][has_wins] for name in ("games", "wins")})
    wins = counts(totals)["wins"]
    totals.check()
    return wins.reindex(columns.lines)


def _rating(text: str) -> float:
    return whole_number(text) if re.fullmatch(r"[1-9][,.]\d{3}", text) else number(text)


def _score(text: str) -> float:
    return SCORE_WORDS[text.lower()] if text.lower() in SCORE_WORDS else number(text)
