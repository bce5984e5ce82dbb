"""What the last roll of a live game did, as its link holds it: `2-4-climbed`."""

import re
from typing import NamedTuple, Self

from analytics import InputError
from analytics.snakes import live
from analytics.snakes.game import Game
from analytics.snakes.steps import Step, step
from analytics.snakes.throws import Roll, total
from dashboard.state import params

UNMOVED = ("stayed", "came-in", "sent-back")
LEGS = ("moved", "leapt", "repeated", "bounced", "climbed", "slid")
LEG = f"(?:{'|'.join(LEGS)})"
WAY = rf"{'|'.join(UNMOVED)}|{LEG}(?:-{LEG}){{0,3}}"
WRITTEN = re.compile(rf"([1-8])-([1-9][0-9]?)-({WAY})(?:-([1-8]))?(?:-(again|miss|hold|frees))?")


class LastRoll(NamedTuple):
    """Seats count from 1. It holds the `way` itself, since the rules may change afterwards.

    A special square may `then` have acted. The `other` seat was knocked off, or else freed.
    """

    seat: int
    roll: int
    way: str
    other: int | None = None
    then: str | None = None

    @classmethod
    def of(cls, game: Game, position: live.Position, roll: Roll) -> Self:
        position = live.to_roll(game, position)
        seat, before = position.mover, position.tokens
        after = live.after(game, position, roll).tokens
        other = next((each + 1 for each in position.order[1:] if after[each] != before[each]), None)
        is_third_six = live.is_third_six(game, position, roll)
        made = None if is_third_six else step(game, before[seat], roll)
        if made is None:
            way = "sent-back" if is_third_six else "came-in"
            return cls(
                seat + 1, total(roll), "stayed" if after[seat] == before[seat] else way, other
            )
        then = made.special and ("miss" if made.special.missed else made.special.kind)
        if other and game.square(after[other - 1]) == made.rests:
            then = "frees"
        return cls(seat + 1, total(roll), _way(made), other, then)


def _way(made: Step) -> str:
    legs = {
        "leapt": made.is_first_throw,
        "repeated": bool(made.repeats),
        "bounced": made.bounces,
        "climbed": made.rests > made.landed,
        "slid": made.rests < made.landed,
    }
    return "-".join(leg for leg, is_taken in legs.items() if is_taken) or "moved"


def _read(text: str) -> LastRoll:
    if (found := WRITTEN.fullmatch(text)) is None:
        raise InputError("It is not a roll such as 2-4-climbed.")
    seat, roll, way, other, then = found.groups()
    return LastRoll(int(seat), int(roll), way, int(other) if other else None, then)


def _write(last: LastRoll) -> str:
    return "-".join(str(part) for part in last if part is not None)


LAST_ROLL = params.alone(_read, _write)
