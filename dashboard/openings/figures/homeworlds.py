"""The pieces to pick up, and the three sizes of universe."""

from functools import partial

import pandas as pd

from analytics import InputError
from analytics.openings.homeworld import UNIVERSES, universe
from analytics.openings.recommendation import Option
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
        numbers=partial(_games_behind, advised),
    )


def _games_behind(advised: Option) -> pd.DataFrame:
    row = {
        "Two stars and a ship": advised.pieces,
        "Star sizes": advised.sizes,
        "Games behind the sizes": advised.games,
        "Games behind the colours": advised.colour_games,
        "Games with these very pieces": advised.met,
    }
    return pd.DataFrame([row])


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
        numbers=_moves_apart,
    )


def _moves_apart() -> pd.DataFrame:
    rows = [
        (*pair, universe(*pair), UNIVERSES.index(universe(*pair)) + 1) for pair in drawing.EXAMPLES
    ]
    headings = ["First player", "Second player", "Universe", "Moves apart"]
    return pd.DataFrame(rows, columns=headings)
