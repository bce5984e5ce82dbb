"""Strategies, by names that say what each does. Links and commands use their keys."""

from collections.abc import Mapping
from typing import NamedTuple

from analytics.shop import puzzle
from analytics.shop.advice import BEST, OPTIMAL, SAFEST
from analytics.shop.trees import Evaluation
from dashboard.ui import words


class RuleWords(NamedTuple):
    """What the pages call a rule of thumb, and the words that follow "it picks the guess"."""

    name: str
    aim: str


RULE_WORDS = {
    "entropy": RuleWords("most information", "whose clue tells the most on average"),
    "likely": RuleWords(
        "possible secrets only", "that tells the most, of those that could be the secret"
    ),
    "minimax": RuleWords("fewest left at worst", "whose worst clue leaves the fewest secrets"),
    "parts": RuleWords("most different clues", "that could get the most different clues"),
    "expected-size": RuleWords(
        "fewest left on average", "that leaves the fewest secrets on average"
    ),
}
SEARCH_NAMES = {OPTIMAL: "optimal", BEST: "best known", SAFEST: "safest"}
PROOFS = {
    OPTIMAL: "The optimal strategy is proven best.",
    BEST: "The best known strategy is not proven best.",
}


def label(strategy: str) -> str:
    """For a menu, a table or a chart's key."""
    return words.capital(SEARCH_NAMES.get(strategy) or RULE_WORDS[strategy].name)


def name(strategy: str) -> str:
    """For a sentence, between "the" and "strategy"."""
    return SEARCH_NAMES.get(strategy) or f"“{RULE_WORDS[strategy].name}”"


def gap(guesses: float) -> str:
    """Between two averages. The smallest get a fourth decimal, so as not to look like none."""
    return f"{guesses:.3f}" if guesses >= 0.001 else f"{guesses:.4f}"


def running_out(level: str, results: Mapping[str, Evaluation]) -> str:
    """A warning of the strategies that can need more tries than the level gives; or nothing."""
    losses = []
    for strategy, result in results.items():
        if lost := puzzle.secrets_lost(level, result):
            secrets = words.counted(lost, "secret needs", "secrets need")
            warning = f"**The {name(strategy)} strategy could run out**"
            losses.append(f"{warning}: {secrets} more, up to {result.worst}.")
    if not losses:
        return ""
    return " ".join([f"This level gives {puzzle.TRIES[level]} tries.", *losses])


def hardest(strategy: str, result: Evaluation, most_shown: int) -> str:
    """What leads in to a list of the secrets that take longest."""
    count = len(result.hardest)
    secrets = "secret" if count == 1 else "secrets"
    take = "takes" if count == 1 else "take"
    said = (
        f"**The hardest {secrets}** for the {name(strategy)} strategy {take} {result.worst} guesses"
    )
    if count > most_shown:
        return f"{said}. Here are {most_shown} of the {count:,}:"
    return f"{said}:"
