"""/snakes-enter: copying the board from the box, starting from a blank one."""

from dataclasses import dataclass, replace
from typing import Annotated, Self

from analytics import InputError
from analytics.snakes import editing
from analytics.snakes.board import Board, Jump
from dashboard.snakes.state.table import LARGEST_BOARD, THIS, AtTable, Table
from dashboard.state import params
from dashboard.state.actions import Made, Told
from dashboard.state.links import Reading

USUAL_SIZES = (30, 36, 50, 64, 100)


@dataclass(frozen=True)
class Entry(AtTable):
    """A jump begins on `jump_from`, and awaits its other end. `new_size` asks for one.

    So does a built-in board, unless it was chosen here, to be shown `as_is`.
    """

    UNSHOWN = READ_ONLY = frozenset()
    HALF_DONE = frozenset({"jump-from", "new-size"})

    jump_from: Annotated[int | None, params.whole(1, LARGEST_BOARD)] = None
    new_size: Annotated[bool, params.FLAG] = False
    as_is: Annotated[bool, params.FLAG] = False

    def checked(self, reading: Reading) -> Self:
        entry = self if self.has_board else replace(self, new_size=False)
        is_on_board = self.jump_from in range(1, self.board.squares)
        return entry if is_on_board and not entry.needs_size else replace(entry, jump_from=None)

    @property
    def board(self) -> Board:
        return self.table.layout

    @property
    def has_board(self) -> bool:
        """One that is being entered stays, even if it turns out to be a built-in one."""
        return self.table.built_in is None or self.table.base is not None or self.as_is

    @property
    def needs_size(self) -> bool:
        return self.new_size or not self.has_board

    @property
    def held_jump(self) -> Jump | None:
        """The jump that already starts where this one would."""
        return self._jump_starting(self.jump_from)

    def at(self, table: Table) -> Self:
        return type(self)(table, as_is=table.built_in is not None and table.base is None)

    def blank(self, squares: int) -> Made:
        return Made(self.at(self.table.for_another(Board(squares))), "My board")

    def asked_again(self) -> Self:
        return replace(self, new_size=True)

    def kept(self) -> Self:
        return replace(self, new_size=False, jump_from=None)

    def tapped(self, square: int) -> Self | Told:
        """The first tap says where a jump starts, and the second where it goes."""
        if self.jump_from == square:
            return self.kept()
        if self.jump_from is not None:
            return self.joined(self.jump_from, square)
        if square == self.board.squares:
            raise InputError(f"Square {square} is the finish, so nothing can start there.")
        if square == 0:
            raise InputError("The start is off the board, so nothing can start there.")
        return replace(self, jump_from=square)

    def joined(self, start: int, end: int) -> Self | Told:
        """A new jump takes the place of one that starts on the same square, with a word."""
        new, old = Jump(start, end), self._jump_starting(start)
        rest = editing.without_jump(self.board, old) if old and old != new else self.board
        try:
            state = self._with_board(editing.with_jump(rest, new))
        except InputError as refusal:
            return Told(self.kept(), str(refusal), is_warning=True)
        if old:
            return Told(state, f"Square {start} now goes to {end}, not {old.end}.")
        if before := next((jump for jump in rest.jumps if jump.end == start), None):
            return Told(state, f"Added {new}, where a {before.kind} ends. A slip? Then tap Undo.")
        return state

    def without(self, jump: Jump) -> Self:
        return self._with_board(editing.without_jump(self.board, jump))

    def with_width(self, width: int) -> Self:
        return self._with_board(replace(self.board, width=width))

    def with_start(self, start: int) -> Self | Told:
        state = self._with_board(replace(self.board, start=start))
        if jump := self._jump_starting(start):
            return Told(state, f"A token that begins on {start} does not take {jump}.")
        return state

    def _jump_starting(self, square: int | None) -> Jump | None:
        return next((jump for jump in self.board.jumps if jump.start == square), None)

    def _with_board(self, board: Board) -> Self:
        """The board in the box is what the editor will compare changes with."""
        return type(self)(replace(self.table.with_layout(board), base=THIS))
