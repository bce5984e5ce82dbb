"""A board among the visitor's things."""

from analytics import InputError
from analytics.snakes import live
from dashboard.listing import Listing, Summary
from dashboard.snakes.answers import results
from dashboard.snakes.figures import miniature
from dashboard.snakes.state.length import Lengths
from dashboard.snakes.state.live import Live
from dashboard.snakes.state.table import BOARD, Table
from dashboard.ui import words


def _summary(state: Live) -> Summary:
    """A board with a game under way opens on that game."""
    table = state.table
    about = f"{table.layout.squares} squares, {words.counted(table.players, 'player')}"
    if _is_under_way(state):
        picture = miniature.draw(table.layout, state.squares)
        return Summary(picture, _length(table), f"{about}; a game is on", "snakes-live", state)
    return Summary(miniature.draw(table.layout), _length(table), about, "snakes", Lengths(table))


def _length(table: Table) -> str:
    try:
        outlook = results.outlook(table.game)
    except InputError:
        return "No length; open it to see why"
    rounds = f"{words.amount(outlook.length.mean)} rounds"
    length = rounds if outlook.method == "exact" else f"{rounds}, {outlook.method}"
    stuck = f"; {words.belief(outlook.p_stuck)} have no winner" if outlook.p_stuck else ""
    return length + stuck


def _is_under_way(state: Live) -> bool:
    try:
        return bool(state.tokens) and not live.is_over(state.table.game, state.position)
    except InputError:
        return False


LISTINGS = (Listing(BOARD, "snakes-live", Live, "board", "boards", _summary),)
