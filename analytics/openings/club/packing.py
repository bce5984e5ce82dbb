"""A club as a short text that an address need not escape, and back.

bzip2 gives nothing of a block until all of it has passed its checksum, so a text that was cut is
never part of a club.

Links and browsers hold this text, so later releases must still read it. It is the version, `1`, and
then URL-safe Base64, unpadded, of bzip2 of JSON such as:

    {"players": ["A", "B"], "seats": [0, 1, 1, 0], "wins": [1, 0.5], "days": [739741, 7],
     "homes": "akfhcf------"}

    seats   each game's first and second player, as places in `players`; null for no name
    wins    the first player's score in each game
    days    the days since the last date given, from day 0 of `date.toordinal`; null for no date
    homes   three characters a homeworld: the pieces B1, B2, B3, G1 … Y3 as `a` to `l`; or the star
            sizes alone, as `SL-`; or `---`
    name    the club's, in a shared link
    habits  in the browser only: the order of the club's dates, and an empty encoding

Each of `DETAILS` is a further column, if any game has it.
"""

import base64
import bz2
import datetime
import json
import re
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import product
from typing import Any

from analytics.errors import InputError
from analytics.files.habits import NO_HABITS, Habits, Reading
from analytics.openings import dataset, homeworld
from analytics.openings.club.club import Club
from analytics.openings.club.games import Game, by_field
from analytics.openings.reading.players import LONGEST_PLAYER_NAME

VERSION = "1"
MOST_GAMES = 20_000
LONGEST_TEXT = 150_000
MOST_UNPACKED_BYTES = 4_000_000
TOO_LARGE = (
    f"That is too large to keep: a club holds up to {MOST_GAMES:,} games, and fewer if they have "
    "ratings, ids or thousands of players."
)
DAMAGED = "It is cut short or damaged."
DETAILS = ("games", "time", "turns", "first_rating", "second_rating", "game_id")  # Often absent.
PIECE_LETTERS = dict(zip(homeworld.PIECES, "abcdefghijkl", strict=True))
CODE_LENGTH = 3

Home = tuple[str | None, str | None]  # An opening, and its pieces.
Columns = dict[str, Any]


def pack(club: Club) -> str:
    """Raises InputError if the club is too large to keep."""
    if len(club.games) > MOST_GAMES:
        raise InputError(TOO_LARGE)
    data = json.dumps(_columns(club), separators=(",", ":"), ensure_ascii=False).encode()
    text = VERSION + base64.urlsafe_b64encode(bz2.compress(data, 1)).decode().rstrip("=")
    if len(text) > LONGEST_TEXT or len(data) > MOST_UNPACKED_BYTES:
        raise InputError(TOO_LARGE)
    return text


def unpack(text: str) -> Club:
    """Raises InputError unless the text is a whole club, of games that a file could hold."""
    if not text.startswith(VERSION):
        raise InputError("It is damaged, or is from a newer release of Tabletop Odds.")
    try:
        return _club(json.loads(_expanded(text.removeprefix(VERSION))))
    except InputError:
        raise
    except (ValueError, TypeError, LookupError, OverflowError, OSError, RecursionError):
        raise InputError(DAMAGED) from None


def _expanded(digits: str) -> bytes:
    expander = bz2.BZ2Decompressor()
    data = expander.decompress(base64.urlsafe_b64decode(f"{digits}=="), MOST_UNPACKED_BYTES + 1)
    if len(data) > MOST_UNPACKED_BYTES:
        raise InputError(TOO_LARGE)
    _require(expander.eof)
    return data


def _columns(club: Club) -> Columns:
    fields, codes = by_field(club.games), _codes()
    numbers = {None: None} | {name: number for number, name in enumerate(club.players)}
    seats = zip(fields["first_player"], fields["second_player"], strict=True)
    homes = (zip(fields[seat], fields[f"{seat}_homeworld"], strict=True) for seat in dataset.SEATS)
    columns: Columns = {
        "players": club.players,
        "seats": [numbers[name] for both in seats for name in both],
        "wins": _short(fields["wins"]),
        "days": list(_steps(fields["date"])),
        "homes": "".join(
            [codes[first] + codes[second] for first, second in zip(*homes, strict=True)]
        ),
    }
    for name in DETAILS:
        if set(fields[name]) - {Game._field_defaults[name]}:
            columns[name] = _short(fields[name])
    if club.habits != NO_HABITS:
        columns["habits"] = club.habits
    return columns | ({"name": club.name} if club.name else {})


