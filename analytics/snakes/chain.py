"""One token's Markov chain, kept sparse so that cost follows the number of moves."""

from collections.abc import Iterable
from dataclasses import replace

import numpy as np
from scipy import sparse
from scipy.sparse import csgraph
from scipy.sparse.linalg import SuperLU, splu

from analytics.arrays import Flags, Floats
from analytics.errors import InputError
from analytics.lazy import lazy
from analytics.phrases import listed
from analytics.snakes.elimination import eliminate
from analytics.snakes.game import Game
from analytics.snakes.turns import CountedTurn, ends_and_again, summing

# An LU solve loses about as many digits as the answer has; past this, use `eliminate`.
TRUSTED_TURNS = 1e6


class EndlessError(InputError):
    """A token might never finish."""


class Chain:
    """A turn is any number of `again` rolls and then one that `ends` it: T = (I − A)⁻¹ E.

    Where a third six ends the turn, or nothing rolls again, E is the whole turn. The row of the
    goal is empty, so a token that finishes shows there once and then leaves the chain. A token that
    is held stays so, and its play is over unless another frees it. These states are the `exits`.
    """

    def __init__(self, game: Game) -> None:
        self.game = game
        self.size = game.space.size
        self.exits = [game.goal, *game.space.held.tolist()]
        self.ends, self.again = ends_and_again(game)
        self._steps = self.ends if self.again is None else self.ends + self.again
        self._arrivals = self.ends.T.tocsr()
        self.cost = self.ends.nnz * (1 if self.again is None else 4)  # Multiplications in a turn.
        is_alone = game.players == 1
        self._ways = self._steps if is_alone else _with_freeing(game, self._steps)
        self._doomed = ~_reached(self._ways.T, self.exits if is_alone else [game.goal])
        # From a safe state a token is sure to finish, unless it is held for good.
        self.safe = ~_reached(self._ways.T, np.flatnonzero(self._doomed))
        self._solved: dict[bytes, Floats] = {}
        self.check_ends([game.home])

    def turn(self, tokens: Floats) -> Floats:
        """Where tokens are one turn later. Each column of `tokens` is a distribution of states."""
        return self._arrivals @ self._rolls_from(tokens)

    def before(self, values: Floats) -> Floats:
        """From each state, the mean of these values one turn later. The reverse of `turn`."""
        means = self.ends @ values
        return means if self.again is None else self._sixes.solve(means, trans="T")

    def rolls_moved(self, turns: Floats) -> Floats:
        """[state, column] -> how often that roll is made, from the turns begun in each state.

        A third six that is not moved is left out.
        """
        chances = self.game.throws.chances
        if self.game.rules.three_sixes == "play":
            return np.outer(self._rolls_from(turns), chances)
        stages = CountedTurn(self.game).stages(sparse.csr_array(turns[None]), 0)
        *early, last = (np.outer(stage.toarray(), chances) for stage in stages)
        last[:, -1] = 0
        return sum(early, last)

    def _rolls_from(self, tokens: Floats) -> Floats:
        """Where there is an A, the rolls that a turn makes from each state; else `tokens`."""
        return tokens if self.again is None else self._sixes.solve(tokens)

    def token_on(self, state: int) -> Floats:
        return np.eye(1, self.size, state)[0]

    @lazy
    def turns_left(self) -> Floats:
        """The mean number of turns to an exit from each state; NaN where that may never come."""
        wanted = self.safe.copy()
        wanted[self.game.waiting] &= self.game.rules.six_to_start
        return self._mean_turns(wanted)

    def turns_ahead(self, states: Iterable[int]) -> Floats:
        """As `turns_left`, but only where tokens can go from these safe states or from home.

        A slow state that no token comes to must not make a quick game look astronomical.
        """
        ahead = _reached(self._steps, [*states, self.game.home])
        key = np.packbits(ahead).tobytes()
        if key not in self._solved:
            self._solved[key] = self._mean_turns(ahead)
        return self._solved[key]

    def _mean_turns(self, wanted: Flags) -> Floats:
        """Solve for the `wanted` states, from which no move may lead to any other."""
        playing = np.flatnonzero(wanted & ~np.isin(np.arange(self.size), self.exits))
        rows = self._steps[playing]
        steps, turn_ends = rows[:, playing], self.ends.sum(axis=1)[playing]
        try:
            means = splu((sparse.eye_array(len(playing)) - steps).tocsc()).solve(turn_ends)
        except RuntimeError:  # Singular, as far as floats can tell.
            means = np.zeros(1)
        if not (means.min() > 0.5 and means.max() < TRUSTED_TURNS):
            means = eliminate(steps, rows[:, self.exits].sum(axis=1), turn_ends)
        left = np.full(self.size, np.nan)
        left[playing], left[self.exits] = means, 0
        return left

    def fewest_turns(self, states: Iterable[int]) -> float:
        """The fewest turns in which a token on one of these states can end the game unhelped."""
        costs = self.ends.sign()
        if self.again is not None:
            free = 0.25 / self.size  # A roll that does not end the turn; all round to nothing.
            costs = costs - costs.multiply(self.again.sign()) + free * self.again.sign()
        turns = csgraph.dijkstra(costs, indices=sorted(set(states)), min_only=True)
        return float(turns[self.exits if self.game.players == 1 else self.game.goal].min().round())

    def check_ends(self, states: Iterable[int]) -> None:
        """Refuse a game that tokens on these states might never finish, and say why."""
        for state in states:
            if not self.safe[state]:
                raise EndlessError(self._why_endless(state))

    def _why_endless(self, state: int) -> str:
        game = self.game
        if self._ends_if_sixes_are_moved(state):
            return (
                "A token may never finish, as the only way on can need a third six in one turn; "
                "change the rule for three sixes, or the jumps."
            )
        reached = _reached(self._ways, [state])
        stuck = np.flatnonzero((reached & self._doomed)[: game.goal])
        furthest = int(stuck.max())
        wall = furthest
        while game.jump_ends[wall + 1] <= furthest:
            wall += 1
        if wall - furthest < game.rules.six:
            needed = game.goal - furthest
            why = f"no run of rolls takes it to {game.goal}"
            if game.board.finish == "exact" and needed < game.rules.dice:
                why = f"it needs exactly {needed}, which {game.rules.dice} dice cannot roll"
            return (
                f"A token on square {furthest} can never finish, as {why}; change the dice, the "
                "finish or the jumps."
            )
        cause = f"nobody can pass squares {furthest + 1} to {wall}, where snakes send them back"
        ways_out = [
            jump.start
            for jump in game.board.jumps
            if jump.start <= furthest < jump.end and jump.start in game.landings[reached]
        ]
        if self._doomed[game.home]:
            return f"This game never ends: {cause}; move one of those snakes."
        if self._doomed[state]:
            return f"A token on square {state} can never finish: {cause}; move one of those snakes."
        missed = f"misses the ladder at {listed(ways_out[:5], 'or')}"
        return (
            f"A token that {missed if ways_out else f'comes to square {furthest}'} can never "
            f"finish: {cause}; move one of those snakes."
        )

    def _ends_if_sixes_are_moved(self, state: int) -> bool:
        """Whether the rule for three sixes is all that can keep this token from finishing."""
        game = self.game
        if game.rules.three_sixes == "play":
            return False
        plain = replace(game.rules, roll_again=False, three_sixes="play")
        try:
            ends, again = ends_and_again(replace(game, rules=plain))
        except InputError:  # Only the third six broke a loop of squares that roll again.
            return False
        steps = _with_freeing(game, ends if again is None else ends + again)
        can_finish = _reached(steps.T, [game.goal])
        return bool(can_finish[_reached(steps, [state])].all())

    @lazy
    def _sixes(self) -> SuperLU:
        assert self.again is not None
        return summing(self.again.T)


def _with_freeing(game: Game, steps: sparse.csr_array) -> sparse.csr_array:
    """These steps, and one from each held state to the same square."""
    if not game.can_hold:
        return steps
    held = game.space.held
    return steps + sparse.csr_array(
        (np.ones(len(held)), (held, game.space.eased[held])), steps.shape
    )


def _reached(steps: sparse.sparray, sources: Iterable[int]) -> Flags:
    indices = list(sources)
    if not indices:
        return np.zeros(steps.shape[0], dtype=bool)
    return np.isfinite(csgraph.dijkstra(steps, indices=indices, min_only=True))
