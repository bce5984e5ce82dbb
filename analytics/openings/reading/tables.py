"""A table of games: which lines and columns are data, and which are left out."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence

import numpy as np
import pandas as pd

from analytics.errors import InputError, at
from analytics.files.columns import BLANKS, Columns
from analytics.files.dates import CLOCK
from analytics.files.habits import Reading
from analytics.files.table import (
    Header,
    Row,
    cell_at,
    check_headings,
    find_header,
    places,
    plain_name,
)
from analytics.openings.dataset import PLAYER_COLUMNS, SEATS, Dataset, Skipped
from analytics.openings.reading import cells, contents, formats, ids, lines, spellings, template
from analytics.openings.reading.spellings import COUNTS, HOMEWORLDS, PAIR, RESULTS, Places
from analytics.phrases import quoted
from analytics.progress import task

# A spare column with such a name may hold draws, a count of games, or who went first.
SUSPECT_HEADING = (
    r".*draw.*|(n\w*of)?tie[sd]?|[dtn]|remis|unentsch.*|stalemates?|(?!perc).*games(?!lost).*|count"
    r"|freq.*|weight|total|times|played|qty|quantity|repeats|anzahl|partien|.+first|firstmover?|starter"
)
IDLE = r"(?i)|-|0|false|no|\d+[-/.]\d+[-/.]\d.*"  # Cells that count nothing.
STRAY_COMMA = "It has more cells than the header; is there a stray comma?"
OF_NO_USE = "neither both homeworlds nor both players are given"


class _Body:
    """The rows of data. Columns are made one at a time, since most of a table may be empty."""

    def __init__(self, header: Header, rows: Iterable[Row], line_count: int) -> None:
        self._headings = header.cells
        self.width = max(place for place, name in enumerate(header.cells) if name) + 1
        by_line = {}
        with task("Reading the rows", line_count) as advance:
            for line, row in rows:
                by_line[line] = self._trimmed(row)
                advance(len(by_line))
        self.lines = pd.Index(np.fromiter(by_line, np.int64))
        self._rows = list(by_line.values())

    def _trimmed(self, row: tuple[str, ...]) -> tuple[str, ...]:
        """Cut to the last heading, unless what lies past it could be data."""
        unnamed, beyond = row[self.width : len(self._headings)], row[len(self._headings) :]
        has_more = any(beyond) or (unnamed and re.search(r"\d", str(unnamed)))
        return row if has_more else row[: self.width]

    def column(self, place: int) -> pd.Series:
        texts = [cell_at(row, place) for row in self._rows]
        return pd.Series(texts, self.lines, object, self._headings[place] or "(no name)")

    def overlong(self) -> pd.Index:
        return self.lines[[len(row) > self.width for row in self._rows]]


def read(text: str, most_games: int, reading: Reading) -> Dataset:
    """The games in a table's text, with a note for all that is left out.

    Raises InputError if there are more rows than `most_games`, or any row is malformed: one bad row
    refuses the file, so that nothing is dropped unnoticed.
    """
    if not (header := find_header(text, spellings.EVERY_COLUMN)):
        raise formats.refusal()
    line_count = sum(1 for _ in re.finditer(r"\w.*", text))
    if line_count > most_games + header.line:
        raise lines.too_long(most_games)
    in_doubt = spellings.in_doubt(header.cells)
    seats_are_names = bool(in_doubt) and contents.are_names(text, header, in_doubt)
    with at(f"Line {header.line}"):
        used = spellings.columns_to_read(header.cells, seats_are_names)
    notes = reading.notes
    if spellings.reads_as(spellings.BARE_SEATS, header.cells, used):
        notes.append("The columns “first” and “second” were read as names, not as homeworlds.")
    body = _Body(header, lines.Lines(header, used).data(text, notes, most_games), line_count)
    if body.lines.empty:
        raise InputError(f"There are no games to use: no rows follow line {header.line}.")
    is_counts = "wins" in used or "rate" in used
    if is_counts and (mixed := _mixed(header.cells, used, body)):
        used, is_counts = mixed, False
    elif "games" in used and not is_counts and climbs(body.column(used["games"])):
        del used["games"]
    if "time" in used and not _are_times(body.column(used["time"])):
        del used["time"]
    game_ids = None
    if not is_counts and (id_column := ids.found_in(header.cells[: body.width], body.column)):
        used["game_id"], game_ids = id_column
    spare = [place for place in range(body.width) if place not in used.values()]
    columns = Columns({name: body.column(place) for name, place in used.items()})
    with at(f"Line {header.line}"):
        filled = (column for column in map(body.column, spare) if any(column.to_numpy()))
        notes[:0] = [_left(column, columns) for column in filled]
    columns.mark(body.overlong(), STRAY_COMMA)
    del body  # It is larger than the columns.
    if spellings.reads_as(spellings.BY_RESULT, header.cells, used):
        cells.check_winners_and_losers(columns)
    could_be_names = bool(in_doubt) and not seats_are_names
    frame = _parsed(columns, is_counts, reading, could_be_names)
    if game_ids is not None:
        frame["game_id"] = game_ids
        _refuse_repeats(frame)
    if spellings.reads_as(spellings.UNSEATED, header.cells, used):
        _refuse_both_sides(frame)
    frame, skipped = _usable(template.without_examples(frame, notes))
    if nameless := int(frame.filter(PLAYER_COLUMNS).isna().any(axis=1).sum()):
        notes.append(f"Rows that lack a player's name were kept: {nameless:,}.")
    return Dataset(frame, skipped, tuple(notes), reading.found)


def _parsed(
    columns: Columns, is_counts: bool, reading: Reading, could_be_names: bool
) -> pd.DataFrame:
    """The games by line. Raises InputError with every kind of fault."""
    games = cells.homeworlds(columns, optional=not is_counts)
    lacks_opening = games["first"].isna() | games["second"].isna()
    if could_be_names and not is_counts:
        remedy = "If these are players, call their columns first_player and second_player."
        columns.add_remedy(remedy)
    games |= cells.counts(columns) if is_counts else cells.results(columns, reading)
    if "wins" in columns and not is_counts:
        is_one_result = (games["games"] == 1) & games["wins"].isin([0, 0.5, 1])
        is_count = (columns["wins"] != "") & ~is_one_result
        columns.refuse(is_count & lacks_opening, "A row of counts needs both its homeworlds.")
    columns.check()
    return pd.DataFrame(games)


def _usable(games: pd.DataFrame) -> tuple[pd.DataFrame, tuple[Skipped, ...]]:
    """The rows that have both openings or both players, and the rest as skipped."""
    has_openings = games[list(SEATS)].notna().all(axis=1)
    has_players = games.reindex(columns=list(PLAYER_COLUMNS)).notna().all(axis=1)
    useless = games["games"][~(has_openings | has_players)]
    skipped = (Skipped(f"line {line}", OF_NO_USE, int(count)) for line, count in useless.items())
    return games.drop(useless.index), tuple(skipped)


def is_table(text: str) -> bool:
    """Whether an early line names a table's columns: homeworlds, or players and their result."""
    if not (header := find_header(text, spellings.EVERY_COLUMN)):
        return False
    return spellings.has_homeworlds(header.cells) or spellings.has_results(header.cells)


