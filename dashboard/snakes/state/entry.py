"""/snakes-enter: copying the board from the box, starting from a blank one."""

from dataclasses import dataclass, replace
from typing import Annotated, Self

from analytics import InputError
from analytics.phrases import listed
from analytics.snakes import editing
from analytics.snakes.board import Board, Jump
from analytics.snakes.special import Special
from dashboard.snakes.state.table import LARGEST_BOARD, THIS, AtTable, Table
from dashboard.state import params
from dashboard.state.actions import Made, Told
from dashboard.state.links import Reading

USUAL_SIZES = (30, 36, 50, 64, 100)


@dataclass(frozen=True)
class Entry(AtTable):
    """The square `jump_from` awaits its jump's other end, or what it says.

    `new_size` asks for a size. So does a built-in board, unless it was chosen here, to be shown
    `as_is`.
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
    def held_feature(self) -> Jump | Special | None:
        """What the square that was tapped has already."""
        return editing.feature_on(self.board, self.jump_from) if self.jump_from else None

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
        return self.with_feature(Jump(start, end))

    def with_feature(self, new: Jump | Special) -> Self | Told:
        """It takes the place of what its square had, with a word."""
        square = editing.square_of(new)
        old = editing.feature_on(self.board, square)
        try:
            state = self._with_board(editing.with_feature(self.board, new))
        except InputError as refusal:
            return Told(self.kept(), str(refusal), is_warning=True)
        if isinstance(old, Jump) and isinstance(new, Jump):
            return Told(state, f"Square {square} now goes to {new.end}, not {old.end}.")
        if old:
            return Told(state, f"Replaced {old} with {new}.")
        if isinstance(new, Jump) and (before := editing.jump_at(self.board, square)):
            return Told(state, f"Added {new}, where a {before.kind} ends. A slip? Then tap Undo.")
        return state

    def without(self, feature: Jump | Special) -> Self:
        return self._with_board(self.board.without(feature))

    def with_width(self, width: int) -> Self:
        return self._with_board(replace(self.board, width=width))

    def with_start(self, start: int) -> Self | Told:
        state = self._with_board(editing.with_start(self.board, start))
        said = about_a_new_start(self.board, start)
        return Told(state, said) if said else state

    def _with_board(self, board: Board) -> Self:
        """The board in the box is what the editor will compare changes with."""
        return type(self)(replace(self.table.with_layout(board), base=THIS))


def about_a_new_start(board: Board, start: int) -> str:
    """What may surprise a player who moves the start there."""
    said = []
    if feature := editing.feature_on(board, start):
        said.append(f"A token that begins on {start} does not take {feature}.")
    if heads := [jump.start for jump in board.jumps if jump.end == board.start != start]:
        fate = (
            f"still go to {board.start}, not to the start" if board.start else f"now go to {start}"
        )
        said.append(f"From {listed(heads)}, tokens {fate}.")
    return " ".join(said)
