"""The review of a game: each guess beside the best one, with skill and luck apart."""

from analytics.shop.rules import Clue, Game
from dashboard.shop.answers import results, sentences
from dashboard.shop.figures import pegs
from dashboard.ui import html, page
from dashboard.ui.html import tag


def show(game: Game, clues: tuple[Clue, ...]) -> None:
    verdicts = results.verdicts(game, clues)
    cost, luck = (sum(getattr(v, part) for v in verdicts) for part in ("cost", "luck"))
    is_proven = all(v.proven for v in verdicts)
    best_play = "The best play" if is_proven else "The best play found"
    rivals = "any" if is_proven else "any found"
    choices = (
        f"Your choices cost **{cost:.2f}** guesses"
        if cost >= 0.005
        else f"Your choices were **as good as {rivals}**"
    )
    page.section(
        "Skill and luck",
        f"{best_play} takes {verdicts[0].par:.2f} guesses on average; you made "
        f"{sentences.guesses(len(verdicts))}. {choices}, and luck "
        f"{'saved' if luck >= 0 else 'cost'} **{abs(luck):.2f}**.",
    )
    rows = (
        (
            tag("div", pegs.code(game, v.clue.guess)) + html.note(f"{v.codes:,} fitted"),
            pegs.code(game, v.best) if v.cost > 1e-9 else "Yours",
            ("<0.01" if 1e-9 < v.cost < 0.005 else _amount(v.cost)) + ("" if v.proven else "*"),
            _amount(v.luck, sign="+"),
        )
        for v in verdicts
    )
    unproven = "" if is_proven else " * Against a rule of thumb; not proven."
    if any(round(v.cost, 2) < 0 for v in verdicts):
        unproven += " Below 0, your guess beat that rule."
    page.show(
        html.table(("Your guess", "Best guess", "Cost", "Luck"), rows),
        html.note(
            "Cost: the guesses that a choice adds on average, before its clue is known. Luck: the "
            f"guesses that its clue saved, against an average clue.{unproven}"
        ),
    )


def _amount(guesses: float, sign: str = "") -> str:
    return f"{round(guesses, 2) + 0.0:{sign}.2f}".replace("-", "−")
