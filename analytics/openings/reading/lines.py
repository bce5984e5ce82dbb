"""Which lines of a table are its rows, and which are titles, comments or totals."""

import re
from collections.abc import Iterator, Sequence

from analytics.errors import InputError
from analytics.files import prose
from analytics.files.columns import BLANKS
from analytics.files.table import Header, Row, cell_at, places, rows
from analytics.openings.dataset import PLAYER_COLUMNS
from analytics.openings.reading import cells
from analytics.openings.reading.spellings import HOMEWORLDS, PLAYERS, Places

TOTAL = re.compile(r"(?i)\W*(overall|all|(grand |sub)?totals?|sum|average|mean)\b")
OPENING_TEXT = re.compile(
    r"(?i)\b(([RYGB][123]\W{0,2}){3}|[SML]{2}\b|banker|goldi|fortress)|\(\d \d\)"
)
RULE = re.compile(r"```\w*|[-:, ]{3,}")  # As around a Markdown table, or under its header.


def might_be_game(text: str) -> bool:
    """Whether it has two homeworlds and some result."""
    parts = re.split(r"[#\t;|,\n]", text[:2000])
    rest, openings = OPENING_TEXT.subn(" ", text[:2000])
    has_result = prose.bare_numbers(rest) or re.search(r"\b(win|loss|draw)\b", rest)
    return sum(map(cells.is_homeworld, parts)) > 1 or (openings > 1 and bool(has_result))


def too_long(most_games: int) -> InputError:
    return InputError(f"The file has more rows than the limit of {most_games:,} games.")


class Lines:
    """The lines of a table with this header, of which the `used` columns are read."""

    def __init__(self, header: Header, used: Places) -> None:
        self._header = header
        self._used = used
        self._home = used.get("pair", used.get("first_homeworld"))
        known = places(header.cells, HOMEWORLDS | PLAYERS) | used  # Counts may prove to be results.
        self._seats = [known[name] for name in PLAYER_COLUMNS if name in known]
        self._players: set[str] = set()  # Those of the rows so far.

    def data(self, text: str, notes: list[str], most_games: int) -> Iterator[Row]:
        """The rows of data, with a note for each other line. None of those may be a game."""
        header = self._header
        headings = list(map(str.lower, header.cells))
        remarks: list[Row] = []
        total, kept = None, 0
        for line, row in rows(text, header.separator, self._hides_a_game):
            if kept + len(notes) > most_games + header.line:  # Lines with no word were not counted.
                raise too_long(most_games)
            if line <= header.line or not cells.is_homeworld(self._homeworld(row)):
                joined = ", ".join(filter(None, row))
                if list(map(str.lower, row)) == headings or RULE.fullmatch(joined):
                    continue
                is_remark = line < header.line or (joined.startswith("#") and not any(row[1:]))
                if is_remark and might_be_game(joined):
                    raise _may_be_a_game(line)
                if is_remark:
                    remarks.append((line, row))
                if is_remark or self._is_total(row, joined):
                    total = total if is_remark else line
                    notes.append(prose.left_out(line, joined))
                    continue
            if total:
                raise InputError(
                    f"Line {total} looks like a total, but more rows follow; remove it."
                )
            kept += 1
            self._players.update(self._names(row))
            yield line, row
        self._check_remarks(remarks)

    def _homeworld(self, row: Sequence[str]) -> str:
        return "" if self._home is None else cell_at(row, self._home)

    def _names(self, row: Sequence[str]) -> list[str]:
        return [cell_at(row, place).lower() for place in self._seats]

    def _is_total(self, row: Sequence[str], joined: str) -> bool:
        if (homeworld := self._homeworld(row)).lower() not in BLANKS:
            return bool(TOTAL.match(homeworld))
        if not TOTAL.match(joined) or OPENING_TEXT.search(joined):
            return False
        return not self._has_two_players(row)

    def _has_two_players(self, row: Sequence[str]) -> bool:
        """One may be called Sum. A total has a figure or a blank in the other's place."""
        names = self._names(row)
        if len(names) < 2 or not all(names):
            return False
        has_figure = any(name[0].isdigit() or name in BLANKS for name in names)
        return not has_figure or not self._players.isdisjoint(names)

    def _is_result(self, row: Sequence[str]) -> bool:
        """Whether it has two names and a result, each in its own column."""
        names = self._names(row)
        if len(names) < 2 or not all(names):
            return False
        columns = self._used.keys() & {"winner", "score", "wins"}
        results = (cell_at(row, self._used[name]).lower() for name in columns)
        return any(result in names or cells.is_result(result) for result in results)

    def _hides_a_game(self, text: str) -> bool:
        """For the later lines of a cell, whose quotation mark may never have been closed."""
        hidden = (line.split(self._header.separator) for line in text.splitlines())
        tidied = ([cell.strip(' "') for cell in row] for row in hidden)
        return might_be_game(text) or any(map(self._is_result, tidied))

    def _check_remarks(self, remarks: list[Row]) -> None:
        """With no homeworlds to show it, a game is told by its result and a player of the table."""
        for line, row in remarks:
            parts = [part.strip("# ") for part in re.split(r"[\t;|,]", ",".join(row))]
            if self._is_result(parts) and not self._players.isdisjoint(self._names(parts)):
                raise _may_be_a_game(line)


def _may_be_a_game(line: int) -> InputError:
    return InputError(f"Line {line} may be a game; make it a row, or delete it.")
