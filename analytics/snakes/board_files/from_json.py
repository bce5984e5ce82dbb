"""A board as JSON: lists of pairs, maps from square to square, or records."""

import json
import re
from collections.abc import Iterator
from itertools import accumulate
from typing import Any

from analytics.errors import InputError, at, quoted
from analytics.files.rows import plain_name
from analytics.files.values import whole
from analytics.snakes.board_files.draft import KINDS, SETTINGS, Draft, kind_of
from analytics.snakes.board_files.from_rows import HEADINGS

MOST_DEPTH = 8
MOST_CHARACTERS = 2_000_000  # Ample for a jump on each of 10,000 squares.


class Pairs(list[tuple[str, Any]]):
    """A JSON object, with repeated keys kept so that they can be reported."""


def read(text: str) -> Draft:
    draft = Draft()
    _board(draft, _parse(text))
    return draft


def _parse(text: str) -> Any:
    if len(text) > MOST_CHARACTERS:
        raise InputError(f"A board in JSON may have {MOST_CHARACTERS:,} characters at most.")
    brackets = re.findall(r"[\[\]{}]", text)
    if max(accumulate(1 if mark in "[{" else -1 for mark in brackets)) > MOST_DEPTH:
        raise InputError(f"The JSON is nested deeper than the limit of {MOST_DEPTH} levels.")
    try:
        return json.loads(text, object_pairs_hook=Pairs, parse_int=str, parse_float=str)
    except json.JSONDecodeError as error:
        raise InputError(f"Line {error.lineno}: this is not valid JSON ({error.msg}).") from None
    except RecursionError:
        raise InputError(
            f"The JSON is nested deeper than the limit of {MOST_DEPTH} levels."
        ) from None


def _board(draft: Draft, board: Any) -> None:
    if not isinstance(board, Pairs) or all(key.strip().isdecimal() for key, _ in board):
        return _jumps(draft, board, "jumps")
    for key, value in board:
        name = plain_name(key)
        if value is None:
            continue
        if name in SETTINGS:
            with at(quoted(key)):
                draft.set(key, str(value))
        elif name in KINDS or name == "jumps":
            _jumps(draft, value, name)
        elif name == "board" and isinstance(value, Pairs):
            _board(draft, value)
        elif name.isdecimal() or (isinstance(value, list) and _holds_pairs(value)):
            raise InputError(f"{quoted(key)} is not understood; use snakes, ladders or jumps.")
        else:
            draft.notes.append(f"The key {quoted(key)} was ignored.")
    return None


def _holds_pairs(value: list[Any]) -> bool:
    if isinstance(value, Pairs):
        return any(key.isdecimal() for key, _ in value)
    return any(isinstance(item, list) for item in value)


def _jumps(draft: Draft, items: Any, name: str) -> None:
    if not isinstance(items, list):
        raise InputError(f"{quoted(name)} must be a list of pairs such as [2, 15].")
    for number, item in enumerate(items, start=1):
        place = f"entry {number} of {name}"
        with at(place.capitalize()):
            start, end, kind = _ends(item)
            draft.add(place, whole(str(start)), whole(str(end)), kind or KINDS.get(name))


def _ends(item: Any) -> tuple[Any, Any, str | None]:
    if isinstance(item, Pairs):
        fields = dict(_known(item))
        if {"from", "to"} <= fields.keys():
            return fields["from"], fields["to"], kind_of(str(fields.get("type") or ""))
    elif isinstance(item, list | tuple) and len(item) == 2:
        return item[0], item[1], None
    raise InputError("A jump must be a pair such as [2, 15], or have a from and a to.")


def _known(record: Pairs) -> Iterator[tuple[str, Any]]:
    spellings = HEADINGS | {
        "from": (*HEADINGS["from"], "head", "bottom", "foot"),
        "to": (*HEADINGS["to"], "tail", "top"),
    }
    for key, value in record:
        yield from ((name, value) for name, known in spellings.items() if plain_name(key) in known)
