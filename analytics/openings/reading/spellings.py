"""The headings that a table of games may have, and which of its columns they make data.

Each column's spellings are patterns with spaces between them, as `files.table.places` takes them.
"""

from collections.abc import Sequence

from analytics.errors import InputError
from analytics.files.table import check_headings, places
from analytics.openings.reading import formats
from analytics.phrases import listed

ONE = "(first|p1|player1)"
TWO = "(second|p2|player2)"
OF_ONE = "(first|p1|firstplayer)"
HOMEWORLDS = {
    "first_homeworld": f"{ONE}(homeworld|hw) {ONE}(opening|stars|sizes) first {ONE}",
    "second_homeworld": f"{TWO}(homeworld|hw) {TWO}(opening|stars|sizes) second {TWO}",
}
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
    "first_player": f"{ONE}(player|name) player1 p1",
    "second_player": f"{TWO}(player|name) player2 p2",
    "first_rating": f"{ONE}(rating|elo)",
    "second_rating": f"{TWO}(rating|elo)",
    "turns": "turns",
    "date": "date started",
    "time": "timeofday (start)?time",
}
EVERY_COLUMN = HOMEWORLDS | PAIR | RESULTS | COUNTS
Places = dict[str, int]  # Each column's place among the headings.


def has_homeworlds(headings: Sequence[str]) -> bool:
    """Whether any of these headings is for a homeworld, or for a pair of them."""
    return bool(places(headings, HOMEWORLDS | PAIR))


def columns_to_read(headings: Sequence[str]) -> Places:
    """The columns to read: the homeworlds, and either counts or each game's result.

    Raises InputError if one that is needed is missing, or is given twice.
    """
    lacks = [name for name in HOMEWORLDS if name not in places(headings, HOMEWORLDS)]
    homes = PAIR if lacks else HOMEWORLDS
    counts, results = places(headings, homes | COUNTS), places(headings, homes | RESULTS)
    has_counts = "games" in counts and ("wins" in counts or "rate" in counts)
    used = counts if has_counts and ("games" in results or "score" not in results) else results
    lacks = [] if "pair" in used else lacks
    if not used.keys() & {"score", "winner", "wins", "rate"}:
        lacks.append("first_score (or winner; or games, with wins or a rate)")
    if lacks:
        advice = "" if has_homeworlds(headings) else f" {formats.READ}"
        raise InputError(f"There is no column for {listed(lacks)}.{advice}")
    check_headings(headings, used)
    return used
