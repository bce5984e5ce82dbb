"""Boards from files and from typed text, and back."""

import json
import re
from pathlib import Path

from analytics.errors import InputError
from analytics.files.rows import rows
from analytics.files.text import MOST_BYTES, check_size, decode, is_zip, load
from analytics.snakes.board import Board
from analytics.snakes.board_files import from_json, from_rows
from analytics.snakes.board_files.draft import Draft

__all__ = ["Draft", "parse", "read_board", "write_board"]


def read_board(
    path: str | Path,
    squares: int | None = None,
    start: int | None = None,
    finish: str | None = None,
) -> Board:
    """The board in a file. `squares`, `start` and `finish` override what the file says."""
    return parse(load(path)).board(squares=squares, start=start, finish=finish)


def parse(data: bytes, most: int = MOST_BYTES) -> Draft:
    check_size(len(data), most)
    text = "" if is_zip(data) else re.sub(r"(?m)^(?:```|//|#).*", "", decode(data)).strip()
    draft = (
        from_json.read(text) if text.startswith(("{", "[")) else from_rows.read(rows(data, most))
    )
    if not draft.entries and not draft.settings:
        raise InputError(
            "No snakes or ladders were found; write each as two squares, such as 2>15."
        )
    return draft


def write_board(board: Board) -> str:
    """JSON that `read_board` takes back whole."""
    fields = {name: getattr(board, name) for name in ("squares", "width", "start", "finish")}
    for kind in ("ladder", "snake"):
        fields[f"{kind}s"] = [jump for jump in board.jumps if jump.kind == kind]
    lines = (f'  "{name}": {json.dumps(value)}' for name, value in fields.items())
    return "{\n" + ",\n".join(lines) + "\n}\n"
