"""A strategy written out in full, and how well it does against every secret."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

import numpy as np

from analytics import frames
from analytics.arrays import Ints
from analytics.progress import task
from analytics.shop.feedback import partition
from analytics.shop.rules import Clue, Code, Game, Reply, every_code, score_colours
from analytics.shop.strategies import choose

if TYPE_CHECKING:
    import pandas as pd

ReplyPath = tuple[Reply, ...]  # The replies so far.
Tree = dict[ReplyPath, Code]  # What to guess after each.


@dataclass(frozen=True, eq=False)
class Evaluation:
    """How a strategy does against every secret. The winning guess counts.

    Attributes:
        guesses: An array of how many guesses it needs, by the secret's number.
        first: The code that it opens with.
        total_guesses, mean, variance, worst: The sum, mean, variance and most of `guesses`.
        histogram: Guesses -> the secrets that need so many.
        hardest: The secrets that need the most.
    """

    guesses: Ints
    first: Code

    def __repr__(self) -> str:
        return (
            f"<Evaluation: mean {self.mean:.4g} guesses, worst {self.worst}, total "
            f"{self.total_guesses:,} over {len(self.guesses):,} secrets; first code {self.first}>"
        )

    def _repr_html_(self) -> str:
        return frames.shown("Evaluation", self.facts(), self.to_frame())

    def facts(self) -> dict[str, object]:
        """What a notebook shows of it, by the names of the fields."""
        first = {"first": f"code {self.first}"}
        return frames.fields(self, "mean variance worst total_guesses") | first

    def to_frame(self) -> "pd.DataFrame":
        """By `guesses`: the `secrets` that need so many, and `exactly`, `at_least`, `at_most`."""
        return frames.distribution(self.histogram, "guesses", "secrets")

    @property
    def total_guesses(self) -> int:
        return int(self.guesses.sum())

    @property
    def mean(self) -> float:
        return float(self.guesses.mean())

    @property
    def variance(self) -> float:
        return float(self.guesses.var())

    @property
    def worst(self) -> int:
        return int(self.guesses.max())

    @property
    def histogram(self) -> dict[int, int]:
        counts = np.bincount(self.guesses).tolist()
        return {guesses: secrets for guesses, secrets in enumerate(counts) if secrets}

    @property
    def hardest(self) -> list[Code]:
        return np.flatnonzero(self.guesses == self.worst).tolist()


def walk(
    game: Game, candidates: Ints, pick: Callable[[ReplyPath, Ints], Code]
) -> Iterator[tuple[ReplyPath, Ints, Code]]:
    """Every position that a way of picking reaches: the replies, the codes left, and its guess."""
    win = game.win
    waiting: list[tuple[ReplyPath, Ints]] = [((), candidates)]
    while waiting:
        path, left = waiting.pop()
        guess = pick(path, left) if len(left) > 1 else int(left[0])
        yield path, left, guess
        if len(left) > 1:
            groups = reversed(partition(game, guess, left).items())
            waiting.extend(((*path, reply), group) for reply, group in groups if reply != win)


def grow(
    game: Game, strategy: str, candidates: Ints, first: Code | None = None, lowest: Code = 0
) -> Tree:
    """The tree of a rule of thumb for these candidates, opening with `first` if that is given.

    The rule guesses no code below `lowest`.
    """
    tree, _ = grow_and_assess(game, strategy, candidates, first, lowest=lowest)
    return tree


def grow_and_assess(
    game: Game,
    strategy: str,
    candidates: Ints,
    first: Code | None = None,
    is_hurried: Callable[[], bool] = lambda: False,
    lowest: Code = 0,
) -> tuple[Tree, Evaluation]:
    """`grow` and `assess` in one walk. Once hurried, later guesses are any code that fits."""

    def pick(path: ReplyPath, left: Ints) -> Code:
        if first is not None and not path:
            return first
        if path and is_hurried():
            return int(left[len(left) // 2])
        return choose(game, strategy, left, lowest)

    return _play_out(game, candidates, pick)


def assess(game: Game, tree: Tree, candidates: Ints) -> Evaluation:
    """How a tree does on each of these candidates, in their order."""
    _, evaluation = _play_out(game, candidates, lambda path, _: tree[path])
    return evaluation


def _play_out(
    game: Game, candidates: Ints, pick: Callable[[ReplyPath, Ints], Code]
) -> tuple[Tree, Evaluation]:
    tree: Tree = {}
    guesses = np.zeros(game.codes, dtype=np.int64)
    found = 0
    with task("Playing every secret", len(candidates)) as advance:
        for path, left, guess in walk(game, candidates, pick):
            tree[path] = guess
            if len(left) == 1 or guess in left:
                guesses[guess] = len(path) + 1
                found += 1
                advance(found)
    return tree, Evaluation(guesses[candidates], tree[()])


def follow(tree: Tree, clues: Sequence[Clue]) -> Tree | None:
    """The part of a tree that lies ahead, if the player has made just its guesses."""
    taken = tuple(reply for _, reply in clues)
    if any(tree.get(taken[:turn]) != guess for turn, (guess, _) in enumerate(clues)):
        return None
    depth = len(taken)
    ahead = {path[depth:]: guess for path, guess in tree.items() if path[:depth] == taken}
    return ahead or None


def most_guesses(tree: Tree) -> int:
    """The length of the longest game."""
    return max(map(len, tree)) + 1


def check_by_playing(game: Game, tree: Tree) -> Evaluation:
    """Play a tree against every secret through the plain scoring function."""
    guesses = np.zeros(game.codes, dtype=np.int64)
    colours = every_code(game)
    waiting: list[tuple[ReplyPath, list[Code]]] = [((), list(range(game.codes)))]
    while waiting:
        path, secrets = waiting.pop()
        guess = tree[path]
        groups = defaultdict(list)
        for secret in secrets:
            if secret == guess:
                guesses[secret] = len(path) + 1
            else:
                groups[score_colours(game, colours[guess], colours[secret])].append(secret)
        waiting.extend(((*path, reply), group) for reply, group in groups.items())
    return Evaluation(guesses, tree[()])
