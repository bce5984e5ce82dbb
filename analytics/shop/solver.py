"""What the clues so far leave, and what to guess next."""

from collections.abc import Sequence
from dataclasses import dataclass

from analytics.arrays import Ints
from analytics.errors import check_choice
from analytics.shop.feedback import all_codes, information, number_of, reply_numbers
from analytics.shop.notation import check_reply
from analytics.shop.rules import Clue, Code, Game
from analytics.shop.strategies import RULES_OF_THUMB, choose


@dataclass(frozen=True, eq=False)
class Advice:
    """`candidates` are the codes that fit, all equally likely. With none there is no `guess`."""

    candidates: Ints
    guess: Code | None = None
    bits: float = 0.0
    proven: bool = False


def fitting(game: Game, clues: Sequence[Clue]) -> Ints:
    """The codes that would have given every one of these clues."""
    codes = all_codes(game)
    for guess, reply in clues:
        game.check_code(guess)
        check_reply(game, reply)
        codes = codes[reply_numbers(game, guess, codes) == number_of(game, reply)]
    return codes


def solve(game: Game, clues: Sequence[Clue] = (), strategy: str = "entropy") -> Advice:
    """The next guess after these clues."""
    check_choice("The strategy", strategy, RULES_OF_THUMB)
    candidates = fitting(game, clues)
    if not len(candidates):
        return Advice(candidates)
    guess = choose(game, strategy, candidates)
    return Advice(candidates, guess, information(game, guess, candidates))


def suspects(game: Game, clues: Sequence[Clue]) -> list[int]:
    """The clues, counted from 0, of which dropping any one leaves a code."""
    return [i for i in range(len(clues)) if len(fitting(game, [*clues[:i], *clues[i + 1 :]]))]
