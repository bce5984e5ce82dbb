"""Tables of counts, and tables of single games."""

import re
from collections.abc import Callable, Iterator
from itertools import islice
from typing import Any

import pandas as pd

from analytics.errors import InputError, listed, quoted
from analytics.files import values
from analytics.files.columns import Columns
from analytics.files.dates import date_reader
from analytics.files.rows import Row, columns, rows
from analytics.openings import homeworld
from analytics.openings.dataset import MOST_GAMES, Dataset
from analytics.openings.reading.players import Roster

SEATS = ("first", "second")
MOST_TITLES = 30
TOTAL = re.compile(r"\W*(overall|all|(grand |sub)?totals?|sum|average|mean)\b", re.IGNORECASE)


def _each_seat(column: str, *endings: str) -> dict[str, tuple[str, ...]]:
    return {
        f"{seat}_{column}": tuple(
            f"{start}{ending}" for ending in endings for start in (seat, f"p{n}", f"player{n}")
        )
        for n, seat in enumerate(SEATS, start=1)
    }


def _firsts(*names: str) -> tuple[str, ...]:
    return tuple(f"{who}{name}" for who in ("first", "p1", "firstplayer", "") for name in names)


HEADINGS = {
    **_each_seat("homeworld", "homeworld", "hw", "opening", "stars", "sizes", ""),
    **_each_seat("player", "player", "name"),
    **_each_seat("rating", "rating", "elo"),
    "pair": ("starsizes", "starsandships", "pair", "openings", "homeworlds"),
    "games": ("games", "n", "count", "played", "gamesplayed"),
    "wins": _firsts("wins", "won"),
    "rate": _firsts("wr", "winrate", "rate", "winratepercent", "winpercent", "win"),
    "draws": ("draws", "drawn", "ties"),
    "score": _firsts("score", "result"),
    "turns": ("turns",),
    "date": ("date", "started"),
}


def read(data: bytes, most_bytes: int, most_games: int) -> Dataset:
    """A malformed row refuses the whole file, so that nothing is dropped unnoticed."""
    if data.count(b"\n") > 1.001 * most_games + 100 and not re.search(
        rb"\n[\W\0]*\n", data[:50_000]
    ):
        raise _too_many(most_games)
    remaining = rows(data, most_bytes)
    header, places = _header(remaining)
    notes: list[str] = []
    table = Columns(_body(remaining, header, places, notes, most_games), places)
    found = _homeworlds(table)
    is_percent = "rate" in places and bool(
        re.search("%|percent", header.cells[places["rate"]].lower())
    )
    found |= _counts(table, is_percent) if _has_counts(places) else _single_games(table)
    table.check()
    return Dataset(pd.DataFrame(found), notes=tuple(notes))


def _too_many(most_games: int) -> InputError:
    return InputError(f"The file has more rows than the limit of {most_games:,} games.")


def _has_counts(places: dict[str, int]) -> bool:
    return "score" not in places and "games" in places and bool(places.keys() & {"wins", "rate"})


def _header(remaining: Iterator[Row]) -> tuple[Row, dict[str, int]]:
    nearest: tuple[int, str] = (0, "")
    for row in islice(remaining, MOST_TITLES):
        places = columns(row, HEADINGS)
        lacks = (
            []
            if "pair" in places
            else [f"{s}_homeworld" for s in SEATS if f"{s}_homeworld" not in places]
        )
        if not _has_counts(places) and "score" not in places:
            lacks.append("first_score (or games, with wins or a rate)")
        if not lacks:
            return row, places
        nearest = max(nearest, (len(places), f"Line {row.line} has no column for {listed(lacks)}."))
    raise InputError(
        nearest[1]
        if nearest[0] > 1
        else "This is neither a transcript nor a table of games: no line names the columns, such "
        "as first_homeworld, second_homeworld and first_score."
    )


def _body(
    remaining: Iterator[Row], header: Row, places: dict[str, int], notes: list[str], most: int
) -> Iterator[Row]:
    """The rows of data: without repeats of the header, comments, or the totals at the foot."""
    opening = places.get("first_homeworld", places.get("pair", 0))
    totals: list[int] = []
    known: set[str] = set()
    for count, row in enumerate(remaining):
        cell = row.cells[opening] if opening < len(row.cells) else ""
        if cell not in known and not _is_homeworld(cell):
            if row.cells == header.cells or (not any(row.cells[1:]) and row.cells[0][:1] in "#`"):
                continue
            if TOTAL.match(cell) or (not cell and any(map(TOTAL.match, row.cells))):
                totals.append(row.line)
                continue
        else:
            known.add(cell)
        if totals:
            raise InputError(
                f"Line {totals[0]} looks like a total, but more rows follow; remove it."
            )
        if len(row.cells) > len(header.cells) and any(row.cells[len(header.cells) :]):
            raise InputError(
                f"Line {row.line} has more cells than the header; is there a stray comma?"
            )
        if count >= most:
            raise _too_many(most)
        yield row
    if totals:
        lines = f"line {totals[0]}" if len(totals) == 1 else f"lines {totals[0]} to {totals[-1]}"
        notes.append(f"The totals at the foot, on {lines}, were left out.")


