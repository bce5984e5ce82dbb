"""What a visitor can do with a club that came by a link, which may be one that they have."""

from collections import Counter
from dataclasses import replace
from functools import partial

import streamlit as st

from analytics.openings.club import pack
from analytics.phrases import quoted
from dashboard.openings.state import clubs
from dashboard.openings.state.chosen_games import ChosenGames
from dashboard.state import actions, keys, ownership, session
from dashboard.state.actions import Told
from dashboard.state.things import Thing, Things
from dashboard.ui import html, words

LONGEST_ON_A_KEY = 24


def show(state: ChosenGames) -> None:
    if not state.club or session.screen().visit.open_thing:
        return
    buttons = [ownership.KEEP_A_COPY]
    if kin := clubs.kin_of(state.club, session.things()):
        thing, gained = kin
        name = quoted(thing.name, LONGEST_ON_A_KEY)
        games = words.counted(abs(gained), "more game")
        if gained > 0:
            said = f"This link has all of your {name}, and {games}."
            buttons.insert(0, keys.Button(f"Update {name}", partial(_updated, thing_id=thing.id)))
        elif gained < 0:
            said = f"This link is older than your {name}, which has {games}."
            buttons.insert(0, opening(thing))
        else:
            said, buttons = f"You have these very games, as {name}.", [opening(thing)]
        st.container(key="ownership").html(html.note(said))
    keys.row("keeping", *buttons, rests_on=actions.nothing)


def opening(thing: Thing) -> keys.Button:
    opened = partial(ChosenGames.with_thing, thing_id=thing.id)
    return keys.Button(f"Open {quoted(thing.name, LONGEST_ON_A_KEY)}", opened)


def _updated(state: ChosenGames, thing_id: str) -> Told:
    """It only adds, even if another tab has changed the copy since the offer was made."""

    def change(things: Things) -> Things:
        thing = things.required(thing_id)
        own = clubs.unpacked(thing.values["club"])
        new = Counter(state.own.games) - Counter(own.games)
        grown = replace(own, games=(*own.games, *new.elements()))
        return things.with_thing(thing.holding({"club": pack(grown)}))

    return Told(state, "Your copy now has these games.", change=change)
