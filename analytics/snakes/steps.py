"""One roll's move in its parts, for telling it."""

from typing import NamedTuple

from analytics.snakes.game import Game
from analytics.snakes.special import Special
from analytics.snakes.throws import Roll, total
from analytics.snakes.walking import NOT_MOVED


class Step(NamedTuple):
    """The token moves again from each of `repeats`, has then `landed`, and `rests` after any jump.

    `special` is what acts on it there.
    """

    is_first_throw: bool
    bounces: bool
    repeats: tuple[int, ...]
    landed: int
    rests: int
    special: Special | None


def step(game: Game, state: int, roll: Roll) -> Step | None:
    """None if the roll is not moved."""
    cell = state, game.column(state, roll)
    if (landed := game.landings.item(cell)) == NOT_MOVED:
        return None
    is_first_throw = state == game.board.start and game.throws.rolls[cell[1]] in game.throws.first
    repeats = game.walks.repeats.get(cell, ())
    counted_from = repeats if is_first_throw else (state, *repeats)
    passes_the_finish = any(square + total(roll) > game.goal for square in counted_from)
    bounces = passes_the_finish and game.board.finish == "bounce"
    rests = game.jump_ends.item(landed)
    special = game.board.special_on(rests)
    acts = special is not None and special.kind != "repeat"
    return Step(is_first_throw, bounces, repeats, landed, rests, special if acts else None)
