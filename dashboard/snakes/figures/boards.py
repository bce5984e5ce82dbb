"""The board as a figure: plain, as a map, or with the tokens on it."""

from functools import partial

import pandas as pd
from markupsafe import Markup

from analytics import InputError
from analytics.snakes import live
from analytics.snakes.board import Board
from analytics.snakes.maps import Map
from dashboard.pictures import key, parts
from dashboard.pictures.figure import Figure
from dashboard.snakes.answers import move_words, results, sentences, standings
from dashboard.snakes.figures import captions, drawing, turn_map
from dashboard.snakes.state.editor import Editor
from dashboard.snakes.state.entry import USUAL_SIZES, Entry
from dashboard.snakes.state.live import Live
from dashboard.snakes.state.table import AtTable
from dashboard.ui import palette, words

HOW_TO_READ = "Climb the ladders, and slide down the snakes from head to tail."


def board(state: AtTable) -> Figure:
    table = state.table
    return Figure(
        words.capital(table.board_name),
        parts.svg(drawing.draw(table.layout)),
        captions.settings(table),
        HOW_TO_READ if table.layout.jumps else "",
    )


def entered(state: Entry) -> Figure:
    """Until there is one of their own, a blank one stands for it."""
    blank = state.table.for_another(Board(USUAL_SIZES[-1]))
    return board(state if state.has_board else state.at(blank))


def edited(state: Editor) -> Figure:
    """The board, or the map of it that was chosen."""
    if state.map == "board":
        return board(state)
    if state.map == "moves":
        return turn_map.figure(state)
    table = state.table
    if state.map == "left":
        token = "a token" if table.game.is_coupled else "a lone token"
        title = f"Rounds left for {token}, from each square of {table.board_name}"
        found = results.rounds_left(table.game)
        drawn = drawing.heat(state.board, found.values, _short)
        less, more = "Fewer rounds", "More"
        heading = "Mean rounds left"
    else:
        title = f"Where a token is after round {state.after} on {table.board_name}"
        found = results.token_after(table.game, state.after)
        drawn = drawing.heat(state.board, found.values, words.percent)
        less, more = "Less likely", "More likely"
        heading = f"Chance that a token is there after round {state.after}"
    method = _map_method(state, found)
    return Figure(
        title,
        parts.svg(drawn),
        f"{captions.settings(table)} {map_meaning(state)}",
        method,
        [key.patch(f"{palette.ORANGE}30", less), key.patch(f"{palette.ORANGE}d4", more)],
        note=method,
        numbers=partial(_by_square, state.board, found, heading),
    )


def _by_square(board: Board, found: Map, heading: str) -> pd.DataFrame:
    known = f"simulated, from {found.games} games" if found.games else "exact"
    squares = board.places
    return pd.DataFrame({"Square": squares, f"{heading} ({known})": found.values[squares]})


def map_meaning(state: Editor) -> str:
    if state.map == "moves":
        return turn_map.hint(state)
    game = state.table.game
    if state.map == "tokens":
        said = ["The chance that a token is on each square."]
    elif game.is_coupled:
        said = [
            "The rounds that a token still needs, on average, when its turn ends on each square."
        ]
    else:
        said = ["The rounds that a lone token needs, on average, after landing on each square."]
    if state.map == "left" and game.can_hold:
        said.append("It stops counting if it is held for good, so fewer is not always better.")
    if game.is_coupled:
        meet = "knock each other off" if game.rules.knock_off else "can free each other"
        said.append(f"The {game.players} players {meet}, and all play on to the finish.")
    return " ".join(said)


def _map_method(state: Editor, found: Map) -> str:
    """How the chosen map is known."""
    _, games, margin = found
    if not games:
        return captions.HOW_KNOWN["exact"]
    played = f"Simulated, from {games:,} games, with a margin of at most"
    if state.map == "tokens":
        return f"{played} ± {max(margin, sentences.FINEST_MARGIN):.1%} (95% interval)."
    blank = "Squares that are seldom reached are blank."
    return f"{played} ± {words.amount(max(margin, 0.1))} rounds (95% interval). {blank}"


def _short(rounds: float) -> str:
    if rounds < 1000:
        return words.amount(rounds)
    return f"{rounds:.0e}".replace("e+0", "e").replace("+", "")


def with_tokens(state: Live) -> Markup:
    board = state.table.layout
    return drawing.draw(board, drawing.tokens(board, state.squares))


def tokens(state: Live) -> Figure:
    table = state.table
    seats = enumerate(state.squares, start=1)
    places = [
        captions.seat(seat, f"on {square}" if square else "at the start") for seat, square in seats
    ]
    standing, source = _standing(state)
    return Figure(
        f"Where the tokens stand on {table.board_name}",
        parts.svg(with_tokens(state)),
        words.sentences(captions.settings(table), standings.counted_elsewhere(state), standing),
        source,
        places,
    )


def _standing(state: Live) -> tuple[str, str]:
    """Who is winning, and how that is known. The page shows the tokens even if it is not."""
    try:
        answer = standings.leader(state)
    except InputError as refusal:
        return str(refusal), ""
    if not answer.kind:
        return answer.sentence, ""
    game, position = state.table.game, state.position
    rolls_next = f"Player {live.to_roll(game, position).mover + 1} rolls next."
    said = words.sentences(answer.sentence, move_words.who_waits(game, position), rolls_next)
    return said, captions.HOW_KNOWN[answer.kind.lower()]
