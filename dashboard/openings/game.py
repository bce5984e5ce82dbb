"""Homeworlds, for the site and the command line."""

from typing import TYPE_CHECKING

from dashboard.game import Game, Listings, Pages, Questions
from dashboard.openings.cli.openings import openings

if TYPE_CHECKING:
    from dashboard.card import Card


def _questions() -> Questions:
    from dashboard.openings import questions

    return {
        "openings": questions.ADVICE,
        "openings-games": questions.OWN_GAMES,
        "openings-players": questions.PLAYERS,
    }


def _pages() -> Pages:
    from dashboard.openings import questions
    from dashboard.openings.pages import advice, games, players

    return (
        questions.ADVICE.shown_by(advice.show),
        questions.OWN_GAMES.shown_by(games.show),
        questions.PLAYERS.shown_by(players.show),
    )


def _card() -> "Card":
    from dashboard.openings.card import CARD

    return CARD


def _things() -> Listings:
    from dashboard.openings.listing import LISTINGS

    return LISTINGS


OPENINGS = Game(
    name="Homeworlds",
    routes={
        "openings": "Openings",
        "openings-games": "Your own games",
        "openings-players": "Players and clubs",
    },
    questions=_questions,
    pages=_pages,
    card=_card,
    commands=openings,
    things=_things,
)
