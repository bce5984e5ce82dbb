"""The solver's advice and the coach's review, in words."""

from analytics.shop.account import Account
from analytics.shop.advice import BEST_FOUND, BEST_KNOWN, BY_RULE, PROVEN, SAFEST, Advice
from analytics.shop.editions import Edition
from analytics.shop.fitting import group_sizes
from analytics.shop.rules import Game
from analytics.shop.terms import Terms
from dashboard.ui import words
from dashboard.ui.answer import PROVEN_BEST

STANDINGS = {
    PROVEN: PROVEN_BEST,
    BEST_KNOWN: "Best known, not proven",
    BEST_FOUND: "Best found, not proven",
    BY_RULE: "Rule of thumb, not proven best",
}


def guesses(number: int) -> str:
    return words.counted(number, "guess", "guesses")


def codes(edition: Edition, number: int) -> str:
    """`3 outfits`, `3 codes` or `3 numbers`."""
    return words.counted(number, edition.code)


def standing(advice: Advice) -> str:
    return STANDINGS[advice.basis]


def reasons(game: Game, edition: Edition, advice: Advice) -> str:
    """What lies ahead; and, for a guess that cannot be the secret, why it is still advised."""
    return words.sentences(outlook(advice), why_not_a_candidate(game, edition, advice))


def outlook(advice: Advice) -> str:
    if len(advice.candidates) == 1 or advice.guess is None:
        return "It is the only one that fits."
    if advice.expected is None:
        return ""
    expected = f"Expect {advice.expected:.2f} more guesses"
    if advice.most is None:
        return f"{expected}."
    by_what = " by that rule" if advice.basis == BY_RULE else ""
    return f"{expected}, and {advice.most} at most{by_what}."


def why_not_a_candidate(game: Game, edition: Edition, advice: Advice) -> str:
    """Nothing for a guess that could be the secret."""
    if advice.guess is None or advice.guess in advice.candidates:
        return ""
    largest = int(group_sizes(game, advice.guess, advice.candidates).max())
    outcome = (
        "tells you the secret" if largest == 1 else f"leaves {codes(edition, largest)} at most"
    )
    return (
        f"This guess cannot be the secret. But its clue {outcome}, which "
        f"{'is' if advice.proven else 'seems'} worth more than a 1 in "
        f"{len(advice.candidates):,} chance of winning now."
    )


def safety(advice: Advice, strategy: str, terms: Terms, made: int) -> str:
    """Whether the win is sure within the tries; or, with none, that the guess is the safest."""
    tries = terms.tries
    no_play = "No play" if terms.leading_zero else "No play without a leading 0"
    if tries is None:
        is_safest = strategy == SAFEST and advice.proven and len(advice.candidates) > 1
        return f"{no_play} is sure to win sooner." if is_safest else ""
    if made >= tries:
        return f"**You have used the {guesses(tries)} that you aimed for.**"
    if advice.sure:
        return f"You are sure to win by guess {tries}."
    if advice.sure is None:
        return f"**We found no sure win by guess {tries}**; this is the safest we know."
    safest = "the safest" if advice.proven else "the safest we know"
    return f"**{no_play} is sure to win by guess {tries}**; this is {safest}."


def in_brief(edition: Edition, advice: Advice, tries_left: int | None, aside: str = "") -> str:
    """The reasons and the tries, in few enough lines to leave room for the keys on a phone."""
    return words.sentences(
        f"{codes(edition, len(advice.candidates))} left.",
        outlook(advice),
        "" if advice.guess in advice.candidates else "It cannot be the secret, but tells more.",
        aside,
        tries(tries_left, advice.most),
    )


def tries(left: int | None, most_needed: int | None = None) -> str:
    """With a warning if the advice may need more."""
    if left is None:
        return ""
    if not left:
        return "**No tries left.**"
    said = f"{words.counted(left, 'try', 'tries')} left"
    return (
        f"**Only {said}: you could run out.**" if could_run_out(left, most_needed) else f"{said}."
    )


def could_run_out(tries_left: int | None, most_needed: int | None) -> bool:
    """False where there is no limit, or the most that are needed is not known."""
    return tries_left is not None and most_needed is not None and most_needed > tries_left


def reckoning(account: Account, is_proven: bool) -> str:
    """How the guesses made differ from par, in figures that add up as they are shown."""
    made, still_needed, par, cost, luck, _ = account.rounded(places=2)
    best_takes = f"{par:.2f}" if account.is_par_proven else f"about {par:.2f}"
    played = f"you made {guesses(made)}"
    if still_needed:
        played += (
            f" and still needed {still_needed:.2f} on average, {made + still_needed:.2f} in all"
        )
    choices = f"cost {'' if is_proven else 'about '}**{cost:.2f}** guesses"
    if not cost:
        choices = f"were **{'' if is_proven else 'about '}as good as any**"
    return (
        f"The best play takes {best_takes} guesses on average; {played}. Your choices {choices}, "
        f"and luck {'saved' if luck >= 0 else 'cost'} **{abs(luck):.2f}**."
    )
