"""The guesses of the rules of thumb at the named levels, so that a build need not choose them.

A strategy file has a node for every secret. A *script* is far shorter, and quicker to play. It has
only the guesses made with more than two codes left, since every rule guesses the lower of two. They
are in order of their turn, and within a turn, of the numbers of the replies so far.
"""

import gzip
import json
from collections.abc import Mapping
from functools import cache
from itertools import count
from pathlib import Path

import numpy as np

from analytics.shop.feedback import all_codes, number_of, paired_reply_numbers, reply_count
from analytics.shop.rules import Code, Game
from analytics.shop.trees import Evaluation, Tree, walk

FILE = Path(__file__).with_name("rules-of-thumb.json.gz")

Script = list[Code]


def replayed(game: Game, strategy: str, first: Code | None) -> Evaluation:
    """As `evaluate`, for a rule of thumb whose script is in the file."""
    return replay(game, _scripts()[name_of(game, strategy, first)])


def name_of(game: Game, strategy: str, first: Code | None) -> str:
    """A script's key in the file."""
    repeats = "" if game.repeats else " no-repeats"
    opening = "" if first is None else f" after {first}"
    return f"{game.features}x{game.colours} {game.feedback}{repeats} {strategy}{opening}"


@cache
def _scripts() -> dict[str, Script]:
    return json.loads(gzip.decompress(FILE.read_bytes()))


def write(scripts: Mapping[str, Script]) -> None:
    text = json.dumps(scripts, separators=(",", ":"))
    FILE.write_bytes(gzip.compress(text.encode(), mtime=0))


def script_of(game: Game, tree: Tree) -> Script:
    positions = walk(game, all_codes(game), lambda path, _: tree[path])
    paths = [path for path, left, _ in positions if len(left) > 2]
    paths.sort(key=lambda path: (len(path), [number_of(game, reply) for reply in path]))
    return [tree[path] for path in paths]


def replay(game: Game, script: Script) -> Evaluation:
    """Play every secret at once, a turn at a time. Raises ValueError if the script does not fit."""
    to_come = iter(script)
    needed = np.zeros(game.codes, np.int64)
    secrets = all_codes(game)  # Those not yet found,
    histories = np.zeros(game.codes, np.int64)  # and for each, a number for its replies so far.
    for turn in count(1):
        _, lowest, position, codes_left = np.unique(
            histories, return_index=True, return_inverse=True, return_counts=True
        )
        choices = secrets[lowest]
        is_scripted = codes_left > 2
        choices[is_scripted] = np.fromiter(to_come, np.int32, count=is_scripted.sum())
        guesses = choices[position]
        histories = position * reply_count(game) + paired_reply_numbers(game, guesses, secrets)
        needed[secrets] = turn
        is_missed = guesses != secrets
        if not is_missed.any():
            break
        secrets, histories = secrets[is_missed], histories[is_missed]
    if list(to_come):
        raise ValueError("The script goes on after every secret is found.")
    return Evaluation(needed, script[0])
