"""/openings: which homeworld should I pick?"""

from collections.abc import Callable
from functools import cache, partial

import streamlit as st
from markupsafe import Markup

from analytics.openings.picks import FEW
from dashboard.openings.answers import sentences
from dashboard.openings.answers.study import Study, is_coloured
from dashboard.openings.figures import homeworlds
from dashboard.openings.pages import (
    cell_views,
    choice_controls,
    colour_view,
    compare_view,
    explorer,
    linked_club,
    skill_view,
)
from dashboard.openings.state.choices import VIEWS, Explorer
from dashboard.pictures import on_page
from dashboard.state import controls, messages
from dashboard.state.links import setting
from dashboard.ui import html, page, picture

HEATMAPS = {"heatmaps": "How sure we are", "rates": "Observed and estimated"}
METHOD = f"""
- A **pair** is an opening and a reply to it. A **win rate** counts a draw as half a win. The
  public record gives rounded rates, so its wins are not whole numbers.
- **Observed** figures are counted from the games. **Estimates** also weigh the prior, so they are
  less extreme where games are few.
- The **prior** is what you believed before the games. It counts as some imagined games for each
  pair. *Open mind* (the uniform prior) holds every rate equally likely. *Easily swayed* (Jeffreys's
  prior) gives way to the first few games. *Sceptical* needs many games to move from an even match.
- A **range** in brackets is a credible interval: it holds the true rate with the chance that you
  chose.
- **By itself** uses your prior for every pair. **With the rest** pools the pairs, and learns a
  prior from them all. **Equal players** also estimates each player's strength, and takes it out.
  It is the usual choice where the games name their players.
- The **best** opening is the one that wins most often against the best reply to it.
- A pair with no games keeps its prior, so an untried opening has its chance of being best too. The
  advice is the likeliest of those that were played. It needs {FEW} games, and twice the chance of a
  blind pick.
- **Colours** come from a model that adds an edge for each side's colours and ship. For
  pieces that few have played, only a part of that edge may hold, so the range is wider.
"""


def show(state: Explorer) -> None:
    with st.container(key="pairs"):  # On a phone, the pair in focus stays in view to its end.
        study = _advice_and_controls(state)
        _choose_view(state, study)
        with st.container(), messages.refusals_here():
            _look_closer(state, study)
    if (inside := page.fold("Homeworlds in a minute", "universes")).open:
        with inside:
            picture.mount(_universes(), "universes")
            on_page.save({"The three universes": homeworlds.universes})
    page.method(METHOD)


def _advice_and_controls(state: Explorer) -> Study:
    left, right = st.columns([4, 3], gap="large")
    with left:
        choice_controls.seat_and_undo(state)
    with right:
        linked_club.show(state)
        choice_controls.games(state)
        choice_controls.assumptions(state)
    study = Study.of(state)
    with left:
        has_a_verdict = not study.advice.thin and state.view != "compare"  # That view has its own.
        explorer.show(study, sentences.verdict(study) if has_a_verdict else "")
    with right:
        cell_views.one_cell(study)
    return study


def _choose_view(state: Explorer, study: Study) -> None:
    """A view that these games cannot fill is offered only while a link asks for it."""
    is_filled = {"colours": is_coloured(study.games), "skill": "skill" in state.models}
    shown = "heatmaps" if state.view in HEATMAPS else state.view
    views = [
        view for view in VIEWS if view != "rates" and (is_filled.get(view, True) or view == shown)
    ]
    with st.container(horizontal=True, gap="small"):
        controls.segments("Look closer", views, shown, setting("view"))
        if state.view in HEATMAPS:
            controls.segments("The heatmaps show", HEATMAPS, state.view, setting("view"))


def _look_closer(state: Explorer, study: Study) -> None:
    views: dict[str, Callable[[Study], None]] = {
        "heatmaps": cell_views.heatmaps,
        "rates": cell_views.rates,
        "table": cell_views.table,
        "compare": partial(compare_view.show, one=state.one, other=state.other),
        "priors": cell_views.priors,
        "colours": colour_view.show,
        "skill": skill_view.show,
    }
    views[state.view](study)


@cache
def _universes() -> Markup:
    lead = html.paragraph(
        "Each player starts with two stars, small (S), medium (M) or large (L): that is their "
        "opening. Ships move only between stars of different sizes, so the two openings set how "
        "far apart the players are.",
    )
    return html.stack(lead, html.joined([homeworlds.universes().body]))
