"""The states that one token can be in, numbered for the tables of a game."""

import numpy as np

from analytics.snakes.board import Board


class StateSpace:
    """A token that is free to roll has its square's number.

    Next comes `waiting`, for a six to start. Then come the idle states: a square with so many turns
    still to miss, and last, from `first_held`, a square that holds its token.

    By state: `squares` are where the token stands; `waits` the turns that it has still to miss, or
    1 if it is held; and `eased` its state after a missed turn, or once it is freed.
    By square: `landed` is the state of a token that has just come to rest there.
    """

    def __init__(self, board: Board) -> None:
        self.waiting = board.squares + 1
        missing = [
            (each.square, turns) for each in board.special for turns in range(1, each.missed + 1)
        ]
        held = [(square, 1) for square in board.squares_of("hold")]
        self.first_idle = self.waiting + 1
        self.first_held = self.first_idle + len(missing)
        self.size = self.first_held + len(held)
        self.held = np.arange(self.first_held, self.size)
        self.squares, self.eased = np.arange(self.size), np.arange(self.size)
        self.squares[self.waiting] = board.start
        self.waits = np.zeros(self.size, int)
        self.landed = np.arange(self.first_idle)
        for state, (square, turns) in enumerate(missing + held, start=self.first_idle):
            self.squares[state], self.waits[state] = square, turns
            self.eased[state] = square if turns == 1 else state - 1
            self.landed[square] = state

    def is_idle(self, state: int) -> bool:
        return state >= self.first_idle

    def is_held(self, state: int) -> bool:
        return state >= self.first_held

    def on(self, square: int, waits: int) -> int:
        """The state of a token on this square that so `waits`, as far as the square asks it to."""
        state = int(self.landed[square])
        while self.waits[state] > waits:
            state = int(self.eased[state])
        return state
