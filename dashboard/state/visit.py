"""One tab's state, and the only ways that it changes: a link, an action, Undo, or another tab."""

from collections.abc import Mapping, Set

from analytics import InputError
from analytics.phrases import quoted
from dashboard.server.errors import BusyError
from dashboard.state import acting, arriving, keeping, links
from dashboard.state.actions import (
    Action,
    Go,
    Keep,
    Look,
    Made,
    Message,
    Outcome,
    QuestionError,
    Told,
)
from dashboard.state.keeping import Work
from dashboard.state.links import THING, Address, Reading, State
from dashboard.state.things import LONGEST_NAME, Thing, Things
from dashboard.state.undoable import Texts, Undoable

MOST_TOPICS = 30
ANOTHER_TAB = "another tab"  # In the place of the control that a message is about.
NOTHING_UNDONE = "Nothing was taken back: Undo leaves alone what has been changed since."


class Visit:
    def __init__(self) -> None:
        self.state = State()
        self.things = Things()
        self.unkept: Set[str] = set()  # The ids of the things that the browser could not store.
        self.complaints: list[str] = []
        self.notices: list[str] = []
        self.message: Message | None = None
        self.came_by: Address | None = None  # The address as it was sent, until the first action.
        self.going_to: str | None = None  # The link to another page that an action has led to.
        self.subject = 0  # It rises whenever the page turns to another board or game.
        self._views: dict[str, Undoable] = {}
        self._named_by_link: str | None = None

    @property
    def view(self) -> Undoable:
        return self._views.get(self.state.TOPIC, Undoable())

    def view_of(self, kind: type[State]) -> Texts:
        """The values that this tab last showed on that kind of page."""
        return self._views.get(kind.TOPIC, Undoable()).values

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
        is_bare = not texts and (self.came_by == [] or not links.names(type(self.state)))
        return {} if is_bare else links.signed(texts)

    def recall(self, views: Mapping[str, object], things: Things) -> None:
        """Take this tab's views, by topic, and the things, from the browser. Then `arrive`."""
        read = ((topic, Undoable.from_json(views[topic])) for topic in list(views)[:MOST_TOPICS])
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

    def arrive(self, kind: type[State], address: Address) -> None:
        """Show what the link says; or, with no link, what the visitor had before."""
        address = links.as_sent(address, kind)
        reading = self._reading(self.things, "This link’s" if address else "Your earlier")
        before = self._views.get(kind.TOPIC, Undoable())
        view, state, named = arriving.at(kind, address, before, reading, self.unkept)
        self.subject += (state, view.values.get(THING)) != (self.state, self.view.values.get(THING))
        self.state, self._views[kind.TOPIC] = state, _as_read(view, state)
        self.complaints, self.message, self.came_by = reading.complaints, None, list(address)
        self.notices = reading.notices
        self.going_to, self._named_by_link = None, named

    def act(self, control: str, action: Action) -> bool:
        """Carry out an action, and say whether it could be. Its result meets a link's checks."""
        try:
            result = action(self.state)
            outcome = Told(result) if isinstance(result, State) else result
            if isinstance(outcome, Go):
                self.going_to = outcome.link
                return True
            self._show(acting.after(outcome, self.state, self._work, self._reading(self.things)))
        except QuestionError as question:
            self.message = Message(control, str(question), question=question)
            return False
        except (InputError, BusyError) as refusal:
            self.message = Message(control, str(refusal))
            return False
        self.subject += isinstance(outcome, Look | Made)
        self._acted(self._message_of(control, outcome))
        return True

    @property
    def can_undo(self) -> bool:
        return acting.can_undo(self.state, self.view)

    def undo(self, control: str) -> bool:
        """Go back one action, and say whether that could be done."""
        state, things, thing = self.state, self.things, self.open_thing
        try:
            self._show(acting.one_step_back(self.state, self._work, self._state_in))
        except BusyError as refusal:
            self.message = Message(control, str(refusal))
            return False
        if (state, things, thing) == (self.state, self.things, self.open_thing):
            self._acted(Message(control, NOTHING_UNDONE))
        elif thing and self.open_thing and thing.id == self.open_thing.id:
            report = self.state.undone_from(state)
            self._acted(Message(control, report, is_warning=False) if report else None)
        else:
            self._acted(None)
        return True

    def _message_of(self, control: str, outcome: Outcome) -> Message | None:
        if isinstance(outcome, Keep) and self.open_thing:
            return Message(control, f"Kept as {_named(self.open_thing)}.", is_warning=False)
        if isinstance(outcome, Told | Made) and outcome.report:
            return Message(control, outcome.report, outcome.is_warning, notes=outcome.notes)
        return None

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

    def _reading(self, things: Things, whose: str = Reading.whose) -> Reading:
        return Reading(whose=whose, things=things)

    def _state_in(self, work: Work) -> State:
        state = links.read(type(self.state), work.view.values, self._reading(work.things))
        return state.as_own(work.things) if work.open_thing else state

    def _show(self, work: Work) -> None:
        self.state, self.things = self._state_in(work), work.things
        self._views[self.state.TOPIC] = _as_read(work.view, self.state)

    def _acted(self, message: Message | None) -> None:
        self.complaints, self.message, self.came_by = [], message, None
        self.notices = []
        self.going_to = self._named_by_link = None


def _as_read(view: Undoable, state: State) -> Undoable:
    """The view as its page has read it. A thing's values stay whole, whatever was left out."""
    names = links.names(type(state)) - (state.KEEPS.names if THING in view.values else set())
    return view.holding(names, Undoable(links.write(state)).of(names))


def _what_became_of(before: Thing, now: Thing | None) -> str:
    if now is None:
        return f"{_named(before)} was deleted in another tab. Keep a copy if you still want it."
    if now.id != before.id and now.name != before.name:
        return f"{_named(before)} had changed in another tab, so this one is now {_named(now)}."
    return ""


def _named(thing: Thing) -> str:
    return quoted(thing.name, LONGEST_NAME)
