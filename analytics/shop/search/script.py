"""A tree as a kernel writes it out: a line for each position, followed by those under it."""

from typing import NamedTuple

import numpy as np

from analytics.arrays import Ints
from analytics.shop.feedback import reply_of
from analytics.shop.rules import Game
from analytics.shop.trees import ReplyPath, Tree

# A line has the depth, the number of the reply that led there, the guess, and whether it can win.
DEPTH, REPLY, GUESS, WINS = range(4)


class Script(NamedTuple):
    lines: Ints
    used: Ints  # One number: the lines that are written.


class Written(NamedTuple):
    tree: Tree
    guesses: Ints  # What it takes for each secret, in their order.


def new_script(secrets: int) -> Script:
    """A guess finds a secret or makes two groups, so a tree has under two lines for each."""
    return Script(np.zeros((2 * secrets, 4), np.int32), np.zeros(1, np.int64))


def read(game: Game, script: Script) -> Written:
    lines = script.lines[: script.used[0]]
    depths = lines[:, DEPTH] - lines[0, DEPTH]
    numbers = lines[:, REPLY].tolist()
    replies = {number: reply_of(game, number) for number in set(numbers)}
    tree: Tree = {}
    path: ReplyPath = ()
    for depth, number, guess in zip(
        depths.tolist(), numbers, lines[:, GUESS].tolist(), strict=True
    ):
        if depth:
            path = (*path[: depth - 1], replies[number])
        tree[path] = guess
    wins = np.flatnonzero(lines[:, WINS])
    by_secret = wins[np.argsort(lines[wins, GUESS])]
    return Written(tree, depths[by_secret].astype(np.int64) + 1)
