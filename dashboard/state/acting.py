"""What an action's outcome, or Undo, makes of a page's view and of the visitor's things."""

from collections.abc import Callable
from dataclasses import replace

from dashboard.state import keeping, links
from dashboard.state.actions import Keep, Look, Made, Outcome
from dashboard.state.keeping import CHANGES, Work
from dashboard.state.links import THING, Reading, State
from dashboard.state.undoable import UNSET, Texts, Undoable


def after(outcome: Outcome, state: State, work: Work, reading: Reading) -> Work:
    """`state` is the page's before the action. Raises InputError for what no link could hold."""
    kind, names = state.KEEPS, links.names(type(state))
    if isinstance(outcome, Keep):
        if work.open_thing:
            return work
        return keeping.with_new_thing(work, kind, work.view.values, state.thing_name)
    before = _finished(state, work)
    if isinstance(outcome, Look):
        view = keeping.looking_at(before.view, kind, names, _looked_at(outcome, work))
        return Work(view, work.things)
    texts = _checked(outcome.state, reading)
    if isinstance(outcome, Made):
        view = work.view.holding(names | kind.names, texts)
        return keeping.with_new_thing(before, kind, view.values, outcome.name)
    step = work.view.replaced_by(names - state.HALF_DONE, texts)
    work = keeping.edited(before, kind, work.view.holding(names, texts), step, state.thing_name)
    if outcome.change is None:
        return work
    return keeping.with_things(work, outcome.change(work.things), is_same_step=bool(step))


def can_undo(state: State, view: Undoable) -> bool:
    is_half_done = bool(view.of(state.HALF_DONE))
    return is_half_done or _step_to_undo(state, view) is not None or state.earlier() is not None


def one_step_back(state: State, now: Work, state_in: Callable[[Work], State]) -> Work:
    """A step that would change nothing on this page is passed over, unless it was on things."""
    work = _finished(state, now)
    while (work.things, work.open_thing, state_in(work)) == (now.things, now.open_thing, state):
        if (place := _step_to_undo(state, work.view)) is None:
            return _without_a_history(state, work)
        was_on_things = CHANGES in work.view.history[place]
        work = keeping.undone(work, state.KEEPS, place)
        if was_on_things:
            break
    return work


def _step_to_undo(state: State, view: Undoable) -> int | None:
    place = view.latest_step(links.names(type(state)) - state.UNSHOWN | {THING, CHANGES})
    if place is None:
        return None
    step = view.history[place]
    return None if _is_read_only(step, state, view) or _is_unseen(step, state, view) else place


def _is_unseen(step: Texts, state: State, view: Undoable) -> bool:
    """Whether it made a thing of what only other pages show, as a game's first roll does."""
    changed = _changed_by(step, view) - {THING, CHANGES}
    made_a_thing = CHANGES in step and step.get(THING) == UNSET
    return made_a_thing and bool(changed) and changed.isdisjoint(links.names(type(state)))


def _is_read_only(step: Texts, state: State, view: Undoable) -> bool:
    """Whether to undo it would destroy what this page cannot make again."""
    is_a_look = THING in step and CHANGES not in step
    return not is_a_look and not state.READ_ONLY.isdisjoint(_changed_by(step, view))


def _changed_by(step: Texts, view: Undoable) -> set[str]:
    return {name for name, text in step.items() if text != view.values.get(name, UNSET)}


def _without_a_history(state: State, work: Work) -> Work:
    if (earlier := state.earlier()) is None:
        return work
    view = work.view.holding(links.names(type(state)), links.write(earlier))
    return keeping.taken_back(work, state.KEEPS, view)


def _finished(state: State, work: Work) -> Work:
    """Without the first half of an action, which Undo never goes back to."""
    return Work(work.view.holding(state.HALF_DONE, {}), work.things)


def _looked_at(look: Look, work: Work) -> Texts:
    """The state's values; with a thing, that thing's in place of those that it keeps."""
    if look.thing is None:
        return links.write(look.state.as_own(work.things))
    opened = keeping.opening(work.things.required(look.thing))
    return Undoable(links.write(look.state)).holding(look.state.KEEPS.names, opened.values).values


def _checked(state: State, reading: Reading) -> Texts:
    strict = replace(reading, is_strict=True)
    return links.write(links.read(type(state), links.write(state), strict))
