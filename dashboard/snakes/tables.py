"""Tables that the snakes pages share."""

from collections.abc import Iterable

from markupsafe import Markup

from analytics.snakes.outlook import Outlook
from dashboard.snakes import sentences
from dashboard.ui import html, palette


def seat_label(seat: int) -> Markup:
    counter = html.tag("span", seat, class_="token", style=f"background:{palette.SERIES[seat - 1]}")
    return html.tag("span", counter, f"Player {seat}", style="white-space:nowrap")


def seat_table(outlook: Outlook, seats: Iterable[int]) -> Markup:
    """`seats` numbers the players in the outlook's order of play."""
    rows = (
        (seat_label(seat), html.bar(wins, sentences.chance(outlook, wins)))
        for seat, wins in sorted(zip(seats, outlook.seat_wins, strict=True))
    )
    return html.table(("Player", "Chance of winning"), rows)
