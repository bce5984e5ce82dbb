"""One tab's state, and the only ways that it changes: a link, an action, Undo, or another tab."""

from collections.abc import Mapping, Set
from typing import Any

from analytics import InputError
from analytics.phrases import quoted
from dashboard.server.budget import BusyError
from dashboard.state import keeping, links
from dashboard.state.actions import Action, Go, Keep, Look, Made, Message, Outcome, Told
from dashboard.state.keeping import CHANGES, Work
from dashboard.state.links import THING, Address, Reading, State
from dashboard.state.memory import Memory, Texts
from dashboard.state.things import LONGEST_NAME, Thing, Things

MOST_FILES = 3  # The latest uploads stay, so that Undo can go back to one.
MOST_TOPICS = 30
ANOTHER_TAB = "another tab"  # In the place of the control that a message is about.


class Visit:
    def __init__(self) -> None:
        self.state = State()
        self.things = Things()
        self.unkept: Set[str] = set()  # The ids of the things that the browser could not store.
        self.complaints: list[str] = []
        self.message: Message | None = None
        self.came_by: Address | None = None  # The address as it came, until the first action.
        self.going_to: str | None = None  # The link to another page that an action has led to.
        self.subject = 0  # It rises whenever the page turns to another board or game.
        self._views: dict[str, Memory] = {}
        self._files: dict[str, Any] = {}
        self._named_by_link: str | None = None

    @property
    def view(self) -> Memory:
        return self._views.get(self.state.TOPIC, Memory())

    @property
    def open_thing(self) -> Thing | None:
        return self._work.open_thing

    @property
    def is_blank(self) -> bool:
        """Whether there is nothing to keep in this view, as with a built-in board."""
        return self.state.KEEPS.is_blank(self.view.values)

    @property
    def address(self) -> Texts:
        """The query for the address bar. It stays empty while there is nothing to say.

        It names the open thing, unless the address is all that holds its latest values. The id in
        a link stays for now, since the browser may not have handed over its things yet.
        """
        thing_id = self.view.values.get(THING, self._named_by_link)
        named = {THING: thing_id} if thing_id and thing_id not in self.unkept else {}
        texts = named | links.shown(self.state)
        is_default = texts == links.shown(type(self.state)())
        is_bare = is_default and (self.came_by == [] or not self._names)
        return {} if is_bare else links.signed(texts)

    def recall(self, views: Mapping[str, object], things: Things) -> None:
        """Take this tab's views, by topic, and the things, from the browser. Then `arrive`."""
        read = ((topic, Memory.from_json(views[topic])) for topic in list(views)[:MOST_TOPICS])
        self._views = {topic: view for topic, view in read if view}
        self._stay_with_own_revisions(things)

    def follow(self, things: Things) -> None:
        """Take the things as they now are in the browser, where other tabs change them too."""
        before, view = self.open_thing, self.view
        self._stay_with_own_revisions(things)
        self._show(Work(keeping.following(self.view, things, self.state.KEEPS), things))
        if before and (news := _what_became_of(before, self.open_thing)):
            self.message = Message(ANOTHER_TAB, news)
        if before and self.open_thing and self.open_thing.revision != before.revision:
            self.subject += self.view.values != view.values

    def keep_file(self, name: str, content: object) -> None:
        others = [pair for pair in self._files.items() if pair[0] != name]
        self._files = dict([*others, (name, content)][-MOST_FILES:])

    def arrive(self, kind: type[State], address: Address) -> None:
        """Show what the link says; or, with no link, what the visitor had before."""
        reading = self._reading("This link’s" if address else "Your earlier")
        before, names = self._views.get(kind.TOPIC, Memory()), links.names(kind)
        texts = links.texts_in(address, kind, reading) if address else {}
        named = texts.pop(THING, None)
        thing = next((each for each in self.things.of_kind(kind.KEEPS) if each.id == named), None)
        if thing or not address:
            view = self._with_own(kind, before, thing, texts) if thing else self._as_left(kind)
            state = links.read(kind, view.of(names), reading).as_own(self.things)
        elif self._is_already_shown(kind, before, texts):
            view, state = before, links.read(kind, before.of(names), reading)
        else:
            state = links.read(kind, texts, reading).as_linked()
            view = _turned_to(before, kind, links.write(state))
        self.subject += (state, view.values.get(THING)) != (self.state, self.view.values.get(THING))
        self.state, self._views[kind.TOPIC] = state, _as_read(view, state)
        self.complaints, self.message, self.came_by = reading.complaints, None, list(address)
        self.going_to, self._named_by_link = None, named

    def act(self, control: str, action: Action) -> bool:
        """Carry out an action, and say whether it could be. Its result meets a link's checks."""
        try:
            result = action(self.state)
            outcome = Told(result) if isinstance(result, State) else result
            if isinstance(outcome, Go):
                self.going_to = outcome.link
                return True
            self._show(self._after(outcome))
        except (InputError, BusyError) as refusal:
            self.message = Message(control, str(refusal))
            return False
        self.subject += isinstance(outcome, Look | Made)
        self._acted(self._message_of(control, outcome))
        return True

    @property
    def can_undo(self) -> bool:
        is_half_done = bool(self.view.of(self.state.HALF_DONE))
        has_step = self.view.latest_step(self._undone_here) is not None
        return is_half_done or has_step or self.state.earlier() is not None

    def undo(self, control: str) -> bool:
        """Go back one action, and say whether that could be done."""
        try:
            self._show(self._one_step_back())
        except BusyError as refusal:
            self.message = Message(control, str(refusal))
            return False
        self._acted(None)
        return True

    def _as_left(self, kind: type[State]) -> Memory:
        """This tab's last view of the topic; or, with none, that of the thing last edited."""
        view = self._views.get(kind.TOPIC, Memory()).holding(kind.HALF_DONE, {})
        is_deleted = THING in view.values and self.things.get(view.values[THING]) is None
        if view != Memory() and not is_deleted:
            return keeping.following(view, self.things, kind.KEEPS)
        latest = self.things.of_kind(kind.KEEPS)
        return keeping.opening(latest[0]) if latest else Memory(kind.first_view(self.things))

    def _with_own(self, kind: type[State], view: Memory, thing: Thing, texts: Texts) -> Memory:
        """An address shows the thing that it names as it is now, so Back undoes nothing."""
        looks = links.names(kind) - kind.KEEPS.names
        texts = {name: text for name, text in texts.items() if name in looks}
        if view == Memory():
            return keeping.opening(thing).holding(looks, texts)
        if view.values.get(THING) != thing.id:
            return _turned_to(view, kind, texts | keeping.opening(thing).values)
        view = keeping.following(view, self.things, kind.KEEPS)
        return view.with_step(view.replaced_by(looks - kind.HALF_DONE, texts)).holding(looks, texts)

    def _is_already_shown(self, kind: type[State], view: Memory, texts: Texts) -> bool:
        """As after a reload. Then what the link does not hold, such as the tokens, stays."""
        has_no_id = THING not in view.values or view.values[THING] in self.unkept
        return has_no_id and texts == view.of(links.names(kind) - kind.UNSHOWN)

    def _after(self, outcome: Outcome) -> Work:
        work, keeps = self._work, self.state.KEEPS
        if isinstance(outcome, Keep):
            if work.open_thing:
                return work
            return keeping.with_new_thing(work, keeps, work.view.values, self.state.thing_name)
        if isinstance(outcome, Look):
            thing = self.things.required(outcome.thing) if outcome.thing else None
            view = self.view.holding(self.state.HALF_DONE, {})
            texts = _look_at(outcome.state, thing, self.things)
            return Work(keeping.looking_at(view, keeps, self._names, texts), self.things)
        texts = self._checked(outcome.state)
        if isinstance(outcome, Made):
            view = self.view.holding(self._names | keeps.names, texts)
            return keeping.with_new_thing(self._finished, keeps, view.values, outcome.name)
        step = self.view.replaced_by(self._names - self.state.HALF_DONE, texts)
        view = self.view.holding(self._names, texts)
        work = keeping.edited(self._finished, keeps, view, step, self.state.thing_name)
        if outcome.change is None:
            return work
        return keeping.with_things(work, outcome.change(work.things), is_same_step=bool(step))

    def _message_of(self, control: str, outcome: Outcome) -> Message | None:
        if isinstance(outcome, Keep) and self.open_thing:
            return Message(control, f"Kept as {_named(self.open_thing)}.", is_warning=False)
        if isinstance(outcome, Told | Made) and outcome.report:
            return Message(control, outcome.report, outcome.is_warning)
        return None

    def _one_step_back(self) -> Work:
        """A step that would change nothing on this page is passed over."""
        work, keeps = self._finished, self.state.KEEPS
        while self._shows_as_now(work):
            if (place := work.view.latest_step(self._undone_here)) is None:
                return self._without_a_history(work)
            work = keeping.undone(work, keeps, place)
        return work

    def _without_a_history(self, work: Work) -> Work:
        if (earlier := self.state.earlier()) is None:
            return work
        view = work.view.holding(self._names, links.write(earlier))
        return keeping.taken_back(work, self.state.KEEPS, view)

    def _shows_as_now(self, work: Work) -> bool:
        has_same_things = work.things == self.things and work.open_thing == self.open_thing
        return has_same_things and self._state_in(work) == self.state

    def _stay_with_own_revisions(self, things: Things) -> None:
        """Where this tab's revision of a thing has become a copy, its views go with the copy."""
        ids = {thing.revision: thing.id for thing in things}
        for topic, view in self._views.items():
            thing = self.things.get(view.values.get(THING))
            if thing and ids.get(thing.revision, thing.id) != thing.id:
                self._views[topic] = view.holding({THING}, {THING: ids[thing.revision]})
        self.things = things

    @property
    def _work(self) -> Work:
        return Work(self.view, self.things)

    @property
    def _finished(self) -> Work:
        """Without the first half of an action, which Undo never goes back to."""
        return Work(self.view.holding(self.state.HALF_DONE, {}), self.things)

    @property
    def _names(self) -> frozenset[str]:
        return links.names(type(self.state))

    @property
    def _undone_here(self) -> frozenset[str]:
        return self._names - self.state.UNSHOWN | {THING, CHANGES}

    def _reading(self, whose: str = Reading.whose, *, is_strict: bool = False) -> Reading:
        return Reading(self._files, whose, is_strict, things=self.things)

    def _checked(self, state: State) -> Texts:
        reading = self._reading(is_strict=True)
        return links.write(links.read(type(state), links.write(state), reading))

    def _state_in(self, work: Work) -> State:
        reading = Reading(self._files, things=work.things)
        state = links.read(type(self.state), work.view.of(self._names), reading)
        return state.as_own(work.things) if work.open_thing else state

    def _show(self, work: Work) -> None:
        self.state, self.things = self._state_in(work), work.things
        self._views[self.state.TOPIC] = _as_read(work.view, self.state)

    def _acted(self, message: Message | None) -> None:
        self.complaints, self.message, self.came_by = [], message, None
        self.going_to = self._named_by_link = None


