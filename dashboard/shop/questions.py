"""The shop pages' questions, by route."""

from operator import attrgetter

from dashboard.question import Question
from dashboard.shop.answers import headlines
from dashboard.shop.figures import saved, saved_matrix
from dashboard.shop.state.matrices import Matrices
from dashboard.shop.state.play import Play
from dashboard.shop.state.solver import Solver
from dashboard.shop.state.strategies import Strategies

GAME_NAME = attrgetter("kit.name")
QUESTIONS = {
    "shop": Question(
        "What do I guess next?",
        Solver,
        headlines.next_guess,
        saved.next_guess,
        saved.next_guess_in_brief,
        GAME_NAME,
    ),
    "shop-play": Question(
        "How well do I play?", Play, headlines.progress, saved.outfit, saved.challenge, GAME_NAME
    ),
    "shop-strategies": Question(
        "Which strategy is best?",
        Strategies,
        headlines.best_strategy,
        saved.guesses_needed,
        saved.guesses_needed_in_brief,
        GAME_NAME,
    ),
    "shop-matrices": Question(
        "What clue does each guess get?",
        Matrices,
        headlines.pattern,
        saved_matrix.full_size,
        saved_matrix.thumbnail,
        GAME_NAME,
    ),
}
