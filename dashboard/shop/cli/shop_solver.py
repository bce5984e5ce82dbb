"""`shop solve`: the solver's advice in the terminal."""

from collections.abc import Sequence
from functools import partial

from analytics.phrases import listed
from analytics.shop import mending, puzzle, shipped, solver
from analytics.shop.advice import Advice
from analytics.shop.editions import LOCK
from analytics.shop.fitting import codes_left
from analytics.shop.notation import how_repeats_count, say_reply, write_reply
from analytics.shop.rules import SMALL_LEVELS, Clue
from analytics.shop.strategies import RULES_OF_THUMB
from dashboard import terminal
from dashboard.shop.answers import sentences, wrong_clue_words
from dashboard.shop.cli.shop_setup import MOST_IN_JSON, Setup
from dashboard.shop.cli.shop_store import stored_tree
from dashboard.ui import words
from dashboard.ui.answer import without_stress

MOST_LISTED = 10  # All the codes that fit are equally likely, so some of many would tell nothing.


def position(
    setup: Setup, clues: Sequence[Clue], strategy: str
) -> tuple[dict[str, object], list[str]]:
    """Where these clues leave the player, for a script and for a person."""
    game = setup.game
    notation = setup.notation
    known = stored_tree(game) if _is_worth_the_store(setup, clues, strategy) else None
    with terminal.working("Searching"):
        advice = solver.advise(game, clues, strategy, known, terms=setup.terms)
    left = codes_left(game, clues, setup.terms)
    data: dict[str, object] = {
        "remaining": len(advice.candidates),
        "remaining_by_clue": left,
        "candidates": [notation.spell(code) for code in advice.candidates[:MOST_IN_JSON].tolist()],
        "recommendation": None if advice.guess is None else notation.spell(advice.guess),
        "bits": advice.bits,
        "proven": advice.proven,
        "basis": advice.basis,
        "expected_guesses": advice.expected,
        "most_guesses": advice.most,
    }
    data |= {"sure": advice.sure} if setup.terms.tries else {}
    data |= {"wrong_clues": advice.wrong_clues} if setup.terms.wrong_clues else {}
    if advice.guess is None:
        data["suspects"], lines = _contradiction(setup, clues)
    else:
        lines = [without_stress(line) for line in _advised(setup, clues, strategy, advice) if line]
    is_a_riddle = setup.edition is LOCK and clues
    return data, [*lines, _riddle(setup, clues, left)] if is_a_riddle else lines


def _is_worth_the_store(setup: Setup, clues: Sequence[Clue], strategy: str) -> bool:
    """After a clue, a small level is proven sooner than the store's libraries are loaded."""
    game = setup.game
    is_soon_proven = bool(clues) and game in SMALL_LEVELS.values()
    is_searched = not (strategy in RULES_OF_THUMB or setup.terms.wrong_clues or game.is_large)
    return is_searched and not is_soon_proven and not shipped.has(game)


def _advised(setup: Setup, clues: Sequence[Clue], strategy: str, advice: Advice) -> list[str]:
    assert advice.guess is not None
    game, terms = setup.game, setup.terms
    code = setup.notation.write(advice.guess)
    turns = solver.won_in(game, clues)
    is_known = turns or len(advice.candidates) == 1
    blame = ""
    if terms.wrong_clues and is_known:
        blame = wrong_clue_words.blame(game, clues, advice, partial(say_reply, game))
    if turns:
        return [f"Congratulations! Solved in {sentences.guesses(turns)}.", blame]
    safety = sentences.safety(advice, strategy, terms, len(clues))
    if is_known and setup.edition is LOCK:
        return [f"The code is {code}.", blame, safety]
    if terms.wrong_clues:
        left, reasons = [wrong_clue_words.left(setup.edition, game, clues, advice)], blame
    else:
        left, reasons = (
            _codes_left(setup, clues, advice),
            sentences.reasons(game, setup.edition, advice),
        )
    return [
        *left,
        f"Guess next: {code}  ({advice.bits:.2f} bits of information)",
        words.sentences(f"{sentences.standing(advice)}.", reasons),
        safety,
        "" if terms.leading_zero else "Only guesses that do not begin with 0 were weighed.",
        sentences.tries(puzzle.tries_left(setup.level, len(clues)), advice.most),
    ]


def _codes_left(setup: Setup, clues: Sequence[Clue], advice: Advice) -> list[str]:
    count = len(advice.candidates)
    left = f"{sentences.codes(setup.edition, count)} left"
    if count > MOST_LISTED:
        return [f"{left}."]
    heading = f"{left}:" if count == 1 else f"{left}, each with a chance of 1 in {count}:"
    if setup.edition is LOCK and clues:
        heading = f"These {count} codes fit, so if that is every clue, the riddle is faulty:"
    return [heading, *(f"  {setup.notation.write(code)}" for code in advice.candidates.tolist())]


def _riddle(setup: Setup, clues: Sequence[Clue], left: Sequence[int]) -> str:
    """Each clue as it was read."""
    rows = (
        (number, setup.notation.write(guess), say_reply(setup.game, reply), f"{codes:,}")
        for number, ((guess, reply), codes) in enumerate(zip(clues, left, strict=True), start=1)
    )
    return terminal.table(("Clue", "Code", "Says", "Codes left"), rows)


def _contradiction(setup: Setup, clues: Sequence[Clue]) -> tuple[list[int], list[str]]:
    """The clues, from 1, that could each be the one mistake; and what to tell the player."""
    game = setup.game
    replies: dict[int, list[str]] = {}
    for mend in mending.mends(game, clues, setup.terms.lowest(game)):
        replies.setdefault(mend.clue_number, []).append(write_reply(game, mend.reply))
    remedy = (
        "One of these changes would make them agree:" if replies else "Two or more must be wrong."
    )
    lines = [f"No {setup.edition.code} fits these clues. {remedy}"]
    lines += [f"  clue {number} is {listed(each, 'or')}" for number, each in replies.items()]
    if (barred := mending.with_a_leading_zero(game, clues, setup.terms)) is not None:
        lines.append(f"{setup.notation.write(barred)} fits them all, but begins with 0.")
    elif usual_cause := how_repeats_count(game, setup.notation.names):
        lines.append(usual_cause)
    return sorted(replies), lines