def _turned_to(view: Memory, kind: type[State], texts: Texts) -> Memory:
    """A tab's first view of a topic is no step."""
    if view == Memory():
        return Memory(texts)
    names = links.names(kind) - kind.HALF_DONE
    return keeping.looking_at(view.holding(kind.HALF_DONE, {}), kind.KEEPS, names, texts)


def _look_at(state: State, thing: Thing | None, things: Things) -> Texts:
    """The state's values; with a thing, that thing's in place of those that it keeps."""
    if thing is None:
        return links.write(state.as_own(things))
    return (
        Memory(links.write(state)).holding(state.KEEPS.names, keeping.opening(thing).values).values
    )


def _as_read(view: Memory, state: State) -> Memory:
    """The view as its page has read it. A thing's values stay whole, whatever was left out."""
    names = links.names(type(state)) - (state.KEEPS.names if THING in view.values else set())
    return view.holding(names, Memory(links.write(state)).of(names))


def _what_became_of(before: Thing, now: Thing | None) -> str:
    if now is None:
        return f"{_named(before)} was deleted in another tab. Keep a copy if you still want it."
    if now.id != before.id and now.name != before.name:
        return f"{_named(before)} had changed in another tab, so this one is now {_named(now)}."
    return ""


def _named(thing: Thing) -> str:
    return quoted(thing.name, LONGEST_NAME)
