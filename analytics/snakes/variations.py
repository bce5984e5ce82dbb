"""A game with each house rule changed in turn, to find the rule that shortens the evening."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from analytics.errors import InputError
from analytics.progress import task
from analytics.snakes.analysis import Analyst
from analytics.snakes.board import FINISHES
from analytics.snakes.exact import THOROUGH, Effort
from analytics.snakes.game import Game
from analytics.snakes.outlook import Outlook
from analytics.snakes.rules import THREE_SIXES

USUAL_DIE = 6


class RuleChange(NamedTuple):
    """A new value for `rule`, which is "finish" or a field of `Rules`."""

    rule: str
    value: Any

    def applied_to(self, game: Game) -> Game:
        """Raises InputError if the new rule does not go with the board or the other rules."""
        if self.rule == "finish":
            return replace(game, board=replace(game.board, finish=self.value))
        changes = {self.rule: self.value}
        if self.rule == "roll_again":
            changes["three_sixes"] = "play"
        return replace(game, rules=replace(game.rules, **changes))


class Variation(NamedTuple):
    """With no `change`, it is the game as it was given."""

    change: RuleChange | None
    outlook: Outlook


@dataclass(frozen=True)
class Comparison:
    """`variations` has the fewest turns first. `refused` says why each other change has none."""

    variations: list[Variation]
    refused: dict[RuleChange, str]

    @property
    def as_given(self) -> Outlook:
        return next(each.outlook for each in self.variations if each.change is None)

    def likeliest_first(self, minutes: float, pace: float) -> list[Variation]:
        """By the chance of a winner within that time. Of equal chances, the quicker is first."""
        return sorted(
            self.variations, key=lambda each: -round(each.outlook.p_within(minutes, pace), 9)
        )


def compare(game: Game, as_given: Outlook, effort: Effort = THOROUGH) -> Comparison:
    """The game, whose outlook is `as_given`, beside each change. Each may take `effort`."""
    variations = [Variation(None, as_given)]
    refused = {}
    changes = list(rule_changes(game))
    with task("Comparing the rules", len(changes)) as advance:
        for done, change in enumerate(changes):
            advance(done)
            try:
                outlook = Analyst(change.applied_to(game), effort).outlook()
            except InputError as refusal:
                refused[change] = str(refusal)
            else:
                variations.append(Variation(change, outlook))
    return Comparison(sorted(variations, key=_turns), refused)


def _turns(variation: Variation) -> float:
    """Rounded, so that a change which makes no difference never comes before the game as given."""
    return float(f"{variation.outlook.mean_turns:.9g}")


def rule_changes(game: Game) -> Iterator[RuleChange]:
    """Every change of one rule that has a meaning on this board, for these players."""
    rules = game.rules
    yield from (RuleChange("finish", each) for each in FINISHES if each != game.board.finish)
    yield RuleChange("roll_again", not rules.roll_again)
    if rules.roll_again:
        others = (each for each in THREE_SIXES if each != rules.three_sixes)
        yield from (RuleChange("three_sixes", each) for each in others)
    yield RuleChange("six_to_start", not rules.six_to_start)
    if game.players > 1:
        yield RuleChange("knock_off", not rules.knock_off)
    starts = {jump.start for jump in game.board.jumps}
    if any(jump.end in starts for jump in game.board.jumps):
        yield RuleChange("chain", not rules.chain)
    yield RuleChange("dice", 2 if rules.dice == 1 else 1)
    if rules.die != USUAL_DIE:
        yield RuleChange("die", USUAL_DIE)
