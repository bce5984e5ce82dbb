"""What was drawn for a visitor, so that what is recorded is what they saw.

The browser is always a little behind. So each picture carries the stamp of the state that it shows,
and each widget a key that changes whenever the widget has to show something else.
"""

import itertools
import re
import secrets
from dataclasses import dataclass, field
from typing import Any

from dashboard.state import actions, links
from dashboard.state.actions import Keys, Message, Tap, WidgetUse
from dashboard.state.links import Address, State
from dashboard.state.visit import Visit

MOST_DRAWINGS = 48  # In a burst of taps, the browser can fall a drawing behind with each.
TOO_LATE = "The page changed before that tap arrived, so it was not counted."


@dataclass
class Shown:
    """A state, the visit's `subject`, and its pictures' keys. Once `is_undone`, only Undo works."""

    state: State
    subject: int
    keys: dict[str, Keys] = field(default_factory=dict)
    is_undone: bool = False


@dataclass
class Mirror:
    """A widget in the browser: its `shape`, which is its range or options, and its `value`."""

    key: str
    shape: object
    value: Any


class Screen:
    def __init__(self) -> None:
        self.visit = Visit()
        self.stamp = ""
        self.taken = 0  # The number of the last tap that was counted or dropped.
        self.left_typed: dict[str, str] = {}  # Refused text, by its control.
        self._token = secrets.token_hex(3)  # So that no stamp or key is an earlier session's.
        self._serial = itertools.count()
        self._drawings: dict[str, Shown] = {}
        self._mirrors: dict[str, Mirror] = {}
        self._last_mirrors: dict[str, Mirror] = {}  # Streamlit forgets a widget that is not drawn.
        self._entries: list[WidgetUse] = []
        self._taps: list[Tap] = []

    def open(self, kind: type[State], address: Address) -> None:
        """Follow the address. If that changes the state, what was done before it is dropped."""
        visit, before, subject = self.visit, self.visit.state, self.visit.subject
        is_ours = type(before) is kind and dict(links.as_sent(address, kind)) == visit.address
        visit.arrive(kind, visit.came_by if is_ours and visit.came_by is not None else address)
        if visit.subject != subject:
            self._drawings, self._entries = {}, []
        if type(before) is not kind:  # To Streamlit, each page's widgets are its own.
            self._mirrors = {}

    def enter(self, entry: WidgetUse) -> None:
        self._entries.append(entry)

    def tap(self, tap: Tap) -> None:
        self._taps.append(tap)

    def catch_up(self) -> None:
        """Carry out all that the visitor has done, in their order."""
        subject = self.visit.subject
        taps, entries = self._taps, self._entries
        self._taps, self._entries = [], []
        early = list(itertools.takewhile(lambda tap: not tap.follows_a_widget, taps))
        for tap in early:
            self._take(tap)
        for entry in entries:
            self._use(entry, subject)
        for tap in taps[len(early) :]:
            self._take(tap)

    def begin_drawing(self) -> None:
        self._last_mirrors, self._mirrors = self._mirrors, {}
        now = Shown(self.visit.state, self.visit.subject)
        last = self._drawings.get(self.stamp)
        if last is None or last.is_undone or (last.state, last.subject) != (now.state, now.subject):
            self.stamp = self._new_name()
            self._drawings[self.stamp] = now
            self._drawings = dict(list(self._drawings.items())[-MOST_DRAWINGS:])

    def offer(self, control: str, keys: Keys) -> None:
        self._drawings[self.stamp].keys[control] = keys

    def mirror(self, control: str, shape: object, value: object) -> Mirror:
        """The widget that shows this value: the one in the browser if it does, else a new one.

        Streamlit would keep an old widget's value or label when its range or options changed, and
        take its old value, sent along with a later tap, for a change by the visitor.
        """
        mirror = self._mirrors.get(control) or self._last_mirrors.get(control)
        if mirror is None or (mirror.shape, mirror.value) != (shape, value):
            name = "-".join(re.findall(r"[a-z0-9]+", control.lower()))
            mirror = Mirror(f"{name}--{self._new_name()}", shape, value)
        self._mirrors[control] = mirror
        return mirror

    def has_changed(self, control: str, value: object) -> bool:
        """Whether this value differs from that of this page's last drawing, if it had one."""
        mirror = self.mirror(control, None, value)
        return mirror is not self._last_mirrors.get(control)

    def discard(self, control: str) -> None:
        """Have the next drawing make this widget anew."""
        self._mirrors.pop(control, None)

    def was_drawn(self, control: str) -> bool:
        return control in self._last_mirrors

    def _use(self, entry: WidgetUse, subject: int) -> None:
        """What was done to one board or game is never done to the next."""
        if self.visit.subject != subject:
            self.visit.message = Message(entry.control, TOO_LATE)
            return
        is_done = self.visit.act(entry.control, entry.action)
        self.left_typed = {} if is_done else {entry.control: entry.typed}

    def _take(self, tap: Tap) -> None:
        if tap.number <= self.taken:  # The browser repeats a tap until it hears that it was taken.
            return
        self.taken = tap.number
        action = self._action_of(tap)
        if action is None:
            self.visit.message = Message(tap.control, TOO_LATE)
        elif action is actions.undo:
            self._undo(tap.control)
        elif self.visit.act(tap.control, action):
            self.left_typed = {}

    def _action_of(self, tap: Tap) -> actions.Action | None:
        """None if the key is not known, or no longer means what it did."""
        drawing = self._drawings.pop(tap.stamp, None)
        if drawing is None:
            return None
        self._drawings[tap.stamp] = drawing  # Now the latest, since more taps on it may follow.
        keys = drawing.keys.get(tap.control, Keys({}))
        action = keys.action_for(tap.pick)
        is_of_the_same = drawing.subject == self.visit.subject
        holds = is_of_the_same and keys.rests_on(drawing.state) == keys.rests_on(self.visit.state)
        return action if action is actions.undo or (holds and not drawing.is_undone) else None

    def _undo(self, control: str) -> None:
        if not self.visit.undo(control):
            return
        self.left_typed = {}
        for drawing in self._drawings.values():
            drawing.is_undone = True

    def _new_name(self) -> str:
        return f"{self._token}-{next(self._serial)}"
