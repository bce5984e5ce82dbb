"""The snakes pages' questions."""

from dashboard.question import Question
from dashboard.snakes.answers import headlines, standings
from dashboard.snakes.figures import boards, games, lengths
from dashboard.snakes.state.editor import Editor
from dashboard.snakes.state.entry import Entry
from dashboard.snakes.state.length import Lengths, Replay
from dashboard.snakes.state.live import Live

LENGTH = Question("How long does a game take?", Lengths, headlines.length, lengths.by_players)
ENTRY = Question("What is on my board?", Entry, headlines.entered, boards.entered)
EXTREMES = Question(
    "What do the shortest and longest games look like?",
    Replay,
    headlines.extremes,
    games.gallery,
    games.extreme_game,
)
CHANGE = Question("What if I change the board?", Editor, headlines.change, boards.edited)
LIVE = Question("Who is winning?", Live, standings.leader, boards.tokens)
