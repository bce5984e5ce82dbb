"""A game under way: what each roll would do to the mover's chance."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from analytics.snakes.analysis import Analyst
from analytics.snakes.rules import Game


@dataclass(frozen=True)
class Prospect:
    """After `roll` the tokens are in `states`, mover first, and `again` says if the turn goes on.

    The mover then `wins` this often, and the game has `rounds` to go.
    """

    roll: int
    states: tuple[int, ...]
    again: bool
    wins: float
    rounds: float

    @property
    def merit(self) -> float:
        """Higher is better. Alone, a player is sure to win, and hopes to do so soon."""
        return self.wins if len(self.states) > 1 else -self.rounds


def prospects(analyst: Analyst, states: Sequence[int]) -> list[Prospect]:
    """One for each first roll of the mover's turn."""
    game, now = analyst.game, analyst.outlook(states)
    found = [_after(analyst, states, roll) for roll in game.rules.rolls.tolist()]
    if found[-1].again and game.rules.three_sixes != "play" and now.method == "exact":
        # One six into a turn is not a position of the chain; its chance is what the rest leave.
        *chances, six = game.rules.chances.tolist()
        rest = list(zip(chances, found, strict=False))
        wins = (now.seat_wins[0] - sum(chance * each.wins for chance, each in rest)) / six
        rounds = (now.length.mean - 1 - sum(chance * each.rounds for chance, each in rest)) / six
        alone = len(states) == 1
        found[-1] = replace(
            found[-1], wins=min(1, max(0, wins)), rounds=rounds if alone else found[-1].rounds
        )
    return found


def _after(analyst: Analyst, states: Sequence[int], roll: int) -> Prospect:
    game = analyst.game
    mover, others = game.moves.item(states[0], roll - game.rules.dice), tuple(states[1:])
    if mover == game.goal:
        return Prospect(roll, (mover, *others), False, 1.0, 0.0)
    if game.rules.roll_again and roll == game.rules.six:
        then = analyst.outlook((mover, *others))
        return Prospect(roll, (mover, *others), True, then.seat_wins[0], then.length.mean - 1)
    others = _knocked(game, mover, others)
    then = analyst.outlook((*others, mover))
    return Prospect(roll, (mover, *others), False, then.seat_wins[-1], then.length.mean)


def _knocked(game: Game, mover: int, others: tuple[int, ...]) -> tuple[int, ...]:
    hits = game.rules.knock_off and game.square(mover) != game.board.start
    return tuple(game.home if hits and other == mover else other for other in others)
