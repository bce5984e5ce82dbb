"""The shortest and longest games, as paths over the board."""

from markupsafe import Markup

from analytics.snakes.playthrough import Move
from dashboard.pictures import key, parts
from dashboard.pictures.figure import Figure
from dashboard.pictures.parts import Part
from dashboard.snakes.answers import move_words, results
from dashboard.snakes.figures import captions, drawing, paths
from dashboard.snakes.state.length import Replay
from dashboard.ui import palette, words


def three_games(state: Replay) -> list[list[Move]]:
    found = results.extremes(state.table.game)
    return found.shortest if state.show == "shortest" else found.longest


def replayed(state: Replay) -> tuple[list[Move], int]:
    """The game that is replayed, and the round that it has reached."""
    moves = three_games(state)[state.game - 1]
    return moves, min(state.round, moves[-1].round)


def gallery(state: Replay) -> Figure:
    games = [
        (move_words.result(state.table.game, moves), _whole_game(state, moves))
        for moves in three_games(state)
    ]
    return _figure(state, f"The three {state.show} games", parts.gallery(games))


def extreme_game(state: Replay) -> Figure:
    moves = three_games(state)[0]
    title = f"The {state.show} game: {move_words.result(state.table.game, moves)}"
    return _figure(state, title, parts.svg(_whole_game(state, moves)))


def one_round(state: Replay) -> Figure:
    board = state.table.layout
    moves, number = replayed(state)
    so_far = [move for move in moves if move.round <= number]
    ways = paths.draw(board, so_far, state.table.players, state.seats, number)
    title = f"Round {number:,} of a game of {move_words.result(state.table.game, moves)}"
    return _figure(state, title, parts.svg(drawing.draw(board, ways)))


def _whole_game(state: Replay, moves: list[Move]) -> Markup:
    board = state.table.layout
    ways = paths.draw(board, moves, state.table.players, state.seats)
    return drawing.draw(board, ways, faint=True)


def _figure(state: Replay, title: str, body: Part) -> Figure:
    table = state.table
    games = f"{results.extremes(table.game).games:,} {words.players(table.players)} games"
    marks = [
        *(captions.seat(seat) for seat in range(1, table.players + 1)),
        key.line(palette.SLATE, "Along the squares"),
        key.line(palette.SLATE, "Snake or ladder", "5 5"),
        key.dot(palette.SLATE, "A stop"),
    ]
    source = f"Simulated: among the {state.show} of {games} on {table.board_name}."
    only = f" Only player {state.picked}’s path is drawn." if state.picked else ""
    return Figure(title, body, captions.settings(table) + only, source, marks)
