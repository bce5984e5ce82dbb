"""The review of a game: each guess beside the best one, with skill and luck apart."""

from analytics.shop.account import Account
from analytics.shop.review import Verdict
from analytics.shop.rules import Clue, Code
from dashboard.shop import results
from dashboard.shop.answers import sentences
from dashboard.shop.figures import pegs
from dashboard.shop.state.kit import Kit
from dashboard.ui import html, page, words
from dashboard.ui.html import tag

MEANINGS = (
    "Cost is how many guesses your choice added, on average. Luck is how many its clue saved, "
    "compared with an average clue."
)
UNPROVEN = "A * marks an estimate. The best guess there may be only the best found."


def show(kit: Kit, clues: tuple[Clue, ...], lowest: Code = 0, hinted: tuple[int, ...] = ()) -> None:
    """`hinted` numbers the guesses that the coach gave."""
    verdicts = results.verdicts(kit.game, clues, lowest)
    is_proven = all(verdict.proven for verdict in verdicts)
    hints = f"You took {words.counted(len(hinted), 'hint')}." if hinted else ""
    reckoning = sentences.reckoning(Account.of(verdicts), is_proven)
    page.section("Skill and luck", words.sentences(reckoning, hints))
    rows = (_row(kit, verdict, turn in hinted) for turn, verdict in enumerate(verdicts, start=1))
    page.show(
        html.table(("Guess", "Best guess", "Cost", "Luck"), rows),
        html.note(MEANINGS if is_proven else f"{MEANINGS} {UNPROVEN}"),
    )


def _row(kit: Kit, verdict: Verdict, is_hinted: bool) -> tuple[object, ...]:
    before = html.note(f"with {sentences.codes(kit.edition, verdict.codes)} left")
    is_the_best = verdict.best == verdict.clue.guess or (verdict.proven and not verdict.cost)
    cost = _amount(verdict.cost)
    if cost == _amount(0) and not is_the_best:
        cost = "<0.01"
    own = "The hint" if is_hinted else "As played"
    return (
        tag("div", pegs.code(kit, verdict.clue.guess)) + before,
        own if is_the_best else pegs.code(kit, verdict.best),
        cost if verdict.proven else f"{cost}*",
        _amount(verdict.luck, sign="+"),
    )


def _amount(guesses: float, sign: str = "") -> str:
    """With a true minus sign, and none before a zero."""
    return f"{guesses:{sign}z.2f}".replace("-", "−")
