"""The controls for the games, their filters, the seat, the model and the prior."""

from functools import partial

import streamlit as st

from analytics.openings.comparing import STRENGTHS
from analytics.openings.dataset import Dataset
from analytics.phrases import quoted
from dashboard.openings.state.choices import INTERVALS, MEANS, Choices, Explorer
from dashboard.openings.state.chosen_games import MOST_MIN_TURNS, ChosenGames
from dashboard.openings.state.clubs import CLUB
from dashboard.openings.state.players import ROUTE
from dashboard.openings.state.sources import BUILT_IN
from dashboard.state import actions, controls, keys, links, session
from dashboard.state.actions import Look
from dashboard.state.links import setting
from dashboard.state.session import page_at
from dashboard.ui import html, page, words

MOST_LISTED_PLAYERS = 2_000
OWN = "/"  # Before a thing's id in the menu. No dataset's name has it.
SEAT_LABELS = {"first": "I open", "second": "I reply"}
MODEL_LABELS = {"independent": "By itself", "pooled": "With the rest", "skill": "Equal players"}
PRIOR_LABELS = {"uniform": "Open mind", "Jeffreys": "Easily swayed", "sceptical": "Sceptical"}
PRIOR_OF_THE_LINK = (
    "The prior came with the link. Without the games, only “By itself” can take another."
)


def menu(state: ChosenGames) -> None:
    """The visitor's clubs, and then all other games."""
    thing = session.screen().visit.open_thing
    own = {f"{OWN}{each.id}": f"{each.name} (yours)" for each in session.things().of_kind(CLUB)}
    sources = state.offered | {state.source.key: state.source}
    others = {key: words.capital(each.label) for key, each in sources.items()}
    if thing:
        del others[state.source.key]
    elif state.own.name:
        others[state.source.key] = f"{state.thing_name} (from a link)"
    controls.menu("Games", own | others, f"{OWN}{thing.id}" if thing else state.source.key, _choose)


def _choose(state: ChosenGames, key: str) -> Look:
    return state.with_thing(key.removeprefix(OWN)) if key.startswith(OWN) else state.with_data(key)


def link(route: str, label: str, texts: links.Texts) -> None:
    """To another page on the same games, where an open club stays open."""
    thing = session.screen().visit.open_thing
    query = links.signed({links.THING: thing.id} | texts if thing else texts)
    st.page_link(page_at(route), label=label, icon=":material/arrow_forward:", query_params=query)


def games(state: ChosenGames) -> None:
    """The menu of games, and their filters. Raises InputError if the chosen ones are lost."""
    menu(state)
    if state.is_empty:
        return
    if latest := state.successor:
        update = keys.Button(
            f"Use the latest games of {quoted(latest.name)}", partial(_choose, key=latest.key)
        )
        keys.row("latest", update, rests_on=actions.nothing)
    unfiltered = state.source.load()
    if any(map(unfiltered.has, ("turns", "date", "first_player"))):
        title = "Filter the games"
        if (inside := controls.fold(title, "filters", is_in_use=state.is_filtered)).open:
            with inside:
                _filters(state, unfiltered)


def _ways_on(state: Choices) -> None:
    """For a club with no game that has both homeworlds, which would else be a dead end."""
    if not state.club or any(game.first and game.second for game in state.own.games):
        return
    texts = {name: text for name, text in links.shown(state).items() if name in ("data", "club")}
    link(ROUTE, "See the club’s ladder", texts)
    public = keys.Button("Use BoardGameArena’s games", partial(_choose, key=BUILT_IN))
    keys.row("public", public, rests_on=actions.nothing)


def _filters(state: ChosenGames, unfiltered: Dataset) -> None:
    if unfiltered.has("turns"):
        label = "At least this many turns for each player"
        controls.slider(label, 0, MOST_MIN_TURNS, state.turns_needed, ChosenGames.with_min_turns)
    if unfiltered.has("date"):
        with st.container(horizontal=True, key="dates"):
            controls.date("From", state.since, setting("since"))
            controls.date("Until", state.until, setting("until"))
    if isinstance(state, Choices):
        _player_filter(state, unfiltered)


def _player_filter(state: Choices, unfiltered: Dataset) -> None:
    if len(unfiltered.players) > MOST_LISTED_PLAYERS:
        controls.text("Only this player’s games", state.player, setting("player"), max_chars=100)
    elif unfiltered.players:
        names = {name: name or "Everyone" for name in ("", *unfiltered.players, state.player)}
        controls.menu("Player", names, state.player, setting("player"), filter_mode="fuzzy")


def seat_and_undo(state: Choices) -> None:
    """Draw these first, so that there is a way back even if the rest of the page is refused."""
    with st.container(horizontal=True, vertical_alignment="center", key="seat"):
        controls.segments(
            "Your seat", SEAT_LABELS, state.seat, setting("seat"), label_visibility="collapsed"
        )
        keys.row("undo", keys.undo_button())
    _ways_on(state)


def assumptions(state: Explorer) -> None:
    """Folded away, unless one has been changed or the page is showing what the prior does."""
    is_in_use = state.has_own_assumptions or state.view == "priors"
    if (inside := controls.fold("Assumptions", "assumptions", is_in_use=is_in_use)).open:
        with inside:
            model(state)
            _prior(state)


def model(state: Choices) -> None:
    offered = {name: MODEL_LABELS[name] for name in state.models}
    label = "How to judge each pair of openings"
    controls.segments(label, offered, state.model_used, Choices.with_model)


def _prior(state: Choices) -> None:
    """The pooled model learns its own prior, and a link's fit of skill came with one."""
    if state.carried_skill and state.model_used == "skill":
        page.show(html.note(PRIOR_OF_THE_LINK))
    elif state.model_used != "pooled":
        label = "Your view before these games (the prior)"
        controls.segments(label, PRIOR_LABELS, state.preset, Choices.with_preset)
        label = "How often you expected the first player to win"
        controls.slider(label, *MEANS, state.mean, setting("mean"), format="%d%%")
        label = "How many games your view counts for"
        strengths = sorted({*STRENGTHS, state.strength})
        controls.steps(label, strengths, state.strength, setting("strength"))
    label = "How sure the ranges in brackets are"
    controls.slider(label, *INTERVALS, state.interval, setting("interval"), format="%d%%")
