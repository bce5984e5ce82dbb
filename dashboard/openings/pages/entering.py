"""The ladder's form for a game, and the club's list of games."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

import streamlit as st

from analytics.openings.club import Club
from analytics.openings.homeworld import PIECES
from analytics.phrases import quoted
from dashboard.openings.figures import entry_keys, game_lists
from dashboard.openings.state import editing, game_words
from dashboard.openings.state.editing import entering
from dashboard.openings.state.entry import NO_ENTRY, Entry
from dashboard.openings.state.players import Players
from dashboard.state import controls, keys, messages, session
from dashboard.state.actions import Action, Keys, Told
from dashboard.state.links import setting
from dashboard.state.things import LONGEST_NAME
from dashboard.ui import html, page

NEW_PLAYER = "New player"
RESULT, MENDING, LATEST = "result", "mending", "games"  # Controls that report above the list.
ALL = "all-games"
MOST_LATEST = 3
GAMES_ON_A_PAGE = 20
VERBS: dict[str, Callable[..., Players | Told]] = {
    game_lists.MEND: editing.mending,
    game_lists.DELETE: editing.without_game,
}


def show(state: Players) -> None:
    with st.container(gap="xsmall"):
        _players(state)
        _new_player(state)
        if (inside := page.fold("Homeworlds and date", "entry")).open:
            with inside:
                _homeworlds(state.entry)
                _day(state)
        report = messages.take_report(RESULT, MENDING, LATEST)
        _result(state)
        _latest_games(state, report)
        has_more = len(state.own.games) > MOST_LATEST
        if has_more and (inside := page.fold("All the games", "all-games")).open:
            with inside:
                _all_games(state)


def _players(state: Players) -> None:
    thing = session.screen().visit.open_thing
    title = f"Enter a game in {quoted(thing.name, LONGEST_NAME)}" if thing else "Enter a game"
    names = entry_keys.with_keys(state.own, state.entry)
    drawn = entry_keys.players(
        "Mend this game" if state.entry.mending else title, names, state.entry
    )
    taps = {entry_keys.player_pick(name): entering(Entry.toggled, name) for name in names}
    keys.picture("players", drawn, Keys(taps, rests_on=_game_in_hand))


def _game_in_hand(state: Players) -> object:
    return state.entry.mending


def _new_player(state: Players) -> None:
    has_more = len(state.own.players) > entry_keys.MOST_PLAYER_KEYS
    hint = "Any other player’s name" if has_more else "A new player’s name"
    key = controls.draft_key(NEW_PLAYER)

    def add(state: Players, typed: list[str]) -> Players:
        added = editing.with_player(state, *typed)
        controls.empty_form({key: ""})
        return added

    with st.form("new-player", border=False), st.container(horizontal=True, gap="xsmall"):
        st.text_input(
            NEW_PLAYER,
            key=key,
            placeholder=hint,
            label_visibility="collapsed",
            autocomplete="off",
        )
        controls.submit("Add player", [key], add)


def _homeworlds(entry: Entry) -> None:
    taps: dict[str, Action] = {piece: entering(Entry.with_piece, piece) for piece in PIECES}
    taps[entry_keys.SWAP] = entering(Entry.swapped)
    taps[entry_keys.CLEAR] = entering(Entry.without_pieces)
    for seat, picks in enumerate(entry_keys.CHANGES):
        for place, pick in enumerate(picks):
            taps[pick] = entering(Entry.without_piece, seat, place)
    keys.picture("homeworlds", entry_keys.homeworlds(entry), Keys(taps, rests_on=_game_in_hand))


def _day(state: Players) -> None:
    """The date goes back to today after each game, or it might outlive its evening."""
    entry, today = state.entry, session.today()
    shown = entry.day if entry.mending else entry.day or today
    last = state.own.games[-1].date if state.own.games else None
    with st.container(horizontal=True, vertical_alignment="bottom"):
        controls.date("Date", shown, lambda state, day: entering(Entry.on, day, today)(state))
        if last and last != shown and last <= today:
            again = keys.Button(game_words.day(last), entering(Entry.on, last, today), "history")
            keys.row("last-day", again, rests_on=_game_in_hand)


def _result(state: Players) -> None:
    old = state.entry.as_it_was(state.own)
    taps = {pick: partial(_with_result, wins=wins) for pick, wins in entry_keys.RESULTS.items()}
    drawn = entry_keys.results(state.entry, old.wins if old else None, session.today())
    keys.picture(RESULT, drawn, Keys(taps, rests_on=_seats))
    if old:
        save = keys.Button("Save", partial(_with_result, wins=old.wins), is_primary=True)
        cancel = keys.Button("Cancel", lambda state: replace(state, entry=NO_ENTRY))
        keys.row(MENDING, save, cancel, rests_on=_seats)


def _seats(state: Players) -> object:
    return state.entry.names, state.entry.mending


def _with_result(state: Players, wins: float) -> Told:
    return editing.with_result(state, wins, session.today())


def _latest_games(state: Players, report: str) -> None:
    """In the order of their entry, so that a new one is at the top whatever its date."""
    places = range(len(state.own.games))[::-1][:MOST_LATEST]
    count = f"Last entered, of {len(state.own.games):,}" if places else "No games yet"
    _games(LATEST, state, places, report or count)


def _all_games(state: Players) -> None:
    club = state.own
    order = sorted(range(len(club.games)), key=lambda place: club.games[place].when)[::-1]
    starts = range(0, len(order), GAMES_ON_A_PAGE)
    pages = {number: order[at : at + GAMES_ON_A_PAGE] for number, at in enumerate(starts, start=1)}
    shown = min(state.page, len(pages))
    if len(pages) > 1:
        labels = {number: f"{number}: {_days(club, places)}" for number, places in pages.items()}
        controls.menu("Page", labels, shown, setting("page"))
    _games(ALL, state, pages[shown], messages.take_report(ALL) or "Latest first")


def _days(club: Club, places: Sequence[int]) -> str:
    ends = (game_words.day(club.games[place].date) for place in (places[-1], places[0]))
    return " to ".join(dict.fromkeys(ends))


def _games(control: str, state: Players, places: Sequence[int], heading: str) -> None:
    taps: dict[str, Action] = {
        game_lists.pick(verb, place): partial(action, place=place)
        for place in places
        for verb, action in VERBS.items()
    }
    undo = keys.undo_button()
    if undo.action:
        taps[undo.label] = undo.action
    said = html.tag("small", heading, class_="note", aria_live="polite")
    head = html.tag("div", said, keys.drawn(undo), class_="buttons list-head")
    drawn = head + game_lists.of_club(state.own, places, state.entry.place_in(state.own))
    keys.picture(control, drawn, Keys(taps, rests_on=lambda state: state.club))