def heads_results(line: str) -> bool:
    """Whether it is the header of a table of players and their results."""
    has_result = re.search("(?i)winner|score|result", line[:2000])  # This spares most lines.
    return bool(has_result) and spellings.has_results(re.split(r"[\t;|,]", line[:2000]))


def shows_games(line: str) -> bool:
    """Whether a sheet that has this line holds games."""
    return lines.might_be_game(line) or heads_results(line)


def _mixed(headings: Sequence[str], counts: Places, body: _Body) -> Places | None:
    """The columns to read if results stand among the counts: rows with a score, and no wins.

    Counts of one game each, with its players, are results too, as the store's export has them.
    """
    totals = {name: place for name, place in counts.items() if name in COUNTS}
    homes = PAIR if "pair" in counts else HOMEWORLDS
    results = places(headings, homes | RESULTS)
    if totals.keys() != {"games", "wins"}:
        return None
    if "score" in results:
        has_score = body.column(results["score"]) != ""
        has_wins = body.column(totals["wins"]) != ""
        are_results = has_score.any() and not (has_score & has_wins).any()
    else:
        are_results = "first_player" in results and (body.column(totals["games"]) == "1").all()
    if not are_results:
        return None
    check_headings(headings, results)
    return results | totals


def _refuse_repeats(games: pd.DataFrame) -> None:
    same_id = games[games["game_id"].notna() & games["game_id"].duplicated(keep=False)]
    if len(repeats := same_id.index[same_id.duplicated()]):
        raise InputError(
            f"Line {repeats[0]} repeats an earlier one, id and all ({len(repeats):,} in all); "
            "delete it, or give it an id of its own if it is another game."
        )


def _refuse_both_sides(games: pd.DataFrame) -> None:
    """Under "player" and "opponent", some clubs give each game a row for each of its players."""
    named = games.dropna(subset=list(PLAYER_COLUMNS))
    player, opponent, wins = (named[name] for name in (*PLAYER_COLUMNS, "wins"))
    as_written = Counter(zip(player, opponent, wins, strict=True))
    mirrored = Counter(zip(opponent, player, named["games"] - wins, strict=True))
    if as_written and as_written == mirrored:
        raise InputError(
            "Every game seems to have two rows, one for each player; keep one of them. If each row "
            "is another game, call the columns first_player and second_player."
        )


def _are_times(column: pd.Series) -> bool:
    """A column called time may say how long each game took."""
    written = (cell for cell in column.unique() if cell.lower() not in BLANKS)
    return all(map(CLOCK.fullmatch, written))


def climbs(games: pd.Series) -> bool:
    """Whether it goes by ones and twos, as the games' own numbers would."""
    steps = set(pd.to_numeric(games, errors="coerce").diff()[1:])
    return len(games) > 2 and games.name != "count" and (steps <= {1, 2} or steps <= {-1, -2})


def _left(column: pd.Series, used: Columns) -> str:
    """The note for a column that is left out. Raises InputError if that could change the games."""
    if contents.are_other_homeworlds(column, used):
        form = "Put them under first_homeworld and second_homeworld, or delete it."
        raise InputError(f"The column {quoted(column.name)} seems to hold homeworlds. {form}")
    name = plain_name(str(column.name))
    is_numbering = name in ("n", "games") and all(c == str(n) for n, c in enumerate(column, 1))
    if (
        re.fullmatch(SUSPECT_HEADING, name)
        and not is_numbering
        and not column.str.fullmatch(IDLE).all()
    ):
        form = "If it counts games or draws, call it count or draws; if it does not, delete it."
        raise InputError(f"The column {quoted(column.name)} may change the results. {form}")
    return f"The column {quoted(column.name)} was left out."
