"""What to prepare against one player: the advice of /openings on the same games."""

from collections.abc import Sequence
from typing import NamedTuple

from analytics.openings.scouting import Habit, Scout, commonest
from dashboard.openings.answers import headlines, sentences
from dashboard.openings.answers.players import usual_homeworld
from dashboard.openings.answers.study import Study
from dashboard.openings.state.choices import Explorer
from dashboard.openings.state.players import Players
from dashboard.openings.state.sources import with_openings
from dashboard.ui import words

FROM_EVERYONE = "from everyone’s games and not theirs alone"


class Plan(NamedTuple):
    """The `advice` that /openings gives in the state `source`, and what to read it with."""

    source: Explorer
    advice: str
    cautions: str


def reply_to_prepare(state: Players, habits: Sequence[Habit]) -> Plan:
    """Against the commonest of their homeworlds."""
    tie = ["They build others just as often."] if len(commonest(habits)) > 1 else []
    return _plan(state, state.replying_to(habits[0]), *tie)


def opening_to_prepare(state: Players, scout: Scout) -> Plan:
    """With how they have met the advised opening."""
    source = state.opening()
    opening = Study.of(source).advice.first
    replies = scout.replies(opening)
    met = (
        f"Against {opening}, {usual_homeworld(replies)}."
        if replies
        else f"They never faced {opening}."
    )
    return _plan(state, source, met)


def _plan(state: Players, source: Explorer, *then: str) -> Plan:
    study = Study.of(source)
    advice = " ".join([sentences.advice(study), *then])
    between = " between equal players," if study.model == "skill" else ""
    basis = [f"This is estimated{between} {FROM_EVERYONE}."]
    with_homeworlds = with_openings(state.games).games
    if with_homeworlds < state.games.games:
        basis.append(
            f"It uses the {words.counted(study.games.games, 'game')} with both homeworlds."
        )
    if study.games.games < with_homeworlds:
        basis.append(f"It leaves out games of under {source.turns_needed} turns.")
    return Plan(source, advice, " ".join([*basis, *headlines.cautions(study.recommendation)]))
