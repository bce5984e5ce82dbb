"""Purble Shop and its kin, for the site and the command line."""

from typing import TYPE_CHECKING

from dashboard.game import Game, Listings, Pages, Questions
from dashboard.shop.cli.shop import shop

if TYPE_CHECKING:
    from dashboard.card import Card
    from dashboard.state.visit import Visit


def _questions() -> Questions:
    from dashboard.shop import questions

    return {
        "shop": questions.SOLVER,
        "shop-play": questions.PLAY,
        "shop-lock": questions.LOCK,
        "shop-strategies": questions.STRATEGIES,
        "shop-matrices": questions.MATRICES,
    }


def _pages() -> Pages:
    from dashboard.shop import questions
    from dashboard.shop.pages import lock, matrices, play, solver, strategies

    return (
        questions.SOLVER.shown_by(solver.show),
        questions.PLAY.shown_by(play.show),
        questions.LOCK.shown_by(lock.show),
        questions.STRATEGIES.shown_by(strategies.show),
        questions.MATRICES.shown_by(matrices.show),
    )


def _card() -> "Card":
    from dashboard.shop.card import CARD

    return CARD


def _things() -> Listings:
    from dashboard.shop.listing import LISTINGS

    return LISTINGS


def _same_game_at(route: str, visit: "Visit") -> str:
    from dashboard.shop.state import other_pages

    return other_pages.link(route, visit)


SHOP = Game(
    name="Purble Shop, Mastermind, Bulls and Cows",
    routes={
        "shop": "Next guess",
        "shop-play": "Play",
        "shop-lock": "Lock",
        "shop-strategies": "Strategies",
        "shop-matrices": "All clues",
    },
    questions=_questions,
    pages=_pages,
    card=_card,
    things=_things,
    commands=shop,
    same_game_at=_same_game_at,
)
