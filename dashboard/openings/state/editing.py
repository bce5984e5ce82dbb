"""What the ladder's keys and forms do to a club."""

import datetime
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from analytics.errors import InputError
from analytics.phrases import quoted
from dashboard.openings.state.entry import NO_ENTRY, Entry
from dashboard.openings.state.game_words import with_date
from dashboard.openings.state.players import Players
from dashboard.state.actions import QuestionError, Told
from dashboard.state.things import tidied


def entering(change: Callable[..., Entry], *values: object) -> Callable[[Players], Players]:
    """The action that makes this change to the game that is being entered."""
    return lambda state: replace(state, entry=change(state.entry, *values))


def with_player(state: Players, typed: str) -> Players:
    """They are picked if a seat is free. A name that the club has already is that player."""
    name = state.own.spelling(tidied(typed))
    entry = state.entry if all(state.entry.names) else state.entry.with_player(name)
    return replace(state.holding(state.own.with_player(name)), entry=entry)


def with_result(state: Players, wins: float, today: datetime.date) -> Told:
    club, place = state.own, state.entry.place_in(state.own)
    game = state.entry.game(club, wins, today)
    if place is not None and game == club.games[place]:
        raise InputError("Nothing has changed. Change something, or tap Cancel.")
    club = club.with_game(game) if place is None else club.replacing(place, game)
    report = f"{'Entered' if place is None else 'Mended'}: {with_date(game)}."
    return Told(replace(state.holding(club), entry=NO_ENTRY), report)


def mending(state: Players, place: int) -> Players:
    return replace(state, entry=Entry.of(state.own, place))


def without_game(state: Players, place: int) -> Told:
    report = f"Deleted: {with_date(state.own.games[place])}. Undo brings it back."
    return Told(state.holding(state.own.replacing(place)), report)


def renamed(state: Players, name: str | None, typed: str) -> Told:
    old = _chosen(state, name)
    new = state.own.new_spelling(old, tidied(typed))
    if new == old:
        raise InputError("That is their name already.")
    if new in state.own.players:
        question = f"The club has a {quoted(new)} already. Is {quoted(old)} the same player?"
        raise QuestionError(question, {"Merge them": partial(merged, name=old, into=new)}, {})
    return Told(_called(state, old, new), f"{quoted(old)} is now {quoted(new)}.")


def merged(state: Players, name: str | None, into: str | None) -> Told:
    old = _chosen(state, name)
    if into is None or into == old:
        raise InputError("Choose their other name too.")
    new = _chosen(state, into)
    return Told(
        _called(state, old, new), f"The games of {quoted(old)} now count for {quoted(new)}."
    )


def without_player(state: Players, name: str | None) -> Told:
    old = _chosen(state, name)
    return Told(state.holding(state.own.without_player(old)), f"Removed {quoted(old)}.")


def _chosen(state: Players, name: str | None) -> str:
    if name is None or name not in state.own.players:
        raise InputError("Choose a player first.")
    return name


def _called(state: Players, old: str, new: str) -> Players:
    def now(name: str) -> str:
        return new if name == old else name

    entry = replace(state.entry, one=now(state.entry.one), other=now(state.entry.other))
    state = state.holding(state.own.renamed(old, new))
    return replace(state, entry=entry, who=now(state.who), versus=now(state.versus))
