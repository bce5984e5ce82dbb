"""The headings that a table of games may have, and which of its columns they make data.

Each column's spellings are patterns with spaces between them, as `files.table.places` takes them.
"""

import re
from collections.abc import Sequence

from analytics.errors import InputError
from analytics.files.table import Spellings, check_headings, places, plain_name
from analytics.openings.dataset import PLAYER_COLUMNS
from analytics.openings.reading import formats
from analytics.phrases import listed

ONE = "(first|p1|player1)"
TWO = "(second|p2|player2)"
OF_ONE = "(first|p1|firstplayer)"
PLAIN_HOMEWORLDS = {
    "first_homeworld": f"{ONE}(homeworld|hw) {ONE}(opening|stars|sizes)",
    "second_homeworld": f"{TWO}(homeworld|hw) {TWO}(opening|stars|sizes)",
}
# A bare seat, such as "first" or "Player 1", may head homeworlds or names.
HOMEWORLDS = {
    "first_homeworld": f"{PLAIN_HOMEWORLDS['first_homeworld']} first {ONE}",
    "second_homeworld": f"{PLAIN_HOMEWORLDS['second_homeworld']} second {TWO}",
}
PLAYERS = {
    "first_player": f"{ONE}(player|name) player1 p1 player(a|one)",
    "second_player": f"{TWO}(player|name) player2 p2 player(b|two)",
}
BARE_SEATS = {"first_player": "first", "second_player": "second"}
# These do not say who went first, so they are read only where there are no homeworlds.
UNSEATED = {"first_player": "player(name)?", "second_player": "opponent(name)?"}
BY_RESULT = {"first_player": "winner", "second_player": "loser"}
PAIR = {"pair": "starsizes starsandships pair openings? homeworlds matchup"}
COUNTS = {
    "games": "games(played)? count n played",
    "wins": f"{OF_ONE}(wins|won) wins won",
    "rate": f"(percent)?{OF_ONE}?(wr|(win)?rate|win)(percent)? {OF_ONE}?w(ins|on)percent",
    "draws": "draw[sn]? tie[sd]?",
    "losses": f"{OF_ONE}?(loss|losses|lost) {TWO}wins",
}
RESULTS = {
    "games": "games(played)? count",
    "score": f"{OF_ONE}(score|result) score(percent)? result",
    "other_score": f"{TWO}score",
    "winner": "winner",
    **PLAYERS,
    "first_rating": f"{ONE}(rating|elo)",
    "second_rating": f"{TWO}(rating|elo)",
    "turns": "turns",
    "date": "date started",
    "time": "timeofday (start)?time",
}
OTHER_NAMES = {
    "player": UNSEATED["first_player"],
    "opponent": UNSEATED["second_player"],
    "loser": BY_RESULT["second_player"],
}
EVERY_COLUMN = HOMEWORLDS | PAIR | RESULTS | COUNTS | OTHER_NAMES
Places = dict[str, int]  # Each column's place among the headings.


def has_homeworlds(headings: Sequence[str]) -> bool:
    """Whether any of these headings is for a homeworld, or for a pair of them."""
    return bool(places(headings, HOMEWORLDS | PAIR))


def has_results(headings: Sequence[str]) -> bool:
    """Whether these headings are for two players and their result."""
    return _has_outcome(headings) and bool(_two_players(headings))


def _has_outcome(headings: Sequence[str]) -> bool:
    return bool(places(headings, RESULTS).keys() & {"score", "winner"})


def in_doubt(headings: Sequence[str]) -> list[int]:
    """The places of bare seats that could hold names, since no other columns have them."""
    found = places(headings, HOMEWORLDS | PLAYERS)
    if found.keys() >= PLAYERS.keys() or not _has_outcome(headings):
        return []
    homes = (found[name] for name in HOMEWORLDS if name in found)
    return [place for place in homes if re.fullmatch(f"{ONE}|{TWO}", plain_name(headings[place]))]


def columns_to_read(headings: Sequence[str], seats_are_names: bool) -> Places:
    """The columns to read: counts with their homeworlds; or results, with homeworlds or players.

    Raises InputError if one that is needed is missing, or is given twice.
    """
    seats = PLAIN_HOMEWORLDS if seats_are_names else HOMEWORLDS
    lacks = [name for name in seats if name not in places(headings, seats)]
    homes = PAIR if lacks else seats
    counts, results = places(headings, homes | COUNTS), places(headings, homes | RESULTS)
    has_counts = "games" in counts and ("wins" in counts or "rate" in counts)
    used = counts if has_counts and ("games" in results or "score" not in results) else results
    if "pair" in used:
        lacks = []
    elif used is results and len(lacks) == len(seats):
        used |= _two_players(headings)
        lacks = [name for name in PLAYER_COLUMNS if name not in used]
    if not used.keys() & {"score", "winner", "wins", "rate"}:
        lacks.append("winner (or first_score; or games, with wins or a rate)")
    if lacks:
        advice = "" if has_homeworlds(headings) else f" {formats.READ}"
        raise InputError(f"There is no column for {listed(lacks)}.{advice}")
    check_headings(headings, used)
    return used


def reads_as(way: Spellings, headings: Sequence[str], used: Places) -> bool:
    """Whether the players of the `used` columns are under the headings of this way."""
    found = places(headings, way)
    return all(name in found and found[name] == used.get(name) for name in PLAYER_COLUMNS)


def _two_players(headings: Sequence[str]) -> Places:
    """Both players' columns in a table without homeworlds, or neither."""
    found = (places(headings, way) for way in (PLAYERS, BARE_SEATS, UNSEATED, BY_RESULT))
    return next((both for both in found if len(both) == len(PLAYER_COLUMNS)), {})
