"""/shop-lock: a riddle's clues, and the digits of the one being entered."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Annotated, Self

from analytics import InputError
from analytics.lazy import lazy
from analytics.phrases import abridged, quoted
from analytics.shop import Lock, read_riddle
from analytics.shop.rules import MOST_LOCK_DIGITS, Clue, Reply
from analytics.shop.terms import Terms
from dashboard.shop.state.clue_list import WithClues
from dashboard.shop.state.codes_in_links import CLUES, MOST_CLUES
from dashboard.shop.state.colours import Box
from dashboard.shop.state.kit import Kit
from dashboard.state import params
from dashboard.state.actions import Look, Made, Told
from dashboard.state.kinds import Kind
from dashboard.state.params import Param
from dashboard.ui import words

LENGTHS = range(2, MOST_LOCK_DIGITS + 1)
RIDDLE = Kind(
    "lock-riddle",
    names=frozenset({"digits", "leading-zero", "clues", "edit", "keyed"}),
    choices=frozenset({"digits", "leading-zero", "keyed"}),
)
EXAMPLE = """682: one number is right and well placed
614: one number is right but wrongly placed
206: two numbers are right but wrongly placed
738: nothing is right
780: one number is right but wrongly placed"""


def _read_keyed(state: "Riddle", text: str) -> str:
    if not re.fullmatch(f"[0-9]{{0,{state.digits}}}", text):
        raise InputError(f"It must be {state.digits} digits at most.")
    return text


@dataclass(frozen=True)
class Riddle(WithClues):
    """`keyed` has the digits on the keypad. `edit` numbers a clue being changed."""

    TOPIC = "shop-lock"
    KEEPS = RIDDLE

    digits: Annotated[int, params.whole(LENGTHS[0], LENGTHS[-1])] = Lock.features
    leading_zero: Annotated[bool, params.FLAG] = True
    clues: Annotated[tuple[Clue, ...], CLUES] = ()
    edit: Annotated[int | None, params.whole(1, MOST_CLUES)] = None
    keyed: Annotated[str, Param(_read_keyed, lambda _, keyed: keyed)] = ""

    @property
    def thing_name(self) -> str:
        """By its first code, which is still on the keypad when the first clue makes the thing."""
        first = self.kit.in_words(self.clues[0].guess) if self.clues else self.keyed
        return f"The {first} riddle"

    def for_others(self) -> Self:
        return self.with_clues(self.clues)

    @lazy
    def game(self) -> Lock:
        return Lock(self.digits)

    @lazy
    def kit(self) -> Kit:
        return Kit(self.game, "lock")

    @property
    def box(self) -> Box:
        return ()

    @property
    def terms(self) -> Terms:
        return Terms(self.leading_zero)

    @property
    def is_keyed(self) -> bool:
        """Whether the keypad has a whole code."""
        return len(self.keyed) == self.digits

    def with_digits(self, digits: int) -> Look:
        """Another riddle, since the clues so far cannot be for it."""
        return Look(type(self)(digits, self.leading_zero))

    def afresh(self) -> Look:
        return Look(type(self)(self.digits))

    def example(self) -> Look:
        return Look(type(self)().with_clues(read_riddle(EXAMPLE).clues))

    def with_clues(self, clues: Sequence[Clue]) -> Self:
        if len(clues) > MOST_CLUES:
            raise InputError(f"A riddle may have {MOST_CLUES} clues at most.")
        return replace(self, clues=tuple(clues), edit=None, keyed="")

    def editing(self, number: int | None) -> Self:
        keyed = self.kit.in_words(self.clues[number - 1].guess) if number else ""
        return replace(self, edit=number, keyed=keyed)

    def with_digit(self, digit: str) -> Self:
        if self.is_keyed:
            raise InputError(f"The code has its {self.digits} digits. Tap what the riddle says.")
        return replace(self, keyed=self.keyed + digit)

    def without_digit(self) -> Self:
        return replace(self, keyed=self.keyed[:-1])

    def replied(self, reply: Reply) -> Self:
        if not self.is_keyed:
            raise InputError(f"Tap the clue's {self.digits} digits first.")
        return self.with_clue(self.clue_index, Clue(self.kit.notation.read(self.keyed), reply))

    def pasted(self, text: str) -> Told | Made:
        """One clue is added to this riddle. Several make a new one, and this stays as it is."""
        lock, clues, left_out = read_riddle(text)
        if lock.features not in LENGTHS:
            raise InputError(f"A code needs {LENGTHS[0]} digits at least.")
        notes = abridged([f"Left out, as it is no clue: {quoted(line, 80)}" for line in left_out])
        if len(clues) == 1 and self.clues:
            [clue] = read_riddle(text, self.game).clues
            report = f"{'Changed' if self.edit else 'Added'} clue {self.clue_index + 1}."
            return Told(self.with_clue(self.clue_index, clue), report, bool(notes), notes=notes)
        omitted = f"Left out {words.counted(len(left_out), 'line')}." if left_out else ""
        read = f"Read {words.counted(len(clues), 'clue')}"
        read += " as a new riddle; Undo brings back the last." if self.clues else "."
        report = words.sentences(read, omitted)
        leading_zero = self.leading_zero or bool(self.clues)
        new = type(self)(lock.features, leading_zero).with_clues(clues)
        return Made(new, new.thing_name, report, bool(notes), notes)
