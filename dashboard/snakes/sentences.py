"""The snakes pages' answers, in words."""

from analytics.snakes.outlook import Outlook
from dashboard import words


def how_unusual(outlook: Outlook, rounds: int) -> str:
    """Where a game of this many rounds stands among all games."""
    length, these = outlook.length, words.counted(rounds, "round")
    kind = words.players(len(outlook.seat_wins))
    if rounds < outlook.min_rounds:
        least = words.counted(outlook.min_rounds, "round")
        return f"No game can end in {these}: the shortest possible takes **{least}**."
    longer, shorter = length.at_least(rounds), length.at_most(rounds)
    if min(longer, shorter) > 0.1:
        return (
            f"A game of {these} is ordinary: **{words.percent(longer)}** of {kind} games "
            "last that long or longer."
        )
    verb = f"lasts {these} or more" if longer < shorter else f"is over within {these}"
    return f"Only **1 {kind} game in {words.odds(min(longer, shorter))}** {verb}."


def spread(outlook: Outlook) -> str:
    length = outlook.length
    return (
        f"Half of games end within {words.counted(length.median, 'round')}, and nine in ten "
        f"within {words.counted(length.quantile(0.9), 'round')}."
    )
