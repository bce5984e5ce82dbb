"""A link's answer and main figure, away from the site."""

import base64
import warnings
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from urllib.parse import parse_qsl, urlsplit

from markupsafe import Markup

from analytics.checks import check_kind
from analytics.errors import InputError
from analytics.frames import NOT_MATHS
from analytics.phrases import listed, quoted
from dashboard.pictures import export
from dashboard.pictures.figure import Figure
from dashboard.server import storage
from dashboard.site.routes import ROUTES, question_at
from dashboard.state.visit import Visit
from dashboard.ui.answer import without_stress
from dashboard.ui.html import tag


@dataclass(frozen=True, eq=False)
class LinkedPage:
    """The `answer` is plain text. The `figure` is made only when it is shown."""

    answer: str
    figure: Callable[[], Figure]

    def __repr__(self) -> str:
        return f"<Page: {self.answer}>"

    def _repr_html_(self) -> str:
        return str(tag("div", tag("p", self.answer), self._picture(), class_=NOT_MATHS))

    def _picture(self) -> Markup:
        """Or why there is none, as on a page that has been given no games."""
        try:
            figure = self.figure()
        except InputError as refusal:
            return tag("p", str(refusal))
        png = base64.b64encode(export.file(lambda: figure, "png")).decode()
        width = export.WIDTH + 2 * export.MARGIN
        return tag("img", src=f"data:image/png;base64,{png}", alt=figure.title, width=width)


def page(link: str) -> LinkedPage:
    check_kind("The link", link, str, 'text, such as "snakes?players=4"')
    route, query = split(link)
    storage.build(lambda *_: None)  # `is_ready` would put a server's limits on the caller's BLAS.
    return read(route, query, partial(warnings.warn, stacklevel=4))


def split(link: str) -> tuple[str, str]:
    """The route, which must have a figure, and the query."""
    try:
        parts = urlsplit(link.strip())
    except ValueError:
        raise InputError(f"{quoted(link)} is not an address.") from None
    route = parts.path.rstrip("/").rpartition("/")[2]
    if route in ROUTES and question_at(route).figure:
        return route, parts.query
    named = f"The page {quoted(route)}" if route else "The home page"
    cause = f"{named} has no figure" if route in ROUTES else f"There is no page {quoted(route)}"
    offered = [each for each in ROUTES if question_at(each).figure]
    raise InputError(f"{cause}; give a link to {listed(offered, 'or')}.")


def read(route: str, query: str, tell: Callable[[str], None]) -> LinkedPage:
    """With the store ready. `tell` is given each notice that the page would show."""
    question, visit = question_at(route), Visit()
    assert question.answer and question.figure
    visit.arrive(question.state, parse_qsl(query, keep_blank_values=True))
    if visit.complaints:
        complaints = " ".join(visit.complaints)
        raise InputError(f"Nothing was drawn, since the link’s page says: {complaints}")
    for notice in visit.notices:
        tell(notice)
    sentence = without_stress(question.answer(visit.state).sentence)
    return LinkedPage(sentence, partial(question.figure, visit.state))
