"""What a page asks, with its answer and its main figure."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, TypeVar

from dashboard.pictures.figure import Figure
from dashboard.state.links import State
from dashboard.ui.answer import Answer

S = TypeVar("S", bound=State)


@dataclass(frozen=True)
class Question(Generic[S]):
    """The `answer` and the main `figure` are functions of a `state`, and need no browser.

    Each raises InputError for a state that has none, such as a game that never ends. A `thumbnail`
    stands in for a figure that has too much in it for the preview of a link. A page that
    serves several games has a function `game`, which names a state's.
    """

    text: str
    state: type[S]
    answer: Callable[[S], Answer] | None = None
    figure: Callable[[S], Figure] | None = None
    thumbnail: Callable[[S], Figure] | None = None
    game: Callable[[S], str] | None = None

    def shown_by(self, show: Callable[[S], None]) -> "Page":
        return Page(self, show)


class Page(NamedTuple):
    """`show` draws what comes after the answer. By `Question.shown_by`, mypy checks its state."""

    question: Question[Any]
    show: Callable[[Any], None]
