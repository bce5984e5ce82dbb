"""A game on the home page, and in a preview that has no answer."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from markupsafe import Markup

from dashboard.pictures.drawing import Drawing
from dashboard.state.links import Texts
from dashboard.state.things import Things


@dataclass(frozen=True)
class Card:
    """`answer` gives a sentence and a picture. The `invitation` links to the game's first page.

    Where that page serves several games, `editions` gives its query for each, by name. `also`
    has invitations to its other pages, by route.
    """

    question: str
    invitation: str
    answer: Callable[[], tuple[str, Markup]]
    emblem: Callable[[], Drawing]
    editions: Callable[[Things], dict[str, Texts]] | None = None
    also: Mapping[str, str] = field(default_factory=dict)
