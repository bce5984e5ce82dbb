"""How long games last, and how well that is known, in words."""

from collections.abc import Iterable
from typing import NamedTuple

from analytics.snakes import referee
from analytics.snakes.game import Game
from analytics.snakes.outlook import Outlook
from dashboard.ui import words

FEWEST_FOR_A_MARGIN = 30  # Games. The spread of fewer says too little about the true spread.
FEWEST_FOR_ODDS = 100  # Games. The odds from fewer may be out by over a fifth.
FINEST_MARGIN = 0.001  # A finer one would be written as 0.0%, and so look exact.


class Chance(NamedTuple):
    """A chance of something in this `outlook`, which knows how far it can be trusted."""

    outlook: Outlook
    value: float

    def is_clearly_above(self, other: "Chance") -> bool:
        """By more than a simulation's noise, and by enough to show in a whole percentage."""
        lower, _ = self.outlook.interval(self.value)
        _, upper = other.outlook.interval(other.value)
        return lower > upper and words.percent(self.value) != words.percent(other.value)


def how_unusual(outlook: Outlook, rounds: int) -> str:
    """Where a game of this many rounds stands among all games."""
    length = outlook.length
    these = words.counted(rounds, "round")
    kind = words.players(len(outlook.seat_wins))
    if rounds < outlook.min_rounds and not outlook.games:
        least = words.counted(outlook.min_rounds, "round")
        return f"No game can end in {these}: the shortest possible takes **{least}**."
    longer, shorter = length.at_least(rounds), length.at_most(rounds)
    if outlook.games and not min(longer, shorter):
        return f"None of {outlook.games:,} simulated games was as extreme as {these}."
    if not longer and has_a_longest(outlook):
        return f"No game can last {these}."
    if min(longer, shorter) > 0.1:
        return (
            f"A game of {these} is ordinary: **{words.percent(longer)}** of {kind} games "
            "last that long or longer."
        )
    if seen := _few_seen(outlook, min(longer, shorter)):
        verb = f"lasted {these} or more" if longer < shorter else f"ended within {these}"
        return f"Only **{seen}** {verb}."
    verb = f"lasts {these} or more" if longer < shorter else f"is over within {these}"
    return f"Only **1 {kind} game in {words.odds(min(longer, shorter))}** {verb}."


def chance_of_lasting(outlook: Outlook, rounds: int) -> str:
    """The chance of so many rounds or more, which is 0% only if that cannot happen."""
    if found := outlook.length.at_least(rounds):
        return _few_seen(outlook, found) or words.chance(found)
    if outlook.games:
        return f"0 in {outlook.games:,} simulated games"
    return words.percent(0) if has_a_longest(outlook) else f"1 in {words.odds(0)}"


def _few_seen(outlook: Outlook, share: float) -> str:
    """A simulated chance as its count, if that is too small to give the odds."""
    seen = round(share * (outlook.games or 0))
    return f"{seen} in {outlook.games:,} simulated games" if 0 < seen < FEWEST_FOR_ODDS else ""


def has_a_longest(outlook: Outlook) -> bool:
    return not outlook.length.at_least(outlook.length.followed + 1)


def no_winner(outlook: Outlook) -> str:
    """How often a game ends with every token held; nothing, if it never does."""
    if not outlook.p_stuck:
        return ""
    who = "the token is" if len(outlook.seat_wins) == 1 else "everybody is"
    return f"In {stuck_share(outlook)} of games {who} held, and nobody wins."


def stuck_share(outlook: Outlook) -> str:
    """The share of games with no winner, which is 100% only if none can be won."""
    return chance(outlook, min(outlook.p_stuck, 0.999) if may_be_won(outlook) else 1)


def may_be_won(outlook: Outlook) -> bool:
    return bool(outlook.games) or not outlook.p_stuck or any(outlook.seat_wins)


def usual_lengths(outlook: Outlook) -> str:
    length = outlook.length
    return (
        f"Half of games end within {words.counted(length.median, 'round')}, and nine in ten "
        f"within {words.counted(length.quantile(0.9), 'round')}."
    )


def doubt(outlook: Outlook | referee.Standing, game: Game) -> str:
    """What is less than exact about an analysis, and why."""
    if outlook.games:
        ties = "Knock-off ties" if game.rules.knock_off else "Squares that hold a token tie"
        return f"{ties} the players together, so this comes from {sample(outlook)}."
    if outlook.method != "estimated":
        return ""
    stopped = "Following every round was too much work, so"
    if len(outlook.seat_wins) == 1:
        return f"{stopped} the average is exact but the spread is estimated."
    return f"{stopped} these figures assume that the longer games end at a steady rate."


def marks(outlooks: Iterable[Outlook]) -> str:
    """For a table of these, which has a mark in the place of margins."""
    inexact = {each.method for each in outlooks} - {"exact"}
    return f"Those marked ≈ are {' or '.join(sorted(inexact))}." if inexact else ""


def sample(outlook: Outlook | referee.Standing) -> str:
    """How many games were simulated, and how far their average can be trusted."""
    games = outlook.games or 0
    played = words.counted(games, "simulated game")
    if games < FEWEST_FOR_A_MARGIN:
        return f"{played}, too few to say how good the average is"
    return f"{played}; the average is good to ± {outlook.mean_margin:.2g} rounds (95% interval)"


def chance(outlook: Outlook | referee.Standing, value: float) -> str:
    """A chance, with its margin if it was simulated."""
    if not outlook.games:
        return words.percent(value)
    lower, upper = outlook.interval(value)
    margin = max((upper - lower) / 2, FINEST_MARGIN)
    if margin <= value <= 1 - margin:
        return f"{words.percent(value)} ± {margin:.1%}"
    lower, upper = min(lower, 1 - FINEST_MARGIN), max(upper, FINEST_MARGIN)
    return f"{words.percent(value)} ({lower:.1%} to {upper:.1%})"  # ± would pass 0% or 100%.
