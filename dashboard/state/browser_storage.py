"""The things as a browser stores them, and the writes that are on their way there.

Each revision has a key of its own. A write adds the new revision's key, and then removes those that
this tab has seen. So no tab can write over what it has not seen, and no lock is needed. Another tab
may look between those two steps, so a revision also names those that it replaces.

Later releases must still read this, format 2. In `localStorage`, `tabletop-odds/2/ID/REVISION` has:

    {"kind": "board", "name": "My board", "edited": 1798704487513,
     "replaces": ["tabletop-odds/2/ID/EARLIER"],
     "values": {"jumps": "3-50", "tokens": "9-4"}, "history": [{"tokens": ""}]}

`site/mine/backup.py` explains `kind`, `edited` and `values`. Each step of `history` has the texts
that one action replaced, and an empty text is the default. If one id has two revisions and neither
replaces the other, a tab was stale, and the later becomes a copy. What cannot be read is left
alone.

Format 1 had one view of each topic, as `values` and `history`, under `tabletop-odds/1/TOPIC`. That
key is removed once the things in it are stored.
"""

import itertools
import json
import re
from collections.abc import Callable, Iterable, Mapping
from typing import NamedTuple

from dashboard.state.things import LONGEST_NAME, MOST_THINGS, Thing, Things, tidied
from dashboard.state.undoable import Texts, Undoable

PREFIX = "tabletop-odds/2/"
FORMAT_1 = "tabletop-odds/1/"
KEY = re.compile(rf"{PREFIX}([0-9a-f]{{1,20}})/([0-9a-f]{{1,20}})")
MOST_READ = 5 * MOST_THINGS  # Stale tabs and Undo can take a browser a little past its limit.

Migration = Callable[[str, Undoable], list[Thing]]  # What format 1 kept for a topic, as things.


class Write(NamedTuple):
    """Texts to `put` under their keys; and keys to `drop`, once all of those are stored."""

    put: Texts
    drop: tuple[str, ...]


class Report(NamedTuple):
    """What the browser has `stored`, the keys that it has `written`, and any `failed` writes."""

    stored: Texts
    written: frozenset[str] = frozenset()
    failed: tuple[Write, ...] = ()

    @classmethod
    def from_json(cls, sent: object) -> "Report":
        match sent:
            case {"stored": dict(stored), "written": list(written), "failed": list(failed)}:
                writes = (_write_in(each) for each in failed[:MOST_READ])
                return cls(
                    _texts(stored), frozenset(map(str, written)), tuple(filter(None, writes))
                )
        return cls({})


class BrowserStorage:
    """One session's knowledge of it."""

    def __init__(self) -> None:
        self.things = Things()
        self.writes: list[Write] = []  # They are sent again until a report shows them done.
        self.failed_ids: set[str] = set()  # Of the things that it could not store.

    def start(self, report: Report, migration: Migration) -> None:
        """For a new connection. A write that never arrived is given up, as its tap is."""
        self.writes = list(report.failed)
        self.hear(report)
        for key, text in self._entries(report).items():
            if key.startswith(FORMAT_1) and (content := Undoable.from_json(_parsed(text))):
                self._take_over(key, migration(key.removeprefix(FORMAT_1), content))

    def hear(self, report: Report) -> None:
        """The things are now those that are stored, after the writes that are yet to be done."""
        self.writes = [write for write in self.writes if not _is_done(write, report)]
        entries = {key: _parsed(text) for key, text in self._entries(report).items()}
        revisions = {key: thing for key in entries if (thing := _thing_in(key, entries[key]))}
        replaced = {old for key in revisions for old in _keys_replaced_by(entries[key])}
        self.things = Things.of(revisions[key] for key in revisions if key not in replaced)
        self._write(set(revisions))
        failed_keys = (KEY.fullmatch(key) for write in report.failed for key in write.put)
        self.failed_ids = {found[1] for found in failed_keys if found}

    def keep(self, things: Things) -> None:
        """Have the browser store these, in place of those that it has."""
        if things is not self.things:
            old_keys, self.things = set(map(key_of, self.things)), things
            self._write(old_keys)

    def _entries(self, report: Report) -> Texts:
        entries = report.stored
        for put, drop in self.writes:
            entries = {key: text for key, text in entries.items() if key not in drop} | put
        return entries

    def _take_over(self, old_key: str, migrated: list[Thing]) -> None:
        """The old key goes once its things are stored. Any that are there already stay."""
        old_keys = {old_key, *map(key_of, self.things)}
        for thing in migrated:
            if all(other.revision != thing.revision for other in self.things):
                self.things = self.things.with_thing(thing)
        self._write(old_keys)

    def _write(self, old_keys: set[str]) -> None:
        """It takes in any earlier write of a revision that it replaces."""
        new = {key_of(thing): thing for thing in self.things}
        put: Texts = {}
        drop = old_keys - new.keys()
        for earlier in [write for write in self.writes if not drop.isdisjoint(write.put)]:
            self.writes.remove(earlier)
            put |= {key: text for key, text in earlier.put.items() if key not in drop}
            drop |= set(earlier.drop)
        put |= {key: text_of(thing, drop) for key, thing in new.items() if key not in old_keys}
        if put or drop:
            self.writes.append(Write(put, tuple(sorted(drop))))


def key_of(thing: Thing) -> str:
    return f"{PREFIX}{thing.id}/{thing.revision}"


def text_of(thing: Thing, dropped: Iterable[str] = ()) -> str:
    replaces = sorted(key for key in dropped if key.startswith(f"{PREFIX}{thing.id}/"))
    about = {"kind": thing.kind, "name": thing.name, "edited": thing.edited, "replaces": replaces}
    return json.dumps(about | thing.content.to_json(), separators=(",", ":"))


def read(key: str, text: str) -> Thing | None:
    """None for an entry that is not a thing's."""
    return _thing_in(key, _parsed(text))


def _thing_in(key: str, kept: object) -> Thing | None:
    if (ids := KEY.fullmatch(key)) is None:
        return None
    match kept, Undoable.from_json(kept):
        case {"kind": str(kind), "name": str(name), "edited": int(edited)}, Undoable() as content:
            return Thing(kind, tidied(name[:LONGEST_NAME]), content, edited, ids[1], ids[2])
    return None


def _keys_replaced_by(kept: object) -> list[str]:
    match kept:
        case {"replaces": list(keys)}:
            return list(map(str, keys))
    return []


def _is_done(write: Write, report: Report) -> bool:
    return write.put.keys() <= report.written and report.stored.keys().isdisjoint(write.drop)


def _write_in(sent: object) -> Write | None:
    match sent:
        case [dict(put), list(drop)]:
            return Write(_texts(put), tuple(map(str, drop)))
    return None


def _texts(sent: Mapping[str, object]) -> Texts:
    entries = itertools.islice(sent.items(), MOST_READ)
    return {key: text for key, text in entries if isinstance(text, str)}


def _parsed(text: str) -> object:
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        return None
