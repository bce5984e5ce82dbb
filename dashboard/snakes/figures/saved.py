"""The snakes pages' scenes, each with the words that it needs as a saved picture."""

from collections.abc import Collection

from analytics import InputError
from analytics.snakes.board import Board
from analytics.snakes.outlook import Outlook
from dashboard.pictures import figure, text
from dashboard.pictures.drawing import Drawing, column, row
from dashboard.pictures.figure import Figure
from dashboard.snakes.answers import headlines, results, sentences
from dashboard.snakes.figures import drawing, scenes
from dashboard.snakes.state.editor import Editor
from dashboard.snakes.state.entry import USUAL_SIZES, Entry
from dashboard.snakes.state.length import Lengths, Replay
from dashboard.snakes.state.live import Live
from dashboard.snakes.state.table import AtTable, Table
from dashboard.ui import palette, words

GALLERY_BOX = 400, 900  # For each of its boards.
HOW_TO_READ = "Climb the ladders, and slide down the snakes from head to tail."
HOW_KNOWN = {
    "exact": "Exact, from a Markov chain.",
    "estimated": "Estimated, from a Markov chain.",
    "simulated": "Simulated.",
}


def lengths(state: Lengths) -> Figure:
    table = state.table
    bars = scenes.simulated_games(state)
    return Figure(
        f"How long a game lasts on {table.board_name}",
        scenes.lengths(state),
        _settings(table),
        _method(headlines.compared(state).values()),
        [figure.patch(f"{palette.GREY}66", bars)] if bars else [],
    )


def changed_lengths(state: Editor) -> Figure:
    table = state.table
    return Figure(
        f"How long {words.a(words.players(table.players))} game lasts on {table.board_name}",
        scenes.changed_lengths(state),
        _settings(table),
        _method(headlines.before_and_after(state).values()),
    )


def board(state: AtTable) -> Figure:
    table = state.table
    return Figure(
        words.capital(table.board_name),
        Drawing.of(drawing.draw(table.layout)),
        _settings(table),
        HOW_TO_READ if table.layout.jumps else "",
    )


def entered_board(state: Entry) -> Figure:
    """Until there is one of their own, a blank one stands for it."""
    blank = state.table.for_another(Board(USUAL_SIZES[-1]))
    return board(state if state.has_board else state.at(blank))


def edited_board(state: Editor) -> Figure:
    """The board, or the map of it that was chosen."""
    if state.map == "board":
        return board(state)
    table = state.table
    token = "a token" if table.game.is_coupled else "a lone token"
    titles = {
        "left": f"Rounds left for {token}, from each square of {table.board_name}",
        "tokens": f"Where a token is after round {state.after} on {table.board_name}",
    }
    less, more = ("Fewer rounds", "More") if state.map == "left" else ("Less likely", "More likely")
    return Figure(
        titles[state.map],
        Drawing.of(scenes.edited_board(state)),
        f"{_settings(table)} {scenes.map_meaning(state)}",
        scenes.map_method(state),
        [figure.patch(f"{palette.ORANGE}30", less), figure.patch(f"{palette.ORANGE}d4", more)],
    )


def gallery(state: Replay) -> Figure:
    boards = []
    for moves in scenes.three_games(state):
        drawn = Drawing.of(scenes.whole_game(state, moves)).within(*GALLERY_BOX)
        caption = text.label(sentences.result(moves), 22, GALLERY_BOX[0], bold=True)
        parts = (part.centred(GALLERY_BOX[0], part.height) for part in (caption, drawn))
        boards.append(column(parts, gap=6))
    return _game_paths(state, f"The three {state.show} games", row(boards, gap=20))


def extreme_game(state: Replay) -> Figure:
    moves = scenes.three_games(state)[0]
    title = f"The {state.show} game: {sentences.result(moves)}"
    return _game_paths(state, title, Drawing.of(scenes.whole_game(state, moves)))


def one_round(state: Replay) -> Figure:
    moves, number = scenes.replayed(state)
    title = f"Round {number:,} of a game of {sentences.result(moves)}"
    return _game_paths(state, title, Drawing.of(scenes.one_round(state)))


def tokens(state: Live) -> Figure:
    table = state.table
    seats = enumerate(state.squares, start=1)
    key = [_seat(seat, f"on {square}" if square else "at the start") for seat, square in seats]
    standing, source = _standing(state)
    return Figure(
        f"Where the tokens stand on {table.board_name}",
        Drawing.of(scenes.tokens(state)),
        " ".join(filter(None, [_settings(table), headlines.counted_elsewhere(state), standing])),
        source,
        key,
    )


def _standing(state: Live) -> tuple[str, str]:
    """Who is winning, and how that is known. The page shows the tokens even if it is not."""
    try:
        answer = headlines.leader(state)
    except InputError as refusal:
        return str(refusal), ""
    if not answer.kind:
        return answer.sentence, ""
    return f"{answer.sentence} Player {state.mover} rolls next.", HOW_KNOWN[answer.kind.lower()]


def _game_paths(state: Replay, title: str, body: Drawing) -> Figure:
    table = state.table
    games = f"{results.extremes(table.game).games:,} {words.players(table.players)} games"
    key = [
        *(_seat(seat) for seat in range(1, table.players + 1)),
        figure.line(palette.SLATE, "Along the squares"),
        figure.line(palette.SLATE, "Snake or ladder", "5 5"),
        figure.dot(palette.SLATE, "A stop"),
    ]
    source = f"Simulated: among the {state.show} of {games} on {table.board_name}."
    only = f" Only player {state.picked}’s path is drawn." if state.picked else ""
    return Figure(title, body, _settings(table) + only, source, key)


def _seat(seat: int, where: str = "") -> Drawing:
    return figure.patch(palette.SERIES[seat - 1], f"Player {seat} {where}")


def _settings(table: Table) -> str:
    rules = " ".join(sentences.house_rules(table.rules))
    return f"Snakes and ladders. {sentences.understood(table.layout)} {rules}"


def _method(outlooks: Collection[Outlook]) -> str:
    """How the least exact of the lines is known."""
    order = list(HOW_KNOWN)
    least_exact = max(outlooks, key=lambda outlook: order.index(outlook.method))
    doubt = sentences.doubt(least_exact) if len(outlooks) == 1 else ""
    return f"{HOW_KNOWN[least_exact.method]} {doubt}".strip()
