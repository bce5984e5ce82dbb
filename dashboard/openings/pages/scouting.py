"""One player's report: their standing, their games, their homeworlds and what to prepare."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

import streamlit as st

from analytics.openings.club import games_in
from analytics.openings.reading.players import LONGEST_PLAYER_NAME
from analytics.openings.scouting import Scout
from dashboard.openings.answers import players as said
from dashboard.openings.answers import preparation
from dashboard.openings.answers.preparation import Plan
from dashboard.openings.answers.report import Report
from dashboard.openings.figures import game_lists, habits
from dashboard.openings.pages import choice_controls
from dashboard.openings.state.players import Players
from dashboard.state import actions, controls, keys, links, messages
from dashboard.state.actions import Change, Keys
from dashboard.state.links import setting
from dashboard.ui import html, page

GAMES_ON_A_PAGE = 8
HINT = "Choose or tap a name for their games, their usual homeworlds, and what to prepare."
NO_HOMEWORLDS = "No game has homeworlds, so there is nothing to prepare yet."


def player(report: Report, *, with_undo: bool) -> None:
    state, ranked, scout = report.state, report.ranking, report.scout
    everyone = ranked.games.players
    with st.container(horizontal=True, vertical_alignment="bottom"):
        _choose("Scout a player", ["", *everyone], report.chosen or state.who, Players.with_who)
        if with_undo:
            keys.row("undo", keys.undo_button())
    if scout is None:
        page.show(html.note(said.absent(state.who) if state.who else HINT))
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
    _their_games(report, scout.name)


def _choose(label: str, names: Sequence[str], chosen: str, change: Change) -> None:
    """From a menu; or by typing, where a menu would be too long to send."""
    if len(names) > choice_controls.MOST_LISTED_PLAYERS:
        controls.text(
            label, chosen, change, max_chars=LONGEST_PLAYER_NAME, placeholder="Type a name"
        )
    else:
        options = {name: name or "Nobody" for name in (*names, chosen)}
        controls.menu(label, options, chosen, change, filter_mode="fuzzy")


def _their_games(report: Report, name: str) -> None:
    rows = report.games_of(name)
    last = -(-len(rows) // GAMES_ON_A_PAGE)
    shown = min(report.state.their_page, last)
    games = games_in(rows[(shown - 1) * GAMES_ON_A_PAGE : shown * GAMES_ON_A_PAGE])
    parts = [html.section("Their games, latest first"), game_lists.of_player(name, games)]
    pages = {"Later": shown - 1, "Earlier": shown + 1} if last > 1 else {}
    turns = {
        label: partial(replace, their_page=number)
        for label, number in pages.items()
        if 1 <= number <= last
    }
    if pages:
        buttons = (keys.drawn(keys.Button(label, turns.get(label))) for label in pages)
        where = html.note(f"Page {shown:,} of {last:,}")
        parts.append(html.tag("div", where, *buttons, class_="buttons list-head"))
    keys.picture("their-games", html.stack(*parts), Keys(turns, rests_on=actions.nothing))


def homeworlds(state: Players, scout: Scout) -> None:
    if not (state.games.has("first") or state.games.has("second")):
        page.show(html.note(NO_HOMEWORLDS))
        return
    left, right = st.columns(2, gap="large")
    with left, messages.refusals_here():
        _going_first(state, scout)
    with right, messages.refusals_here():
        _going_second(state, scout)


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
        parts.append(habits.homeworlds(usual))
    if scout.faced():
        parts.append(habits.replies(scout))
    page.show(html.stack(*parts))
    _prepare(preparation.opening_to_prepare(state, scout), "All openings")


def _prepare(plan: Plan, label: str) -> None:
    page.show(html.paragraph(f"**What to prepare.** {plan.advice}"), html.note(plan.cautions))
    choice_controls.link("openings", label, links.shown(plan.source))
