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
from dashboard.ui import html, page

SEATS = {"first": "I open", "second": "I reply"}


def show(study: Study) -> None:
    first = study.pair[0]
    controls.segments("Your seat", SEATS, study.state.seat, setting("seat"))
    if study.state.seat == "first":
        opened = {name: partial(Choices.with_pair, first=name) for name in OPENINGS}
        keys.picture("openings", tables.openings(study), Keys(opened, rests_on=actions.nothing))
        page.say(
            f"**Replies to {first}**, as the second player sees them. Tap an opening above for its "
            "own."
        )
    else:
        controls.segments("They opened with", OPENINGS, first, Choices.with_pair)
    replied = {name: partial(Choices.with_reply, second=name) for name in OPENINGS}
    keys.picture("replies", tables.replies(study), Keys(replied, lambda state: state.first))
    if study.source.key != LEAGUE:
        page.show(
            html.note(
                "These are observed games, not experiments: an opening may owe its record to the "
                "people who choose it."
            )
        )
