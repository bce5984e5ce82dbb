"""The best answer that there is for a game: exact where that can be had, else simulated."""

from collections.abc import Sequence

from analytics.errors import InputError
from analytics.snakes import exact, simulation
from analytics.snakes.chain import Chain
from analytics.snakes.exact import THOROUGH, Effort
from analytics.snakes.outlook import Outlook
from analytics.snakes.rules import Game

FEWEST_GAMES, MOST_GAMES = 200, 1_000_000
WORK_OF_A_ROLL = 40


def analyse(game: Game, squares: Sequence[int] | None = None) -> Outlook:
    """How long the game lasts and who wins: from the start, or from `squares`, mover first."""
    return Analyst(game).outlook(game.states(squares))


class Analyst:
    """Answers for any positions of one game, sharing the work between them."""

    def __init__(self, game: Game, effort: Effort = THOROUGH) -> None:
        self.game, self.effort, self.chain = game, effort, Chain(game)
        self._apart = exact.Apart(self.chain, effort)

    def outlook(self, states: Sequence[int] | None = None) -> Outlook:
        states = states or self.game.states()
        self.chain.check_ends(states)
        if not self.game.is_coupled:
            return self._apart.outlook(states, self.chain.fewest_turns(states))
        solved = exact.duel(self.chain, states, self.effort) if len(states) == 2 else None
        return solved or self._simulated(states)

    def _simulated(self, states: Sequence[int]) -> Outlook:
        simulator = simulation.Simulator(self.chain, states)
        games = self.effort.work / WORK_OF_A_ROLL / (simulator.rounds * len(states))
        if games < FEWEST_GAMES:
            raise InputError(
                f"At roughly {simulator.rounds:.3g} rounds, this game is too long to work out with "
                "knock-off; without that rule it has an exact answer."
            )
        threads = None if self.effort == THOROUGH else 1
        return simulator.run(int(float(f"{min(games, MOST_GAMES):.1g}")), 0, threads).outlook
