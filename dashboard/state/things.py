"""What a visitor has made: each thing, and all of them together."""

import itertools
import secrets
import time
import unicodedata
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, field, replace
from typing import Self

from analytics.errors import InputError
from analytics.phrases import quoted
from dashboard.state.kinds import Kind
from dashboard.state.undoable import Texts, Undoable

MOST_THINGS = 200
LONGEST_NAME = 60
MOST_OWN_HISTORY = 10_000  # Characters: 200 things with so much still fit a browser's storage.


def new_token() -> str:
    return secrets.token_hex(5)


def now() -> int:
    """Milliseconds since 1970."""
    return time.time_ns() // 1_000_000


@dataclass(frozen=True)
class Thing:
    """`content` has its values, and its latest edits for Undo in another tab or on another day.

    It was last `edited` at that time. Any change at all gives it a new `revision`.
    """

    kind: str
    name: str
    content: Undoable
    edited: int = field(default_factory=now)
    id: str = field(default_factory=new_token)
    revision: str = field(default_factory=new_token)

    @property
    def values(self) -> Texts:
        return self.content.values

    def holding(self, values: Texts) -> Self:
        step = self.content.replaced_by(self.values.keys() | values.keys(), values)
        history = self.content.with_step(step).within(MOST_OWN_HISTORY).history
        return self._with(Undoable(values, history))

    def back_at(self, values: Texts) -> Self:
        """After Undo, which takes the step that led away from these values out of the history."""
        changed = self.content.replaced_by(self.values.keys() | values.keys(), values)
        place = self.content.latest_step(changed.keys())
        history = self.content.history if place is None else self.content.undone(place).history
        return self._with(Undoable(values, history))

    def named(self, name: str) -> Self:
        return replace(self, name=name, revision=new_token())

    def _with(self, content: Undoable) -> Self:
        return replace(self, content=content, edited=now(), revision=new_token())


@dataclass(frozen=True)
class Things:
    """One browser's things, the last edited first."""

    each: tuple[Thing, ...] = ()

    @classmethod
    def of(cls, revisions: Iterable[Thing]) -> "Things":
        """Where two tabs have each written their own revision of a thing, the later is a copy.

        The copy's id comes from its revision, so all tabs make the same one. One revision under
        two ids is one thing.
        """
        once = {thing.revision: thing for thing in sorted(revisions, key=lambda thing: thing.id)}
        by_id: dict[str, Thing] = {}
        for thing in sorted(once.values(), key=lambda thing: (thing.edited, thing.revision)):
            if thing.id in by_id:
                thing = replace(thing, id=thing.revision, name=with_suffix(thing.name, "(copy)"))
            by_id[thing.id] = thing
        return cls._in_order(reversed(by_id.values()))

    def __iter__(self) -> Iterator[Thing]:
        return iter(self.each)

    def __len__(self) -> int:
        return len(self.each)

    def get(self, thing_id: str | None) -> Thing | None:
        return next((thing for thing in self if thing.id == thing_id), None)

    def of_kind(self, kind: Kind) -> list[Thing]:
        return [thing for thing in self if thing.kind == kind.key]

    def with_thing(self, thing: Thing) -> "Things":
        """In the place of the one that has its id, if there is one."""
        return self._in_order([thing, *self.without(thing.id)])

    def with_new(self, thing: Thing, among: int = 0) -> "Things":
        """Under a name that no other has. Raises InputError past the limit.

        A browser can be a little past it, and a restore `among` that many must still fit.
        """
        if len(self) >= max(MOST_THINGS, among):
            raise InputError(
                f"One browser keeps {MOST_THINGS} things at most; delete some on “My things”."
            )
        name = free_name(thing.name, {each.name for each in self})
        return self.with_thing(replace(thing, name=name))

    def without(self, thing_id: str) -> "Things":
        return Things(tuple(thing for thing in self if thing.id != thing_id))

    def renamed(self, thing_id: str, typed: str) -> "Things":
        """Raises InputError if the name cannot be used, or the thing is gone."""
        thing, name = self.required(thing_id), checked_name(typed)
        if any(other.name == name for other in self.without(thing_id)):
            raise InputError(f"The name {quoted(name, LONGEST_NAME)} is taken; choose another.")
        return self if name == thing.name else self.with_thing(thing.named(name))

    def copied(self, thing_id: str) -> "Things":
        """The copy comes just after its original, which so stays the one that a page opens."""
        thing = self.required(thing_id)
        name = with_suffix(thing.name, "(copy)")
        return self.with_new(Thing(thing.kind, name, Undoable(thing.values), thing.edited - 1))

    def required(self, thing_id: str) -> Thing:
        if (thing := self.get(thing_id)) is None:
            raise InputError("That has been deleted.")
        return thing

    @staticmethod
    def _in_order(things: Iterable[Thing]) -> "Things":
        return Things(tuple(sorted(things, key=lambda thing: -thing.edited)))


def tidied(text: str) -> str:
    """On one line, without what no font can show."""
    letters = (" " if unicodedata.category(each) in ("Cc", "Cs") else each for each in text)
    return " ".join("".join(letters).split())


def checked_name(typed: str) -> str:
    name = tidied(typed)
    if not 0 < len(name) <= LONGEST_NAME:
        raise InputError(f"A name needs from 1 to {LONGEST_NAME} characters.")
    return name


def with_suffix(name: str, suffix: object) -> str:
    ending = f" {suffix}"
    return name[: LONGEST_NAME - len(ending)].rstrip() + ending


def free_name(wanted: str, taken: Collection[str]) -> str:
    """`My board`, or else `My board 2`, and so on."""
    numbered = (with_suffix(wanted, number) for number in itertools.count(2))
    return next(name for name in itertools.chain([wanted], numbered) if name not in taken)
