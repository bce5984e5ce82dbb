"""A club among the visitor's things."""

from dashboard.listing import Listing, Summary
from dashboard.openings.answers import players as said
from dashboard.openings.answers.report import Report, has_players
from dashboard.openings.figures import drawing
from dashboard.openings.state.choices import OwnGames
from dashboard.openings.state.clubs import CLUB
from dashboard.openings.state.players import ROUTE, Players
from dashboard.ui import words


def _summary(state: Players) -> Summary:
    """Games that name nobody have no ladder, and so open on their advice."""
    club, picture = state.own, drawing.trios()
    games = words.counted(sum(game.games for game in club.games), "game")
    about = f"Homeworlds: {words.counted(len(club.players), 'player')}, {games}"
    if state.is_empty:
        return Summary(picture, "No games yet", about, ROUTE, state)
    if not has_players(state):
        return Summary(picture, games, "Homeworlds", "openings-games", OwnGames(club=state.club))
    return Summary(picture, said.lead(Report.of(state).ranking), about, ROUTE, state)


LISTINGS = (Listing(CLUB, ROUTE, Players, "club", "clubs", _summary),)
