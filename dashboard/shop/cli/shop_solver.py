"""`shop solve`: the solver's advice in the terminal."""

from collections.abc import Sequence

from analytics.phrases import listed
from analytics.shop import Game, mending, puzzle, shipped, solver
from analytics.shop.notation import how_repeats_count, write_reply
from analytics.shop.rules import SMALL_LEVELS, Clue
from dashboard import terminal
from dashboard.shop.answers import sentences
from dashboard.shop.cli.shop_setup import MOST_IN_JSON, Setup
from dashboard.shop.cli.shop_store import stored_tree

MOST_LISTED = 10  # All the codes that fit are equally likely, so some of many would tell nothing.


def position(
    setup: Setup, clues: Sequence[Clue], strategy: str
) -> tuple[dict[str, object], list[str]]:
    """Where these clues leave the player, for a script and for a person."""
    game = setup.game
    notation = setup.notation
    known = stored_tree(game) if _is_worth_the_store(game, clues, strategy) else None
    with terminal.working("Searching"):
        advice = solver.advise(game, clues, strategy, known)
    data: dict[str, object] = {
        "remaining": len(advice.candidates),
        "candidates": [notation.spell(code) for code in advice.candidates[:MOST_IN_JSON].tolist()],
        "recommendation": None if advice.guess is None else notation.spell(advice.guess),
        "bits": advice.bits,
        "proven": advice.proven,
        "basis": advice.basis,
        "expected_guesses": advice.expected,
        "most_guesses": advice.most,
    }
    if advice.guess is None:
        suspects, lines = _contradiction(setup, clues)
        return data | {"suspects": suspects}, lines
    if turns := solver.won_in(game, clues):
        return data, [f"Congratulations! Solved in {sentences.guesses(turns)}."]
    tries = sentences.tries(puzzle.tries_left(setup.level, len(clues)), advice.most)
    reasons = sentences.reasons(game, setup.edition, advice)
    lines = [
        *_codes_left(setup, advice.candidates.tolist()),
        f"Guess next: {notation.write(advice.guess)}  ({advice.bits:.2f} bits of information)",
        f"{sentences.standing(advice)}. {reasons}".strip(),
        tries.replace("**", ""),
    ]
    return data, [line for line in lines if line]


def _is_worth_the_store(game: Game, clues: Sequence[Clue], strategy: str) -> bool:
    """After a clue, a small level is proven sooner than the store's libraries are loaded."""
    is_soon_proven = bool(clues) and game in SMALL_LEVELS.values()
    return (
        strategy in (solver.OPTIMAL, solver.BEST) and not is_soon_proven and not shipped.has(game)
    )


def _codes_left(setup: Setup, codes: list[int]) -> list[str]:
    left = f"{sentences.codes(setup.edition, len(codes))} left"
    if len(codes) > MOST_LISTED:
        return [f"{left}."]
    heading = f"{left}:" if len(codes) == 1 else f"{left}, each with a chance of 1 in {len(codes)}:"
    return [heading, *(f"  {setup.notation.write(code)}" for code in codes)]


def _contradiction(setup: Setup, clues: Sequence[Clue]) -> tuple[list[int], list[str]]:
    """The clues, from 1, that could each be the one mistake; and what to tell the player."""
    replies: dict[int, list[str]] = {}
    for mend in mending.mends(setup.game, clues):
        replies.setdefault(mend.clue_number, []).append(write_reply(setup.game, mend.reply))
    remedy = (
        "One of these changes would make them agree:" if replies else "Two or more must be wrong."
    )
    lines = [f"No {setup.edition.code} fits these clues. {remedy}"]
    lines += [f"  clue {number} is {listed(each, 'or')}" for number, each in replies.items()]
    if usual_cause := how_repeats_count(setup.game, setup.notation.names):
        lines.append(usual_cause)
    return sorted(replies), lines
