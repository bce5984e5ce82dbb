"""/snakes-games: what do the shortest and longest games look like?"""

import streamlit as st
from markupsafe import Markup

from analytics.snakes.playthrough import Move
from analytics.snakes.rules import Game
from dashboard import links, words
from dashboard.snakes import answers, choices, drawing
from dashboard.snakes.tables import seat_label
from dashboard.ui import controls, html, page
from dashboard.ui.html import tag
from dashboard.ui.picture import picture

SHOW = links.choice("show", "shortest", ("shortest", "longest"))
GAME = links.whole("game", 1, 1, 3)
ROUND = links.whole("round", 1, 0, 10**6)


def show() -> None:
    choices.follow(SHOW, GAME, ROUND)
    page.question("What do the shortest and longest games look like?")
    with st.container(horizontal=True, gap="medium"):
        controls.segments("Show the three", ("shortest", "longest"), **controls.linked(SHOW, ROUND))
        choices.players_control()
        choices.board_control()
    choices.rule_controls()
    game = choices.game()
    found = answers.extremes(game)
    page.answer(
        f"Of {found.games:,} {words.players(game.players)} games on {choices.board_name()}, the "
        f"shortest took **{words.counted(found.shortest[0][-1].round, 'round')}** and the longest "
        f"**{found.longest[0][-1].round:,}**.",
        "Solid lines follow the squares, dashes are snakes and ladders, and dots are stops.",
        "Simulated",
    )
    three = getattr(found, SHOW.get())
    figures = (tag("figure", tag("figcaption", _result(m)), _drawn(game, m)) for m in three)
    picture(tag("div", *figures, class_="gallery"), "games")
    _replay(game, three)


def _result(moves: list[Move]) -> str:
    return f"{words.counted(moves[-1].round, 'round')}, won by player {moves[-1].seat}"


def _drawn(game: Game, moves: list[Move]) -> Markup:
    return drawing.draw(game.board, drawing.paths(game.board, moves, game.players), faint=True)


def _replay(game: Game, three: list[list[Move]]) -> None:
    page.section("Replay one, round by round")
    left, right = st.columns(2, gap="large")
    moves = three[GAME.get() - 1]
    now = min(ROUND.get(), moves[-1].round)
    with left:
        labels = {n: f"Game {n}: {_result(each)}" for n, each in enumerate(three, start=1)}
        controls.menu("Game", labels, **controls.linked(GAME, ROUND))
        st.slider("Round", 0, moves[-1].round, **controls.linked(ROUND, showing=now))
        shown = [move for move in moves if move.round <= now]
        picture(
            drawing.draw(game.board, drawing.paths(game.board, shown, game.players, now)), "replay"
        )
    with right:
        rows = (
            (seat_label(move.seat), move.roll or "", _told(game, move))
            for move in shown
            if move.round == now
        )
        page.show(html.table((f"Round {now}", "Roll", "Move"), rows))


def _told(game: Game, move: Move) -> str:
    if not move.roll:
        return f"Knocked off {move.from_square}"
    if move.from_square == move.landed_on:
        return (
            f"Stays on {move.to_square}"
            if move.to_square == move.from_square
            else f"Back to {move.to_square}"
        )
    jump = "ladder" if move.to_square > move.landed_on else "snake"
    then = f", {jump} to {move.to_square}" if move.to_square != move.landed_on else ""
    return f"{move.from_square} to {move.landed_on}{then}" + (
        ", and wins" if move.to_square == game.goal else ""
    )
