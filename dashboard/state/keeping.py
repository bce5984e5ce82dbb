"""The rules between a view and the visitor's things, as plain functions.

A view is an `Undoable` of one topic's values. It names the thing that is open, if any, and then
holds that thing's values. Looking takes a view and gives a view, so it cannot change a thing;
editing and undoing take and give `Work`, which is a view with the things.
"""

import json
import zlib
from collections.abc import Set
from dataclasses import replace
from typing import NamedTuple

from dashboard.state.kinds import Kind
from dashboard.state.links import THING
from dashboard.state.things import Thing, Things, new_token
from dashboard.state.undoable import UNSET, Texts, Undoable

# In a step, and never a value: what it did to things, apart from editing the open one.
CHANGES = "+things"


class Work(NamedTuple):
    view: Undoable
    things: Things

    @property
    def open_thing(self) -> Thing | None:
        return self.things.get(self.view.values.get(THING))


def opening(thing: Thing) -> Undoable:
    """A tab's first view of a thing, from which Undo goes back through the thing's own edits."""
    return Undoable({THING: thing.id} | thing.values, thing.content.history)


def following(view: Undoable, things: Things, kind: Kind) -> Undoable:
    """With the open thing as it is now. If it is gone, its values stay as a view of nothing kept.

    Where another tab has edited it, this tab's steps no longer lead back from it, and are dropped.
    """
    thing = things.get(view.values.get(THING))
    if thing is None or thing.kind != kind.key:
        return view.holding({THING}, {})
    if kind.values_in(view.values) == thing.values:
        return view
    return Undoable(view.holding(kind.names, thing.values).values, thing.content.history)


def looking_at(view: Undoable, kind: Kind, names: Set[str], texts: Texts) -> Undoable:
    """A view of something else, with nothing of the last: not even what only other pages show.

    `texts` are the new values of the page's `names`, and of a thing if they name one. The step has
    the whole of what was shown, and is known by having `THING`.
    """
    subject = kind.names | {THING}
    after = view.holding(names | subject, texts)
    step = view.replaced_by(names | subject, texts)
    if step and kind.names:
        step = {THING: UNSET} | step | view.of(subject)
    return after.with_step(step)


def edited(work: Work, kind: Kind, view: Undoable, step: Texts, name: str) -> Work:
    """After an action whose result is this view.

    A change to what a thing keeps goes to the open thing; with none, it makes one of that `name`.
    """
    values, thing = kind.values_in(view.values), work.open_thing
    if values == kind.values_in(work.view.values) or (thing is None and kind.is_blank(values)):
        return Work(view.with_step(step), work.things)
    if thing is None:
        return with_new_thing(work, kind, view.values, name)
    return Work(view.with_step(step), work.things.with_thing(thing.holding(values)))


def with_new_thing(work: Work, kind: Kind, texts: Texts, name: str) -> Work:
    """These are all the view's values from now on, and a new thing is made of them and opened."""
    thing = Thing(kind.key, name, Undoable(kind.values_in(texts)))
    names = work.view.values.keys() | texts.keys()
    view = looking_at(work.view, kind, names, texts | {THING: thing.id})
    return with_things(Work(view, work.things), work.things.with_new(thing), is_same_step=True)


def with_things(work: Work, things: Things, *, is_same_step: bool) -> Work:
    """With things added, changed or deleted; which is noted for Undo, in the last or a new step."""
    before, after = ({thing.id: thing for thing in each} for each in (work.things, things))
    changes = [
        [each, _fingerprint(after.get(each)), _whole(before.get(each), is_gone=each not in after)]
        for each in sorted(before.keys() | after.keys())
        if before.get(each) != after.get(each)
    ]
    if not changes:
        return work
    steps = list(work.view.history)
    step = steps.pop() if is_same_step else {}
    noted = step | {CHANGES: json.dumps([*changes, *_changes_in(step)])}
    return Work(Undoable(work.view.values, tuple(steps)).with_step(noted), things)


def undone(work: Work, kind: Kind, place: int) -> Work:
    """Without the step at this place in the history."""
    step = work.view.history[place]
    things = _reverted(work.things, step)
    if THING not in step:
        view = work.view.undone(place).holding({CHANGES}, {})
        return taken_back(Work(work.view, things), kind, view)
    # Any later steps were taken on what is now left.
    emptied = Undoable(work.view.holding(kind.names, {}).values, work.view.history[: place + 1])
    view = emptied.undone(place).holding({CHANGES}, {})
    return Work(following(view, things, kind), things)


def taken_back(work: Work, kind: Kind, view: Undoable) -> Work:
    """With an earlier view of the same. The open thing goes back too, and none is ever made."""
    values, thing = kind.values_in(view.values), work.open_thing
    if thing is None or values == kind.values_in(work.view.values):
        return Work(view, work.things)
    return Work(view, work.things.with_thing(thing.back_at(values)))


def _reverted(things: Things, step: Texts) -> Things:
    """A thing that has changed since the step is left as it is."""
    for change in _changes_in(step):
        match change:
            case [str(thing_id), left_as, was] if _fingerprint(things.get(thing_id)) == left_as:
                things = _put_back(things, thing_id, was)
    return things


def _put_back(things: Things, thing_id: str, was: object) -> Things:
    match was:
        case None:
            return things.without(thing_id)
        case [str(kind), str(name), int(edited), kept] if content := Undoable.from_json(kept):
            thing = Thing(kind, name, content, edited, thing_id)
            present = things.get(thing_id)
            if present and present.values == thing.values:
                thing = replace(present, name=name, revision=new_token())
            return things.with_thing(thing)
    return things


def _changes_in(step: Texts) -> list[object]:
    """Steps come back from the browser's storage, where anything may be."""
    try:
        return list(json.loads(step.get(CHANGES, "[]")))
    except (ValueError, TypeError):
        return []


def _whole(thing: Thing | None, *, is_gone: bool) -> list[object] | None:
    """Its history is long, so it is noted only when nothing else holds it."""
    if thing is None:
        return None
    content = thing.content if is_gone else Undoable(thing.values)
    return [thing.kind, thing.name, thing.edited, content.to_json()]


def _fingerprint(thing: Thing | None) -> int | None:
    """It is the same again once every later edit has been undone, as a revision is not."""
    if thing is None:
        return None
    return zlib.crc32(json.dumps([thing.name, thing.values], sort_keys=True).encode())
