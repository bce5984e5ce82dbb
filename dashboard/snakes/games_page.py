"""/snakes-games: what do the shortest and longest games look like?"""

import streamlit as st

from analytics.snakes import playthrough, stored
from analytics.snakes.playthrough import Move
from analytics.snakes.rules import Game
from dashboard import links, words
from dashboard.snakes import drawing
from dashboard.storage import store
from dashboard.ui import controls, page
from dashboard.ui.html import tag
from dashboard.ui.picture import picture

PLAYERS = links.whole("players", 2, 2, 4)
SHOW = links.choice("show", "shortest", ("shortest", "longest"))


def show() -> None:
    links.follow(PLAYERS, SHOW)
    page.question("What do the shortest and longest games look like?")
    game = Game(players=PLAYERS.get())
    games = stored.games(store(), game)
    assert games is not None
    page.answer(
        f"Of {len(games):,} {words.players(game.players)} games, the shortest took "
        f"**{games['rounds'].min()} rounds** and the longest **{games['rounds'].max()}**.",
        "Solid lines follow the squares, dashes are snakes and ladders, and dots are stops.",
        "Simulated",
    )
    with st.container(horizontal=True, gap="medium"):
        controls.segments("Players", (2, 3, 4), **controls.linked(PLAYERS))
        controls.segments("Show the three", ("shortest", "longest"), **controls.linked(SHOW))
    figures = []
    for row in playthrough.extremes(games, SHOW.get() == "longest").itertuples():
        rows = stored.moves(store(), game.players, row.game)[list(Move._fields)]
        moves = [Move(*move) for move in rows.to_numpy().tolist()]
        board = drawing.draw(game.board, drawing.paths(game.board, moves, game.players), faint=True)
        caption = tag("b", f"{row.rounds} rounds"), f", won by player {row.winner}"
        figures.append(tag("figure", tag("figcaption", *caption), board))
    picture(tag("div", *figures, class_="gallery"), "games")
