"""The tables of openings and replies, to tap through."""

from functools import partial

from analytics.openings.homeworld import OPENINGS
from dashboard.openings.answers.study import Study
from dashboard.openings.figures import tables
from dashboard.openings.state.choices import Choices
from dashboard.openings.state.sources import LEAGUE
from dashboard.state import actions, controls, keys
from dashboard.state.actions import Keys
from dashboard.state.links import setting
from dashboard.ui import html

SEATS = {"first": "I open", "second": "I reply"}
OBSERVED = (
    "A tally of games is not an experiment: an opening may owe its record to the people who "
    "choose it."
)


def show(study: Study, then: str = "") -> None:
    """`then` is a sentence to end with."""
    first = study.pair[0]
    controls.segments("Your seat", SEATS, study.state.seat, setting("seat"))
    if study.state.seat == "first":
        opened = {name: partial(Choices.with_pair, first=name) for name in OPENINGS}
        lead = html.paragraph(
            f"**Replies to {first}**, as the second player sees them. Tap an opening above for its "
            "own."
        )
        drawn = html.stack(tables.openings(study), lead)
        keys.picture("openings", drawn, Keys(opened, rests_on=actions.nothing))
    else:
        controls.segments("They opened with", OPENINGS, first, Choices.with_pair)
    parts = [tables.replies(study)]
    if study.source.key != LEAGUE:
        parts.append(html.note(OBSERVED))
    if then:
        parts.append(html.paragraph(then))
    replied = {name: partial(Choices.with_reply, second=name) for name in OPENINGS}
    keys.picture("replies", html.stack(*parts), Keys(replied, lambda state: state.first))
