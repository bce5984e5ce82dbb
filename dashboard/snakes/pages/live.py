"""/snakes-live: who is winning, and how long is left?"""

from contextlib import suppress
from functools import partial

import streamlit as st
from markupsafe import Markup

from analytics import InputError
from analytics.phrases import listed
from analytics.snakes import live, referee
from dashboard.pictures import on_page
from dashboard.snakes.answers import move_words, results
from dashboard.snakes.answers.move_words import roll_name
from dashboard.snakes.figures import boards, turns
from dashboard.snakes.pages import table_controls
from dashboard.snakes.state.live import Live
from dashboard.state import actions, controls, keys, messages
from dashboard.state.actions import Keys, Told
from dashboard.ui import html, page, picture


def show(state: Live) -> None:
    left, right = st.columns(2, gap="large")
    with left:
        with st.container(), messages.refusals_here():
            _turn(state)
        new_game = keys.Button("New game", Live.new_game)
        keys.row("game", keys.undo_button(), new_game, rests_on=actions.nothing)
    with right:
        picture.mount(boards.with_tokens(state), "drawing")
        on_page.save({"The tokens": partial(boards.tokens, state)})
    left, right = st.columns(2, gap="large")
    with left:
        _position_controls(state)
    with right:
        table_controls.setup(state)
        table_controls.rules(state.table)


def _turn(state: Live) -> None:
    """The chances, the last roll and the dice, which a phone shows together."""
    game, position = state.table.game, state.position
    if live.is_over(game, position):
        page.show(_last_roll(state))
        return
    to_roll = live.to_roll(game, position)
    seat = to_roll.mover + 1
    race = turns.race(results.standing(game, position), seat) if game.players > 1 else ""
    prospects = results.prospects(game, to_roll)
    best = referee.best_rolls(game, prospects)
    stressed = best if len(best) < len(prospects) else []
    is_simulated = any(each.games for each in prospects)
    no_best = "No roll is clearly best" if is_simulated else "Any roll is as good"
    hope = f"Hope for {listed(map(roll_name, best), 'or')}" if stressed else no_best
    heading = html.section(f"{hope}, player {seat}", move_words.turn_so_far(game, position))
    dice = turns.roll_keys(game, to_roll, prospects, stressed)
    classes = "turn has-waits" if game.board.special else "turn"
    pad = html.tag("div", race, _last_roll(state), heading, dice, class_=classes)
    rolled = {roll_name(each.roll): partial(Live.rolled, roll=each.roll) for each in prospects}
    keys.picture("rolls", pad, Keys(rolled, rests_on=lambda state: state.table))


def _last_roll(state: Live) -> Markup:
    """Its line is there even while it is empty, so that the keys below stay put."""
    last = state.last
    said = move_words.last_roll(last, state.tokens[last.seat - 1]) if last else ""
    return html.tag("p", said, class_="last-roll", aria_live="polite")


def _position_controls(state: Live) -> None:
    board = state.table.layout
    with st.container(horizontal=True):
        for seat, square in enumerate(state.squares, start=1):
            label, move = f"Player {seat} is on", partial(_with_token, seat)
            controls.number(label, board.lowest, board.squares, square, move, width=160)
    settled = state.settled
    with suppress(InputError):  # The answer says what is wrong with the position.
        _waits(settled)
    seats = range(1, state.table.players + 1)
    controls.segments("Whose turn", seats, settled.mover, Live.with_roller)


def _waits(state: Live) -> None:
    """For each token on a square that can make it wait, whether it still does."""
    space = state.table.game.space
    for seat, token in enumerate(state.position.tokens, start=1):
        square, waits = space.squares.item(token), space.waits.item(token)
        change = partial(_with_wait, seat)
        if space.is_held(space.landed[square]):
            controls.toggle(f"Player {seat} is held", bool(waits), change)
        elif seat != state.mover and (longest := state.longest_wait(square)):
            controls.segments(f"Turns for player {seat} to miss", range(longest + 1), waits, change)


def _with_wait(seat: int, state: Live, wait: int) -> Live:
    return state.with_wait(seat, int(wait))


def _with_token(seat: int, state: Live, square: int) -> Live | Told:
    placed = state.with_token(seat, square)
    if other := placed.held_beside(seat):
        swap = f"If player {seat} took their place, switch on “Player {seat} is held”."
        return Told(placed, f"Player {other} is still held. {swap}")
    if placed.all_waits[seat - 1] and state.settled.mover == seat != placed.settled.mover:
        return Told(placed, f"That square stops player {seat}, so the turn has passed on.")
    return placed
