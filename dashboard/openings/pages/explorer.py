"""The homeworld to pick up, and the tables of openings and replies, to tap through."""

from functools import partial

from markupsafe import Markup

from analytics.openings.homeworld import OPENINGS, PIECES
from dashboard.openings.answers import headlines
from dashboard.openings.answers.study import Study, is_coloured
from dashboard.openings.figures import drawing, heatmap, homeworlds, keypad, tables
from dashboard.openings.state.choices import Choices, OwnGames
from dashboard.pictures import on_page
from dashboard.state import actions, controls, keys
from dashboard.state.actions import Action, Keys
from dashboard.ui import html

NOTHING = Markup()
NOT_AN_EXPERIMENT = "An opening may owe its record to the people who choose it."


def show(study: Study, verdict: str = "") -> None:
    """`verdict` is a sentence on the openings, with which the first player's part ends."""
    if study.state.seat == "first":
        _openings(study)
        _replies(study, below=html.paragraph(verdict) if verdict else NOTHING)
    elif not is_coloured(study.games):
        controls.segments("They opened with", OPENINGS, study.first, Choices.with_pair)
        _replies(study)
    else:
        _their_pieces(study.state)
        if study.awaits_a_star:
            return
        awaits_their_ship = study.state.against and not study.state.their_homeworld
        _replies(study, above=NOTHING if awaits_their_ship else _to_pick_up(study))
    _save(study)


def _replies(study: Study, above: Markup = NOTHING, below: Markup = NOTHING) -> None:
    by_pieces = study.recommendation.replies
    table = tables.whole_replies(study, by_pieces.table) if by_pieces else tables.replies(study)
    caution = NOTHING if study.model == "skill" else html.note(NOT_AN_EXPERIMENT)
    replied = {name: partial(Choices.with_reply, second=name) for name in OPENINGS}
    drawn = html.stack(above, table, caution, below)
    keys.picture("replies", drawn, Keys(replied, lambda state: state.first))


def _save(study: Study) -> None:
    """/openings-games has no heatmap of its own for a menu to stand by."""
    offered = study.recommendation.offered
    figures = {}
    if isinstance(study.state, OwnGames):
        figures["Heatmap of these games"] = partial(heatmap.win_rates, study.state)
    if offered and offered.pieces:
        figures["Your pieces"] = partial(homeworlds.pieces, study.state)
    if figures:
        on_page.save(figures)


def _openings(study: Study) -> None:
    opened = {name: partial(Choices.with_pair, first=name) for name in OPENINGS}
    lead = html.paragraph(
        f"**Replies to {study.first}**, as the second player sees them. Tap an opening to switch."
    )
    drawn = html.stack(_to_pick_up(study), tables.openings(study), lead)
    keys.picture("openings", drawn, Keys(opened, rests_on=actions.nothing))


def _their_pieces(state: Choices) -> None:
    tapped: dict[str, Action] = {name: partial(Choices.with_piece, piece=name) for name in PIECES}
    tapped[keypad.CLEAR] = Choices.without_pieces
    for place, pick in enumerate(keypad.CHANGES):
        tapped[pick] = partial(Choices.without_piece, place=place)
    keys.picture("pieces", keypad.draw(state), Keys(tapped, lambda state: state.seat))


def _to_pick_up(study: Study) -> Markup:
    advised = study.recommendation.offered
    if not (advised and advised.pieces):
        return NOTHING
    grounds = html.note(html.stressed(headlines.grounds(study.recommendation)))
    caption = html.tag("figcaption", headlines.caption(study.recommendation))
    figure = html.tag("figure", caption, drawing.to_pick_up(advised.pieces))
    return html.tag("div", figure, grounds, class_="pick-up")
