"""Games of snakes and ladders to follow roll by roll."""

import random

from analytics.snakes.playthrough import play


def loaded_rolls(game, seed, most=400):
    """Two rolls in five are a six, so that the rules about sixes come up."""
    pick, rolls = random.Random(seed), game.throws.rolls
    for _ in range(most):
        yield rolls[-1] if pick.random() < 0.4 else pick.choice(rolls)


def played_out(game, rolls):
    """The simulator's own playthrough: each roll's seat, the roll, and every square after it."""
    squares, steps = [game.board.start] * game.players, []
    for move in play(game, rolls):
        squares[move.seat - 1] = move.to_square
        seat, roll = (move.seat, move.roll) if move.roll else steps.pop()[:2]  # It had no roll.
        steps.append((seat, roll, list(squares)))
    return steps
