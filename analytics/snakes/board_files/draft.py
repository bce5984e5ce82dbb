"""What a file says about a board, before it is checked and made one."""

from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from analytics.errors import InputError, at, quoted
from analytics.files.rows import plain_name
from analytics.files.values import whole
from analytics.snakes.board import MOST_SQUARES, Board, Jump

KINDS = dict.fromkeys(("l", "ladder", "ladders", "up"), "ladder") | dict.fromkeys(
    ("s", "snake", "snakes", "c", "chute", "chutes", "slide", "slides", "down"), "snake"
)
SETTINGS = dict.fromkeys(("squares", "size", "boardsize", "lastsquare", "cells"), "squares") | {
    "width": "width",
    "columns": "width",
    "start": "start",
    "startsquare": "start",
    "finish": "finish",
}


class Entry(NamedTuple):
    place: str  # Such as "line 3".
    jump: Jump
    kind: str | None  # What the file calls it, if anything.


@dataclass
class Draft:
    """`notes` tell the user of anything that was skipped or turned round."""

    entries: list[Entry] = field(default_factory=list)
    settings: dict[str, Any] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)

    def add(self, place: str, start: int, end: int, kind: str | None) -> None:
        if len(self.entries) >= MOST_SQUARES:
            raise InputError(f"There are more jumps than the limit of {MOST_SQUARES:,} squares.")
        self.entries.append(Entry(place, Jump(start, end), kind))

    def set(self, name: str, text: str) -> None:
        setting = SETTINGS[plain_name(name)]
        value = text.strip().lower() if setting == "finish" else whole(text)
        if self.settings.setdefault(setting, value) != value:
            raise InputError(f"{quoted(name)} is given twice, with different values.")

    def board(self, **overrides: Any) -> Board:
        settings = self.settings | {k: v for k, v in overrides.items() if v is not None}
        if "squares" not in settings:
            raise InputError(
                "The board does not say which square is its last; give that too (with --squares, "
                "or a line such as “squares: 100”)."
            )
        empty = Board(**settings)
        starts: dict[int, Entry] = {}
        for entry in self._oriented():
            with at(entry.place.capitalize()):
                empty.check_jump(entry.jump)
            first = starts.setdefault(entry.jump.start, entry)
            if first.jump != entry.jump:
                raise InputError(
                    f"Square {entry.jump.start} starts two jumps, to {first.jump.end} "
                    f"({first.place}) and to {entry.jump.end} ({entry.place}); keep one."
                )
        return replace(empty, jumps=tuple(entry.jump for entry in starts.values()))

    def _oriented(self) -> list[Entry]:
        """The entries, with a kind turned round if every one of it is written back to front."""
        entries = self.entries
        for kind, way, wrong_way in (("ladder", "up", "down"), ("snake", "down", "up")):
            named = [e for e in entries if e.kind == kind and e.jump.start != e.jump.end]
            backward = [entry for entry in named if entry.jump.kind != kind]
            if backward and len(backward) < len(named):
                odd, others = backward[0], len(named) - len(backward)
                raise InputError(
                    f"{odd.place.capitalize()}: the {kind} at {odd.jump.start} goes {wrong_way} "
                    f"while {'the other goes' if others == 1 else 'others go'} {way}; "
                    "swap its ends, or change its type."
                )
            if backward:
                self.notes.append(f"Every {kind} was written end first, and was turned round.")
                entries = [
                    e._replace(jump=Jump(e.jump.end, e.jump.start)) if e.kind == kind else e
                    for e in entries
                ]
        return entries


def kind_of(word: str) -> str | None:
    """Whether a word means a snake or a ladder; None if it is empty."""
    if word and plain_name(word) not in KINDS:
        raise InputError(f"{quoted(word)} is neither a snake nor a ladder.")
    return KINDS.get(plain_name(word))
