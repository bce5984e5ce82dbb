"""The view that an address leads to. It is a look, so nothing here gives things back."""

from collections.abc import Set
from dataclasses import replace
from typing import NamedTuple

from dashboard.state import keeping, links
from dashboard.state.links import THING, Address, Reading, State
from dashboard.state.things import Thing, Things
from dashboard.state.undoable import Texts, Undoable


class Arrival(NamedTuple):
    """`named` is the id in the address, whether or not the visitor has that thing."""

    view: Undoable
    state: State
    named: str | None


def at(
    kind: type[State], address: Address, before: Undoable, reading: Reading, unkept: Set[str]
) -> Arrival:
    """`before` is the tab's last view of this topic; `unkept` has the ids that no address names."""
    things, names = reading.things, links.names(kind)
    texts = links.texts_in(address, kind, reading) if address else {}
    named = texts.pop(THING, None)
    thing = next((each for each in things.of_kind(kind.KEEPS) if each.id == named), None)
    if thing or not address:
        view = (
            _of_thing(kind, before, things, thing, texts)
            if thing
            else _as_left(kind, before, things)
        )
        state = links.read(kind, view.of(names), reading).as_own(things)
    else:
        state = links.read(kind, texts, replace(reading, held=before.values))
        if _is_already_shown(state, before, unkept):
            view, state = before, links.read(kind, before.of(names), reading)
        else:
            state = state.as_linked()
            view = _turned_to(kind, before, links.write(state))
    return Arrival(view, state, named)


def _as_left(kind: type[State], before: Undoable, things: Things) -> Undoable:
    """The tab's last view; or, with none, that of the thing last edited."""
    view = before.holding(kind.HALF_DONE, {})
    is_deleted = THING in view.values and things.get(view.values[THING]) is None
    if view != Undoable() and not is_deleted:
        return keeping.following(view, things, kind.KEEPS)
    latest = things.of_kind(kind.KEEPS)
    return keeping.opening(latest[0]) if latest else Undoable(kind.first_view(things))


def _of_thing(
    kind: type[State], before: Undoable, things: Things, thing: Thing, texts: Texts
) -> Undoable:
    """The thing is shown as it is now, so Back undoes nothing. The address gives only the rest."""
    names = links.names(kind) - kind.KEEPS.names
    rest = Undoable(texts).of(names)
    if before == Undoable():
        return keeping.opening(thing).holding(names, rest)
    if before.values.get(THING) != thing.id:
        return _turned_to(kind, before, rest | keeping.opening(thing).values)
    view = keeping.following(before, things, kind.KEEPS)
    as_read = links.write(links.read(kind, view.holding(names, rest).values, Reading()))
    return view.with_step(view.replaced_by(names - kind.HALF_DONE, as_read)).holding(names, rest)


def _is_already_shown(linked: State, before: Undoable, unkept: Set[str]) -> bool:
    """As after a reload. Then what the link does not hold, such as the tokens, stays."""
    has_no_id = THING not in before.values or before.values[THING] in unkept
    names = links.names(type(linked)) - linked.UNSHOWN
    return has_no_id and Undoable(links.write(linked)).of(names) == before.of(names)


def _turned_to(kind: type[State], before: Undoable, texts: Texts) -> Undoable:
    """A tab's first view of a topic is no step."""
    if before == Undoable():
        return Undoable(texts)
    names = links.names(kind) - kind.HALF_DONE
    return keeping.looking_at(before.holding(kind.HALF_DONE, {}), kind.KEEPS, names, texts)
