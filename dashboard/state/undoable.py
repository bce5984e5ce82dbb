"""Values, and the steps by which Undo goes back from them.

It is all link text, so the browser can keep it, and it is checked as a link is when it comes back.
"""

from collections.abc import Sequence, Set
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Self

Texts = dict[str, str]  # Values as a link writes them, by name.

MOST_HISTORY = 200_000  # Characters: thousands of rolls, or of edits to a usual board.
UNSET = ""


@dataclass(frozen=True)
class Undoable:
    """Each step of `history` has the texts that one action replaced; the latest is last."""

    values: Texts = field(default_factory=dict)
    history: tuple[Texts, ...] = ()

    @classmethod
    def from_json(cls, kept: object) -> Self | None:
        """None for what is not one, since anything may be in a browser's storage."""
        match kept:
            case {"values": values, "history": [*history]} if all(
                map(is_texts, [values, *history])
            ):
                return cls(values, _bounded(tuple(history), MOST_HISTORY))
        return None

    @classmethod
    def through(cls, every: Sequence[Texts]) -> Self:
        """The last of these values, with steps back through the others."""
        steps = (cls(old).replaced_by(old.keys() | new.keys(), new) for old, new in pairwise(every))
        return cls(every[-1], tuple(filter(None, steps)))

    def every(self) -> list[Texts]:
        """The opposite: all the values that it has had, the latest last."""
        values = [self.values]
        for step in reversed(self.history):
            values.append(Undoable(values[-1], (step,)).undone(0).values)
        return values[::-1]

    def to_json(self) -> dict[str, object]:
        return {"values": self.values, "history": self.history}

    def of(self, names: Set[str]) -> Texts:
        return {name: text for name, text in self.values.items() if name in names}

    def holding(self, names: Set[str], texts: Texts) -> "Undoable":
        """With these names given these texts, or unset if they have none."""
        others = {name: text for name, text in self.values.items() if name not in names}
        return Undoable(others | texts, self.history)

    def replaced_by(self, names: Set[str], texts: Texts) -> Texts:
        """What these names hold now, where the texts would change it."""
        return {
            name: self.values.get(name, UNSET)
            for name in sorted(names)
            if self.values.get(name) != texts.get(name)
        }

    def with_step(self, step: Texts) -> "Undoable":
        return Undoable(self.values, (*self.history, step)).within(MOST_HISTORY) if step else self

    def within(self, most: int) -> "Undoable":
        """Without the oldest steps, once the history passes so many characters."""
        return Undoable(self.values, _bounded(self.history, most))

    def latest_step(self, names: Set[str]) -> int | None:
        """Steps that changed only what other pages show are left for those pages."""
        places = reversed(range(len(self.history)))
        return next((place for place in places if not names.isdisjoint(self.history[place])), None)

    def undone(self, place: int) -> "Undoable":
        values = self.values | self.history[place]
        return Undoable(
            {name: text for name, text in values.items() if text != UNSET},
            self.history[:place] + self.history[place + 1 :],
        )


def is_texts(value: object) -> bool:
    if not isinstance(value, dict) or not all(isinstance(text, str) for text in value.values()):
        return False
    return _size(value) <= MOST_HISTORY


def _size(texts: Texts) -> int:
    return sum(len(name) + len(text) for name, text in texts.items())


def _bounded(history: tuple[Texts, ...], most: int) -> tuple[Texts, ...]:
    size = 0
    for place in reversed(range(len(history))):
        size += _size(history[place]) or 1
        if size > most:
            return history[place + 1 :]
    return history
