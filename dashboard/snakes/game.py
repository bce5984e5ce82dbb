"""Snakes and ladders, for the site and the command line."""

from typing import TYPE_CHECKING

from dashboard.game import Game, Listings, Pages, Questions
from dashboard.snakes.cli.snakes import snakes

if TYPE_CHECKING:
    from dashboard.card import Card


def _questions() -> Questions:
    from dashboard.snakes import questions

    return {
        "snakes": questions.LENGTH,
        "snakes-enter": questions.ENTRY,
        "snakes-games": questions.EXTREMES,
        "snakes-board": questions.CHANGE,
        "snakes-live": questions.LIVE,
    }


def _pages() -> Pages:
    from dashboard.snakes import questions
    from dashboard.snakes.pages import board, games, length, live

    return (
        questions.LENGTH.shown_by(length.show),
        questions.ENTRY.shown_by(board.show),
        questions.EXTREMES.shown_by(games.show),
        questions.CHANGE.shown_by(board.show),
        questions.LIVE.shown_by(live.show),
    )


def _card() -> "Card":
    from dashboard.snakes.card import CARD

    return CARD


def _things() -> Listings:
    from dashboard.snakes.listing import LISTINGS

    return LISTINGS


SNAKES = Game(
    name="Snakes and ladders",
    routes={
        "snakes": "How long?",
        "snakes-live": "Who’s winning?",
        "snakes-board": "Edit board",
        "snakes-enter": "",
        "snakes-games": "Replays",
    },
    questions=_questions,
    pages=_pages,
    card=_card,
    things=_things,
    commands=snakes,
)
