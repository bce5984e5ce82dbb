"""The solver's advice, in words."""

from analytics.shop.feedback import partition
from analytics.shop.rules import Game
from analytics.shop.solver import Advice
from dashboard.ui import words


def guesses(number: int) -> str:
    return words.counted(number, "guess", "guesses")


def standing(advice: Advice) -> str:
    return "Proven best" if advice.proven else "Rule of thumb, not proven best"


def reasons(game: Game, advice: Advice) -> str:
    """What lies ahead; and, for a guess that cannot be the secret, why it is still advised."""
    if len(advice.candidates) == 1 or advice.guess is None:
        return "It is the only one that fits."
    said = ""
    if advice.most is not None:
        said = f"Expect {advice.expected:.2f} more guesses, and {advice.most} at most."
    if advice.guess not in advice.candidates:
        sizes = [len(group) for group in partition(game, advice.guess, advice.candidates).values()]
        outcome = (
            "tells you the secret" if max(sizes) == 1 else f"leaves {max(sizes):,} codes at most"
        )
        said += (
            f" This guess cannot be the secret, on purpose: its clue {outcome}, which "
            f"{'is' if advice.proven else 'seems'} worth more than a 1 in "
            f"{len(advice.candidates):,} chance of winning now."
        )
    return said.strip()
