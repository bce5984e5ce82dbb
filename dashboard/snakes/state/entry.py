"""/snakes-enter: the editor, at a board that is only now begun."""

from dataclasses import dataclass, replace
from typing import Annotated, Self

from analytics.snakes.board import Board
from dashboard.snakes.state.editor import WAYS_TO_BEGIN, Editor
from dashboard.snakes.state.table import THIS, Table
from dashboard.state import params
from dashboard.state.actions import Made
from dashboard.state.links import Reading

USUAL_SIZES = (30, 36, 50, 64, 100)


@dataclass(frozen=True)
class Entry(Editor):
    """`new_size` asks how to begin. So does a built-in board, unless it was chosen here, to be
    shown `as_is`.
    """

    HALF_DONE = Editor.HALF_DONE | {"new-size"}

    new_size: Annotated[bool, params.FLAG] = False
    as_is: Annotated[bool, params.FLAG] = False

    def checked(self, reading: Reading) -> Self:
        entry = replace(super().checked(reading), map=Editor.map)  # The maps are on /snakes-board.
        if not entry.has_board:
            entry = replace(entry, new_size=False)
        return entry.let_go() if entry.is_beginning else entry

    @property
    def has_board(self) -> bool:
        """One that is being entered stays, even if it turns out to be a built-in one."""
        return self.table.built_in is None or self.table.base is not None or self.as_is

    @property
    def is_beginning(self) -> bool:
        return self.new_size or not self.has_board

    @property
    def way_to_begin(self) -> str:
        return self.tool if self.tool in WAYS_TO_BEGIN else "blank"

    def at(self, table: Table) -> Self:
        """Once a board is begun, the way in which it was is put away."""
        tool = Editor.tool if self.is_beginning else self.tool
        as_is = table.built_in is not None and table.base is None
        return type(self)(table, tool=tool, wish=self.wish, as_is=as_is)

    def blank(self, squares: int) -> Made:
        return Made(self.at(self.table.for_another(Board(squares))), "My board")

    def begun_again(self) -> Self:
        return replace(self, new_size=True, tool=Editor.tool)

    def kept(self) -> Self:
        return replace(self, new_size=False, tool=Editor.tool)

    @property
    def _base_after_an_edit(self) -> str:
        """The board in the box is what later changes will be compared with."""
        return THIS
