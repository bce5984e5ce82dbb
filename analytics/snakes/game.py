"""A game, and the tables that say where each roll takes a token."""

from collections.abc import Iterable
from dataclasses import dataclass, field

import numpy as np

from analytics import frames
from analytics.arrays import Flags, Ints
from analytics.checks import as_list, as_whole, check_kind
from analytics.errors import InputError
from analytics.lazy import lazy
from analytics.phrases import listed
from analytics.snakes.board import BOARDS, Board
from analytics.snakes.rules import MOST_PLAYERS, Rules
from analytics.snakes.state_space import StateSpace
from analytics.snakes.throws import Roll, Throws
from analytics.snakes.walking import NOT_MOVED, Walks, walks

NO_MEETING = -1


@dataclass(frozen=True)
class Game:
    """A board, its house rules and the number of players.

    Args:
        board: A `Board`, such as `BOARDS["classic"]`; the family board if left out.
        rules: A `Rules`; the board's own dice and no house rules if left out.
        players: From 1 to 8.

    Raises:
        InputError: If a value is out of range or of the wrong kind; or if chained jumps, repeats
            or squares that roll again make a loop that never ends.
    """

    board: Board = BOARDS["family"]
    rules: Rules = field(default_factory=Rules)
    players: int = 2

    def __post_init__(self) -> None:
        check_kind("The board", self.board, Board, 'a Board, such as BOARDS["classic"]')
        check_kind("The rules", self.rules, Rules, "a Rules, such as Rules(roll_again=True)")
        players = as_whole("The number of players", self.players, 1, MOST_PLAYERS)
        object.__setattr__(self, "players", players)
        object.__setattr__(self, "rules", self.rules.on(self.board))
        self.jump_ends  # noqa: B018  (Loops are refused now, not at first use.)
        if self.board.special:
            _check_turns_end(self)

    def _repr_html_(self) -> str:
        facts = frames.fields(self, "players rules")
        facts |= frames.fields(self.board, "squares start finish")
        return frames.shown("Game", facts, self.board.contents())

    @property
    def goal(self) -> int:
        return self.board.squares

    @property
    def waiting(self) -> int:
        return self.goal + 1

    @property
    def home(self) -> int:
        """The state in which a token begins, and to which it is sent back."""
        return self.waiting if self.rules.six_to_start else self.board.start

    @property
    def can_hold(self) -> bool:
        return self.space.first_held < self.space.size

    @property
    def can_stick(self) -> bool:
        """Whether there are squares enough to hold every token at once."""
        return len(self.space.held) >= self.players

    @property
    def is_coupled(self) -> bool:
        """Whether one player's luck can change another's."""
        return self.players > 1 and (self.rules.knock_off or self.can_hold)

    @property
    def coupling(self) -> str:
        """What ties the players of a coupled game together, for a message."""
        return "knock-off" if self.rules.knock_off else "squares that hold"

    @lazy
    def space(self) -> StateSpace:
        return StateSpace(self.board)

    @lazy
    def throws(self) -> Throws:
        rules = self.rules
        first = self.board.first_throws if rules.allows_first_throws else ()
        return Throws(rules.dice, rules.chances, first)

    def square(self, state: int) -> int:
        return self.space.squares.item(state)

    def column(self, state: int, roll: Roll) -> int:
        """The column of the tables below for this roll, made by a token in this state."""
        return self.throws.column(roll, is_from_the_start=state == self.board.start)

    @lazy
    def meeting_places(self) -> Ints:
        """State -> its square, if a token that ends a turn with the same displaces this one."""
        space = self.space
        is_exposed = np.arange(space.size) >= space.first_held
        if self.rules.knock_off:
            is_exposed |= (space.squares != self.board.start) & (space.squares != self.goal)
        return np.where(is_exposed, space.squares, NO_MEETING)

    @lazy
    def displaced(self) -> Ints:
        """State -> the state of a token that is displaced from it: knocked off, or else freed."""
        squares = self.space.squares
        return np.where(self.rules.knock_off & (squares != self.board.start), self.home, squares)

    def met(self, state: int, mover: int) -> int:
        """What becomes of a token in this state when another ends its turn in that of `mover`."""
        place = self.meeting_places.item(mover)
        is_met = place != NO_MEETING and place == self.meeting_places.item(state)
        return self.displaced.item(state) if is_met else state

    @lazy
    def jump_ends(self) -> Ints:
        """Where a token that lands on each square comes to rest."""
        ends = np.arange(self.waiting + 1)
        for jump in self.board.jumps:
            ends[jump.start] = jump.end
        return _chained(ends) if self.rules.chain else ends

    @lazy
    def walks(self) -> Walks:
        return walks(self.board, self.throws, self.space.size)

    @property
    def landings(self) -> Ints:
        return self.walks.landings

    @lazy
    def moves(self) -> Ints:
        """[state, column] -> the state after that roll. Every engine plays from this table.

        A token that misses its turn or is held makes no roll, so all its columns are alike.
        """
        space = self.space
        unmoved = space.eased.copy()
        unmoved[space.held] = space.held
        landed = space.landed[self.jump_ends[self.landings]]
        moves = np.where(self.landings == NOT_MOVED, unmoved[:, None], landed)
        moves[self.waiting, -1] = self.board.start
        return moves

    @lazy
    def rolls_again(self) -> Flags:
        """[state, column] -> whether the turn goes on, unless that roll is its third six."""
        again = np.zeros(self.moves.shape, bool)
        if squares := self.board.squares_of("again"):
            again = (self.landings != NOT_MOVED) & np.isin(self.moves, squares)
        if self.rules.roll_again:
            free = self.space.first_idle
            after_a_six = self.moves[:free, -1]
            again[:free, -1] = (after_a_six < free) & (after_a_six != self.goal)
        return again

    def can_rest_on(self, square: int) -> bool:
        return square == self.board.start or square in self.jump_ends

    def resting(self, square: int) -> int:
        """Where a token that is put on this square stays."""
        return square if self.can_rest_on(square) else int(self.jump_ends[square])

    def states(self, squares: Iterable[int] | None = None) -> tuple[int, ...]:
        """The states of tokens that have just landed on these squares; with None, at the start."""
        if squares is None:
            return (self.home,) * self.players
        given = as_list("The squares", squares, "a list with the mover's first, such as [10, 17]")
        if len(given) != self.players:
            raise InputError(
                f"Give a square for each player: that is {self.players}, not {len(given):,}."
            )
        placed = [as_whole("A token's square", n, self.board.lowest, self.goal) for n in given]
        for seat, square in enumerate(placed):
            if square == self.goal:
                raise InputError(f"Square {square} is the finish, so that game is over.")
            if not self.can_rest_on(square):
                raise InputError(
                    f"No token stays on square {square}, where a jump starts; "
                    f"it would be on {self.jump_ends[square]}."
                )
            if self.rules.knock_off and square != self.board.start and square in placed[:seat]:
                raise InputError(f"With knock-off, two tokens cannot share square {square}.")
        states: list[int] = []
        for square in placed:  # In order of play, which is the order in which they came.
            state = self.home if square == self.board.start else int(self.space.landed[square])
            states = [*(self.met(other, state) for other in states), state]
        if all(map(self.space.is_held, states)):
            raise InputError("Every token is held, so that game is over.")
        return tuple(states)


