"""House rules, and the one table that says where each roll takes a token."""

from collections.abc import Iterable
from dataclasses import dataclass, field, fields

import numpy as np

from analytics.arrays import Floats, Ints
from analytics.checks import as_flag, as_list, as_whole, check_choice, check_kind
from analytics.errors import InputError
from analytics.lazy import lazy
from analytics.phrases import listed
from analytics.snakes.board import BOARDS, Board

MOST_PLAYERS = 8
HIGHEST_ROLL = 100
THREE_SIXES = ("play", "void", "cancel", "restart")
SWITCHES = ("roll_again", "six_to_start", "knock_off", "chain")


@dataclass(frozen=True)
class Rules:
    """House rules. A roll is the sum of `dice` dice of `die` faces; a "six" is the highest.

    Args:
        die: The faces on a die, from 1 to 100.
        dice: How many are added together, from 1 to 10.
        roll_again: Whether a six is moved, then rolled again.
        three_sixes: With `roll_again`, what a turn's third six does: "play" moves it, "void" does
            not, "cancel" undoes the turn, and "restart" sends the token to the start.
        six_to_start: Whether a token waits for a six, which lets it in and is not moved.
        knock_off: Whether ending a turn on another token sends that one to the start.
        chain: Whether a jump that ends on another takes that too.

    Raises:
        InputError: If a value is out of range, a switch is not True or False (or 1 or 0), the dice
            can roll over 100, or the rules do not go together.
    """

    die: int = 6
    dice: int = 1
    roll_again: bool = False
    three_sixes: str = "play"
    six_to_start: bool = False
    knock_off: bool = False
    chain: bool = False

    def __post_init__(self) -> None:
        die = as_whole("The number of faces on a die", self.die, 1, HIGHEST_ROLL)
        object.__setattr__(self, "die", die)
        object.__setattr__(self, "dice", as_whole("The number of dice", self.dice, 1, 10))
        for name in SWITCHES:
            object.__setattr__(self, name, as_flag(f"`{name}`", getattr(self, name)))
        check_choice("The rule for three sixes", self.three_sixes, THREE_SIXES)
        if self.six > HIGHEST_ROLL:
            raise InputError(f"These dice roll up to {self.six}; the limit is {HIGHEST_ROLL}.")
        if self.three_sixes != "play" and not self.roll_again:
            raise InputError("A rule for three sixes needs the rule that a six rolls again.")
        if self.die == 1 and (self.roll_again or self.knock_off):
            raise InputError("Rolling again and knocking off need a die with two faces or more.")

    def __repr__(self) -> str:
        unusual = [each.name for each in fields(self) if getattr(self, each.name) != each.default]
        return f"Rules({', '.join(f'{name}={getattr(self, name)!r}' for name in unusual)})"

    @property
    def six(self) -> int:
        return self.die * self.dice

    @property
    def rolls(self) -> Ints:
        return np.arange(self.dice, self.six + 1)

    @property
    def chances(self) -> Floats:
        """The chance of each of `rolls`."""
        return (np.polynomial.Polynomial(np.ones(self.die) / self.die) ** self.dice).coef.astype(
            float
        )


@dataclass(frozen=True)
class Game:
    """A board, its house rules and the number of players.

    A token's state is its square, or `waiting` (one past the last square) until a six lets it in.

    Args:
        board: A `Board`, such as `BOARDS["classic"]`; the family board if left out.
        rules: A `Rules`; one die of six faces and no house rules if left out.
        players: From 1 to 8.

    Raises:
        InputError: If a value is out of range or of the wrong kind, or chained jumps make a loop.
    """

    board: Board = BOARDS["family"]
    rules: Rules = field(default_factory=Rules)
    players: int = 2

    def __post_init__(self) -> None:
        check_kind("The board", self.board, Board, 'a Board, such as BOARDS["classic"]')
        check_kind("The rules", self.rules, Rules, "a Rules, such as Rules(roll_again=True)")
        players = as_whole("The number of players", self.players, 1, MOST_PLAYERS)
        object.__setattr__(self, "players", players)
        self.jump_ends  # noqa: B018  (A loop of chained jumps is refused now, not at first use.)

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
    def is_coupled(self) -> bool:
        """Whether one player's luck can change another's."""
        return self.rules.knock_off and self.players > 1

    @property
    def exposed(self) -> Ints:
        """The states from which a token can be knocked off."""
        return np.setdiff1d(np.arange(self.goal), [self.board.start])

    def square(self, state: int) -> int:
        return self.board.start if state == self.waiting else state

    @lazy
    def jump_ends(self) -> Ints:
        """Where a token that lands on each square comes to rest."""
        ends = np.arange(self.waiting + 1)
        for jump in self.board.jumps:
            ends[jump.start] = jump.end
        return _chained(ends) if self.rules.chain else ends

    @lazy
    def landings(self) -> Ints:
        """[state, roll] -> the square landed on, before any jump; -1 if the roll is not moved."""
        reached = np.arange(self.waiting + 1)[:, None] + self.rules.rolls
        past = {
            "overshoot": self.goal,
            "exact": -1,
            "bounce": np.maximum(2 * self.goal - reached, self.board.lowest),
        }[self.board.finish]
        landed = np.where(reached > self.goal, past, reached)  # type: ignore[call-overload]
        landed[self.goal :] = -1
        return landed

    @lazy
    def moves(self) -> Ints:
        """[state, roll] -> the state after that roll. Every engine plays from this table."""
        stay = np.arange(self.waiting + 1)[:, None]
        moves = np.where(self.landings < 0, stay, self.jump_ends[self.landings])
        moves[self.waiting, -1] = self.board.start
        return moves

    def bounces(self, state: int, roll: int) -> bool:
        """Whether this roll takes a token past the last square, and so back from it."""
        is_past = state != self.waiting and state + roll > self.goal
        return is_past and self.board.finish == "bounce"

    def can_rest_on(self, square: int) -> bool:
        return square == self.board.start or square in self.jump_ends

    def resting(self, square: int) -> int:
        """Where a token that is put on this square stays."""
        return square if self.can_rest_on(square) else int(self.jump_ends[square])

    def states(self, squares: Iterable[int] | None = None) -> tuple[int, ...]:
        """The states of tokens on these squares; with none given, at the start of the game."""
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
            if self.is_coupled and square != self.board.start and square in placed[:seat]:
                raise InputError(f"With knock-off, two tokens cannot share square {square}.")
        return tuple(self.home if square == self.board.start else square for square in placed)


def check_game(game: object) -> None:
    check_kind("The game", game, Game, 'a snakes.Game, such as Game(BOARDS["classic"])')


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
