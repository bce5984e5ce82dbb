"""The Homeworlds pages' questions."""

from dashboard.openings.answers import players, sentences
from dashboard.openings.figures import saved, saved_ranking
from dashboard.openings.state.choices import Explorer, OwnGames
from dashboard.openings.state.players import Players
from dashboard.question import Question

ADVICE = Question("Which homeworld should I pick?", Explorer, sentences.answer, saved.win_rates)
OWN_GAMES = Question("What do my own games say?", OwnGames, sentences.answer, saved.win_rates)
PLAYERS = Question(
    "Who is strongest, and what will my opponent play?",
    Players,
    players.answer,
    saved_ranking.standings,
    saved_ranking.leaders,
)
