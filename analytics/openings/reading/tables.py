"""A table of games: which lines and columns are data, and which are left out."""

import re
from collections.abc import Iterable, Iterator, Sequence

import numpy as np
import pandas as pd

from analytics.errors import InputError, at
from analytics.files import prose
from analytics.files.columns import BLANKS, Columns
from analytics.files.dates import CLOCK
from analytics.files.habits import Reading
from analytics.files.table import Header, Row, check_headings, find_header, places, plain_name, rows
from analytics.openings.dataset import Dataset
from analytics.openings.reading import cells, formats, ids, spellings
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
TOTAL = re.compile(r"(?i)\W*(overall|all|(grand |sub)?totals?|sum|average|mean)\b")
OPENING_TEXT = re.compile(
    r"(?i)\b(([RYGB][123]\W{0,2}){3}|[SML]{2}\b|banker|goldi|fortress)|\(\d \d\)"
)


class _Body:
    """The rows of data. Columns are made one at a time, since most of a table may be empty."""

    def __init__(self, headings: Sequence[str], rows: Iterable[Row], line_count: int) -> None:
        self._headings = headings
        by_line = {}
        with task("Reading the rows", line_count) as advance:
            for line, row in rows:
                by_line[line] = row
                advance(len(by_line))
        self.lines = pd.Index(np.fromiter(by_line, np.int64))
        self._rows = list(by_line.values())

    def column(self, place: int) -> pd.Series:
        texts = [row[place] if place < len(row) else "" for row in self._rows]
        return pd.Series(texts, self.lines, object, self._headings[place] or "(no name)")

    def longer_than(self, width: int) -> pd.Index:
        return self.lines[[len(row) > width for row in self._rows]]


def read(text: str, most_games: int, reading: Reading) -> Dataset:
    """The games in a table's text, with a note for all that is left out.

    Raises InputError if there are more rows than `most_games`, or any row is malformed: one bad row
    refuses the file, so that nothing is dropped unnoticed.
    """
    if not (header := find_header(text, spellings.EVERY_COLUMN)):
        raise formats.refusal()
    line_count = sum(1 for _ in re.finditer(r"\w.*", text))
    if line_count > most_games + header.line:
        raise _too_long(most_games)
    with at(f"Line {header.line}"):
        used = spellings.columns_to_read(header.cells)
    width = max(place for place, name in enumerate(header.cells) if name) + 1
    home = used["pair" if "pair" in used else "first_homeworld"]
    notes = reading.notes
    body = _Body(header.cells, _body(text, header, width, home, notes, most_games), line_count)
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
    if not is_counts and (id_column := ids.found_in(header.cells[:width], body.column)):
        used["game_id"], game_ids = id_column
    spare = (body.column(place) for place in range(width) if place not in used.values())
    with at(f"Line {header.line}"):
        notes[:0] = [_left(column) for column in spare if any(column.to_numpy())]
    columns = Columns({name: body.column(place) for name, place in used.items()})
    columns.mark(body.longer_than(width), STRAY_COMMA)
    del body  # It is larger than the columns.
    games = cells.homeworlds(columns)
    games |= cells.counts(columns) if is_counts else cells.results(columns, reading)
    columns.check()
    frame = pd.DataFrame(games)
    if game_ids is not None:
        frame["game_id"] = game_ids
        _refuse_repeats(frame)
    return Dataset(frame, notes=tuple(notes), habits=reading.found)


def is_table(text: str) -> bool:
    """Whether an early line names the columns of a table of games, the homeworlds among them."""
    header = find_header(text, spellings.EVERY_COLUMN)
    return header is not None and spellings.has_homeworlds(header.cells)


def might_be_game(text: str) -> bool:
    """Whether it has two homeworlds and some result."""
    parts = re.split(r"[#\t;|,\n]", text[:2000])
    rest, openings = OPENING_TEXT.subn(" ", text[:2000])
    has_result = prose.bare_numbers(rest) or re.search(r"\b(win|loss|draw)\b", rest)
    return sum(map(cells.is_homeworld, parts)) > 1 or (openings > 1 and bool(has_result))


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
    if len(lines := same_id.index[same_id.duplicated()]):
        raise InputError(
            f"Line {lines[0]} repeats an earlier one, id and all ({len(lines):,} in all); delete "
            "it, or give it an id of its own if it is another game."
        )


def _are_times(column: pd.Series) -> bool:
    """A column called time may say how long each game took."""
    written = (cell for cell in column.unique() if cell.lower() not in BLANKS)
    return all(map(CLOCK.fullmatch, written))


def climbs(games: pd.Series) -> bool:
    """Whether it goes by ones and twos, as the games' own numbers would."""
    steps = set(pd.to_numeric(games, errors="coerce").diff()[1:])
    return len(games) > 2 and games.name != "count" and (steps <= {1, 2} or steps <= {-1, -2})


def _left(column: pd.Series) -> str:
    """The note for a column that is left out."""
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


def _body(
    text: str, header: Header, width: int, home: int, notes: list[str], most_games: int
) -> Iterator[Row]:
    """The rows of data, which have a homeworld at the place `home`."""
    total, kept = None, 0
    for line, row in rows(text, header.separator, might_be_game):
        if kept + len(notes) > most_games + header.line:  # Lines without a word were not counted.
            raise _too_long(most_games)
        cell = row[home] if home < len(row) else ""
        if line <= header.line or not cells.is_homeworld(cell):
            joined = ", ".join(filter(None, row))
            is_remark = line < header.line or (joined.startswith("#") and not any(row[1:]))
            is_total = TOTAL.match(cell or joined) and (cell or not OPENING_TEXT.search(joined))
            if row == header.cells or re.fullmatch(r"```\w*|[-:, ]{3,}", joined):
                continue
            if is_remark and might_be_game(joined):
                raise InputError(f"Line {line} may be a game; make it a row, or delete it.")
            if is_remark or is_total:
                total = total if is_remark else line
                notes.append(prose.left_out(line, joined))
                continue
        if total:
            raise InputError(f"Line {total} looks like a total, but more rows follow; remove it.")
        unnamed, beyond = row[width : len(header.cells)], row[len(header.cells) :]
        has_more = any(beyond) or (unnamed and re.search(r"\d", str(unnamed)))
        kept += 1
        yield line, row if has_more else row[:width]


def _too_long(most_games: int) -> InputError:
    return InputError(f"The file has more rows than the limit of {most_games:,} games.")
