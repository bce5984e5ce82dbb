"""A board as a table with a header, or as lines of pairs."""

import re
from collections.abc import Iterable

from analytics.errors import InputError, at, quoted
from analytics.files.rows import Row, columns, plain_name
from analytics.files.values import tidy, whole
from analytics.snakes.board_files.draft import KINDS, SETTINGS, Draft, kind_of

HEADINGS = {
    "from": ("from", "fromsquare", "start", "startsquare", "source", "square", "position", "begin"),
    "to": ("to", "tosquare", "end", "endsquare", "destination", "dest", "target", "goesto"),
    "effect": ("effect", "change", "delta", "offset", "move"),
    "type": ("type", "kind"),
}
MOST_TITLES = 30
MOST_LINES = 100_000
ARROW = re.compile(r"[-=]{0,3}>|[→⇒➔➜–—]|\bto\b|(?<=\d)(?:-|\s-\s|\s?[:=]\s?)(?=\d)", re.IGNORECASE)
COMMENT = re.compile(r"//|```|#(?!N/A|[A-Z/0]+[!?])")  # Not a spreadsheet's #DIV/0! or #N/A.
NOT_A_TITLE = re.compile(
    r"(?<![\d-])\d{1,3}\s*(?:-?>|→|-|to)\s*\d{1,3}(?![\d-])|^(?:start|finish|squares|size|width)\s*[:=]",
    re.IGNORECASE,
)
SETTING = re.compile(
    r"([a-z][a-z _]{0,20}?)[\s:=,]+(\d+|overshoot|exact|bounce)(?: back| roll)?", re.IGNORECASE
)


def read(rows: Iterable[Row]) -> Draft:
    draft, section, width = Draft(), None, 0
    header: dict[str, int] = {}
    for count, row in enumerate(rows):
        place = f"line {row.line}"
        words = ", ".join(cell for cell in row.cells if cell)
        remark = words.lstrip("#/ ")
        with at(place.capitalize()):
            if count > MOST_LINES:
                raise InputError(f"A board's file may have {MOST_LINES:,} lines at most.")
            if (setting := SETTING.fullmatch(remark)) and plain_name(setting[1]) in SETTINGS:
                draft.set(*setting.groups())
            elif found := _header(row):
                header, width = found, len(_cells(row))
            elif plain_name(remark) in KINDS and "type" not in header:
                section = kind_of(remark)
            elif COMMENT.match(words):
                continue
            elif _is_title(row, header, draft):
                draft.notes.append(f"Line {row.line}, {quoted(words)}, was taken for a title.")
            elif header and any(_cells(row)[width:]):
                raise InputError("There are more cells than the header names; give one jump a row.")
            elif header:
                draft.add(place, *_under_header(row, header, section))
            else:
                for start, end, kind in _pairs(row, section):
                    draft.add(place, start, end, kind)
    return draft


def _header(row: Row) -> dict[str, int]:
    cells = _cells(row)
    has_numbers = re.search(r"(?<![^\W_])\d", " ".join(cells))
    if len(cells) > 1 and not has_numbers and (found := columns(Row(row.line, cells), HEADINGS)):
        return found if "from" in found and found.keys() & {"to", "effect"} else {}
    return {}


def _cells(row: Row) -> list[str]:
    """A line with no separator is cut at its spaces."""
    return row.cells[0].split() if len(row.cells) == 1 else row.cells


def _is_title(row: Row, header: dict[str, int], draft: Draft) -> bool:
    """A line of prose above the jumps. One that may be a mistyped jump is not."""
    if header or draft.entries or len(draft.notes) >= MOST_TITLES:
        return False
    cells = [cell for cell in row.cells if cell]
    if re.match(r"\W*\d", cells[0]) or (
        len(cells) <= 3 and cells[-1].isdecimal() and len(cells[-1]) < 4
    ):
        return False
    words = re.findall(r"[^\W\d]+|\d+", " ".join(cells)[:200])
    named_jump = len(words) > 1 and plain_name(words[0]) in KINDS and words[1].isdecimal()
    return not named_jump and not NOT_A_TITLE.search(" ".join(cells)[:200])


def _under_header(
    row: Row, header: dict[str, int], section: str | None
) -> tuple[int, int, str | None]:
    cells = _cells(row)
    value = {name: cells[index] if index < len(cells) else "" for name, index in header.items()}
    if not value["from"] or not value.get("to", value.get("effect")):
        raise InputError(f"{quoted(', '.join(cells))} does not give both ends of a jump.")
    start, kind = whole(value["from"]), kind_of(value.get("type", "")) or section
    if "to" in value:
        return start, whole(value["to"]), kind
    effect = whole(value["effect"])
    if kind == "ladder" and effect < 0:
        raise InputError(f"The ladder at {start} goes down; change its effect or its type.")
    return start, start + (-abs(effect) if kind == "snake" else effect), kind


def _pairs(row: Row, kind: str | None) -> list[tuple[int, int, str | None]]:
    """The jumps on a line such as `L 2 15`, `2,15` or `snakes: 19>4, 24>9`."""
    cells = [re.sub(r"^(\d+),0+$", r"\1", tidy(cell)) for cell in row.cells]
    text, arrows = ARROW.subn(" ", " , ".join(cells).partition("#")[0])
    numbers, kinds = [], []
    words = re.findall(r"[^\W\d_]+|[^\s,;:|()\[\]{}\"]+", text)
    for word in words:
        if plain_name(word) in KINDS:
            kind = kind_of(word)
        elif word.lower() not in ("from", "and"):
            numbers.append(whole(word))
            kinds.append(kind)
    if len(numbers) == 2:
        return [(numbers[0], numbers[1], kind)]  # The type may come last.
    if not numbers or len(numbers) != 2 * (arrows or text.count("(")):
        raise InputError(
            f"{quoted(', '.join(row.cells))} is not a jump; give two squares on a line, or pairs "
            "such as 2>15, or name the columns in a header."
        )
    return list(zip(numbers[::2], numbers[1::2], kinds[::2], strict=True))
