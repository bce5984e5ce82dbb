"""Why a board plays as it does: what each jump and special square is worth, and how often met."""

import math
from dataclasses import dataclass, replace

import numpy as np

from analytics.arrays import Floats
from analytics.errors import at
from analytics.snakes import crowd, exact, pair
from analytics.snakes.analysis import Analyst
from analytics.snakes.board import Jump
from analytics.snakes.chain import Chain, EndlessError
from analytics.snakes.exact import THOROUGH, Effort
from analytics.snakes.game import Game
from analytics.snakes.outlook import METHODS, Outlook
from analytics.snakes.special import Special
from analytics.snakes.walking import NOT_MOVED

MOST_ROUNDS = 5_000
EFFORTS_FOR_THE_JUMPS = 2  # All the boards with one left out share the work of so many.
EFFORTS_FOR_SIMULATING = 6  # Times that work. A small difference takes many games to show.
CLEAR = 2  # Margins. Among 60 jumps of no worth, noise passes this in one table of 200.


@dataclass(frozen=True)
class Worth:
    """`rounds` is what a `feature` adds to the mean game; None if the game cannot end without it.

    Its `method` is that of the less sure of the two games, and `margin` is half its 95% interval.
    `taken` is how many times it is taken in a mean game, by all the players together.
    """

    feature: Jump | Special
    rounds: float | None
    taken: float
    is_taken_simulated: bool = False
    method: str = "exact"
    margin: float = 0.0

    @property
    def is_clear(self) -> bool:
        """Whether it is known which way it changes the game."""
        return self.rounds is not None and abs(self.rounds) > max(1e-9, CLEAR * self.margin)

    @property
    def is_surprise(self) -> bool:
        """A ladder that lengthens the game, or a snake that shortens it."""
        sign = {"ladder": 1, "snake": -1}.get(self.feature.kind, 0)
        return self.is_clear and sign * (self.rounds or 0) > 0


def worths(game: Game, effort: Effort = THOROUGH) -> list[Worth]:
    features: list[Jump | Special] = [*game.board.jumps, *game.board.special]
    outlook = _outlook(game, effort, seed=0)
    chain = Chain(game)
    turns, is_simulated = _turns_begun(chain, outlook, effort)
    taken = _times_taken(chain, turns)
    work = effort.work * EFFORTS_FOR_THE_JUMPS / max(EFFORTS_FOR_THE_JUMPS, len(features))
    share = replace(effort, work=work, negligible=1e-12)

    def worth(feature: Jump | Special) -> Worth:
        square, _ = feature
        found = Worth(feature, None, float(taken[square]), is_simulated)
        with at(f"Without {feature}"):
            try:
                without = _outlook(replace(game, board=game.board.without(feature)), share, square)
            except EndlessError:
                return found
        method = max(outlook.method, without.method, key=METHODS.index)
        return replace(
            found,
            rounds=outlook.length.mean - without.length.mean,
            method="exact" if game.players == 1 else method,
            margin=math.hypot(outlook.mean_margin, without.mean_margin),
        )

    return [worth(feature) for feature in features]


def _outlook(game: Game, effort: Effort, seed: int) -> Outlook:
    """Each board has its own `seed`, so that the errors of two are independent."""
    if not game.is_coupled:
        return Analyst(game, effort).outlook()
    analyst = Analyst(game, replace(effort, work=effort.work * EFFORTS_FOR_SIMULATING))
    solved = exact.duel(analyst.chain, game.states(), effort) if game.players == 2 else None
    return solved or analyst.simulated(game.states(), seed)


def _times_taken(chain: Chain, turns: Floats) -> Floats:
    """By a jump's first square or a special one, from the `turns` that begin in each state."""
    game = chain.game
    rolled = chain.rolls_moved(turns)
    moved = game.landings != NOT_MOVED
    landed = np.bincount(game.landings[moved], rolled[moved], len(game.jump_ends))
    rested = np.bincount(game.jump_ends, landed, len(landed))
    taken = landed.astype(float)
    for square, kind in game.board.special:
        taken[square] = 0 if kind == "repeat" else rested[square]
    for cell, squares in game.walks.repeats.items():
        np.add.at(taken, list(squares), rolled[cell])
    if not game.rules.chain:
        return taken
    ends = dict(game.board.jumps)
    for start, square in ends.items():
        while square in ends:
            taken[square] += landed[start]
            square = ends[square]
    return taken


def _turns_begun(chain: Chain, outlook: Outlook, effort: Effort) -> tuple[Floats, bool]:
    """How many turns of a mean game begin in each state, and whether that is simulated."""
    game = chain.game
    if not game.is_coupled:
        return _turns_begun_apart(chain, outlook), False
    most_rounds = 0 if outlook.games else exact.rounds_for_a_pair(chain, game.states(), effort)
    if most_rounds and (begun := pair.turns_begun(chain, most_rounds)) is not None:
        return begun, False
    tally = crowd.play(chain, effort, finishers=1)
    return tally.begun.sum(axis=0) / tally.games, True


def _turns_begun_apart(chain: Chain, outlook: Outlook) -> Floats:
    game = chain.game
    token = chain.token_on(game.home)
    begun = np.zeros(chain.size)
    earlier = np.arange(game.players)  # How many seats come before each.
    for _ in range(MOST_ROUNDS):
        after = chain.turn(token)
        after[chain.exits] = 0
        # A seat plays if those before it are still going after this round, and the rest before it.
        begun += token * (after.sum() ** earlier * token.sum() ** earlier[::-1]).sum()
        if after.sum() ** game.players < 1e-12:
            return begun
        token = after
    return begun + token / token.sum() * (outlook.mean_turns - begun.sum())