def _club(columns: Columns) -> Club:
    names, count = columns["players"], len(columns["wins"])
    if count > MOST_GAMES or len(names) > 2 * MOST_GAMES:
        raise InputError(TOO_LARGE)
    _require(type(names) is list and all(map(_is_a_name, names)) and len(set(names)) == len(names))
    named = {None: None} | dict(enumerate(names))
    seats = [named[number] for number in columns["seats"]]
    homes = [_homes()[code] for code in re.findall("(?s).{1,3}", columns["homes"])]
    fields = {
        "first_player": seats[::2],
        "second_player": seats[1::2],
        "wins": columns["wins"],
        "date": list(_dates(columns["days"])),
        "first": [opening for opening, _ in homes[::2]],
        "second": [opening for opening, _ in homes[1::2]],
        "first_homeworld": [pieces for _, pieces in homes[::2]],
        "second_homeworld": [pieces for _, pieces in homes[1::2]],
    } | {name: columns.get(name, [Game._field_defaults[name]] * count) for name in DETAILS}
    for name, is_right in CHECKS.items():
        _require(all(map(is_right, set(fields[name]))))
    games = tuple(map(Game._make, zip(*(fields[name] for name in Game._fields), strict=True)))
    _require(all(map(_could_be_played, games)))
    habits = Habits(*columns.get("habits", ()))
    Reading(habits)  # It checks them.
    _require("name" not in columns or _is_a_name(columns["name"]))
    idle = frozenset(names).difference(seats)
    return Club(games, idle, habits, columns.get("name", ""))


def _short(values: Sequence[Any]) -> list[Any]:
    """With 1 for 1.0."""
    whole = {
        each: int(each) for each in set(values) if isinstance(each, float) and each.is_integer()
    }
    return [whole.get(each, each) for each in values]


def _steps(dates: Sequence[datetime.date | None]) -> Iterator[int | None]:
    """The days since the last date; the first is counted from the start of the calendar."""
    last = 0
    for date in dates:
        day = date.toordinal() if date else last
        yield day - last if date else None
        last = day


def _dates(steps: Sequence[int | None]) -> Iterator[datetime.date | None]:
    day = 0
    for step in steps:
        day += step or 0
        yield None if step is None else datetime.date.fromordinal(day)


@cache
def _codes() -> dict[Home, str]:
    """Three letters for three pieces; or for the star sizes alone, as `SL-`; or `---`."""
    codes: dict[Home, str] = {
        (opening, None): (opening or "").ljust(CODE_LENGTH, "-")
        for opening in (None, *homeworld.OPENINGS)
    }
    for pieces in product(homeworld.PIECES, repeat=CODE_LENGTH):
        codes[homeworld.read(" ".join(pieces))] = "".join(map(PIECE_LETTERS.__getitem__, pieces))
    return codes


@cache
def _homes() -> dict[str, Home]:
    return {code: home for home, code in _codes().items()}


def _is_a_name(name: object) -> bool:
    is_text = isinstance(name, str) and name.encode()  # Half a surrogate pair raises.
    return bool(is_text) and len(str(name)) <= LONGEST_PLAYER_NAME


def _number_up_to(most: int, *kinds: type) -> Callable[[Any], bool]:
    return lambda value: type(value) in kinds and (value is None or 0 <= value <= most)


CHECKS: dict[str, Callable[[Any], object]] = {
    "wins": _number_up_to(dataset.MOST_GAMES, int, float),
    "games": _number_up_to(dataset.MOST_GAMES, int),
    "turns": _number_up_to(dataset.MOST_TURNS, int, type(None)),
    "first_rating": _number_up_to(dataset.MOST_RATING, int, float, type(None)),
    "second_rating": _number_up_to(dataset.MOST_RATING, int, float, type(None)),
    "time": lambda time: time is None or re.fullmatch("[0-2][0-9]:[0-5][0-9]", time),
    "game_id": lambda game_id: game_id is None or _is_a_name(game_id),
}


def _could_be_played(game: Game) -> bool:
    are_two = game.first_player is None or game.first_player != game.second_player
    return are_two and game.wins <= game.games


def _require(holds: object) -> None:
    if not holds:
        raise InputError(DAMAGED)
