"""One turn's chances from square to square, and what a cell of them says."""

import math
from collections import defaultdict
from fractions import Fraction

import numpy as np

from analytics.arrays import Floats
from analytics.phrases import listed
from analytics.snakes.board import Jump
from analytics.snakes.game import Game
from analytics.snakes.steps import Step, step
from analytics.snakes.throws import Roll, total
from analytics.snakes.transitions import Cell, by_square, cell
from dashboard.server.cache import cached
from dashboard.snakes.answers.move_words import roll_name
from dashboard.snakes.state.editor import Editor
from dashboard.ui import words

MOST_WAYS = 110  # Enough for every single roll of the largest die.
MOST_RUNS = 2  # Of several rolls, in a sentence.
LONGEST_RUN = 4
MOST_LISTED_ROLLS = 4
FINEST_FRACTION = 6**4
FINGER = 1 / 30  # How far a tap may miss its cell, as a share of the map's side.

_cell = cached(cell)


@cached
def chances(game: Game) -> Floats:
    """[from, to], both counted from square 0."""
    dense: Floats = by_square(game).toarray()
    return dense


def squares(game: Game) -> range:
    return range(game.board.lowest, game.goal + 1)


def chosen(state: Editor) -> tuple[int, int | None]:
    """The row, which is the start's unless another on the board is chosen; and any column."""
    on_board = squares(state.table.game)
    row = state.row if state.row is not None and state.row in on_board else state.board.start
    return row, state.column if state.column in on_board else None


def nearest(game: Game, row: int, column: int) -> tuple[int, int]:
    """The cell with a chance that a tap on this one was meant for; or itself, if none is near."""
    lowest = game.board.lowest
    possible = np.argwhere(chances(game)[lowest:, lowest:] > 0) + lowest
    distances = np.hypot(*(possible - (row, column)).T)
    if distances.min() > FINGER * len(squares(game)):
        return row, column
    near_row, near_column = possible[distances.argmin()].tolist()
    return near_row, near_column


def in_words(chance: float) -> str:
    """`1 in 6` or `5 in 36`, where it is just that; or else rounded."""
    simple = Fraction(chance).limit_denominator(FINEST_FRACTION)
    if not math.isclose(simple, chance, rel_tol=1e-12):
        return words.chance(chance)
    return "certain" if simple == 1 else f"{simple.numerator:,} in {simple.denominator:,}"


def told(game: Game, start: int, end: int) -> str:
    """Which rolls lead from one square to the other, and the chance of that."""
    if start == game.goal:
        return f"A token on {start} has finished, and stays there."
    found = _cell(game, start, end, MOST_WAYS)
    origin, destination = _name(start), _name(end)
    if not found.chance:
        said = f"From {origin}, **no roll** leads to {destination} in one turn."
    else:
        ways = "; ".join([*_single_rolls(game, start, found), *_runs(found, destination)])
        said = f"From {origin}, {ways}: **{in_words(found.chance)}**."
    return words.sentences(said, _caution(game, start))


def _name(square: int) -> str:
    return str(square or "the start")


def _caution(game: Game, start: int) -> str:
    if not game.can_rest_on(start):
        return f"But no token stays on {start}, where a jump starts."
    if game.rules.six_to_start and start == game.board.start:
        return "That is once the token has come in."
    may_wait = game.space.is_idle(game.space.landed[start])
    return "That is once the token is free to roll." if may_wait else ""


def _single_rolls(game: Game, start: int, found: Cell) -> list[str]:
    """Rolls that do the same are told together."""
    by_deed = defaultdict(list)
    for roll in sorted((way.rolls[0] for way in found.ways if len(way.rolls) == 1), key=total):
        by_deed[_deed(game, start, step(game, start, roll))].append(roll)
    return [f"{_any_of(rolls)} {deed}" for deed, rolls in by_deed.items()]


def _any_of(rolls: list[Roll]) -> str:
    first, last = total(rolls[0]), total(rolls[-1])
    if len(rolls) > MOST_LISTED_ROLLS and rolls == list(range(first, last + 1)):
        return f"any roll from {first} to {last}"
    return words.a(listed([roll_name(roll) for roll in rolls], "or"))


def _deed(game: Game, start: int, made: Step | None) -> str:
    if made is None:
        return f"leaves the token on {_name(start)}"
    if made.repeats:
        way = f"lands on {made.repeats[0]} and moves again to"
    elif made.is_first_throw:
        way = "goes straight to"
    else:
        way = "bounces back to" if made.bounces else "lands on"
    lands = f"{way} {_name(made.landed)}"
    if made.rests == made.landed:
        return lands
    if Jump(made.landed, made.rests) not in game.board.jumps:
        return f"{lands} and follows the jumps to {_name(made.rests)}"
    jump = "climbs the ladder" if made.rests > made.landed else "slides down the snake"
    return f"{lands} and {jump} to {_name(made.rests)}"


def _runs(found: Cell, destination: str) -> list[str]:
    """The likeliest turns of several rolls, and whether there are more."""
    runs = [way.rolls for way in found.ways if len(way.rolls) > 1]
    shown = [rolls for rolls in runs[:MOST_RUNS] if len(rolls) <= LONGEST_RUN]
    named = [" then ".join(words.a(roll_name(roll)) for roll in rolls) for rolls in shown]
    if found.rest or len(runs) > len(shown):
        named.append("another run of rolls" if shown else "a run of several rolls")
    return [f"{listed(named, 'or')} ends on {destination}"] if named else []
