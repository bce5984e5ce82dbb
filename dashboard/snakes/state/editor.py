"""/snakes-board: the board being changed. A change that would break it is refused."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Annotated, Self

from analytics import InputError
from analytics.snakes import editing
from analytics.snakes.board import Board, Jump
from analytics.snakes.special import Special
from dashboard.snakes.state.entry import about_a_new_start
from dashboard.snakes.state.table import LARGEST_BOARD, LAST_SEED, THIS, AtTable, Table
from dashboard.state import params
from dashboard.state.actions import Told
from dashboard.state.links import Part, Reading

TOOLS = {
    "sliders": "Sliders",
    "table": "Table",
    "load": "Load",
    "design": "Design",
    "worth": "Worth of each jump",
}
MAPS = {"board": "Edit", "tokens": "Where tokens are", "left": "Rounds left", "moves": "One turn"}
LAST_MAPPED_ROUND = 100
UNITS = ("minutes", "rounds", "within")  # The last: minutes within which nine games in ten end.
LONGEST_WISH = 1_000
FEWEST_DESIGNED_SQUARES = 12
MOST_DESIGNED_JUMPS = 40  # Of each kind.


@dataclass(frozen=True)
class Wish(Part):
    """What the designer is asked for. With no `squares`, the board keeps its size."""

    PREFIX = "wish-"

    length: Annotated[int, params.whole(1, LONGEST_WISH)] = 10
    unit: Annotated[str, params.choice(UNITS)] = "minutes"
    squares: Annotated[int | None, params.whole(FEWEST_DESIGNED_SQUARES, LARGEST_BOARD)] = None
    snakes: Annotated[int, params.whole(0, MOST_DESIGNED_JUMPS)] = 7
    ladders: Annotated[int, params.whole(0, MOST_DESIGNED_JUMPS)] = 7
    seed: Annotated[int, params.whole(0, LAST_SEED)] = 0


@dataclass(frozen=True)
class Editor(AtTable):
    """The sliders move the `jump` that starts on that square. A `held` square awaits a second tap.

    The `map` of where tokens are shows them `after` so many rounds. On the map of one turn's
    moves, the chosen cell leads from the square `row` to the square `column`.
    """

    UNSHOWN = READ_ONLY = frozenset()
    HALF_DONE = frozenset({"held"})

    tool: Annotated[str, params.choice(TOOLS)] = "sliders"
    jump: Annotated[int | None, params.whole(1, LARGEST_BOARD)] = None
    map: Annotated[str, params.choice(MAPS)] = "board"
    after: Annotated[int, params.whole(1, LAST_MAPPED_ROUND)] = 5
    row: Annotated[int | None, params.whole(0, LARGEST_BOARD)] = None
    column: Annotated[int | None, params.whole(0, LARGEST_BOARD)] = None
    held: Annotated[int | None, params.whole(0, LARGEST_BOARD)] = None
    wish: Wish = Wish()

    def checked(self, reading: Reading) -> Self:
        is_on_board = self.held in range(self.board.lowest, self.board.squares + 1)
        return self if is_on_board and self.map == "board" else replace(self, held=None)

    @property
    def board(self) -> Board:
        return self.table.layout

    @property
    def chosen_jump(self) -> Jump | None:
        chosen = [jump for jump in self.board.jumps if jump.start == self.jump]
        return next(iter(chosen or self.board.jumps), None)

    @property
    def held_jump(self) -> Jump | None:
        return None if self.held is None else editing.jump_at(self.board, self.held)

    @property
    def held_feature(self) -> Jump | Special | None:
        """What Remove takes away. A special square comes before a jump that only ends on it."""
        return None if self.held is None else self.board.special_on(self.held) or self.held_jump

    @property
    def wished_squares(self) -> int:
        return self.wish.squares or max(FEWEST_DESIGNED_SQUARES, self.board.squares)

    def tapped(self, square: int) -> Self | Told:
        """Two taps add a jump; or, if the first was on the end of one, move that end."""
        if self.held is None:
            return replace(self, held=square)
        if self.held == square:
            return replace(self, held=None)
        return self.joined(self.held, square)

    def joined(self, held: int, square: int) -> Self | Told:
        """What two taps do, or one drag."""
        old = editing.jump_at(self.board, held)
        if old is None:
            return self.with_feature(Jump(held, square))
        new = Jump(square, old.end) if old.start == held else Jump(old.start, square)
        special = self.board.special_on(new.start)
        rest = self.board.without(special) if special else self.board
        try:
            state = self._edited(editing.with_jump_moved(rest, old, new))
        except InputError as refusal:
            return self._let_go(refusal)
        return Told(state, f"Replaced {special} with {new}.") if special else state

    def with_feature(self, new: Jump | Special) -> Self | Told:
        """It takes the place of what its square had, with a word."""
        old = editing.feature_on(self.board, editing.square_of(new))
        try:
            state = self._edited(editing.with_feature(self.board, new))
        except InputError as refusal:
            return self._let_go(refusal)
        return Told(state, f"Replaced {old} with {new}.") if old else state

    def with_end_moved(self, end: str, square: int) -> Self:
        """Move the chosen jump's "start" or "end"."""
        old = self.chosen_jump
        if old is None:
            raise InputError("There is no snake or ladder to move.")
        new = old._replace(**{end: square})
        return replace(self._edited(editing.with_jump_moved(self.board, old, new)), jump=new.start)

    def with_a_ladder(self) -> Self:
        ladder = editing.free_ladder(self.board)
        return replace(self._edited(editing.with_jump(self.board, ladder)), jump=ladder.start)

    def without(self, feature: Jump | Special) -> Self:
        return self._edited(self.board.without(feature))

    def without_first_throws(self) -> Self:
        return self._edited(replace(self.board, first_throws=()))

    def with_jumps(self, pairs: Iterable[tuple[int, int]]) -> Self:
        return self._edited(editing.with_jumps(self.board, (Jump(*pair) for pair in pairs)))

    def with_squares(self, squares: int) -> Self:
        return self._edited(editing.resized(self.board, squares))

    def with_width(self, width: int) -> Self:
        return self._edited(replace(self.board, width=width))

    def with_start(self, start: int) -> Self | Told:
        state = self._edited(editing.with_start(self.board, start))
        said = about_a_new_start(self.board, start)
        return Told(state, said) if said else state

    def at(self, table: Table) -> Self:
        return replace(self, table=table, jump=None, held=None)

    def _let_go(self, refusal: InputError) -> Told:
        """Or a square that can start nothing would stay held."""
        return Told(replace(self, held=None), str(refusal), is_warning=True)

    def _edited(self, board: Board) -> Self:
        base = self.board if self.table.base == THIS else self.table.base
        return replace(self, table=replace(self.table.with_layout(board), base=base), held=None)
