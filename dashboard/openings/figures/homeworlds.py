"""The pieces to pick up, and the three sizes of universe."""

from analytics import InputError
from dashboard.openings.answers import headlines, sentences
from dashboard.openings.answers.study import Study
from dashboard.openings.figures import captions, drawing
from dashboard.openings.state.choices import Choices
from dashboard.pictures import key, parts
from dashboard.pictures.figure import Figure
from dashboard.ui import palette


def pieces(state: Choices) -> Figure:
    study = Study.of(state)
    advised = study.recommendation.offered
    if not (advised and advised.pieces):
        raise InputError("These games do not say which pieces to pick up.")
    return Figure(
        headlines.caption(study.recommendation),
        parts.svg(drawing.to_pick_up(advised.pieces)),
        f"Homeworlds. {sentences.advice(study)} {captions.model(study)}",
        captions.source(state, study.games),
    )


def universes() -> Figure:
    routes = []
    for pair in drawing.EXAMPLES:
        size, meaning = drawing.distance(*pair)
        routes.append((f"**{size}** {meaning}", drawing.route(*pair)))
    return Figure(
        "The three sizes of universe",
        parts.gallery(routes),
        f"{captions.WHAT_AN_OPENING_IS} Ships move only between stars of different sizes.",
        "From the rules of the game.",
        [
            key.patch(palette.BLUE, "The first player’s stars"),
            key.patch(palette.GREY, "Stars on the way"),
            key.patch(palette.ORANGE, "The second player’s"),
        ],
    )
