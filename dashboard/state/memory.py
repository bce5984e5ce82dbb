"""What a visitor has made on the pages of one topic, and the one history that Undo goes back in.

It is all link text, so the browser can keep it, and it is checked as a link is when it comes back.
"""

from collections.abc import Set
from dataclasses import dataclass, field
from typing import Self

from dashboard.state.links import Texts

MOST_HISTORY = 200_000  # Characters: thousands of rolls, or of edits to a usual board.
UNSET = ""


@dataclass(frozen=True)
class Memory:
    """Each step of `history` has the texts that one action replaced; the latest is last."""

    values: Texts = field(default_factory=dict)
    history: tuple[Texts, ...] = ()

    @classmethod
    def from_json(cls, kept: object) -> Self | None:
        """None for what is not a memory, since anything may be in a browser's storage."""
        match kept:
            case {"values": values, "history": [*history]} if all(
                map(_is_texts, [values, *history])
            ):
                return cls(values, _bounded(tuple(history)))
        return None

    def to_json(self) -> dict[str, object]:
        return {"values": self.values, "history": self.history}

    def of(self, names: Set[str]) -> Texts:
        return {name: text for name, text in self.values.items() if name in names}

    def holding(self, names: Set[str], texts: Texts) -> "Memory":
        """With these names given these texts, or unset if they have none."""
        others = {name: text for name, text in self.values.items() if name not in names}
        return Memory(others | texts, self.history)

    def with_step(self, names: Set[str], texts: Texts) -> "Memory":
        """With a step back to what these names hold now, if the texts would change any."""
        step = {
            name: self.values.get(name, UNSET)
            for name in sorted(names)
            if self.values.get(name) != texts.get(name)
        }
        return Memory(self.values, _bounded((*self.history, step))) if step else self

    def latest_step(self, names: Set[str]) -> int | None:
        """Steps that changed only what other pages show are left for those pages."""
        places = reversed(range(len(self.history)))
        return next((place for place in places if not names.isdisjoint(self.history[place])), None)

    def undone(self, place: int) -> "Memory":
        values = self.values | self.history[place]
        return Memory(
            {name: text for name, text in values.items() if text != UNSET},
            self.history[:place] + self.history[place + 1 :],
        )


def _is_texts(value: object) -> bool:
    if not isinstance(value, dict) or not all(isinstance(text, str) for text in value.values()):
        return False
    return _size(value) <= MOST_HISTORY


def _size(texts: Texts) -> int:
    return sum(len(name) + len(text) for name, text in texts.items())


def _bounded(history: tuple[Texts, ...]) -> tuple[Texts, ...]:
    size = 0
    for place in reversed(range(len(history))):
        size += _size(history[place]) or 1
        if size > MOST_HISTORY:
            return history[place + 1 :]
    return history
