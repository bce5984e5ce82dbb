"""A link's answer and picture, from the page's own functions of its state."""

from typing import NamedTuple
from urllib.parse import parse_qsl

from analytics import InputError
from dashboard.previews import card
from dashboard.server import storage
from dashboard.server.cache import cached
from dashboard.site.routes import question_at
from dashboard.state.links import State
from dashboard.state.visit import Visit
from dashboard.ui.answer import Answer, stress_escaped

LONGEST_QUERY = 16_000


class Preview(NamedTuple):
    """With no `state` it is the page's plain preview, which says nothing of the link.

    `is_the_pages` is false where the page will show more than a chat may, such as a secret. A link
    `is_bare` if nothing in its query is ours; its page then shows what the visitor had before. A
    link `is_outdated` if its page will say that something has changed since it was made.
    """

    state: State | None = None
    answer: Answer | None = None
    is_refusal: bool = False
    is_the_pages: bool = False
    is_bare: bool = False
    is_outdated: bool = False


PLAIN = Preview()


def of(route: str, query: str) -> Preview:
    if len(query) > LONGEST_QUERY or not storage.is_ready():
        return PLAIN
    question, visit = question_at(route), Visit()
    visit.arrive(question.state, parse_qsl(query, keep_blank_values=True))
    if visit.complaints:
        return PLAIN
    state = visit.state.for_others()
    preview = Preview(
        state,
        is_the_pages=state == visit.state,
        is_bare=not visit.came_by,
        is_outdated=bool(visit.notices),
    )
    try:
        return preview._replace(answer=question.answer(state)) if question.answer else preview
    except InputError as refusal:
        return preview._replace(answer=Answer(stress_escaped(str(refusal))), is_refusal=True)


def picture(route: str, query: str) -> bytes | None:
    """A PNG; or None if the link has no figure of its own."""
    return _picture(route, query, storage.store().stamp) if storage.is_ready() else None


@cached
def plain_picture(route: str) -> bytes:
    return card.png(route, None)


@cached
def _picture(route: str, query: str, stamp: object) -> bytes | None:
    preview = of(route, query)
    if preview.state is None or preview.is_refusal:
        return None
    try:
        return card.png(route, preview.state)
    except InputError:
        return None
