"""The board, the rules and the players, which all the snakes pages share."""

from dataclasses import asdict, dataclass, fields, replace
from typing import Annotated, Any, NamedTuple, Self

from analytics.checks import check_choice
from analytics.errors import InputError
from analytics.lazy import lazy
from analytics.snakes.board import BOARDS, FINISHES, Board, Jump
from analytics.snakes.game import Game
from analytics.snakes.outlook import PACE
from analytics.snakes.rules import MOST_PLAYERS, THREE_SIXES, Rules, own_rules
from analytics.snakes.special import FirstThrow, Special
from dashboard.snakes.state.boards_in_links import (
    FIRST_THROWS,
    JUMPS,
    SPECIAL,
    read_board,
    write_board,
)
from dashboard.snakes.state.boards_in_links import LARGEST_BOARD as LARGEST_BOARD
from dashboard.state import links, params
from dashboard.state.kinds import Kind
from dashboard.state.links import Part, Reading, State

MOST_FACES = 20
MOST_DICE = 3
SLOWEST_PACE = 120
LAST_SEED = 999_999
LAYOUT = tuple(field.name for field in fields(Board))
THIS = "this"
# Each built-in board's name on a button, and in a sentence.
BOARD_LABELS = {
    "family": "60-square board",
    "classic": "Chutes and Ladders",
    "classic-48": "Chutes and Ladders (48)",
    "goose": "Game of the Goose",
}
BOARD_NAMES = {
    "family": "the 60-square board",
    "classic": "the Chutes and Ladders board",
    "classic-48": "the Chutes and Ladders board with a chute at 48",
    "goose": "the Goose board",
}


def _read_base(text: str) -> Board | str | None:
    if text in ("", THIS):
        return text or None
    return read_board(text)


def _write_base(base: Board | str) -> str:
    return base if isinstance(base, str) else write_board(base)


class PutAway(NamedTuple):
    """A second board in a link, and the built-in one that it was written against."""

    made_from: str
    layout: Board


def _read_put_away(text: str) -> PutAway:
    made_from, _, rest = text.partition(".")
    finish, _, rest = rest.partition(".")
    width, _, rest = rest.partition(".")
    check_choice("The board", made_from, BOARDS)
    in_a_row = params.read_whole(width, 1, LARGEST_BOARD)
    return PutAway(made_from, replace(read_board(rest), width=in_a_row, finish=finish))


def _write_put_away(put_away: PutAway) -> str:
    made_from, board = put_away
    return f"{made_from}.{board.finish}.{board.width}.{write_board(board)}"


