"""What a file says about a board, before it is checked and made one."""

import re
from contextlib import AbstractContextManager, suppress
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from analytics.errors import InputError, at
from analytics.files import prose
from analytics.files.table import plain_name
from analytics.files.values import whole_number
from analytics.phrases import quoted
from analytics.snakes.board import MOST_SQUARES, Board, Jump
from analytics.snakes.board_files import effects
from analytics.snakes.board_files.effects import Effect, Listing, Move
from analytics.snakes.board_files.saved_rules import RULE_NAMES, SavedRules, rule_value
from analytics.snakes.rules import Rules
from analytics.snakes.special import FirstThrow, Special

A_FORM_THAT_WORKS = "These forms work: 2>15 19>4, or a table headed from,to."
KINDS = dict.fromkeys(("l", "ladder", "ladders", "up"), "ladder") | dict.fromkeys(
    ("s", "snake", "snakes", "c", "chute", "chutes", "slide", "slides", "down"), "snake"
)
SETTINGS = dict.fromkeys(("squares", "size", "boardsize", "lastsquare", "cells"), "squares")
SETTINGS |= dict.fromkeys(("width", "columns", "cols"), "width") | {"height": "rows"}
SETTINGS |= {"rows": "rows", "start": "start", "startsquare": "start", "finish": "finish"}
ABOUT = "name|title|board|version|date|year|created|author|source|url|description|note|comment"
DESCRIBING_KEY = re.compile(rf"(?i)[^:=]*({ABOUT}|colou?r|(?<![a-z])id)s?\W*[:=;|,\t]")
RULE_TALK = re.compile(
    r"(?i)\b(([2-9]|two|three)\W?dice|(die|dice|rules)\W*([:=]|[2-9])|[2-9]d\d+|1?d(?!6)\d\d?\b"
    r"|(?<!6-)(?<!six-)sided|exact\b|lands? exactly|bounce|knock|rolls? again|six to|sixes"
    r"|(miss|skip|lose)(es|s)? (a |one |your )?(turn|go)\b)"
)
OF = "(snake|ladder|chute)?"
SQUARE = "(square|point|position)?"
HEADINGS = {
    "from": f"{OF}from{SQUARE} {OF}start{SQUARE} source square position begin lands?on {OF}head",
    "to": f"{OF}(to|end|finish|stop){SQUARE} dest(ination)? target "
    f"(go|goes|move)to new{SQUARE} {OF}tail",
    "effect": "effect change delta offset move action special",
    "type": "type kind snakeorladder ladderorsnake sl ls",
}


@dataclass
class WrittenJump:
    line: int
    jump: Jump
    kind: str | None  # What the file calls it, if anything.

    @property
    def is_backward(self) -> bool:
        return self.kind not in (None, self.jump.kind) and self.jump.start != self.jump.end


class WrittenEffect(NamedTuple):
    line: int
    square: int
    effect: Effect

    def on(self, board: Board) -> Jump | Special:
        """What it makes on this board. Raises InputError if it has no place there."""
        if isinstance(self.effect, Move):
            jump = self.effect.jump(self.square, board)
            board.check_jump(jump)
            return jump
        special = Special(self.square, self.effect)
        board.check_special(special)
        return special


