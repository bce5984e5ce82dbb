"""Games of snakes and ladders to follow roll by roll."""

import random

from analytics.snakes.playthrough import play


def loaded_rolls(rules, seed, most=400):
    """Two rolls in five are a six, so that the rules about sixes come up."""
    pick = random.Random(seed)
    for _ in range(most):
        yield rules.six if pick.random() < 0.4 else pick.randint(rules.dice, rules.six)


def played_out(game, rolls):
    """The simulator's own playthrough: each roll's seat, the roll, and every square after it."""
    squares, steps = [game.board.start] * game.players, []
    for move in play(game, rolls):
        squares[move.seat - 1] = move.to_square
        seat, roll = (move.seat, move.roll) if move.roll else steps.pop()[:2]  # A knock-off.
        steps.append((seat, roll, list(squares)))
    return steps
