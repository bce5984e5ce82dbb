"""An action is a function from state to state. Here are its other results, and its carriers."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from analytics import InputError
from dashboard.state.links import State
from dashboard.state.things import Things


class Told(NamedTuple):
    """A state with something to report, or with a `change` to things other than the open one.

    `notes` are listed below the report.
    """

    state: State
    report: str = ""
    is_warning: bool = False
    change: Callable[[Things], Things] | None = None
    notes: Sequence[str] = ()


class Look(NamedTuple):
    """Another board or game to look at: that of the `state`, or else the `thing` with that id."""

    state: State
    thing: str | None = None


class Made(NamedTuple):
    """Another board or game, which is kept as a new thing. The open one stays as it is."""

    state: State
    name: str
    report: str = ""
    is_warning: bool = False
    notes: Sequence[str] = ()


class Keep(NamedTuple):
    """What is shown is kept as a new thing, with all that the topic's other pages show of it."""


class Go(NamedTuple):
    """Another page, as `ROUTE?QUERY`."""

    link: str


Outcome = Told | Look | Made | Keep
Action = Callable[[Any], State | Outcome | Go]  # It raises InputError to refuse.
Change = Callable[[Any, Any], State | Outcome | Go]  # An action that also takes a widget's value.


class QuestionError(InputError):
    """A refusal that the visitor can settle, with an action for each of its `answers`.

    `evidence` has lines for them to judge by, under headings.
    """

    def __init__(
        self, text: str, answers: Mapping[str, Action], evidence: Mapping[str, Sequence[str]]
    ) -> None:
        super().__init__(text)
        self.answers, self.evidence = answers, evidence


def undo(state: State) -> State:
    """Stands for Undo, which needs the history and so is carried out by `Visit`."""
    return state


def everything(state: State) -> object:
    return state


def nothing(state: State) -> object:
    return None


@dataclass(frozen=True)
class Keys:
    """What each key of a picture does.

    Taps can come faster than the page is redrawn. One made on an older picture still counts if
    `rests_on`, the part of the state that gives the keys their meaning, has not changed since.
    `dragged` gives the action for a drag from one key to another.
    """

    actions: Mapping[str, Action]
    rests_on: Callable[[Any], object] = everything
    dragged: Callable[[str, str], Action] | None = None

    def action_for(self, pick: str) -> Action | None:
        start, _, end = pick.partition(">")
        if self.dragged and start in self.actions and end in self.actions:
            return self.dragged(start, end)
        return self.actions.get(pick)


class Tap(NamedTuple):
    """Numbers rise from tap to tap. `stamp` names the state that was on the screen.

    `follows_a_widget` says that a widget was used before it, whose change it must wait for.
    """

    number: int
    stamp: str
    control: str
    pick: str
    follows_a_widget: bool = False


class WidgetUse(NamedTuple):
    """What was done with a widget. `typed` is text that must stay in its box if it is refused."""

    control: str
    action: Action
    typed: str = ""


class Message(NamedTuple):
    """What an action has to say, and the control that it is shown by."""

    control: str
    text: str
    is_warning: bool = True
    question: QuestionError | None = None
    notes: Sequence[str] = ()
