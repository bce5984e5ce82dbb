"""The best answer that there is for a game: exact where that can be had, else simulated."""

from collections.abc import Iterable, Sequence

from analytics.errors import InputError
from analytics.snakes import exact, simulation
from analytics.snakes.chain import Chain
from analytics.snakes.exact import THOROUGH, Effort
from analytics.snakes.game import Game, check_game
from analytics.snakes.outlook import Outlook

FEWEST_GAMES, MOST_GAMES = 200, 1_000_000
WORK_OF_A_ROLL = 40


def analyse(game: Game, squares: Iterable[int] | None = None) -> Outlook:
    """How long a game lasts, and who wins it.

    Args:
        game: The board, the rules and the number of players.
        squares: Where each token stands, in order of play from the one that moves next. With None,
            the game is at its start. A token on a special square counts as having just landed.

    Returns:
        An `Outlook`: the `length` in rounds from here, and `seat_wins` in order of play. Its
        `method` says whether it is exact; knock-off and squares that hold may need a simulation.

    Raises:
        InputError: If an argument is of the wrong kind, no token can stand on one of `squares`, a
            token might never finish, or the game is too long to work out.
    """
    check_game(game)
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
            return self._apart.outlook(states, int(self.chain.fewest_turns(states)))
        solved = exact.duel(self.chain, states, self.effort) if len(states) == 2 else None
        return solved or self.simulated(states)

    def simulated(self, states: Sequence[int], seed: int = 0) -> Outlook:
        rolls = self.effort.work / WORK_OF_A_ROLL
        simulator = simulation.Simulator(self.chain, states, longest=rolls / FEWEST_GAMES)
        games = rolls / (simulator.rounds * len(states))
        if games < FEWEST_GAMES:
            raise InputError(
                f"A token needs roughly {simulator.rounds:.3g} turns to finish, which is too long "
                f"to work out with {self.game.coupling}."
            )
        threads = None if self.effort == THOROUGH else 1
        return simulator.run(int(float(f"{min(games, MOST_GAMES):.1g}")), seed, threads).outlook
