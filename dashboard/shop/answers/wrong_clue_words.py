"""Clues that may be wrong, in words."""

from collections.abc import Callable, Sequence

from analytics.phrases import listed
from analytics.shop import wrong_clue
from analytics.shop.advice import Advice
from analytics.shop.editions import Edition
from analytics.shop.mending import Mend
from analytics.shop.rules import Clue, Game, Reply
from dashboard.shop.answers import sentences

MOST_NAMED = 3  # Clues, where all are suspects.


def only_with_a_zero(example: str) -> str:
    """For clues that agree, but not with the rule of no leading zero."""
    return f"**{example} fits them all, but begins with 0**, so check that rule first."


def suspects(mends: Sequence[Mend], clues: int) -> str:
    """Which of so many clues is to blame, when no code fits them. It follows a colon."""
    numbers = sorted({mend.clue_number for mend in mends})
    if not numbers:
        return "**two or more are wrong**"
    if len(numbers) == clues > MOST_NAMED:
        return "**one is wrong, and it could be any of them**"
    blamed = f"**clue {listed(numbers, 'or')} must be wrong**"
    return f"{blamed}, or else two of the others" if clues - len(numbers) > 1 else blamed


def left(edition: Edition, game: Game, clues: Sequence[Clue], advice: Advice) -> str:
    """How many codes are left while one clue may be wrong."""
    count = len(advice.candidates)
    said = f"{sentences.codes(edition, count)} left if one clue may be wrong"
    if not clues or count == 1:
        return f"{said}."
    sound, _ = wrong_clue.by_fit(game, clues, advice.candidates)
    if not len(sound):
        return f"{sentences.codes(edition, count)} left; none fits every clue, so one was wrong."
    return f"{said}; {len(sound):,} {'fits' if len(sound) == 1 else 'fit'} every clue."


def blame(game: Game, clues: Sequence[Clue], advice: Advice, say: Callable[[Reply], str]) -> str:
    """Which clue was wrong, once the advice is the secret."""
    assert advice.guess is not None
    wrong = wrong_clue.wrong_clues(game, clues, advice.guess)
    if not wrong:
        return "No clue was wrong."
    if len(wrong) > 1:
        return f"But **clues {listed(each.number for each in wrong)} do not fit it**."
    [(number, true_reply)] = wrong
    return f"**Clue {number} was wrong**: it should have been “{say(true_reply)}”."
