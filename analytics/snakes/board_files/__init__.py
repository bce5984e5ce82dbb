"""Boards from files and from typed text, and back."""

import json
import re
import warnings
from dataclasses import asdict
from pathlib import Path

from analytics.errors import InputError
from analytics.files import workbook
from analytics.files.table import find_header
from analytics.files.text import MOST_BYTES, decode, load, unzip
from analytics.snakes.board import Board
from analytics.snakes.board_files import effects, from_lines, from_table
from analytics.snakes.board_files.draft import A_FORM_THAT_WORKS, HEADINGS, Draft, might_be_data
from analytics.snakes.board_files.saved_rules import SavedRules
from analytics.snakes.game import Game
from analytics.snakes.rules import own_rules

MOST_CHARACTERS = 2_000_000  # Ample for a jump on each of 10,000 squares.
LENGTHS = re.compile(r"(?im)^[^\d\n]*(length|steps|spaces|distance|offset)s?(\W{0,3}$| *= *[{\[])")


def read_game(
    path: str | Path,
    squares: int | None = None,
    start: int | None = None,
    finish: str | None = None,
    encoding: str = "",
) -> Game:
    """The `Game` in a file: its board, rules and players. All else is as for `read_board`."""
    draft = parse(load(path), encoding=encoding)
    board, saved = draft.board(squares=squares, start=start, finish=finish), draft.saved_rules()
    for note in draft.notes:
        warnings.warn(note, stacklevel=2)
    return Game(board, saved.rules or own_rules(board), saved.players or Game.players)


def read_board(
    path: str | Path,
    squares: int | None = None,
    start: int | None = None,
    finish: str | None = None,
    saved_rules: bool = True,
    encoding: str = "",
) -> Board:
    """The `Board` in the file at `path`: text, CSV, JSON, YAML, pasted code or .xlsx.

    `squares` (the last square), `start` and `finish` override what the file says. A `UserWarning`
    names all that is left out or overridden. Raises `InputError`, naming the line, when in doubt.
    With `saved_rules=False`, rules and unknown keys are passed over unchecked.
    """
    draft = parse(load(path), encoding=encoding)
    board = draft.board(squares=squares, start=start, finish=finish)
    if saved_rules and draft.saved_rules().rules not in (None, own_rules(board)):
        draft.notes.append("A Board holds none of this file's rules; `read_game` gives them too.")
    for note in draft.notes:
        warnings.warn(note, stacklevel=2)
    return board


def parse(
    data: bytes, most: int = MOST_BYTES, most_characters: int = MOST_CHARACTERS, encoding: str = ""
) -> Draft:
    from analytics.snakes.board_files import from_code  # PyYAML is slow to import.

    draft = Draft()
    members = unzip(data, most)
    if members and workbook.is_workbook(members):
        text = workbook.text_of(members, most, might_be_data, draft.notes)
    else:
        text = decode(data, encoding)
    text = text.rstrip(",; \t\n")
    if len(text) > most_characters:
        raise InputError(f"A board may be written in {most_characters:,} characters at most.")
    lines = list(enumerate(text.split("\n"), start=1))
    header = find_header(text, HEADINGS)
    if header and effects.named(" ".join(header.cells)):  # "Back to start" names two columns.
        header = None
    has_ends = header and from_table.has_ends(header.cells)
    is_table = has_ends or (header and from_table.has_kinds(header.cells))
    if not has_ends and (lengths := LENGTHS.search(text)):
        with draft.on(text.count("\n", 0, lengths.start()) + 1):
            raise InputError("The jumps may be given by their lengths; give both their squares.")
    if code_starts := from_code.first_line(text):
        from_lines.read(draft, lines[: code_starts - 1])
        from_code.read(draft, lines[code_starts - 1 :])
    elif header and is_table:
        from_lines.read(draft, lines[: header.line - 1])
        from_table.read(draft, text, header)
    elif any(text.count(opening) != text.count(closing) for opening, closing in ("{}", "[]")):
        raise InputError("The brackets do not match, so a part may be missing; paste it again.")
    else:
        from_lines.read(draft, lines)
    if list(draft.signs) == [False]:
        ways = "head the column “to” for squares, or give distances signs, as in +14"
        raise InputError(f"Line {draft.signs[False]} may give a distance or a square; {ways}.")
    draft.tell_rolls_from_squares()
    draft.notes = list(dict.fromkeys(draft.notes))
    if "rows" in draft.settings and "width" in draft.settings:
        draft.settings.setdefault("squares", draft.settings["rows"] * draft.settings["width"])
    if draft.is_blank and (draft.notes or not draft.settings):
        raise InputError(
            f"No snakes or ladders were found, and no special squares. {A_FORM_THAT_WORKS}"
        )
    return draft


def write_board(board: Board, saved: SavedRules | None = None) -> str:
    """JSON that `parse` takes back whole."""
    fields = {name: getattr(board, name) for name in ("squares", "width", "start", "finish")}
    for kind in ("ladder", "snake"):
        fields[f"{kind}s"] = [jump for jump in board.jumps if jump.kind == kind]
    fields["special"] = dict(board.special)
    if board.first_throws:
        fields["first_throws"] = board.first_throws
    if saved:
        rules = saved.rules and asdict(saved.rules)
        fields |= {"players": saved.players, "rules": rules, "seconds_a_turn": saved.pace}
    lines = (f'  "{name}": {json.dumps(value)}' for name, value in fields.items())
    return "{\n" + ",\n".join(lines) + "\n}\n"
