"""/openings: which homeworld should I pick?"""

import streamlit as st

from dashboard import links
from dashboard.openings import (
    cell_views,
    colour_view,
    compare_view,
    drawing,
    explorer,
    skill_view,
    source,
    study,
)
from dashboard.openings.study import Study
from dashboard.ui import controls, html, page
from dashboard.ui.picture import picture

VIEWS = {
    "heatmaps": cell_views.heatmaps,
    "table": cell_views.table,
    "compare": compare_view.show,
    "priors": cell_views.priors,
    "colours": colour_view.show,
    "skill": skill_view.show,
}
VIEW = links.choice("view", "heatmaps", VIEWS)

METHOD = """
- A **win rate** counts a draw as half. An opening's **worth** is its rate against the best reply.
- The **prior** is what you believed before the games; the **posterior** is what to believe after.
  *Uniform* holds every rate equally likely, *Jeffreys* lets extremes speak sooner, and *sceptical*
  needs a lot of evidence to move from an even game.
- The **interval** in brackets holds the true rate with the chance that you chose.
- **Each pair alone** uses your prior for every pair. **Pooled** learns one from all the pairs.
  **Equal players** also fits each player's strength, and takes it out.
- Pairs with no games are left out of the advice.
"""


def show() -> None:
    links.follow(*study.PARAMS, VIEW, compare_view.ONE, compare_view.OTHER, *source.PARAMS)
    games = source.current(source.BUILT_IN)
    page.question("Which homeworld should I pick?")
    left, right = st.columns([4, 3], gap="large")
    with right:
        source.show_controls(games)
        study.model_control(games)
        study.prior_controls()
    found = Study.of(games)
    explorer.answer(found)
    with left:
        explorer.tables(found)
        page.say(compare_view.verdict(found))
    with right:
        page.say(explorer.sentence(found))  # On a phone, the answer is by now out of sight.
        cell_views.one_cell(found)
    controls.segments("Look closer", list(VIEWS), **controls.linked(VIEW))
    with st.container(), page.errors_shown(here=True):
        VIEWS[VIEW.get()](found)
    _basics()
    page.method(METHOD)


def _basics() -> None:
    page.section(
        "Homeworlds in a minute",
        "Each player starts with two stars, small (S), medium (M) or large (L): that is their "
        "opening. Ships move only between stars of different sizes, so the two openings set how "
        "far apart the players are.",
    )
    routes = (drawing.route(*pair) for pair in (("SS", "ML"), ("SM", "SM"), ("SM", "ML")))
    picture(html.tag("div", *routes, class_="gallery"), "universes")
