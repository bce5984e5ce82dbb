"""/openings-players: who is strongest, and what will my opponent play?"""

from dataclasses import replace
from functools import partial

import streamlit as st
from markupsafe import Markup

from analytics.errors import InputError
from analytics.openings.picks import FEW
from analytics.openings.ranking import LEVEL, TITLE_CHANCE
from dashboard.openings.answers import players as said
from dashboard.openings.answers.report import Report, has_players
from dashboard.openings.figures import ranking
from dashboard.openings.pages import (
    choice_controls,
    entering,
    linked_club,
    names,
    own_games,
    podium,
    scouting,
)
from dashboard.openings.state.clubs import CLUB
from dashboard.openings.state.players import Players
from dashboard.openings.state.sources import LEAGUE, NO_GAMES
from dashboard.pictures import on_page
from dashboard.state import actions, controls, keys, messages, session
from dashboard.state.actions import Keys
from dashboard.ui import html, page

MOST_ON_A_LADDER = 50  # A club's members look for their own names.
NOT_A_SAFE = (
    "A browser may clear your club: Safari does after a week without a visit. Its link, or this "
    "file, brings it back."
)
METHOD = f"""
- **Observed** figures are counts of what happened. A draw is half a win. Fewer than {FEW} games
  are marked as few.
- A player's **strength** is estimated from whom they beat and lost to, and who went first. So a win
  against a strong player counts for more, and a short record is pulled towards what is usual for
  those who play about as often. Short games count too, unless you filter them out.
- We show it as the chance of **beating an average player** of these games, the first move aside.
  The bars have it in log odds, where the middle line, 0, is average.
- Who **went first** is known only in games with a homeworld.
- The **range** in brackets holds the true chance {LEVEL:.0%} of the time. Where two bars
  overlap much, those places could well be the other way round.
- A player is called **the strongest** only with {FEW} games and a {TITLE_CHANCE:.0%} chance of
  being it.
- Each player has one strength for all these games. Filter by date to see recent form. Ratings in
  the games are not used.
- A player's **homeworlds** are their own, never their opponents'. The order of the two stars makes
  no difference.
- **What to prepare** is the advice of the Openings page. A player's record against one opening
  also depends on who played it, so it does not show a weakness.
"""


def show(state: Players) -> None:
    is_own = session.screen().visit.open_thing is not None
    if state.is_empty or (is_own and has_players(state)):
        _own_club(state)
    else:
        _other_games(state)


def _own_club(state: Players) -> None:
    """The club's form and its other controls stay, whatever its filters leave."""
    left, right = st.columns(2, gap="large")
    with left:
        with st.container(), messages.refusals_here():
            page.show(podium.draw(_leaders(state)))
        entering.show(state)
    below = st.container()
    with right, messages.refusals_here():
        if not state.is_empty:
            report = Report.of(state)
            _ranking(report, html.section("The ladder"))
            scouting.player(report, with_undo=False)
            if report.scout:
                with below:
                    scouting.homeworlds(state, report.scout)
    left, right = st.columns(2, gap="large")
    with left:
        linked_club.show(state)
        choice_controls.games(state)
        if state.club:
            names.show(state)
    with st.container(key="file-news"):  # A file makes the page grow, so this is held in view.
        for control in own_games.CONTROLS:
            messages.show_by(control)
        keys.question()
    with right:
        _files(state)
    page.method(METHOD)


def _leaders(state: Players) -> list[ranking.Row]:
    return [] if state.is_empty else ranking.rows(Report.of(state).ranking, None, podium.STEPS)


def _files(state: Players) -> None:
    inside = page.fold("Add a file, or paste logs", "files")
    if inside.open or controls.has_draft(own_games.PASTE):
        with inside:
            own_games.upload(state)
            own_games.paste(state)
            own_games.template()
    if state.is_empty:
        keys.row("league", _league(), rests_on=actions.nothing)
    else:
        own_games.download(state)
        page.show(html.note(NOT_A_SAFE))


def _other_games(state: Players) -> None:
    left, right = st.columns(2, gap="large")
    report_on_a_player, homeworlds = right.container(), st.container()
    with left:
        linked_club.show(state)
    try:
        with st.container() if state.who else right:  # Nothing comes between a report's halves.
            # A changed dataset's latest games are in use already, so they are not offered.
            choice_controls.games(
                replace(state, data=state.source.key) if state.successor else state
            )
        report = Report.of(state) if has_players(state) else None
    except InputError:  # The page ends here, so this is the place for the way back.
        with left:
            keys.row("undo", keys.undo_button(), _new_club())
        raise
    with left:
        if report is None:
            _ways_to_players()
            return
        _ranking(report)
    with report_on_a_player:
        scouting.player(report, with_undo=True)
    if report.scout:
        with homeworlds:
            scouting.homeworlds(state, report.scout)
    if state.club:
        own_games.download(state)
    else:
        keys.row("start", _new_club(), rests_on=actions.nothing)
    page.method(METHOD)


def _ways_to_players() -> None:
    """The visitor's latest club comes first, or they might take it for lost and start another."""
    visit = session.screen().visit
    others = [thing for thing in visit.things.of_kind(CLUB) if thing != visit.open_thing]
    own = map(linked_club.opening, others[:1])
    keys.row("league", *own, _new_club(), _league(), keys.undo_button())


def _new_club() -> keys.Button:
    return keys.Button("Start a new club", partial(Players.with_data, key=NO_GAMES), "add")


def _league() -> keys.Button:
    return keys.Button("Try a simulated league", partial(Players.with_data, key=LEAGUE))


def _ranking(report: Report, *heading: Markup) -> None:
    ranked, chosen = report.ranking, report.chosen
    whole = MOST_ON_A_LADDER if report.state.club else ranking.MOST_RANKED
    top = ranking.MOST_RANKED_WHILE_SCOUTING if chosen else whole
    rows = ranking.rows(ranked, chosen, top)
    parts = [*heading, ranking.table(rows, chosen).markup]
    if chosen:
        parts.append(html.paragraph(" ".join([said.strongest(ranked), *said.cautions(ranked)])))
    taps = {str(row.pick): partial(Players.with_who, name=row.name) for row in rows}
    keys.picture("ranking", html.stack(*parts), Keys(taps, rests_on=_games_shown))
    on_page.save({"The ranking": partial(ranking.standings, report.state)})


def _games_shown(state: Players) -> object:
    return state.data, state.club, state.min_turns, state.since, state.until
