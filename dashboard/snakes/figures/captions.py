"""What every saved picture of snakes and ladders says of its settings and its method."""

from dashboard.pictures import key
from dashboard.snakes.answers import board_words
from dashboard.snakes.state.table import Table
from dashboard.ui import palette

HOW_KNOWN = {
    "exact": "Exact, from a Markov chain.",
    "estimated": "Estimated, from a Markov chain.",
    "simulated": "Simulated.",
}


def settings(table: Table) -> str:
    board = table.layout
    said = [
        f"{board_words.title(board)}.",
        board_words.understood(board),
        *board_words.house_rules(table.rules),
        *board_words.first_throws(board, table.rules),
        *board_words.special_rules(board),
    ]
    return " ".join(said)


def seat(number: int, where: str = "") -> key.Entry:
    return key.patch(palette.SERIES[number - 1], f"Player {number} {where}")
