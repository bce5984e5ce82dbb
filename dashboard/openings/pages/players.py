"""/openings-players: who is strongest, and what will my opponent play?"""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

import streamlit as st

from analytics.errors import InputError
from analytics.openings.picks import FEW
from analytics.openings.ranking import LEVEL, TITLE_CHANCE
from analytics.openings.reading.players import LONGEST_PLAYER_NAME
from analytics.openings.scouting import Scout
from dashboard.openings.answers import players as said
from dashboard.openings.answers import preparation
from dashboard.openings.answers.preparation import Plan
from dashboard.openings.answers.report import Report, download, has_players
from dashboard.openings.figures import habits, ranking
from dashboard.openings.pages import choice_controls
from dashboard.openings.state.players import Players
from dashboard.openings.state.sources import LEAGUE
from dashboard.pictures import on_page
from dashboard.state import controls, keys, links, messages
from dashboard.state.actions import Change, Keys
from dashboard.state.links import setting
from dashboard.state.session import page_at
from dashboard.ui import html, page

METHOD = f"""
- **Observed** figures are counts of what happened. A draw is half a win. Fewer than {FEW} games
  are marked as few.
- A player's **strength** is estimated from whom they beat and lost to, and who went first. So a win
  against a strong player counts for more, and a short record is pulled towards what is usual for
  those who play about as often. Short games count too, unless you filter them out.
- We show it as the chance of **beating an average player** of these games, the first move aside.
  The bars and the download have it in log odds, where the middle line, 0, is average.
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
    left, right = st.columns(2, gap="large")
    with left:
        try:
            # A changed dataset's latest games are in use already, so they are not offered.
            in_use = replace(state, data=state.source.key) if state.successor else state
            choice_controls.games(in_use)
            report = Report.of(state) if has_players(state) else None
        except InputError:  # The page ends here, so this is the place for the way back.
            keys.row("undo", keys.undo_button())
            raise
        if report is None:
            _ways_to_players()
            return
        _ranking(report)
    with right:
        _player(report)
    if report.scout:
        left, right = st.columns(2, gap="large")
        with left, messages.refusals_here():
            _going_first(state, report.scout)
        with right, messages.refusals_here():
            _going_second(state, report.scout)
    page.method(METHOD)


def _ways_to_players() -> None:
    to_league = partial(Players.with_data, key=LEAGUE)
    league = keys.Button("Try a simulated league", to_league, is_primary=True)
    keys.row("league", league, keys.undo_button())
    st.page_link(page_at("openings-games"), label="Upload your own games", icon=":material/upload:")


def _ranking(report: Report) -> None:
    ranked, chosen = report.ranking, report.chosen
    top = ranking.MOST_RANKED_WHILE_SCOUTING if chosen else ranking.MOST_RANKED
    rows = ranking.rows(ranked, chosen, top)
    parts = [ranking.table(rows, chosen).markup]
    if chosen:
        parts.append(html.paragraph(" ".join([said.strongest(ranked), *said.cautions(ranked)])))
    scouting = {str(row.pick): partial(Players.with_who, name=row.name) for row in rows}
    keys.picture("ranking", html.stack(*parts), Keys(scouting, rests_on=_games_shown))
    label = f"All {len(ranked.players):,} players"
    with st.container(horizontal=True):
        page.download(label, partial(download, report.state), "players.csv")
        on_page.save({"The ranking": partial(ranking.standings, report.state)})


def _games_shown(state: Players) -> object:
    return state.data, state.min_turns, state.since, state.until


def _player(report: Report) -> None:
    state, ranked, scout = report.state, report.ranking, report.scout
    everyone = ranked.games.players
    with st.container(horizontal=True, vertical_alignment="bottom"):
        _choose("Scout a player", ["", *everyone], report.chosen or state.who, Players.with_who)
        keys.row("undo", keys.undo_button())
    if scout is None:
        hint = "Choose or tap a name for their usual homeworlds, and what to prepare against them."
        page.show(html.note(said.absent(state.who) if state.who else hint))
        return
    page.say(said.standing(ranked, scout))
    others = [name for name in dict.fromkeys([*scout.opponents(), *everyone]) if name != scout.name]
    _choose("Head to head with", others, report.rival or state.versus, setting("versus"))
    if report.rival:
        lines = said.head_to_head(ranked, scout, report.rival)
        page.show(*map(html.paragraph, lines))
    elif ranked.find(state.versus):
        page.say("Choose another player.")
    else:
        page.say(said.absent(state.versus))


def _choose(label: str, names: Sequence[str], chosen: str, change: Change) -> None:
    """From a menu; or by typing, where a menu would be too long to send."""
    if len(names) > choice_controls.MOST_LISTED_PLAYERS:
        controls.text(
            label, chosen, change, max_chars=LONGEST_PLAYER_NAME, placeholder="Type a name"
        )
    else:
        options = {name: name or "Nobody" for name in (*names, chosen)}
        controls.menu(label, options, chosen, change, filter_mode="fuzzy")


def _going_first(state: Players, scout: Scout) -> None:
    parts = [html.section("When they go first", said.in_seat(scout, "first"))]
    if usual := scout.habits("first"):
        parts.append(habits.homeworlds(usual))
    page.show(html.stack(*parts))
    if usual:
        _prepare(preparation.reply_to_prepare(state, usual), f"All replies to {usual[0].homeworld}")


def _going_second(state: Players, scout: Scout) -> None:
    parts = [html.section("When they go second", said.in_seat(scout, "second"))]
    if usual := scout.habits("second"):
        parts += [habits.homeworlds(usual), habits.replies(scout)]
    page.show(html.stack(*parts))
    _prepare(preparation.opening_to_prepare(state, scout), "All openings")


def _prepare(plan: Plan, link: str) -> None:
    page.show(html.paragraph(f"**What to prepare.** {plan.advice}"), html.note(plan.cautions))
    query = links.signed(links.shown(plan.source))
    icon = ":material/arrow_forward:"
    st.page_link(page_at("openings"), label=link, icon=icon, query_params=query)