def _is_homeworld(cell: str) -> bool:
    for parse in (homeworld.read, _pair):
        try:
            return bool(parse(cell))
        except InputError:
            continue
    return False


def _pair(text: str) -> list[tuple[str, str | None]]:
    """Both homeworlds in one cell: `(1 2) (3 3)`, `SM-LL` or `SM v LL`."""
    halves = re.split(r"\)\W*\(|[-–/]| vs?\.? ", text[:130], flags=re.IGNORECASE)
    halves = halves if len(halves) == 2 else text[:130].split()
    if len(halves) != 2:
        raise InputError(f"{quoted(text)} is not two homeworlds, such as (1 2) (3 3).")
    return [homeworld.read(half) for half in halves]


def _homeworlds(table: Columns) -> dict[str, pd.Series]:
    def column(index: int, part: int) -> pd.Series:
        name = f"{SEATS[index]}_homeworld"
        if all(f"{seat}_homeworld" in table for seat in SEATS):
            return table.read(name, lambda text: homeworld.read(text)[part])
        return table.read("pair", lambda text: _pair(text)[index][part])

    return {
        f"{seat}{suffix}": column(index, part)
        for index, seat in enumerate(SEATS)
        for part, suffix in enumerate(("", "_homeworld"))
    }


def _within(what: str, parse: Callable[[str], Any], most: float) -> Callable[[str], Any]:
    def read(text: str) -> Any:
        if not 0 <= (value := parse(text)) <= most:
            raise InputError(f"{what} must be from 0 to {most:,}, not {quoted(text)}.")
        return value

    return read


def _counts(table: Columns, is_percent: bool) -> dict[str, pd.Series]:
    # Under a heading such as "Win %", 55 is a percentage; but a spreadsheet saves 55% as 0.55.
    is_percent &= any(re.match(r"[2-9]|[1-9]\d|1[.,]0*[1-9]", text) for text in table.texts("rate"))

    def share(text: str) -> float:
        return values.number(text) / (100 if is_percent and "%" not in text else 1)

    games = table.read("games", _within("The games", values.whole, MOST_GAMES)).astype(float)
    rate = table.read(
        "rate", _within("A rate, such as 0.55 or 55%,", share, 1), optional=True
    ).astype(float)
    wins = table.read("wins", _within("The wins", _wins, MOST_GAMES), optional=True).astype(float)
    draws = table.read("draws", _within("The draws", values.whole, MOST_GAMES), optional=True)
    wins += draws.astype(float).fillna(0) / 2
    table.fault(wins > games, "There are more wins than games.")
    table.fault((wins - rate * games).abs() > 0.051 * games, "The wins and the rate disagree.")
    thousands = (wins % 1 > 0) & (wins > 1) & (wins * 1000 <= games) & rate.isna()  # As in 1.234.
    table.fault(thousands, "The wins could be thousands or a fraction; leave out the point.")
    wins = wins.fillna(rate * games).mask(games == 0, 0)
    table.fault(wins.isna(), "Neither the wins nor the rate is given.")
    return {"games": games, "wins": wins}


def _wins(text: str) -> float:
    if re.fullmatch(r"[1-9]\d{0,2},\d{3}", text):
        raise InputError(
            f"The wins {quoted(text)} could be thousands or a fraction; leave out the comma, or "
            "use a decimal point."
        )
    return values.number(text)


def _score(text: str) -> float:
    words = {"½": 0.5, "1/2": 0.5, "draw": 0.5, "win": 1, "loss": 0, "true": 1, "false": 0}
    score = words[text.lower()] if text.lower() in words else values.number(text)
    if score not in (0, 0.5, 1):
        raise InputError(f"The first player's score must be 1, 0 or 0.5, not {quoted(text)}.")
    return score


def _rating(text: str) -> float:
    return values.whole(text) if re.fullmatch(r"[1-9][,.]\d{3}", text) else values.number(text)


def _single_games(table: Columns) -> dict[str, Any]:
    roster, rating = Roster(), _within("A rating", _rating, 100_000)
    return {
        "games": 1,
        "wins": table.read("score", _score),
        "turns": table.read("turns", _within("The turns", values.whole, 10_000), optional=True),
        "date": table.read("date", date_reader(table.texts("date")), optional=True),
        **{f"{seat}_player": table.read(f"{seat}_player", roster) for seat in SEATS},
        **{f"{seat}_rating": table.read(f"{seat}_rating", rating, optional=True) for seat in SEATS},
    }
