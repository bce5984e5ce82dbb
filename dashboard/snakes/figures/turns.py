"""A game turn by turn: the race, the keys for a roll, and the latest moves."""

from markupsafe import Markup

from analytics.snakes import live
from analytics.snakes.game import Game
from analytics.snakes.playthrough import Move
from analytics.snakes.referee import Prospect, Standing, is_sure_to_win
from analytics.snakes.throws import Roll
from dashboard.snakes.answers import move_words, sentences
from dashboard.snakes.figures.tables import seat_label
from dashboard.snakes.state.length import EVERYONE
from dashboard.ui import html, palette, words
from dashboard.ui.html import tag

MOVES_SHOWN = 8  # In a replay; and the rest of the earliest one's round.


def race(standing: Standing, mover: int) -> Markup:
    """Every seat's chance, side by side, with a mark on the one who rolls next."""

    def runner(seat: int, wins: float) -> Markup:
        colour = palette.SERIES[seat - 1]
        counter = tag("span", seat, class_="token", style=f"background:{colour}")
        chance = html.bar(wins, sentences.chance(standing, wins), colour)
        is_next = "true" if seat == mover else None
        return tag("li", counter, chance, aria_current=is_next, title=f"Player {seat}")

    runners = (runner(seat, wins) for seat, wins in enumerate(standing.seat_wins, start=1))
    return tag("ol", *runners, class_="race", aria_label="Each player’s chance of winning")


def latest_moves(game: Game, moves: list[Move], number: int, seat: int = EVERYONE) -> Markup:
    """The moves up to this round, or one seat's and the winning one; the latest first."""
    so_far = (move for move in moves if move.round <= number)
    made = [move for move in so_far if seat in (EVERYONE, move.seat) or move is moves[-1]]
    if not made:
        return tag("div", html.paragraph("No move has been made yet."))
    earliest = made[-MOVES_SHOWN:][0].round
    shown = [move for move in reversed(made) if move.round >= earliest]
    rows = (
        (move.round, seat_label(move.seat), move.roll or "", move_words.told(game, move))
        for move in shown
    )
    is_now = (move.round == number for move in shown)
    return html.table(("Round", "Player", "Roll", "Move"), rows, is_now)


def roll_keys(
    game: Game, position: live.Position, prospects: list[Prospect], stressed: list[Roll]
) -> Markup:
    """A key for each roll, with where it leads and the mover's chance after it.

    Every tap counts, however quick, since two players may roll the same.
    """
    is_about_time = is_sure_to_win(game, prospects)

    def key(prospect: Prospect) -> Markup:
        to_go = f"{words.amount(prospect.turns)} rounds to go"
        name = move_words.roll_name(prospect.roll)
        return html.button(
            name,
            f"Rolled {name}",
            tag("span", name, class_="die faces" if isinstance(prospect.roll, tuple) else "die"),
            tag("span", move_words.leads(game, position, prospect)),
            html.note(to_go) if is_about_time else html.bar(prospect.wins),
            class_="best" if prospect.roll in stressed else None,
            data_repeats="",
        )

    return tag("div", *map(key, prospects), class_="rolls")
