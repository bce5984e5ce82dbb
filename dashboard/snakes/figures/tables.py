"""The snakes pages' tables of lengths and chances."""

from collections.abc import Mapping

from markupsafe import Markup

from analytics.snakes.outlook import Outlook
from analytics.snakes.rules import Rules
from analytics.snakes.variations import Comparison, RuleChange, Variation
from dashboard.snakes.answers import rule_words, sentences
from dashboard.ui import html, palette, words
from dashboard.ui.html import tag


def seat_label(seat: int) -> Markup:
    counter = tag("span", seat, class_="token", style=f"background:{palette.SERIES[seat - 1]}")
    return tag("span", counter, f"Player {seat}", style="white-space:nowrap")


def seats(outlook: Outlook) -> Markup:
    rows = (
        (seat_label(seat), html.bar(wins, sentences.chance(outlook, wins)))
        for seat, wins in enumerate(outlook.seat_wins, start=1)
    )
    return html.table(("Player", "Chance of winning"), rows)


def player_counts(outlooks: Mapping[str, Outlook], pace: int, rounds: int) -> Markup:
    rows = (
        (
            name,
            marked(words.amount(each.length.mean), each.method == "exact"),
            marked(words.amount(each.mean_turns), each.method == "exact"),
            words.duration(each.minutes(pace)),
            sentences.chance_of_lasting(each, rounds),
        )
        for name, each in outlooks.items()
    )
    headings = ("Game", "Rounds", "Turns in all", "Time", f"{rounds:,} rounds or more")
    return html.table(headings, rows)


def boards(outlooks: Mapping[str, Outlook], pace: int) -> Markup:
    rows = (
        (
            name,
            words.amount(each.length.mean),
            words.duration(each.minutes(pace)),
            words.counted(each.length.quantile(0.99), "round"),
        )
        for name, each in outlooks.items()
    )
    table = html.table(("", "Rounds", "Time", "99% of games end within"), rows)
    return tag("div", table, class_="boards")


def pick(change: RuleChange) -> str:
    """The name of the key that adopts it."""
    return f"{change.rule}-{change.value}"


def rule_changes(rules: Rules, comparison: Comparison, pace: int) -> Markup:
    def row(variation: Variation) -> tuple[object, ...]:
        rule, minutes, _ = rule_words.row(rules, variation, pace)
        if variation.change is None:
            return "As you play now", minutes, ""
        return rule, minutes, html.button(pick(variation.change), f"Use: {rule}", "Use")

    is_now = (variation.change is None for variation in comparison.variations)
    table = html.table(("Rule", "Minutes", ""), map(row, comparison.variations), is_now)
    return tag("div", table, class_="rule-changes")


def marked(figure: str, is_exact: bool) -> str:
    return figure if is_exact else f"≈\N{NO-BREAK SPACE}{figure}"
