"""The shop pages' questions."""

from analytics.shop.editions import CUSTOM
from dashboard.question import Question
from dashboard.shop.answers import headlines, lock
from dashboard.shop.figures import games, matrix, strategies
from dashboard.shop.figures import lock as lock_figures
from dashboard.shop.state.kit import CUSTOM_NAME
from dashboard.shop.state.matrices import Matrices
from dashboard.shop.state.play import Play
from dashboard.shop.state.riddle import Riddle
from dashboard.shop.state.solver import Solver
from dashboard.shop.state.strategies import Strategies


def _game_name(state: Solver | Play | Strategies | Matrices) -> str:
    """A custom game may be too large to have a kit."""
    return CUSTOM_NAME if state.level == CUSTOM else state.kit.name


SOLVER = Question(
    "What do I guess next?",
    Solver,
    headlines.next_guess,
    games.next_guess,
    games.next_guess_in_brief,
    _game_name,
)
PLAY = Question(
    "How well do I play?", Play, headlines.progress, games.outfit, games.challenge, _game_name
)
LOCK = Question(
    "What opens the lock?",
    Riddle,
    lock.answer,
    lock_figures.solution,
    lock_figures.solution_in_brief,
    lambda riddle: "The lock riddle",
)
STRATEGIES = Question(
    "Which strategy is best?",
    Strategies,
    headlines.best_strategy,
    strategies.guesses_needed,
    strategies.guesses_needed_in_brief,
    _game_name,
)
MATRICES = Question(
    "What clue does each guess get?",
    Matrices,
    headlines.pattern,
    matrix.full_size,
    matrix.thumbnail,
    _game_name,
)