@dataclass
class Draft:
    """`notes` tell the user of anything that was left out, overridden or turned round."""

    entries: list[WrittenJump] = field(default_factory=list)
    effects: list[WrittenEffect] = field(default_factory=list)
    rolls_or_squares: dict[int, list[int]] = field(default_factory=dict)  # See `add_listing`.
    first_throws: dict[FirstThrow, int] = field(default_factory=dict)  # With the line of each.
    settings: dict[str, Any] = field(default_factory=dict)
    saved: dict[str, tuple[int, str]] = field(default_factory=dict)  # Each rule's line and text.
    unknown: list[str] = field(default_factory=list)  # What may be rules that we do not know.
    signs: dict[bool, int] = field(default_factory=dict)  # A line with a sign, and one without.
    notes: list[str] = field(default_factory=list)
    line: int = 0  # The one being read.
    section: str | None = None  # The kind that the last heading named.
    heading: Effect | None = None  # The effect that it named instead.
    is_zero_a_square: bool = False  # In other files, a jump to 0 may mean no jump.

    @property
    def is_blank(self) -> bool:
        return not (self.entries or self.effects or self.rolls_or_squares or self.first_throws)

    def on(self, line: int) -> AbstractContextManager[None]:
        self.line = line
        return at(f"Line {line}", A_FORM_THAT_WORKS)

    def add(self, start: int, end: int, kind: str | None) -> None:
        if len(self.entries) >= MOST_SQUARES:
            raise InputError(f"There are more jumps than the limit of {MOST_SQUARES:,} squares.")
        if end == 0 and kind != "snake" and not self.is_zero_a_square:
            raise InputError("The 0 may mean no jump; delete it, or give it the type “snake”.")
        self.entries.append(WrittenJump(self.line, Jump(start, end), kind))

    def add_effect(self, square: int, effect: Effect) -> None:
        if len(self.effects) >= MOST_SQUARES:
            raise InputError(f"There are more effects than the limit of {MOST_SQUARES:,} squares.")
        self.effects.append(WrittenEffect(self.line, square, effect))

    def add_listing(self, listing: Listing) -> None:
        """`roll again: 8` may name a square or a roll, so it waits until the dice are known."""
        if listing.effect == "again" and listing.squares:
            self.rolls_or_squares.setdefault(self.line, []).extend(listing.squares)
            return
        for square in listing.squares:
            self.add_effect(square, listing.effect)

    def tell_rolls_from_squares(self) -> None:
        """A list that goes up to a six, or to the highest roll, may be the house rule."""
        sixes = {Rules().six}
        with suppress(InputError):  # Faults in the rules are for `saved_rules` to report.
            sixes.add((self._understood_rules().rules or Rules()).six)
        for line, squares in self.rolls_or_squares.items():
            with self.on(line):
                if (highest := max(squares)) in sixes:
                    doubt = f"{highest} may be a roll, or mean “square {highest}: roll again”"
                    self.unknown.append(f"Line {line}: {doubt}.")
                    self.notes.append(prose.left_out(line, f"roll again: {highest}"))
                else:
                    for square in squares:
                        self.add_effect(square, "again")
        self.rolls_or_squares.clear()

    def set(self, key: str, text: str) -> None:
        """Take a key of `SETTINGS` or of `RULE_NAMES`."""
        name, text = plain_name(key), text.lower()
        if name in ("die", "dice") and (throw := re.fullmatch(r"(\d?)d(\d+)", text)):  # As in 2d6.
            self.set("die", throw[2])
            name, text = ("dice", throw[1]) if throw[1] else ("die", throw[2])
        if name in SETTINGS:
            value = text if name == "finish" else whole_number(text)
            is_changed = self.settings.setdefault(SETTINGS[name], value) != value
        else:
            is_changed = self.saved.setdefault(RULE_NAMES[name], (self.line, text))[1] != text
        if is_changed:
            raise InputError(f"{quoted(key)} is given twice, with different values.")

    def leave_out(self, text: str, may_be_a_rule: bool = False) -> None:
        if might_be_jump(text):
            raise effects.refusal(f"{quoted(text)} may hold a jump; write it as one, or delete it.")
        speaks_of_play = RULE_TALK.search(text) or effects.is_mentioned(text)
        if speaks_of_play or (may_be_a_rule and not DESCRIBING_KEY.match(text)):
            self.unknown.append(f"Line {self.line}: {quoted(text)} is not understood.")
        self.notes.append(prose.left_out(self.line, text))

    def saved_rules(self) -> SavedRules:
        """Only this judges the rules, so a fault stops nobody who wants just the board."""
        if self.unknown:
            forms = "“dice: 2”, “finish: exact” or “roll again: yes”"
            raise effects.refusal(f"{self.unknown[0]} Delete it, or write a rule such as {forms}.")
        return self._understood_rules()

    def _understood_rules(self) -> SavedRules:
        values = {}
        for name, (line, text) in self.saved.items():
            with at(f"Line {line}, {quoted(name)}"):
                values[name] = rule_value(name, text)
                if name == "dice" and values[name] > 3 and "die" not in self.saved:
                    raise InputError(f"{text} may count the dice or their faces; give “die” too.")
        players, pace = values.pop("players", None), values.pop("pace", None)
        if values and self.first_throws:
            values.setdefault("dice", 2)  # As in `own_rules`, for a file that names none.
        with at("The board's rules"):
            return SavedRules(Rules(**values) if values else None, players, pace)

    def board(self, **overrides: Any) -> Board:
        settings = self.settings | {k: v for k, v in overrides.items() if v is not None}
        if "squares" not in settings:
            ways = "with --squares, or a line such as “squares: 100”"
            raise InputError(f"The board does not say which square is its last; give it {ways}.")
        empty = Board(**{name: value for name, value in settings.items() if name != "rows"})
        for name, value in self.settings.items():
            if value != (used := getattr(empty, name)):
                self.notes.append(f"The board says “{name}: {value}”, but {used} was used.")
        starts: dict[int, WrittenJump] = {}
        for entry in self.entries:
            if entry.is_backward:
                self._turn_round(entry)
            with at(f"Line {entry.line}"):
                empty.check_jump(entry.jump)
            first = starts.setdefault(entry.jump.start, entry)
            if first.jump != entry.jump:
                raise InputError(
                    f"Square {entry.jump.start} starts two jumps, to {first.jump.end} "
                    f"(line {first.line}) and to {entry.jump.end} (line {entry.line}); keep one."
                )
        for throw, line in self.first_throws.items():
            with at(f"Line {line}"):
                replace(empty, first_throws=(throw,))
        features = self._with_effects(empty, starts)
        return replace(
            empty,
            jumps=tuple(each for each in features if isinstance(each, Jump)),
            special=tuple(each for each in features if isinstance(each, Special)),
            first_throws=tuple(self.first_throws),
        )

    def _with_effects(self, empty: Board, starts: dict[int, WrittenJump]) -> list[Jump | Special]:
        """The jumps that start on these squares, and what the effects make. A square has one."""
        taken: dict[int, tuple[Jump | Special, int]]
        taken = {square: (entry.jump, entry.line) for square, entry in starts.items()}
        for written in self.effects:
            with at(f"Line {written.line}"):
                feature = written.on(empty)
            first, line = taken.setdefault(written.square, (feature, written.line))
            if first != feature:
                raise InputError(
                    f"Square {written.square} has both {first} (line {line}) and {feature} "
                    f"(line {written.line}); keep one."
                )
        return [feature for feature, _ in taken.values()]

    def _turn_round(self, odd: WrittenJump) -> None:
        """Turn every jump of this one's kind, unless it may be a slip or have the wrong type."""
        alike = [entry for entry in self.entries if entry.kind == odd.kind]
        forward = sum(not entry.is_backward for entry in alike)
        untyped_follow = any(not entry.kind and entry.line > odd.line for entry in self.entries)
        if forward or len(alike) == len(self.entries) or untyped_follow:
            way, wrong_way = ("up", "down") if odd.kind == "ladder" else ("down", "up")
            others = "the other goes" if forward == 1 else "the others go"
            contrast = f" while {others} {way}" if forward else ""
            raise InputError(
                f"Line {odd.line}: the {odd.kind} at {odd.jump.start} goes {wrong_way}{contrast}; "
                "check its ends, type and heading."
            )
        for entry in alike:
            entry.jump = Jump(entry.jump.end, entry.jump.start)
        self.notes.append(f"Every {odd.kind} was written end first, and was turned round.")


def might_be_jump(text: str) -> bool:
    return len(prose.bare_numbers(text)) > 1


def might_be_data(text: str) -> bool:
    return might_be_jump(text) or effects.is_mentioned(text)


def kind_named(text: str) -> str | None:
    """The kind, if the text names just one, as `MY_SNAKES` or `Ladders (foot first)` do."""
    kinds = {KINDS[word] for word in re.findall("ladder|snake|chute|slide", text.lower())}
    return kinds.pop() if len(kinds) == 1 else KINDS.get(plain_name(text))
