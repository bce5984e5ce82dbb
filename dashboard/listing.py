"""How one kind of thing appears in a list of the visitor's things."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, NamedTuple, TypeVar

from markupsafe import Markup

from dashboard.state.kinds import Kind
from dashboard.state.links import State
from dashboard.state.undoable import Undoable

S = TypeVar("S", bound=State)


class Summary(NamedTuple):
    """The `answer` is a few words, such as "230 codes left"; `about` says what it is an answer to.

    The thing opens on the page at `route`, which shows it as that `state`.
    """

    picture: Markup
    answer: str
    about: str
    route: str
    state: State


@dataclass(frozen=True)
class Listing(Generic[S]):
    """The page at `route` has a `state` that holds all the kind's values.

    `summary` takes such a state, and raises InputError if it has no answer.
    """

    kind: Kind
    route: str
    state: type[S]
    noun: str
    plural: str
    summary: Callable[[S], Summary]


class MigratedThing(NamedTuple):
    """A thing in what format 1 of the browser's storage kept."""

    kind: Kind
    name: str
    content: Undoable
