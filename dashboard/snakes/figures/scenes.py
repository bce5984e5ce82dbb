"""Each snakes page's pictures, from its state."""

from markupsafe import Markup

from analytics.snakes.maps import Map
from analytics.snakes.playthrough import Move
from dashboard.snakes.answers import headlines, results, sentences
from dashboard.snakes.figures import drawing, paths
from dashboard.snakes.figures.charts import Mark, length_chart
from dashboard.snakes.state.editor import Editor
from dashboard.snakes.state.length import Lengths, Replay
from dashboard.snakes.state.live import Live
from dashboard.ui import words
from dashboard.ui.charts import Chart
from dashboard.ui.html import tag


def lengths(state: Lengths) -> Chart:
    lines = {name: outlook.length for name, outlook in headlines.compared(state).items()}
    simulated = results.simulated_rounds(state.table.game, state.games, state.seed)
    whose = "Example" if state.rounds is None else "Our game"
    return length_chart(lines, state.view, simulated, Mark(whose, state.marked_rounds))


def simulated_games(state: Lengths) -> str:
    """What the bars of `lengths` show; nothing, if it has none."""
    simulated = results.simulated_rounds(state.table.game, state.games, state.seed)
    if simulated is None:
        return ""
    return f"{simulated.sum():,} simulated {words.players(state.table.players)} games"


def three_games(state: Replay) -> list[list[Move]]:
    found = results.extremes(state.table.game)
    return found.shortest if state.show == "shortest" else found.longest


def gallery(state: Replay) -> Markup:
    figures = (
        tag("figure", tag("figcaption", sentences.result(moves)), whole_game(state, moves))
        for moves in three_games(state)
    )
    return tag("div", *figures, class_="gallery")


def whole_game(state: Replay, moves: list[Move]) -> Markup:
    board = state.table.layout
    return drawing.draw(
        board, paths.draw(board, moves, state.table.players, state.seats), faint=True
    )


def replayed(state: Replay) -> tuple[list[Move], int]:
    """The game that is replayed, and the round that it has reached."""
    moves = three_games(state)[state.game - 1]
    return moves, min(state.round, moves[-1].round)


def one_round(state: Replay) -> Markup:
    board = state.table.layout
    moves, number = replayed(state)
    so_far = [move for move in moves if move.round <= number]
    return drawing.draw(board, paths.draw(board, so_far, state.table.players, state.seats, number))


def edited_board(state: Editor) -> Markup:
    """The board, or the map of it that was chosen."""
    if state.map == "board":
        return drawing.draw(state.board)
    write = _short if state.map == "left" else words.percent
    return drawing.heat(state.board, chosen_map(state).values, write)


def chosen_map(state: Editor) -> Map:
    game = state.table.game
    if state.map == "left":
        return results.rounds_left(game)
    return results.token_after(game, state.after)


def map_meaning(state: Editor) -> str:
    if state.table.game.is_coupled:
        about = {
            "left": "The rounds that a token still needs, on average, when its turn ends on each "
            "square.",
            "tokens": "The chance that a token is on each square.",
        }[state.map]
        players = words.counted(state.table.players, "player")
        return f"{about} The {players} knock each other off, and all play on to the finish."
    return {
        "left": "The rounds that a lone token needs, on average, after landing on each square.",
        "tokens": "The chance that a token is on each square.",
    }[state.map]


def map_method(state: Editor) -> str:
    """How the chosen map is known."""
    _, games, margin = chosen_map(state)
    if not games:
        return "Exact, from a Markov chain."
    played = f"Simulated, from {games:,} games, with a margin of at most"
    if state.map == "tokens":
        return f"{played} ± {max(margin, sentences.FINEST_MARGIN):.1%} (95% interval)."
    blank = "Squares that are seldom reached are blank."
    return f"{played} ± {words.amount(max(margin, 0.1))} rounds (95% interval). {blank}"


def changed_lengths(state: Editor) -> Chart:
    outlooks = headlines.before_and_after(state)
    return length_chart({name: each.length for name, each in outlooks.items()}, height=240)


def tokens(state: Live) -> Markup:
    board = state.table.layout
    return drawing.draw(board, drawing.tokens(board, state.squares))


def _short(rounds: float) -> str:
    if rounds < 1000:
        return words.amount(rounds)
    return f"{rounds:.0e}".replace("e+0", "e").replace("+", "")
