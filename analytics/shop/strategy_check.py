"""Playing anyone's strategy against every secret, with none of the fast code."""

from collections import defaultdict
from dataclasses import dataclass

from analytics.progress import task
from analytics.shop.rules import Code, Game, score_colours
from analytics.shop.trees import ReplyPath, Tree


@dataclass(frozen=True)
class Checked:
    """How a strategy did. This says nothing of whether another does better.

    Attributes:
        total_guesses: Over all secrets, winning guesses included; None unless all are found.
        worst: The most that one secret needs; None likewise.
        missed: Each secret that is never found, lowest first -> the replies after which the
            strategy has no guess.
    """

    total_guesses: int | None
    worst: int | None
    missed: dict[Code, ReplyPath]

    @property
    def ok(self) -> bool:
        return not self.missed


def check(game: Game, tree: Tree) -> Checked:
    """Play a tree, which may have gaps, against every secret through `score_colours`."""
    colours = [game.digits(code) for code in range(game.codes)]
    needed: list[int] = []
    missed: dict[Code, ReplyPath] = {}
    waiting: list[tuple[ReplyPath, list[Code]]] = [((), list(range(game.codes)))]
    with task("Playing every secret", game.codes) as advance:
        while waiting:
            path, secrets = waiting.pop()
            if path not in tree:
                missed |= dict.fromkeys(secrets, path)
                continue
            groups = defaultdict(list)
            for secret in secrets:
                groups[score_colours(game, colours[tree[path]], colours[secret])].append(secret)
            winners = groups.pop(game.win, [])
            needed.extend(len(path) + 1 for _ in winners)
            waiting.extend(((*path, reply), group) for reply, group in groups.items())
            advance(len(needed) + len(missed))
    if missed:
        return Checked(None, None, dict(sorted(missed.items())))
    return Checked(sum(needed), max(needed), {})
