"""What a lock's riddle comes to, and that in words."""

from collections.abc import Sequence
from typing import NamedTuple

from analytics.phrases import listed
from analytics.shop import mending
from analytics.shop.fitting import codes_left, fitting
from analytics.shop.rules import Clue, Code, Lock
from analytics.shop.terms import Terms
from dashboard.server import pool
from dashboard.server.cache import cached
from dashboard.shop.answers import clue_words, wrong_clue_words
from dashboard.shop.state.riddle import Riddle
from dashboard.ui import words
from dashboard.ui.answer import Answer

MOST_NAMED = 6  # Codes, in the answer's sentence.
MOST_KEPT = 12
LIGHT_CODES = 1_000_000  # More take too much memory for a visitor's own thread.


class Solution(NamedTuple):
    """`fits` counts the codes that fit; `codes` are the first few.

    With none, it has the `mends`, and any code that is ruled out only for its `leading_zero`.
    """

    left_by_clue: list[int]
    fits: int
    codes: list[Code]
    mends: Sequence[mending.Mend] = ()
    leading_zero: Code | None = None


def solution(state: Riddle) -> Solution:
    return _solution(state.game, state.clues, state.terms)


@cached
def _solution(lock: Lock, clues: tuple[Clue, ...], terms: Terms) -> Solution:
    if not clues:
        return Solution([], lock.codes - terms.lowest(lock), [])
    return pool.run_if(lock.codes > LIGHT_CODES, _solved, lock, clues, terms)


def _solved(lock: Lock, clues: tuple[Clue, ...], terms: Terms) -> Solution:
    fits = fitting(lock, clues, terms)
    left = codes_left(lock, clues, terms)
    if len(fits):
        return Solution(left, len(fits), fits[:MOST_KEPT].tolist())
    mends = mending.mends(lock, clues, terms.lowest(lock))
    return Solution(left, 0, [], mends, mending.with_a_leading_zero(lock, clues, terms))


def answer(state: Riddle) -> Answer:
    found = solution(state)
    codes = [state.kit.in_words(code) for code in found.codes]
    zero = "" if state.leading_zero else clue_words.leading_zero(False)
    if not state.clues:
        return Answer(
            f"Enter a riddle’s clues, to find which of **{found.fits:,} codes** opens its lock.",
            zero,
        )
    if found.leading_zero is not None:
        only = wrong_clue_words.only_with_a_zero(state.kit.in_words(found.leading_zero))
        return Answer("No code fits both the clues and “No leading zero”.", only, "Exact")
    if not found.fits:
        blame = wrong_clue_words.suspects(found.mends, len(state.clues))
        return Answer(f"No code fits all the clues: {blame}.", zero, "Exact")
    if found.fits == 1:
        detail = words.sentences(_how_soon(found), zero)
        return Answer(f"The code is **{codes[0]}**.", detail, "Exact")
    if found.fits > MOST_NAMED:
        go_on = "Enter the next clue. If there is none, the riddle is faulty."
        return Answer(
            f"**{found.fits:,} codes** fit so far.", words.sentences(go_on, zero), "Exact"
        )
    sentence = f"These {found.fits} codes fit: {listed(f'**{code}**' for code in codes)}."
    faulty = "If that is every clue, **the riddle is faulty**: it has no single answer."
    return Answer(sentence, words.sentences(faulty, zero), "Exact")


def _how_soon(found: Solution) -> str:
    enough = found.left_by_clue.index(1) + 1
    if enough == len(found.left_by_clue):
        return "No other code fits."
    first = "The first clue is" if enough == 1 else f"The first {enough} clues are"
    return f"No other code fits. {first} enough."


def in_brief(state: Riddle) -> str:
    found = solution(state)
    if found.fits == 1:
        return f"The code is {state.kit.in_words(found.codes[0])}"
    return f"{found.fits:,} codes fit" if found.fits else "No code fits"
