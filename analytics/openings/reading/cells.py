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
from analytics.openings.dataset import MOST_GAMES, MOST_RATING, MOST_TURNS, PLAYER_COLUMNS, SEATS
from analytics.openings.reading.players import Roster
from analytics.phrases import quoted

DRAW_WORDS = dict.fromkeys(("draw", "tie", "½", "1/2"), 0.5)
SCORE_WORDS = (
    dict.fromkeys(("win", "won", "w", "true", "1-0", "1–0"), 1.0)
    | dict.fromkeys(("loss", "lost", "l", "false", "0-1", "0–1"), 0.0)
    | dict.fromkeys(("d", "½-½", "½–½", "1/2-1/2"), 0.5)
    | DRAW_WORDS
)
SEAT_WORDS = dict.fromkeys(("first", "player 1", "player a", "1"), 1.0) | dict.fromkeys(
    ("second", "player 2", "player b", "2"), 0.0
)
WINNER_WORDS = SEAT_WORDS | DRAW_WORDS
NO_NAMES = ("", "-", "?")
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


def is_result(cell: str) -> bool:
    """Whether it is a score, or a word for who won."""
    with suppress(InputError):
        return cell.lower() in WINNER_WORDS or _score(cell) in (0, 0.5, 1)
    return False


def homeworlds(columns: Columns, optional: bool) -> dict[str, pd.Series]:
    """Each seat's opening and pieces. If `optional`, they may be blank or have no column."""

    def column(seat: int, part: int) -> pd.Series:
        if "pair" in columns:
            both = columns["pair"]
            return columns.parsed(both, lambda text: _pair(text)[seat][part], optional=optional)
        if (own := columns.get(f"{SEATS[seat]}_homeworld")) is not None:
            return columns.parsed(own, lambda text: homeworld.read(text)[part], optional=optional)
        return pd.Series(None, columns.lines, object)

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
    first, second = (found.get(name) for name in PLAYER_COLUMNS)
    if len(found) == 2:
        columns.refuse(first == second, "A player cannot play themselves.")
    score = _numbers(columns, "score", _score, 1)
    if "winner" in columns:
        implied = _winners_score(columns, _players(columns, "winner", roster), first, second, score)
        columns.refuse((score - implied).abs() > 0, "The winner and the score disagree.")
        score = score.fillna(implied)
    form = "one of its players, first, second or draw"
    if "score" in columns:
        form = "1, 0 or 0.5"
    elif len(found) < 2:
        form = "first, second or draw; a name needs the columns first_player and second_player"
    counted = _counted(columns)
    columns.refuse(~score.isin([0, 0.5, 1]) & counted.isna(), f"The game's result must be {form}.")
    other = _numbers(columns, "other_score", _score, 1)
    columns.refuse(
        (score + other - 1).abs() > 0, "The two scores do not add up to 1; a draw is 0.5 each."
    )
    found["games"] = _numbers(columns, "games", whole_number, MOST_GAMES).fillna(1)
    found["wins"] = (score * found["games"]).fillna(counted)
    found["turns"] = _numbers(columns, "turns", whole_number, MOST_TURNS)
    found |= {f"{s}_rating": _numbers(columns, f"{s}_rating", _rating, MOST_RATING) for s in SEATS}
    if "date" in columns:
        found["time"] = columns.parsed(columns["date"], time_of_day, optional=True)
        found["date"] = dates(columns, reading)
    if "time" in columns:
        times = columns.parsed(columns["time"], time_of_day, optional=True)
        found["time"] = times.fillna(found["time"]) if "date" in columns else times
    return found


def _winners_score(
    columns: Columns,
    winner: pd.Series,
    first: pd.Series | None,
    second: pd.Series | None,
    score: pd.Series,
) -> pd.Series:
    """The first player's score, by the winner's name or a word; NaN if it is neither.

    A player may be called "2" or "draw". The row's `score`, or the other rows, must settle that.
    """
    winner = winner.astype("str")
    words = winner.str.lower()
    by_word = words.map(WINNER_WORDS).astype(float)
    by_name = (
        pd.Series(float("nan"), winner.index).mask(winner == first, 1).mask(winner == second, 0)
    )
    is_seat = words.isin(SEAT_WORDS)
    has_names = (by_name.notna() & by_word.isna()).any()
    has_seats = (is_seat & by_name.isna()).any()
    is_doubtful = (by_name - by_word).abs() > 0
    if has_names and not has_seats:
        is_doubtful &= ~is_seat
    columns.refuse(
        is_doubtful & score.isna(),
        "The winner could be a player's name, or a word for the result; give a column first_score.",
    )
    return by_name.mask(is_doubtful & (score == by_word)).fillna(by_word)


def check_winners_and_losers(columns: Columns) -> None:
    """With no result to check them by, any two cells would pass for a game."""
    winner, loser = (columns[name].astype("str") for name in PLAYER_COLUMNS)
    is_draw = winner.str.lower().isin(DRAW_WORDS) | loser.str.lower().isin(DRAW_WORDS)
    columns.refuse(is_draw, "A draw needs the columns first_player, second_player and winner.")
    is_blank = winner.isin(NO_NAMES) | loser.isin(NO_NAMES)
    columns.refuse(is_blank, "A game needs both its winner and its loser.")
    columns.refuse(winner.str.startswith("#"), "It could be a comment or a game; leave out the #.")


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
