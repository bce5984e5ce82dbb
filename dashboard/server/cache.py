"""What is kept for visitors, within a limit in bytes."""

import threading
import time
from collections.abc import Hashable
from dataclasses import dataclass
from typing import Any

from dashboard.server.weighing import Total, Weight, weigh

MISSING: Any = object()
IN_USE = 5  # Seconds for which a shelf's latest entry is spared: a page asks for it many times.
LEEWAY = 0.1  # The share of a room that is left to the rest, however large those are.
GROWING = 30  # Seconds after its use in which a value may still grow, as a request works on it.


@dataclass(eq=False)
class _Entry:
    shelf: "Shelf"
    key: Hashable
    value: object
    weight: Weight
    used_at: float


class Room:
    """A limit that some shelves share. Keys count too, and what entries share counts once."""

    def __init__(self, most_bytes: int) -> None:
        self.most_bytes = most_bytes
        self._entries: set[_Entry] = set()
        self._total = Total()
        self._growing: dict[_Entry, None] = {}  # In line to be weighed again.
        self._lock = threading.Lock()

    @property
    def size(self) -> int:
        return self._total.size

    def weigh_again(self, seconds: float) -> bool:
        """For so long at most, weigh the values that may have grown. Says if there were any."""
        with self._lock:
            growing = list(self._growing)
        deadline = time.thread_time() + seconds
        for entry in growing:
            weight = weigh(entry.key, entry.value)
            with self._lock:
                self._update(entry, weight)
            if time.thread_time() > deadline:
                break
        with self._lock:
            self._make_room()
        return bool(growing)

    def _update(self, entry: _Entry, weight: Weight) -> None:
        if entry not in self._entries:  # It went while it was being weighed.
            return
        self._total.remove(entry.weight)
        self._total.add(weight)
        entry.weight = weight
        self._growing.pop(entry, None)
        if time.monotonic() < entry.used_at + GROWING:
            self._growing[entry] = None

    def _make_room(self) -> None:
        """The large and long unused go first, so that one visitor does not sweep out the rest."""
        if self.size <= self.most_bytes:
            return
        now = time.monotonic()
        in_use = {entry for entry in self._entries if entry.shelf._is_using(entry, now)}
        needed = Total(entry.weight for entry in in_use).size
        most = max(self.most_bytes, needed + self.most_bytes * LEEWAY)
        spare = sorted(self._entries - in_use, key=lambda e: e.weight.size * (now - e.used_at))
        while spare and self.size > most:
            self._remove(spare.pop())

    def _add(self, entry: _Entry) -> None:
        self._entries.add(entry)
        self._total.add(entry.weight)

    def _remove(self, entry: _Entry) -> None:
        self._entries.remove(entry)
        self._total.remove(entry.weight)
        del entry.shelf._kept[entry.key]
        self._growing.pop(entry, None)


RESULTS = Room(150_000_000)


class Shelf:
    """The latest values of one kind: `most` of them at most, and fewer if the room is full."""

    def __init__(self, most: int, room: Room = RESULTS) -> None:
        self._most = most
        self._room = room
        self._kept: dict[Hashable, _Entry] = {}

    def __contains__(self, key: Hashable) -> bool:
        with self._room._lock:
            return key in self._kept

    def get(self, key: Hashable) -> Any:
        """MISSING if there is none."""
        with self._room._lock:
            if (entry := self._kept.pop(key, None)) is None:
                return MISSING
            self._use(entry)
            return entry.value

    def put(self, key: Hashable, value: object) -> None:
        entry = _Entry(self, key, value, weigh(key, value), time.monotonic())
        room = self._room
        with room._lock:
            if key in self._kept:
                room._remove(self._kept[key])
            room._add(entry)
            self._use(entry)
            if len(self._kept) > self._most:
                room._remove(next(iter(self._kept.values())))
            room._make_room()

    def discard(self, key: Hashable) -> None:
        with self._room._lock:
            if key in self._kept:
                self._room._remove(self._kept[key])

    def clear(self) -> None:
        with self._room._lock:
            for entry in list(self._kept.values()):
                self._room._remove(entry)

    def _use(self, entry: _Entry) -> None:
        entry.used_at = time.monotonic()
        self._kept[entry.key] = entry
        self._room._growing[entry] = None

    def _is_using(self, entry: _Entry, now: float) -> bool:
        return next(reversed(self._kept.values())) is entry and now < entry.used_at + IN_USE
