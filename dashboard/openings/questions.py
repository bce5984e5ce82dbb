"""The Homeworlds pages' questions."""

from dashboard.openings.answers import players, sentences
from dashboard.openings.figures import heatmap, ranking
from dashboard.openings.state.choices import Explorer, OwnGames
from dashboard.openings.state.players import Players
from dashboard.question import Question

ADVICE = Question("Which homeworld should I pick?", Explorer, sentences.answer, heatmap.win_rates)
OWN_GAMES = Question("What do my own games say?", OwnGames, sentences.answer, heatmap.win_rates)
PLAYERS = Question(
    "Who is strongest, and what will they play?",
    Players,
    players.answer,
    ranking.standings,
    ranking.leaders,
)