@dataclass(frozen=True)
class Table(Part):
    """`board` names a built-in board, and the fields of `LAYOUT` say how this one differs from it.

    With no `dice`, there are as many as that board is played with.
    `base` is what the editor compares with: the built-in board if None, `THIS` one, or another.
    `mine` is a second board, which a link to a built-in one may hold. No action sets it.
    """

    board: Annotated[str, params.choice(BOARDS)] = "family"
    squares: Annotated[int | None, params.whole(2, LARGEST_BOARD)] = None
    width: Annotated[int | None, params.whole(1, LARGEST_BOARD)] = None
    start: Annotated[int | None, params.whole(0, LARGEST_BOARD)] = None
    finish: Annotated[str | None, params.choice(FINISHES)] = None
    jumps: Annotated[tuple[Jump, ...] | None, JUMPS] = None
    special: Annotated[tuple[Special, ...] | None, SPECIAL] = None
    first_throws: Annotated[tuple[FirstThrow, ...] | None, FIRST_THROWS] = None
    die: Annotated[int, params.whole(2, MOST_FACES)] = 6
    dice: Annotated[int | None, params.whole(1, MOST_DICE)] = None
    roll_again: Annotated[bool, params.FLAG] = False
    three_sixes: Annotated[str, params.choice(THREE_SIXES)] = "play"
    six_to_start: Annotated[bool, params.FLAG] = False
    knock_off: Annotated[bool, params.FLAG] = False
    chain: Annotated[bool, params.FLAG] = False
    players: Annotated[int, params.whole(1, MOST_PLAYERS)] = 2
    pace: Annotated[int, params.whole(1, SLOWEST_PACE)] = PACE
    base: Annotated[Board | str | None, params.alone(_read_base, _write_base)] = None
    mine: Annotated[PutAway | None, params.alone(_read_put_away, _write_put_away)] = None

    def checked(self, reading: Reading) -> Self:
        table = self.with_dice(self.dice) if self.dice else self
        for made, parts in (("layout", LAYOUT), ("rules", ("three_sixes",))):
            try:
                getattr(table, made)
            except InputError as error:
                table = reading.without(table, error, *parts)
        return table if table.built_in else replace(table, mine=None)

    @lazy
    def layout(self) -> Board:
        given = {name: getattr(self, name) for name in LAYOUT}
        changes = {name: value for name, value in given.items() if value is not None}
        return replace(BOARDS[self.board], **changes)

    @lazy
    def rules(self) -> Rules:
        given = {field.name: getattr(self, field.name) for field in fields(Rules)}
        # A plain int counts as named; otherwise the layout would bring its own dice.
        given["dice"] = int(self.dice or self._own_dice)
        return Rules(**given)

    @property
    def _own_dice(self) -> int:
        return own_rules(BOARDS[self.board]).dice

    @lazy
    def game(self) -> Game:
        """Raises InputError if jumps or special squares go round for ever."""
        return Game(self.layout, self.rules, self.players)

    @lazy
    def built_in(self) -> str | None:
        """The board's name, unless the visitor has changed it. Its finish is only a house rule."""
        named = BOARDS[self.board]
        return self.board if replace(self.layout, finish=named.finish) == named else None

    @property
    def board_name(self) -> str:
        return BOARD_NAMES[self.board] if self.built_in else "this board"

    @property
    def starting_board(self) -> Board:
        if isinstance(self.base, Board):
            return self.base
        return self.layout if self.base == THIS else BOARDS[self.board]

    def with_layout(self, board: Board) -> Self:
        named = BOARDS[self.board]
        changes: dict[str, Any] = {
            name: None if getattr(board, name) == getattr(named, name) else getattr(board, name)
            for name in LAYOUT
        }
        return replace(self, **changes)

    def put_away(self) -> Self:
        """The link's second board, under the same rules."""
        made_from, board = self.mine or (self.board, self.layout)
        table = replace(self, board=made_from, base=THIS, mine=None)
        return table.with_layout(board).with_rules(self.rules)

    def for_another(self, board: Board) -> "Table":
        """A new board has its own rules. Players who were chosen at a built-in board stay."""
        players = self.players if self.built_in else Table.players
        return Table(players=players, base=THIS).with_layout(board).with_rules(own_rules(board))

    def with_finish(self, finish: str) -> Self:
        return self.with_layout(replace(self.layout, finish=finish))

    def with_rules(self, rules: Rules) -> Self:
        return replace(self, **asdict(rules)).with_dice(rules.dice)

    def with_dice(self, dice: int) -> Self:
        return replace(self, dice=None if dice == self._own_dice else dice)

    def with_roll_again(self, roll_again: bool) -> Self:
        return replace(self, roll_again=roll_again, three_sixes="play")


# These are the fields of `Live`.
GAME_IN_PROGRESS = frozenset({"last", "tokens", "turn", "entered", "sixes", "began", "waits"})
BOARD = Kind(
    "board",
    names=links.names(Table) - {"mine"} | GAME_IN_PROGRESS,
    choices=frozenset({"board", "base"}),
)


@dataclass(frozen=True)
class AtTable(State):
    """What the state of every snakes page begins with."""

    TOPIC = "snakes"
    KEEPS = BOARD
    UNSHOWN = frozenset({"base"})
    READ_ONLY = frozenset(name.replace("_", "-") for name in LAYOUT) - {"finish"}

    table: Table = Table()

    @property
    def thing_name(self) -> str:
        built_in = self.table.built_in
        return f"My {BOARD_LABELS[built_in]}" if built_in else "Board from a link"

    def as_linked(self) -> Self:
        """A link that cannot say what its board was before has nothing to compare it with."""
        if "base" not in self.UNSHOWN or self.table.built_in:
            return self
        return replace(self, table=replace(self.table, base=THIS))

    def at(self, table: Table) -> Self:
        """This page for another board, with nothing that belonged to the last."""
        return replace(self, table=table)
