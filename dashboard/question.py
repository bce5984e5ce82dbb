"""What a page asks, with its answer and its main figure."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from dashboard.pictures.figure import Figure
from dashboard.state.links import State
from dashboard.ui.answer import Answer


@dataclass(frozen=True)
class Question:
    """The `answer` and the main `figure` are functions of a `state`, and need no browser.

    Each raises InputError for a state that has none, such as a game that never ends. A `thumbnail`
    stands in for a figure that has too much in it for the preview of a link. A page that
    serves several games has a function `game`, which names a state's.
    """

    text: str
    state: type[State]
    answer: Callable[[Any], Answer] | None = None
    figure: Callable[[Any], Figure] | None = None
    thumbnail: Callable[[Any], Figure] | None = None
    game: Callable[[Any], str] | None = None
