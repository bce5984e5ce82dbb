"""/snakes-board: the board being changed. A change that would break it is refused."""

from dataclasses import dataclass, replace
from typing import Annotated, Self

from analytics import InputError
from analytics.phrases import listed
from analytics.snakes import editing
from analytics.snakes.board import Board, Jump
from analytics.snakes.special import Special
from dashboard.snakes.state.table import LARGEST_BOARD, LAST_SEED, THIS, AtTable, Table
from dashboard.state import params
from dashboard.state.actions import Told
from dashboard.state.links import Part, Reading

WAYS_TO_BEGIN = {"blank": "Blank", "load": "Load", "design": "Design"}
TOOLS = ("sliders", "table", "worth", *WAYS_TO_BEGIN)  # "table" is the sliders too.
MAPS = {"board": "Board", "tokens": "Where tokens are", "left": "Rounds left", "moves": "One turn"}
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
    """The square `jump_from` awaits its jump's other end, or what it says.

    The sliders move the `jump` that starts on that square. Another `tool` has its fold open.
    The `map` of where tokens are shows them `after` so many rounds. On the map of one turn's
    moves, the chosen cell leads from the square `row` to the square `column`.
    """

    UNSHOWN = READ_ONLY = frozenset()
    HALF_DONE = frozenset({"jump-from"})

    tool: Annotated[str, params.choice(TOOLS)] = "sliders"
    jump: Annotated[int | None, params.whole(1, LARGEST_BOARD)] = None
    map: Annotated[str, params.choice(MAPS)] = "board"
    after: Annotated[int, params.whole(1, LAST_MAPPED_ROUND)] = 5
    row: Annotated[int | None, params.whole(0, LARGEST_BOARD)] = None
    column: Annotated[int | None, params.whole(0, LARGEST_BOARD)] = None
    jump_from: Annotated[int | None, params.whole(1, LARGEST_BOARD)] = None
    wish: Wish = Wish()

    def checked(self, reading: Reading) -> Self:
        is_on_board = self.jump_from in range(1, self.board.squares)
        return self if is_on_board and self.map == "board" else self.let_go()

    @property
    def board(self) -> Board:
        return self.table.layout

    @property
    def chosen_jump(self) -> Jump | None:
        """The one at the square that was tapped; or else the last to be added or picked."""
        tapped = editing.jump_at(self.board, self.jump_from) if self.jump_from else None
        picked = [jump for jump in self.board.jumps if jump.start == self.jump]
        return tapped or next(iter(picked or self.board.jumps), None)

    @property
    def held_feature(self) -> Jump | Special | None:
        """What the square that was tapped has already."""
        return editing.feature_on(self.board, self.jump_from) if self.jump_from else None

    @property
    def wished_squares(self) -> int:
        return self.wish.squares or max(FEWEST_DESIGNED_SQUARES, self.board.squares)

    def tapped(self, square: int) -> Self | Told:
        """The first tap says where a jump starts, and the second where it goes."""
        if self.jump_from == square:
            return self.let_go()
        if self.jump_from is not None:
            return self.joined(self.jump_from, square)
        if square == self.board.squares:
            raise InputError(f"Square {square} is the finish, so nothing can start there.")
        if square == 0:
            raise InputError("The start is off the board, so nothing can start there.")
        return replace(self, jump_from=square)

    def let_go(self) -> Self:
        return replace(self, jump_from=None)

    def picking(self, start: int) -> Self:
        """The jump from that square, for the sliders."""
        return replace(self, jump=start, jump_from=None)

    def joined(self, start: int, end: int) -> Self | Told:
        """What two taps do, or one drag."""
        return self.with_feature(Jump(start, end))

    def with_feature(self, new: Jump | Special) -> Self | Told:
        """It takes the place of what its square had, with a word."""
        square = editing.square_of(new)
        old = editing.feature_on(self.board, square)
        try:
            state = self._edited(editing.with_feature(self.board, new))
        except InputError as refusal:
            return Told(self.let_go(), str(refusal), is_warning=True)
        if isinstance(new, Jump):
            state = state.picking(new.start)
        if isinstance(old, Jump) and isinstance(new, Jump):
            return Told(state, f"Square {square} now goes to {new.end}, not {old.end}.")
        if old:
            return Told(state, f"Replaced {old} with {new}.")
        if isinstance(new, Jump) and (before := editing.jump_at(self.board, square)):
            return Told(state, f"Added {new}, where a {before.kind} ends. A slip? Then tap Undo.")
        return state

    def with_end_moved(self, end: str, square: int) -> Self:
        """Move the chosen jump's "start" or "end"."""
        old = self.chosen_jump
        if old is None:
            raise InputError("There is no snake or ladder to move.")
        new = old._replace(**{end: square})
        return self._edited(editing.with_jump_moved(self.board, old, new)).picking(new.start)

    def with_a_ladder(self) -> Self:
        ladder = editing.free_ladder(self.board)
        return self._edited(editing.with_jump(self.board, ladder)).picking(ladder.start)

    def without(self, feature: Jump | Special) -> Self:
        return self._edited(self.board.without(feature))

    def without_first_throws(self) -> Self:
        return self._edited(replace(self.board, first_throws=()))

    def with_squares(self, squares: int) -> Self:
        return self._edited(editing.resized(self.board, squares))

    def with_width(self, width: int) -> Self:
        return self._edited(replace(self.board, width=width))

    def with_start(self, start: int) -> Self | Told:
        state = self._edited(editing.with_start(self.board, start))
        said = _about_a_new_start(self.board, start)
        return Told(state, said) if said else state

    def at(self, table: Table) -> Self:
        return replace(self, table=table, jump=None, jump_from=None)

    @property
    def _base_after_an_edit(self) -> Board | str | None:
        return self.board if self.table.base == THIS else self.table.base

    def _edited(self, board: Board) -> Self:
        table = replace(self.table.with_layout(board), base=self._base_after_an_edit)
        return replace(self, table=table, jump_from=None)


def _about_a_new_start(board: Board, start: int) -> str:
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
