"""All the visitor's things as one file, and that file merged into another browser's.

Later releases must still read this format:

    {"format": "tabletop-odds-things", "version": 1, "things": [
      {"kind": "board", "name": "My board", "edited": 1798704487513, "values": {"jumps": "3-50"}}
    ]}

`edited` is in milliseconds since 1970. There is no history for Undo. `values` are the texts of a
link, and are checked as a link is. By `kind`, they are:

    board                      those of /snakes-live, and `base`
    solver-game, coached-game  those of /shop or /shop-play, without `swapping`
    lock-riddle                those of /shop-lock
    box                        `level` and `box`; and `colours`, for a custom game
    club                       `club`, as `analytics.openings.club.packing` writes it
"""

import json
from typing import NamedTuple

from analytics import InputError
from analytics.files import text
from analytics.phrases import listed, quoted
from dashboard.site.mine import listings
from dashboard.state import links
from dashboard.state.browser_storage import MOST_READ
from dashboard.state.links import Reading
from dashboard.state.things import Thing, Things, checked_name, now
from dashboard.state.undoable import Texts, Undoable, is_texts

FORMAT = "tabletop-odds-things"
VERSION = 1
FILE_NAME = f"{FORMAT}.json"
LARGEST_FILE = 5_000_000
FOREIGN = "This is not a file from “Save all”."
TOO_DEEP = "The file is nested too deeply; one from “Save all” has brackets 4 deep at most."


class Merged(NamedTuple):
    things: Things
    added: int
    already_there: int


def write(things: Things) -> str:
    entries = [
        {"kind": each.kind, "name": each.name, "edited": each.edited, "values": _as_shown(each)}
        for each in listings.listed(things)
    ]
    whole = {"format": FORMAT, "version": VERSION, "things": entries}
    return json.dumps(whole, indent=1, ensure_ascii=False) + "\n"


def read(data: bytes) -> list[Thing]:
    """Each thing has a new id. Raises InputError unless all of them can be read."""
    text.check_size(len(data), LARGEST_FILE)
    match _parsed(data):
        case {"format": str(name), "version": int(version), "things": list(entries)} if (
            name == FORMAT
        ):
            if version > VERSION:
                raise InputError("The file is from a newer release of Tabletop Odds than this one.")
            if len(entries) > MOST_READ:
                raise InputError(f"The file has more than the limit of {MOST_READ:,} things.")
            return [_thing(entry, number) for number, entry in enumerate(entries, start=1)]
        case {"format": str(name)} if name == FORMAT:
            raise InputError("The file is damaged: it lacks its version or its list of things.")
        case {"squares": _}:
            raise InputError(f"{FOREIGN} It is one board; load it on “Enter my board”.")
    raise InputError(FOREIGN)


def merged(things: Things, restored: list[Thing]) -> Merged:
    """Nothing that is there changes. A name that is taken gets a number after it."""
    present = [(each.kind, _as_shown(each), each.name) for each in listings.listed(things)]
    new = [each for each in restored if not any(_is_the_same(each, *other) for other in present)]
    for thing in reversed(new):
        things = things.with_new(thing, among=len(restored))
    return Merged(things, len(new), len(restored) - len(new))


def _is_the_same(restored: Thing, kind: str, values: Texts, name: str) -> bool:
    """An earlier restore may have put a number after its name."""
    stem, _, number = name.rpartition(" ")
    is_so_named = name == restored.name or (stem == restored.name and number.isdigit())
    return is_so_named and (kind, values) == (restored.kind, restored.values)


def _parsed(data: bytes) -> object:
    try:
        source = text.decode(data)
    except InputError:
        raise InputError(FOREIGN) from None
    try:
        return json.loads(source)
    except (ValueError, RecursionError) as error:
        if FORMAT not in source:
            raise InputError(FOREIGN if source.strip() else "The file is empty.") from None
        if isinstance(error, RecursionError):
            raise InputError(TOO_DEEP) from None
        line = f" at line {error.lineno}" if isinstance(error, json.JSONDecodeError) else ""
        raise InputError(f"The file is cut short or damaged{line}.") from None


def _thing(entry: object, number: int) -> Thing:
    match entry:
        case {"kind": str(kind), "name": str(name), "edited": int(edited), "values": values} if (
            is_texts(values)
        ):
            try:
                return _checked(
                    Thing(kind, checked_name(name), Undoable(values), min(edited, now()))
                )
            except InputError as error:
                raise InputError(f"The file is damaged at {quoted(name)}. {error}") from None
    raise InputError(f"The file is damaged: thing {number} lacks its kind, name, time or values.")


def _checked(thing: Thing) -> Thing:
    if thing.kind not in listings.LISTINGS:
        raise InputError(f"There is no kind of thing called {quoted(thing.kind)}.")
    if unknown := sorted(thing.values.keys() - listings.LISTINGS[thing.kind].kind.names):
        raise InputError(f"It cannot have {listed(map(quoted, unknown[:5]))}.")
    listings.state_of(thing, Reading(whose="Its", is_strict=True))
    return thing


def _as_shown(thing: Thing) -> Texts:
    """Without what its pages leave out, such as tokens past the end of a board that has shrunk."""
    reading = Reading()
    state = listings.state_of(thing, reading)
    kind = listings.LISTINGS[thing.kind].kind
    return kind.values_in(links.write(state) if reading.complaints else thing.values)
