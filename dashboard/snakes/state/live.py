"""/snakes-live: a game under way, as its link holds it. `analytics.snakes.live` has the rules."""

from dataclasses import dataclass, replace
from typing import Annotated, Self

from analytics import InputError
from analytics.snakes import live
from analytics.snakes.live import Position
from analytics.snakes.rules import MOST_PLAYERS, MOST_SIXES
from analytics.snakes.special import MOST_MISSED
from analytics.snakes.throws import Roll
from dashboard.snakes.state.last_roll import LAST_ROLL, LastRoll
from dashboard.snakes.state.table import LARGEST_BOARD, AtTable, Table
from dashboard.state import params
from dashboard.state.links import Reading

WAITING = "waiting"  # For a six, to start.
JUST_LANDED = MOST_MISSED  # No square asks for a longer wait, so this is all of any.


def _read_began(text: str) -> int | str:
    return text if text == WAITING else params.read_whole(text, 0, LARGEST_BOARD)


@dataclass(frozen=True)
class Live(AtTable):
    """Seats count from 1. Those that have `entered` had their six, but are still on the start.

    The player whose `turn` it is has rolled so many `sixes` in it, since it `began` on that square.
    The `last` roll is told until a token is moved by hand. `waits` has each seat's turns to miss,
    or 1 if it is held; a token that is left out has just landed.
    """

    last: Annotated[LastRoll | None, LAST_ROLL] = None
    tokens: Annotated[tuple[int, ...], params.several(0, LARGEST_BOARD, MOST_PLAYERS)] = ()
    turn: Annotated[int, params.whole(1, MOST_PLAYERS)] = 1
    entered: Annotated[tuple[int, ...], params.several(1, MOST_PLAYERS, MOST_PLAYERS)] = ()
    sixes: Annotated[int, params.whole(0, MOST_SIXES)] = 0
    began: Annotated[int | str | None, params.alone(_read_began)] = None
    waits: Annotated[tuple[int, ...], params.several(0, MOST_MISSED, MOST_PLAYERS)] = ()

    def checked(self, reading: Reading) -> Self:
        board = self.table.layout
        squares = [square for square in (*self.tokens, self.began) if isinstance(square, int)]
        if not all(board.lowest <= square <= board.squares for square in squares):
            reading.complain("A token was not on this board, so all went back to the start.")
            return self.new_game().with_turn(self.turn)
        if self.last and self.last.seat > len(self.tokens):
            return replace(self, last=None).checked(reading)
        is_on_again = self.began is not None and bool(board.squares_of("again"))
        is_rolling = self.table.roll_again if self.sixes else is_on_again
        if not (is_rolling and self.turn == self.mover):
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
        tokens = [self._state(seat, wait) for seat, wait in enumerate(self.all_waits, start=1)]
        began = game.resting(self.began) if isinstance(self.began, int) else game.home
        position = Position(
            tuple(tokens), self.mover - 1, self.sixes, None if self.began is None else began
        )
        if live.winner(game, position) is None:
            live.check(game, position)
        return live.with_one_held_a_square(game, position)

    def _state(self, seat: int, wait: int) -> int:
        game = self.table.game
        square = game.resting(self.squares[seat - 1])
        state = game.space.on(square, wait)
        return game.home if state == game.board.start and seat not in self.entered else state

    def rolled(self, roll: Roll) -> Self:
        game = self.table.game
        position = live.after(game, self.position, roll)
        seats = enumerate(position.tokens, start=1)
        on_the_start = tuple(seat for seat, token in seats if token == game.board.start)
        moved = replace(
            self,
            last=LastRoll.of(game, self.position, roll),
            tokens=tuple(map(game.square, position.tokens)),
            turn=position.mover + 1,
            entered=on_the_start if game.rules.six_to_start else (),
            sixes=position.sixes,
            began=WAITING if position.began == game.waiting else position.began,
        )
        return moved._waiting([game.space.waits.item(token) for token in position.tokens])

    def longest_wait(self, square: int) -> int:
        """The `waits` of a token that has just landed there."""
        game = self.table.game
        return game.space.waits.item(game.space.landed[game.resting(square)])

    @property
    def all_waits(self) -> list[int]:
        """Each player's, as far as their square asks for it."""
        unsaid = [
            0 if square == self.table.layout.start else JUST_LANDED for square in self.squares
        ]
        waits = [*self.waits, *unsaid[len(self.waits) :]]
        return list(map(min, waits, map(self.longest_wait, self.squares)))

    @property
    def settled(self) -> Self:
        """Once play has passed over those who wait. This is what the controls show and change."""
        try:
            game, position = self.table.game, self.position
        except InputError:
            return self
        if (to_roll := live.to_roll(game, position)) == position:
            return self
        waits = [game.space.waits.item(token) for token in to_roll.tokens]
        return self.with_turn(to_roll.mover + 1)._waiting(waits)

    def with_wait(self, seat: int, wait: int) -> Self:
        return self.settled._with_wait(seat, wait)

    def _with_wait(self, seat: int, wait: int) -> Self:
        """A square that holds this token lets any other go."""
        square = self.squares[seat - 1]
        holds_it = wait and square in self.table.layout.squares_of("hold")
        pairs = zip(self.squares, self.all_waits, strict=True)
        waits = [0 if holds_it and other == square else its_wait for other, its_wait in pairs]
        waits[seat - 1] = wait
        return replace(self, last=None)._waiting(waits)

    def _waiting(self, waits: list[int]) -> Self:
        """The link has them only while some token is on a square where they matter."""
        return replace(
            self, waits=tuple(waits) if any(map(self.longest_wait, self.squares)) else ()
        )

    def with_token(self, seat: int, square: int) -> Self:
        """Land a token on a square by hand. If it is the mover's, their turn begins there.

        But a square that costs turns ends it, so that all of those are still to come.
        """
        game = self.table.game
        wait = 0 if square == game.board.start else self.longest_wait(square)
        costs_turns = wait and not game.space.is_held(game.space.on(game.resting(square), wait))
        before = self.settled if costs_turns else self
        placed = before._placed(seat, square)
        placed = placed._with_wait(seat, 0 if placed.held_beside(seat) else wait)
        if seat != before.mover:
            return placed
        return placed.with_turn(seat % game.players + 1 if costs_turns else seat)

    def _placed(self, seat: int, square: int) -> Self:
        squares = self.squares
        squares[seat - 1 : seat] = [square]
        if square == self.table.layout.squares and squares.count(square) > 1:
            raise InputError("Only one player can reach the finish; move the other first.")
        entered = tuple(other for other in self.entered if other != seat)
        return replace(self, last=None, tokens=tuple(squares), entered=entered)

    def held_beside(self, seat: int) -> int | None:
        """Who is held on this seat's square. A token moved by hand may only be passing them."""
        square = self.squares[seat - 1]
        if square not in self.table.layout.squares_of("hold"):
            return None
        waiting = (other for other, wait in enumerate(self.all_waits, start=1) if wait)
        return next((n for n in waiting if n != seat and self.squares[n - 1] == square), None)

    def with_roller(self, seat: int) -> Self:
        chosen = self.settled.with_turn(seat)
        if chosen.settled.mover != seat:
            raise InputError(f"Player {seat} has to wait, so cannot roll; change that first.")
        return chosen

    def with_turn(self, seat: int) -> Self:
        return replace(self, turn=seat, sixes=0, began=None)

    def new_game(self) -> Self:
        return type(self)(self.table)

    def at(self, table: Table) -> Self:
        return type(self)(table)
