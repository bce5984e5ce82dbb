"""The visitor's kept boards side by side: which should we play tonight?"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from analytics import InputError
from analytics.phrases import quoted
from analytics.snakes.designer import NINE_IN_TEN
from analytics.snakes.outlook import Outlook
from dashboard.snakes.answers import deadline, results, sentences
from dashboard.snakes.answers.deadline import Deadline
from dashboard.snakes.answers.sentences import Chance
from dashboard.snakes.state.table import Table
from dashboard.state import links
from dashboard.state.things import LONGEST_NAME, Thing
from dashboard.ui import words
from dashboard.ui.answer import stress_escaped

FEWEST_BOARDS = 2
MOST_BOARDS = 8  # Each may take a second to work out.
LONGEST_TIME = 999_999  # Minutes: the most that a `Deadline` takes.


@dataclass(frozen=True)
class Candidate:
    """A kept board, its `table` as it was kept, and its `outlook` for tonight's players."""

    thing: Thing
    table: Table
    outlook: Outlook

    @property
    def nine_in_ten(self) -> float:
        return deadline.for_nine_in_ten(self.outlook, self.table.pace)

    def chance(self, within: int) -> Chance:
        return Chance(self.outlook, Deadline(within, self.table.pace).chance(self.outlook))


class Unanswered(NamedTuple):
    thing: Thing
    table: Table
    cause: str


@dataclass(frozen=True)
class Choice:
    """For so many `players`, who have `within` minutes if they have said.

    The best of the `candidates` is first. So many more boards are `left_out`.
    """

    players: int
    within: int | None
    candidates: list[Candidate]
    unanswered: list[Unanswered]
    left_out: int


def choice(boards: Sequence[Thing], players: int, within: int | None) -> Choice:
    """Each board has its own rules and pace. The last edited come first in `boards`."""
    weighed = [_weighed(thing, players) for thing in boards[:MOST_BOARDS]]
    candidates = _best_first((each for each in weighed if isinstance(each, Candidate)), within)
    unanswered = [each for each in weighed if isinstance(each, Unanswered)]
    return Choice(players, within, candidates, unanswered, len(boards) - len(weighed))


def _weighed(thing: Thing, players: int) -> Candidate | Unanswered:
    reading = links.Reading()
    table = links.read(Table, thing.values, reading)
    if reading.complaints:
        return Unanswered(thing, table, "Part of it could not be read")
    try:
        return Candidate(thing, table, results.outlook(replace(table, players=players).game))
    except InputError as refusal:
        cause, _, _remedy = str(refusal).partition(";")
        return Unanswered(thing, table, cause.removesuffix("."))


def _best_first(candidates: Iterable[Candidate], within: int | None) -> list[Candidate]:
    quickest_first = sorted(candidates, key=lambda each: each.nine_in_ten)
    if within is None:
        return quickest_first
    return sorted(quickest_first, key=lambda each: -round(each.chance(within).value, 9))


def verdict(choice: Choice) -> str:
    if not choice.candidates:
        return "None of these boards has an answer."
    best, *others = choice.candidates
    name = f"**{stress_escaped(quoted(best.thing.name, LONGEST_NAME))}**"
    if choice.within is None:
        is_clear = all(_is_clearly_quicker(best, other) for other in others)
        claim = "is the quickest" if is_clear else "is about as quick as any"
        end_within, duration = deadline.nine_in_ten_end(best.outlook, best.table.pace)
        figure = f"nine games in ten {end_within} {duration}"
    else:
        chance = best.chance(choice.within)
        is_clear = all(chance.is_clearly_above(other.chance(choice.within)) for other in others)
        claim = "has the best chance" if is_clear else "has about as good a chance as any"
        claim += f" of a winner within {words.counted(choice.within, 'minute')}"
        figure = sentences.chance(*chance)
    return words.sentences(f"{name} {claim}: {figure}.", sentences.no_winner(best.outlook))


def _is_clearly_quicker(best: Candidate, other: Candidate) -> bool:
    """By the time that nine in ten of its games have ended, clearly fewer of the other's have."""
    by_then = Deadline(min(best.nine_in_ten, LONGEST_TIME), other.table.pace)
    ended = Chance(other.outlook, by_then.share_ended(other.outlook))
    is_said_alike = deadline.rounded_up(best.nine_in_ten) == deadline.rounded_up(other.nine_in_ten)
    return not is_said_alike and Chance(best.outlook, NINE_IN_TEN).is_clearly_above(ended)


def footnote(choice: Choice) -> str:
    players = words.counted(choice.players, "player")
    said = [f"Each board has its own rules and pace, and the {players} chosen above."]
    if any(each.table.players != choice.players for each in choice.candidates):
        said.append("It opens with the players that it was kept for.")
    said.append(sentences.marks(each.outlook for each in choice.candidates))
    if choice.left_out:
        kept = MOST_BOARDS + choice.left_out
        said.append(f"Of your {kept} boards, these are the {MOST_BOARDS} that you edited last.")
    return words.sentences(*said)