def check_game(game: object) -> None:
    check_kind("The game", game, Game, 'a snakes.Game, such as Game(BOARDS["classic"])')


def _check_turns_end(game: Game) -> None:
    """Refuse squares from which every roll gives another, and leads to one of them."""
    can_go_on = game.rolls_again.all(axis=1) & (game.rules.three_sixes == "play")
    loop: Ints = np.flatnonzero(can_go_on)
    while not (stays := np.isin(game.moves[loop], loop).all(axis=1)).all():
        loop = loop[stays]
    while len(entered := np.unique(game.moves[loop])) < len(loop):
        loop = entered
    if loop.size:
        squares = f"square{'s' if loop.size > 1 else ''} {listed(loop[:12].tolist())}"
        raise InputError(
            f"A token on {squares} would roll again for ever, as no roll leads anywhere else; "
            "remove a “roll again”, or move a jump."
        )


def _chained(ends: Ints) -> Ints:
    """Follow every chain of jumps to its end, by doubling."""
    final = ends
    for _ in range(len(ends).bit_length()):
        final = final[final]
    looping = final[ends[final] != final]
    if looping.size:
        loop = [int(looping.min())]
        while ends[loop[-1]] != loop[0]:
            loop.append(int(ends[loop[-1]]))
        raise InputError(
            f"Chained jumps go round the loop {listed(loop[:12], 'and')} for ever; "
            "move one of them, or play without chaining."
        )
    return final
