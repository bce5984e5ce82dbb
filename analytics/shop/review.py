"""A finished game, guess by guess, with skill and luck apart.

Let V be the guesses still needed on average with the best play. A guess *costs* one, plus V after
it averaged over its replies, less V before it. Its *luck* is that average, less V after the reply
that came. So the guesses taken are V at the start, plus all the costs, less all the luck.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from analytics.arrays import Ints
from analytics.errors import InputError
from analytics.shop.feedback import all_codes, partition
from analytics.shop.optimal import QUICK_WORK, Prover
from analytics.shop.rules import Clue, Code, Game
from analytics.shop.solver import can_grow
from analytics.shop.trees import Tree, assess, follow, grow


@dataclass(frozen=True)
class Verdict:
    """`par` is V before the guess. Where not `proven`, the entropy rule stands in for best play."""

    clue: Clue
    codes: int
    best: Code
    par: float
    cost: float
    luck: float
    proven: bool


def review(
    game: Game, clues: Sequence[Clue], known: Tree | None = None, work: float = 2 * QUICK_WORK
) -> list[Verdict]:
    if not can_grow(game, all_codes(game)):
        raise InputError("This game is too large to review.")
    prover = Prover(game, work)

    def best_play(secrets: Ints, so_far: Sequence[Clue]) -> tuple[Code, float, bool]:
        proof = (known and follow(known, so_far)) or prover.tree(secrets, [g for g, _ in so_far])
        tree = proof or grow(game, "entropy", secrets)
        return tree[()], assess(game, tree, secrets).mean, proof is not None

    verdicts, secrets = [], all_codes(game)
    best, par, proven = best_play(secrets, [])
    for number, clue in enumerate(clues):
        groups = partition(game, clue.guess, secrets)
        if clue.reply not in groups:
            raise InputError(f"No code fits the clues up to number {number + 1}.")
        after = {
            reply: (clue.guess, 0.0, True)
            if reply == game.win
            else best_play(group, [*clues[:number], Clue(clue.guess, reply)])
            for reply, group in groups.items()
        }
        average = sum(len(groups[r]) * left for r, (_, left, _) in after.items()) / len(secrets)
        sure = proven and all(is_proven for _, _, is_proven in after.values())
        cost, luck = round(1 + average - par, 12) + 0.0, average - after[clue.reply][1]
        verdicts.append(Verdict(clue, len(secrets), best, par, cost, luck, sure))
        secrets, (best, par, proven) = groups[clue.reply], after[clue.reply]
        if clue.reply == game.win:
            break
    return verdicts
