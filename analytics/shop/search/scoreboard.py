"""What a whole game's search knows so far. It does no searching itself."""

import math
from dataclasses import dataclass

import numpy as np

from analytics.arrays import Ints
from analytics.shop.feedback import all_codes, partition
from analytics.shop.rules import Code, Game, Reply
from analytics.shop.search.workspace import NEVER, Position
from analytics.shop.strategies import first_guesses
from analytics.shop.trees import Evaluation, Tree


@dataclass(eq=False)
class Branch:
    """The secrets that one reply to one first guess leaves. One thread has it at a time."""

    position: Position
    lower: int = 0  # No strategy for them costs less.
    upper: int = NEVER  # Some strategy is known to cost this.
    tree: Tree | None = None  # The best that has been written out,
    guesses: Ints | None = None  # and the guesses that it takes for each secret.
    is_final: bool = False  # Whether that is the best, by the rule for ties; or none can be had.

    @property
    def size(self) -> int:
        return len(self.position.secrets)

    @property
    def cost(self) -> int:
        """That of `tree`."""
        return NEVER if self.guesses is None else int(self.guesses.sum())

    def offer(self, tree: Tree, guesses: Ints) -> None:
        """Keep a tree if it is within the guesses allowed, and no worse than the one kept."""
        if guesses.max() <= self.position.allowed and guesses.sum() <= self.cost:
            self.tree = tree
            self.guesses = guesses
            self.upper = min(self.upper, self.cost)


@dataclass(eq=False)
class FirstGuess:
    """Each total is over the whole game: this guess for every secret, and then its branches."""

    guess: Code
    secrets: int
    branches: dict[Reply, Branch]

    @property
    def lower(self) -> int:
        return self._total([branch.lower for branch in self.branches.values()])

    @property
    def upper(self) -> int:
        return self._total([branch.upper for branch in self.branches.values()])

    @property
    def cost(self) -> int:
        return self._total([branch.cost for branch in self.branches.values()])

    @property
    def worst(self) -> int:
        """The most guesses that its written trees take."""
        written = (each.guesses for each in self.branches.values() if each.guesses is not None)
        return 1 + max((int(guesses.max()) for guesses in written), default=0)

    @property
    def is_final(self) -> bool:
        return self.lower == NEVER or all(branch.is_final for branch in self.branches.values())

    def smallest_first(self) -> list[Branch]:
        return sorted(self.branches.values(), key=lambda branch: branch.size)

    def share(self, branch: Branch, needed: int) -> int:
        """How much of a rise in `lower` to ask of one branch, as `_proof_kernel._share` does."""
        order = self.smallest_first()
        to_come = [each for each in order[order.index(branch) :] if each.lower < each.upper]
        return math.ceil(needed * branch.size**2 / sum(each.size**2 for each in to_come))

    def _total(self, costs: list[int]) -> int:
        return min(NEVER, self.secrets + sum(costs))


class Scoreboard:
    """Every distinct first guess, with its branches."""

    def __init__(self, game: Game, allowed: int) -> None:
        self.game = game
        self.firsts = [self._first(guess, allowed) for guess in first_guesses(game)]

    @property
    def leader(self) -> FirstGuess:
        """The lowest of those with the cheapest strategy known."""
        return min(self.firsts, key=lambda first: (first.upper, first.lower == NEVER, first.guess))

    @property
    def level_with_the_leader(self) -> list[FirstGuess]:
        """The leader, then any others with a strategy known to be as cheap."""
        leader = self.leader
        tied = (first for first in self.firsts if first.upper == leader.upper < NEVER)
        return [leader, *(first for first in tied if first is not leader)]

    @property
    def lower_bound(self) -> int:
        return min(first.lower for first in self.firsts)

    @property
    def cost(self) -> int:
        """That of `best`."""
        return min(first.cost for first in self.firsts)

    def needed_to_rule_out(self, rival: FirstGuess) -> int:
        """How far a rival's lower bound has still to rise, to show that it cannot even tie."""
        return min(NEVER, self.leader.upper + 1) - rival.lower

    def offer(self, tree: Tree, result: Evaluation) -> None:
        """Keep those branches of a whole game's tree that are improvements."""
        (first,) = (each for each in self.firsts if each.guess == tree[()])
        parts: dict[Reply, Tree] = {reply: {} for reply in first.branches}
        for path, guess in tree.items():
            if path:
                parts[path[0]][path[1:]] = guess
        for reply, part in parts.items():
            branch = first.branches[reply]
            branch.offer(part, result.guesses[branch.position.secrets] - 1)

    def best(self) -> tuple[Tree, Evaluation] | None:
        """The best whole strategy that has been written out."""
        best = min(self.firsts, key=lambda first: (first.cost, first.worst, first.guess))
        if best.cost == NEVER:
            return None
        tree: Tree = {(): best.guess}
        guesses = np.ones(self.game.codes, np.int64)
        for reply, branch in best.branches.items():
            assert branch.tree is not None and branch.guesses is not None
            tree |= {(reply, *path): guess for path, guess in branch.tree.items()}
            guesses[branch.position.secrets] += branch.guesses
        return tree, Evaluation(guesses, best.guess)

    def _first(self, guess: Code, allowed: int) -> FirstGuess:
        groups = partition(self.game, guess, all_codes(self.game))
        del groups[self.game.win]
        branches = {
            reply: Branch(Position(group, (guess,), allowed - 1)) for reply, group in groups.items()
        }
        return FirstGuess(guess, self.game.codes, branches)
