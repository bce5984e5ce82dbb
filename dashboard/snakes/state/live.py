"""/snakes-live: a game under way, as its link holds it. `analytics.snakes.live` has the rules."""

from dataclasses import dataclass, replace
from typing import Annotated, Self

from analytics import InputError
from analytics.snakes import live
from analytics.snakes.live import MOST_SIXES, Position
from analytics.snakes.rules import MOST_PLAYERS
from dashboard.snakes.state.last_roll import LAST_ROLL, LastRoll
from dashboard.snakes.state.table import LARGEST_BOARD, AtTable, Table
from dashboard.state import params
from dashboard.state.links import Reading

WAITING = "waiting"  # For a six, to start.


def _read_began(text: str) -> int | str:
    return text if text == WAITING else params.read_whole(text, 0, LARGEST_BOARD)


@dataclass(frozen=True)
class Live(AtTable):
    """Seats count from 1. Those that have `entered` had their six, but are still on the start.

    The player whose `turn` it is has rolled so many `sixes` in it, since it `began` on that square.
    The `last` roll is told until a token is moved by hand.
    """

    last: Annotated[LastRoll | None, LAST_ROLL] = None
    tokens: Annotated[tuple[int, ...], params.several(0, LARGEST_BOARD, MOST_PLAYERS)] = ()
    turn: Annotated[int, params.whole(1, MOST_PLAYERS)] = 1
    entered: Annotated[tuple[int, ...], params.several(1, MOST_PLAYERS, MOST_PLAYERS)] = ()
    sixes: Annotated[int, params.whole(0, MOST_SIXES)] = 0
    began: Annotated[int | str | None, params.alone(_read_began)] = None

    def checked(self, reading: Reading) -> Self:
        board = self.table.layout
        squares = [square for square in (*self.tokens, self.began) if isinstance(square, int)]
        if not all(board.lowest <= square <= board.squares for square in squares):
            reading.complain("A token was not on this board, so all went back to the start.")
            return self.new_game().with_turn(self.turn)
        if self.last and self.last.seat > len(self.tokens):
            return replace(self, last=None).checked(reading)
        if not (self.sixes and self.table.roll_again and self.turn == self.mover):
            return self.with_turn(self.turn)
        if self.began in (None, board.squares):
            lacking = InputError("It needs the square on which the turn began.")
            return reading.without(self, lacking, "sixes", "began")
        return self

    @property
    def mover(self) -> int:
        """Like `tokens`, `turn` outlasts a change to fewer players, in case that was a slip."""
        return min(self.turn, self.table.players)

    @property
    def squares(self) -> list[int]:
        """Each player's square, as it was typed or rolled."""
        starts = [self.table.layout.start] * self.table.players
        return [*self.tokens, *starts][: self.table.players]

    @property
    def position(self) -> Position:
        """Raises InputError if the rules forbid it."""
        game = self.table.game
        tokens = []
        for seat, square in enumerate(map(game.resting, self.squares), start=1):
            is_home = square == game.board.start and seat not in self.entered
            tokens.append(game.home if is_home else square)
        began = game.resting(self.began) if isinstance(self.began, int) else game.home
        position = Position(
            tuple(tokens), self.mover - 1, self.sixes, began if self.sixes else None
        )
        if live.winner(game, position) is None:
            live.check(game, position)
        return position

    def rolled(self, roll: int) -> Self:
        game = self.table.game
        position = live.after(game, self.position, roll)
        seats = enumerate(position.tokens, start=1)
        on_the_start = tuple(seat for seat, token in seats if token == game.board.start)
        return replace(
            self,
            last=LastRoll.of(game, self.position, roll),
            tokens=tuple(map(game.square, position.tokens)),
            turn=position.mover + 1,
            entered=on_the_start if game.rules.six_to_start else (),
            sixes=position.sixes,
            began=WAITING if position.began == game.waiting else position.began,
        )

    def with_token(self, seat: int, square: int) -> Self:
        """Put a token on a square by hand. If it is the mover's, their turn begins there."""
        squares = self.squares
        squares[seat - 1 : seat] = [square]
        if square == self.table.layout.squares and squares.count(square) > 1:
            raise InputError("Only one player can reach the finish; move the other first.")
        entered = tuple(other for other in self.entered if other != seat)
        placed = replace(self, last=None, tokens=tuple(squares), entered=entered)
        return placed.with_turn(seat) if seat == self.mover else placed

    def with_turn(self, seat: int) -> Self:
        return replace(self, turn=seat, sixes=0, began=None)

    def new_game(self) -> Self:
        return type(self)(self.table)

    def at(self, table: Table) -> Self:
        return type(self)(table)
