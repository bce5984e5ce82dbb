"""/snakes-live: who is winning, and how long is left?"""

from functools import partial
from typing import Any

import streamlit as st

from analytics.errors import listed
from analytics.snakes.live import Prospect
from analytics.snakes.outlook import Outlook
from analytics.snakes.rules import MOST_PLAYERS, Game
from dashboard import links, words
from dashboard.snakes import answers, choices, drawing, sentences
from dashboard.snakes.tables import seat_table
from dashboard.ui import controls, html, page
from dashboard.ui.html import button, tag
from dashboard.ui.picture import picture

TOKENS = links.several("tokens", 0, choices.MOST_SQUARES, MOST_PLAYERS)
TURN = links.whole("turn", 1, 1, MOST_PLAYERS)
ENTERED = links.several("entered", 1, MOST_PLAYERS, MOST_PLAYERS)  # Had their six, but not moved.
POSITION: tuple[links.Param[Any], ...] = (TOKENS, TURN, ENTERED)


def show() -> None:
    choices.follow(*POSITION)
    squares, mover = _squares(), min(TURN.get(), choices.PLAYERS.get())
    page.question("Who is winning?")
    left, right = st.columns(2, gap="large")
    with left:
        _position_controls(squares, mover)
    with right:
        chances = st.container()
        picture(drawing.draw(choices.board(), drawing.tokens(choices.board(), squares)), "drawing")
        choices.players_control()
        choices.board_control(*POSITION)
        choices.rule_controls()
    game = choices.game()
    rested = [_resting(game, square) for square in squares]
    if game.goal in rested:
        page.answer(f"**Player {rested.index(game.goal) + 1} has won.**")
        return
    seats, states = _position(game)
    outlook, prospects = answers.under_way(game, states)
    moved = [
        f"A token on {a} counts as on {b}." for a, b in zip(squares, rested, strict=True) if a != b
    ]
    _answer(outlook, seats, " ".join(moved))
    with left:
        _rolls(game, seats, states[0], prospects)
    chances.html(seat_table(outlook, seats))


def _squares() -> list[int]:
    """Each player's square. Tokens that are not on this board go back to its start."""
    board, players = choices.board(), choices.PLAYERS.get()
    if not all(board.lowest <= square <= board.squares for square in TOKENS.get()):
        TOKENS.fill(())
        links.complaints().append("A token was not on this board, so all went back to the start.")
    return [*TOKENS.get(), *[board.start] * players][:players]


def _position(game: Game) -> tuple[list[int], tuple[int, ...]]:
    """The seats in order of play from the mover, and their tokens' states."""
    rested, mover = [_resting(game, square) for square in _squares()], min(TURN.get(), game.players)
    seats = [(mover + n - 1) % game.players + 1 for n in range(game.players)]
    states = zip(seats, game.states([rested[seat - 1] for seat in seats]), strict=True)
    return seats, tuple(
        rested[seat - 1] if seat in ENTERED.get() else state for seat, state in states
    )


def _resting(game: Game, square: int) -> int:
    return square if game.can_rest_on(square) else int(game.jump_ends[square])


def _position_controls(squares: list[int], mover: int) -> None:
    def place(seat: int, square: int) -> None:
        TOKENS.set((*squares[:seat], square, *squares[seat + 1 :]))

    def restart() -> None:
        for param in POSITION:
            param.reset()

    def undo() -> None:
        for param, value in zip(POSITION, st.session_state.pop("before-roll", ()), strict=False):
            param.set(value)

    board = choices.board()
    with st.container(horizontal=True):
        for seat, square in enumerate(squares):
            tie = controls.tied(f"token-{seat}", square, partial(place, seat))
            st.number_input(
                f"Player {seat + 1} is on", board.lowest, board.squares, width=160, **tie
            )
    with st.container(horizontal=True, vertical_alignment="bottom"):
        seats = range(1, len(squares) + 1)
        controls.segments("Whose turn", seats, **controls.linked(TURN, showing=mover))
        st.button("Undo", on_click=undo, disabled="before-roll" not in st.session_state)
        st.button("New game", on_click=restart)


def _answer(outlook: Outlook, seats: list[int], remark: str) -> None:
    best = max(outlook.seat_wins)
    is_close = sum(wins > best - 0.05 for wins in outlook.seat_wins) > 1
    leader = seats[outlook.seat_wins.index(best)]
    left = (
        f"about {words.amount(outlook.length.mean)} rounds, or "
        f"{words.duration(outlook.minutes(choices.PACE.get()))}"
    )
    page.answer(
        f"**Player {leader}** is {'only just ahead' if is_close else 'winning'}, with a "
        f"**{sentences.chance(outlook, best)}** chance."
        if len(seats) > 1
        else f"There are **{left}**, to go.",
        (f"There are {left}, to go. " if len(seats) > 1 else "")
        + f"{remark} {sentences.doubt(outlook)}",
        outlook.method.capitalize(),
    )


def _rolls(game: Game, seats: list[int], state: int, prospects: list[Prospect]) -> None:
    def rolled(pick: str) -> None:
        seats, states = _position(game)  # Afresh: a square may have been typed a moment ago.
        after = answers.under_way(game, states)[1][int(pick)]
        st.session_state["before-roll"] = [param.get() for param in POSITION]
        by_seat = sorted(zip(seats, after.states, strict=True))
        TOKENS.set(tuple(game.square(each) for _, each in by_seat))
        entered = (seat for seat, each in by_seat if each == game.board.start)
        ENTERED.set(tuple(entered) if game.rules.six_to_start else ())
        TURN.set(seats[0 if after.again else 1 % len(seats)])

    top = max(each.merit for each in prospects)
    best = [each.roll for each in prospects if each.merit >= top - 1e-12]
    hope = (
        "Any roll is as good" if len(best) == len(prospects) else f"Hope for {listed(best, 'or')}"
    )
    third = " After a third six, set its square by hand." * (game.rules.three_sixes != "play")
    page.section(f"{hope}, player {seats[0]}", f"Tap what was rolled, and the token moves.{third}")
    keys = (
        button(
            index,
            f"Rolled {each.roll}",
            tag("span", each.roll, class_="die"),
            tag("span", _leads(game, state, each)),
            html.bar(each.wins) if len(seats) > 1 else f"{words.amount(each.rounds)} rounds to go",
            class_="best" if each.roll in best and len(best) < len(prospects) else None,
        )
        for index, each in enumerate(prospects)
    )
    picture(tag("div", *keys, class_="rolls"), "rolls", rolled)


def _leads(game: Game, state: int, prospect: Prospect) -> str:
    landed, end = game.landings[state, prospect.roll - game.rules.dice], prospect.states[0]
    if end == game.goal:
        return "Wins"
    if landed < 0:
        way = "Stays" if end == state else "Comes in"
    else:
        way = f"{'To' if end == landed else 'Ladder to' if end > landed else 'Snake to'} {end}"
    return way + (", roll again" if prospect.again else "")
