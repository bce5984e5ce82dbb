"""Who wins from a position of a game under way, and which roll to hope for."""

from dataclasses import dataclass, replace
from functools import lru_cache, partial

import numpy as np

from analytics.arrays import Floats
from analytics.lazy import lazy
from analytics.snakes import exact, live, pair
from analytics.snakes.analysis import Analyst
from analytics.snakes.game import Game
from analytics.snakes.live import Position
from analytics.snakes.outlook import METHODS, wilson_interval
from analytics.snakes.rules import MOST_SIXES
from analytics.snakes.throws import Roll
from analytics.snakes.turns import CountedTurn

NO_DIFFERENCE = 1e-12
MOST_REMEMBERED = 512  # Positions: more than the rolls of one turn can lead to.


@dataclass(frozen=True)
class Standing:
    """Each seat's chance in `seat_wins`, and the mean `turns` left, the mover's included.

    All else is as in `Outlook`.
    """

    seat_wins: tuple[float, ...]
    last_turns: tuple[float, ...]
    turns: float
    p_stuck: float = 0.0
    method: str = "exact"
    games: int | None = None
    mean_margin: float = 0.0

    def rounds(self, position: Position) -> float:
        """The mean rounds left, where a round begins with this position's mover."""
        places = enumerate(position.order, start=1)
        turns_in_the_last = sum(place * self.last_turns[seat] for place, seat in places)
        return (self.turns - turns_in_the_last) / len(self.seat_wins) + 1

    def minutes(self, pace: float) -> float:
        return self.turns * pace / 60

    def interval(self, chance: float) -> tuple[float, float]:
        return wilson_interval(chance, self.games)


@dataclass(frozen=True)
class Prospect:
    """A `roll` leads to `position`, in which the player who rolled it `wins` this often.

    `again` says if their turn goes on, and `turns` are those left after it. If `wins` was
    simulated, it is from so many `games`.
    """

    roll: Roll
    position: Position
    again: bool
    wins: float
    turns: float
    games: int | None = None


class Referee:
    """Judges any positions of one game, sharing the work between them."""

    def __init__(self, analyst: Analyst) -> None:
        self.game, self._analyst = analyst.game, analyst
        self._at_a_turn = lru_cache(maxsize=MOST_REMEMBERED)(partial(_at_a_turn, analyst))

    def standing(self, position: Position) -> Standing:
        """Where a third six matters, a turn that has begun is played out first.

        Every other position is as good as the start of a turn, which the chain knows.
        """
        game = self.game
        if live.is_over(game, position):
            return _at_the_end(game, position)
        if position.is_rolling and game.rules.three_sixes != "play":
            return self._over_the_turn(position)
        states = tuple(position.tokens[seat] for seat in position.order)
        return _by_seat(self._of_a_pair(states) or self._at_a_turn(states), position)

    def prospects(self, position: Position) -> list[Prospect]:
        """One for each roll that the next player to roll could make."""
        game, found = self.game, []
        position = live.to_roll(game, position)
        is_from_the_start = position.tokens[position.mover] == game.board.start
        for roll in game.throws.choices(is_from_the_start=is_from_the_start):
            then = live.after(game, position, roll)
            standing = self.standing(then)
            turns = standing.turns - 1 if then.is_rolling else standing.turns
            wins = standing.seat_wins[position.mover]
            found.append(Prospect(roll, then, then.is_rolling, wins, turns, standing.games))
        return found

    @lazy
    def _fates(self) -> Floats | None:
        """With squares that hold, games have long tails; one pass then serves a whole evening."""
        game, chain = self.game, self._analyst.chain
        if not (game.can_hold and game.players == 2):
            return None
        rounds = exact.rounds_for_a_pair(chain, game.states(), self._analyst.effort)
        return pair.fates(chain, rounds) if rounds else None

    def _of_a_pair(self, states: tuple[int, ...]) -> Standing | None:
        """The standing in order of play, if `_fates` knows it."""
        if self._fates is None or (fate := self._fates[states])[pair.UNFOLLOWED] > pair.NEGLIGIBLE:
            return None
        followed = fate[pair.WINS].sum() + fate[pair.STICKS].sum()  # So that a sure win is just 1.
        wins, sticks = fate[pair.WINS] / followed, fate[pair.STICKS] / followed
        last_turns = tuple((wins + sticks).tolist())
        return Standing(
            tuple(wins.tolist()), last_turns, fate.item(pair.TURNS), sticks.sum().item()
        )

    @lazy
    def _counted_turn(self) -> CountedTurn:
        return CountedTurn(self.game)

    def _over_the_turn(self, position: Position) -> Standing:
        """The average over the ways that it ends. Its margins are no wider than theirs."""
        token, began = np.array([[position.tokens[position.mover]], [position.began]])
        ends = self._counted_turn.ends(token, position.sixes, began)
        chances = ends.data
        parts = [
            self.standing(live.turn_ended(self.game, position, state))
            for state in ends.indices.tolist()
        ]
        return Standing(
            seat_wins=tuple((chances @ np.array([part.seat_wins for part in parts])).tolist()),
            last_turns=tuple((chances @ np.array([part.last_turns for part in parts])).tolist()),
            turns=1 + float(chances @ [part.turns for part in parts]),
            p_stuck=float(chances @ [part.p_stuck for part in parts]),
            method=max((part.method for part in parts), key=METHODS.index),
            games=min((part.games for part in parts if part.games), default=None),
            mean_margin=float(chances @ [part.mean_margin for part in parts]),
        )


def is_sure_to_win(game: Game, prospects: list[Prospect]) -> bool:
    """As a lone player is, unless a square may hold them. They then hope to win soon."""
    return game.players == 1 and all(each.wins > 1 - 1e-9 for each in prospects)


def best_rolls(game: Game, prospects: list[Prospect]) -> list[Roll]:
    """The rolls to hope for, with all that simulated games cannot tell from the best."""
    is_about_time = is_sure_to_win(game, prospects)
    merits = {
        each.roll: (-each.turns,) * 2 if is_about_time else wilson_interval(each.wins, each.games)
        for each in prospects
    }
    top = max(at_least for at_least, _ in merits.values())
    return [roll for roll, (_, at_most) in merits.items() if at_most >= top - NO_DIFFERENCE]


def most_parts(game: Game) -> int:
    """About how many analyses a position and its prospects need: one a square or a position."""
    throws = 1 if game.rules.three_sixes == "play" else MOST_SIXES + 1
    return len(game.throws.rolls) * throws + (1 if game.is_coupled else game.players)


def _at_the_end(game: Game, position: Position) -> Standing:
    wins = tuple(float(token == game.goal) for token in position.tokens)
    last_turns = tuple(float(seat == position.mover) for seat in range(game.players))
    return Standing(wins, last_turns, turns=0.0, p_stuck=float(not any(wins)))


def _at_a_turn(analyst: Analyst, states: tuple[int, ...]) -> Standing:
    """The standing as a turn begins, with its chances in order of play."""
    outlook = analyst.outlook(states)
    return Standing(
        outlook.seat_wins,
        outlook.last_turns,
        outlook.mean_turns,
        outlook.p_stuck,
        outlook.method,
        outlook.games,
        outlook.mean_margin,
    )


def _by_seat(in_order: Standing, position: Position) -> Standing:
    def by_seat(chances: tuple[float, ...]) -> tuple[float, ...]:
        return tuple(np.roll(chances, position.mover).tolist())

    wins, last_turns = by_seat(in_order.seat_wins), by_seat(in_order.last_turns)
    return replace(in_order, seat_wins=wins, last_turns=last_turns)
