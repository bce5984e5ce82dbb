"""The snakes pages' answers, in words."""

from analytics.snakes.board import Board
from analytics.snakes.outlook import Outlook
from analytics.snakes.rules import Rules
from dashboard import words

FINISHES = {
    "overshoot": "reaching or passing the last square wins",
    "exact": "the last square needs an exact roll",
    "bounce": "a roll past the last square bounces back",
}
THIRD_SIX = {
    "play": "is moved as usual",
    "void": "is not moved",
    "cancel": "undoes the turn",
    "restart": "sends you to the start",
}


def how_unusual(outlook: Outlook, rounds: int) -> str:
    """Where a game of this many rounds stands among all games."""
    length, these = outlook.length, words.counted(rounds, "round")
    kind = words.players(len(outlook.seat_wins))
    if rounds < outlook.min_rounds:
        least = words.counted(outlook.min_rounds, "round")
        return f"No game can end in {these}: the shortest possible takes **{least}**."
    longer, shorter = length.at_least(rounds), length.at_most(rounds)
    if outlook.games and not min(longer, shorter):
        return f"None of {outlook.games:,} simulated games was as extreme as {these}."
    if not longer and not length.at_least(length.followed + 1):
        return f"No game can last {these}."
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
        f"within {words.counted(length.quantile(0.9), 'round')}. {doubt(outlook)}"
    ).strip()


def doubt(outlook: Outlook) -> str:
    """What is less than exact about an answer."""
    if outlook.games:
        return (
            f"Knock-off ties the players together, so this comes from {outlook.games:,} simulated "
            f"games; the average is good to ± {outlook.mean_margin:.2g} rounds (95% interval)."
        )
    if outlook.method == "estimated":
        return "Games this long are beyond an exact answer: only one player’s average is exact."
    return ""


def chance(outlook: Outlook, value: float) -> str:
    """A chance, with its margin if it was simulated."""
    lower, upper = outlook.interval(value)
    return words.percent(value) + (f" ± {(upper - lower) / 2:.1%}" if outlook.games else "")


def understood(board: Board) -> str:
    snakes = sum(jump.kind == "snake" for jump in board.jumps)
    return (
        f"The board has {board.squares:,} squares, {words.counted(snakes, 'snake')} and "
        f"{words.counted(len(board.jumps) - snakes, 'ladder')}; tokens start "
        f"{f'on square {board.start}' if board.start else 'off the board'}, and "
        f"{FINISHES[board.finish]}."
    )


def house_rules(rules: Rules) -> list[str]:
    """The rules in force, as a player would be told them."""
    dice = f"{rules.dice} dice" if rules.dice > 1 else "one die"
    third = f"A third {rules.six} in one turn {THIRD_SIX[rules.three_sixes]}."
    told = (
        (True, f"Roll {dice} with {rules.die} faces."),
        (rules.six_to_start, f"You need a {rules.six} to start."),
        (rules.roll_again, f"A {rules.six} rolls again."),
        (rules.three_sixes != "play", third),
        (rules.knock_off, "End your turn on another token to send it to the start."),
        (rules.chain, "A jump that ends on another takes that too."),
    )
    return [sentence for applies, sentence in told if applies]
