"""The pages, grouped by game. Their modules are imported when they are first seen."""

import importlib
from typing import NamedTuple

from dashboard.question import Question

NAME = "Tabletop Odds"
PURPOSE = "Settle questions about a board game with the true numbers."
CODE_GAMES = "Purble Shop, Mastermind, Bulls and Cows"


class Route(NamedTuple):
    """`folder` has a module `questions`, and its module `page` has a function `show(state)`."""

    group: str
    title: str
    folder: str
    page: str


ROUTES = {
    "": Route("", "Home", "site", "home"),
    "mine": Route("", "My things", "site", "mine.page"),
    "snakes": Route("Snakes and ladders", "How long is a game?", "snakes", "pages.length"),
    "snakes-enter": Route("Snakes and ladders", "Enter my board", "snakes", "pages.entry"),
    "snakes-games": Route("Snakes and ladders", "Shortest and longest", "snakes", "pages.games"),
    "snakes-board": Route("Snakes and ladders", "Change the board", "snakes", "pages.board"),
    "snakes-live": Route("Snakes and ladders", "Who is winning?", "snakes", "pages.live"),
    "shop": Route(CODE_GAMES, "Solver", "shop", "pages.solver"),
    "shop-play": Route(CODE_GAMES, "Play, with a coach", "shop", "pages.play"),
    "shop-strategies": Route(CODE_GAMES, "Strategies", "shop", "pages.strategies"),
    "shop-matrices": Route(CODE_GAMES, "Table of clues", "shop", "pages.matrices"),
    "openings": Route("Homeworlds", "Openings", "openings", "pages.advice"),
    "openings-games": Route("Homeworlds", "Your own games", "openings", "pages.games"),
    "openings-players": Route("Homeworlds", "Players", "openings", "pages.players"),
    "data": Route("About", "Data and downloads", "site", "data_page"),
    "hosting": Route("About", "Put it online", "site", "hosting_page"),
}


def question_at(path: str) -> Question:
    return importlib.import_module(f"dashboard.{ROUTES[path].folder}.questions").QUESTIONS[path]
