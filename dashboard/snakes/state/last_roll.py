"""What the last roll of a live game did, as its link holds it: `2-4-climbed`."""

import re
from typing import NamedTuple, Self

from analytics import InputError
from analytics.snakes import live
from analytics.snakes.rules import Game
from dashboard.state import params

WAYS = (
    *("moved", "climbed", "slid", "bounced", "bounced-climbed", "bounced-slid"),
    *("stayed", "came-in", "sent-back"),
)
WRITTEN = re.compile(rf"([1-8])-([1-9][0-9]?)-({'|'.join(WAYS)})(?:-([1-8]))?")


class LastRoll(NamedTuple):
    """Seats count from 1. It holds the `way` itself, since the rules may change afterwards."""

    seat: int
    roll: int
    way: str
    knocked: int | None = None

    @classmethod
    def of(cls, game: Game, position: live.Position, roll: int) -> Self:
        seat, then = position.mover, live.after(game, position, roll)
        others = position.order[1:]
        knocked = [each + 1 for each in others if then.tokens[each] != position.tokens[each]]
        way = _way(game, position, roll, then.tokens[seat])
        return cls(seat + 1, roll, way, next(iter(knocked), None))


def _way(game: Game, position: live.Position, roll: int, end: int) -> str:
    token = position.tokens[position.mover]
    landed = game.landings[token, roll - game.rules.dice]
    if live.is_third_six(game, position, roll):
        return "stayed" if end == token else "sent-back"
    if landed < 0:
        return "stayed" if end == token else "came-in"
    jump = "climbed" if end > landed else "slid"
    if game.bounces(token, roll):
        return "bounced" if end == landed else f"bounced-{jump}"
    return "moved" if end == landed else jump


def _read(text: str) -> LastRoll:
    if (found := WRITTEN.fullmatch(text)) is None:
        raise InputError("It is not a roll such as 2-4-climbed.")
    seat, roll, way, knocked = found.groups()
    return LastRoll(int(seat), int(roll), way, int(knocked) if knocked else None)


def _write(last: LastRoll) -> str:
    return "-".join(str(part) for part in last if part is not None)


LAST_ROLL = params.alone(_read, _write)
