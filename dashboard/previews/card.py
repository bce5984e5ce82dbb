"""The picture in a link's preview: the page's question and answer, beside its main figure."""

from pathlib import Path
from typing import Any

from analytics import InputError
from dashboard import ui
from dashboard.games import GAMES
from dashboard.pictures import render, svg_file, text
from dashboard.pictures.drawing import Drawing, column, row
from dashboard.pictures.figure import Figure
from dashboard.question import Question
from dashboard.site.brand import NAME, PURPOSE
from dashboard.site.routes import ROUTES, game_at, question_at
from dashboard.state.links import State
from dashboard.ui import palette
from dashboard.ui.answer import Answer
from dashboard.ui.html import joined, tag

WIDTH, HEIGHT = 1200, 630
MARGIN = 48
WORDS_WIDTH, WORDS_TOP, WORDS_HEIGHT = 520, 124, 420
PANEL_LEFT, PANEL_TOP, PANEL_WIDTH, PANEL_HEIGHT = 596, 24, 580, 582
INNER_WIDTH, INNER_HEIGHT = PANEL_WIDTH - 40, PANEL_HEIGHT - 36
CHART_ZOOM = 1.4  # So that a chart's labels can be read in a thumbnail.
MOST_OBLONG = 15  # A figure's long side over its short one.
TYPE_SIZES = (44, 40, 37, 34, 31, 28, 25)  # For the answer, which takes the largest that fits.
NAVY = palette.SEQUENTIAL[0]
YELLOW = palette.SEQUENTIAL[-1]
WHITE = "#ffffff"
PALE = "#a9c7e8"
ICON = Drawing.of(Path(ui.__file__).with_name("icon.svg").read_text(encoding="utf-8"))


def png(route: str, state: State | None) -> bytes:
    """With no state, the route's plain card, which needs no store.

    Raises InputError if the state has no answer, and BusyError if it could not be drawn now.
    """
    question = question_at(route)
    if state is None or question.answer is None:
        return _card(_invitation(question), _emblem(route), game_at(route, None))
    answer, figure = question.answer(state), _figure(question, state)
    picture = _captioned(figure) if figure else _emblem(route)
    return _card(_answered(question, answer), picture, game_at(route, state), answer.kind)


def _figure(question: Question[Any], state: State) -> Figure | None:
    make = question.thumbnail or question.figure
    try:
        figure = make(state) if make else None
    except InputError:  # As when there are no games yet, which the answer says.
        return None
    return None if figure is None or _is_a_sliver(figure) else figure


def _is_a_sliver(figure: Figure) -> bool:
    """As is a board with every square in one row."""
    body = figure.body_on_paper()
    if not isinstance(body, Drawing):
        return False
    short, long = sorted((body.width, body.height))
    return long > MOST_OBLONG * short


def _card(wording: Drawing, picture: Drawing, game: str, kind: str = "") -> bytes:
    brand = row([ICON.within(48, 48), text.label(NAME, 30, colour=WHITE, bold=True)], gap=14)
    about = " · ".join(filter(None, [game, kind]))
    size = 24 if text.label(about, 24).width <= WORDS_WIDTH else 20
    footer = text.label(about, size, WORDS_WIDTH, PALE)
    panel = tag("rect", width=PANEL_WIDTH, height=PANEL_HEIGHT, rx=20, fill=palette.PAPER)
    inside = picture.centred(PANEL_WIDTH, PANEL_HEIGHT)
    parts = [
        brand.at(MARGIN - 3, MARGIN - 6),
        wording.at(MARGIN, WORDS_TOP + (WORDS_HEIGHT - wording.height) / 2 - 10),
        footer.at(MARGIN, HEIGHT - MARGIN - 24),
        inside._replace(shapes=panel + inside.shapes).at(PANEL_LEFT, PANEL_TOP),
    ]
    return render.png(svg_file.write(Drawing(joined(parts), WIDTH, HEIGHT), NAME, NAVY))


def _invitation(question: Question[Any]) -> Drawing:
    if question.text == NAME:
        return text.paragraph(f"**{PURPOSE}**", 56, WORDS_WIDTH, WHITE)
    asked = text.paragraph(f"**{question.text}**", 58, WORDS_WIDTH, WHITE)
    return column([asked, text.paragraph(PURPOSE, 28, WORDS_WIDTH, PALE)], gap=20)


def _answered(question: Question[Any], answer: Answer) -> Drawing:
    gap = 16
    asked = text.paragraph(f"**{question.text}**", 32, WORDS_WIDTH, PALE)
    room = WORDS_HEIGHT - asked.height - gap
    most_lines = int(room / (TYPE_SIZES[-1] * text.LEADING))
    for size in TYPE_SIZES:
        said = text.paragraph(
            answer.sentence, size, WORDS_WIDTH, WHITE, stress=YELLOW, most_lines=most_lines
        )
        if said.height <= room:
            break
    return column([asked, said], gap)


def _captioned(figure: Figure) -> Drawing:
    gap = 8
    title = text.paragraph(f"**{figure.title}**", 21, INNER_WIDTH, most_lines=2)
    source = text.paragraph(figure.source, 15, INNER_WIDTH, palette.SLATE, most_lines=2)
    foot = column([figure.key_on_paper(INNER_WIDTH, gap=16), source], gap)
    room = INNER_HEIGHT - title.height - foot.height - 2 * gap
    body = render.drawn(figure.body_on_paper(), INNER_WIDTH / CHART_ZOOM, room / CHART_ZOOM)
    return column([title, body.within(INNER_WIDTH, room).centred(INNER_WIDTH, room), foot], gap)


def _emblem(route: str) -> Drawing:
    """The route's game; or every game, for a route that belongs to none."""
    if game := ROUTES[route].game:
        return game.card().emblem().within(INNER_WIDTH - 30, INNER_HEIGHT - 30)
    side = INNER_WIDTH / 2 - 10
    *upper, last = (game.card().emblem() for game in GAMES)
    top = row((each.within(side, side).centred(side, side) for each in upper), gap=20)
    return column([top, last.within(top.width, side - 30).centred(top.width, side - 30)], gap=24)
