"""The snakes pages' tables of lengths and chances."""

from collections.abc import Mapping

from markupsafe import Markup

from analytics.snakes import rule_names
from analytics.snakes.outlook import Outlook
from analytics.snakes.rules import Rules
from analytics.snakes.variations import Comparison, RuleChange, Variation
from dashboard.snakes.answers import rule_words, sentences
from dashboard.snakes.answers.deadline import Deadline
from dashboard.ui import html, palette, words
from dashboard.ui.html import tag


def seat_label(seat: int) -> Markup:
    counter = tag("span", seat, class_="token", style=f"background:{palette.SERIES[seat - 1]}")
    return tag("span", counter, f"Player {seat}", style="white-space:nowrap")


def seats(outlook: Outlook) -> Markup:
    rows: list[tuple[object, Markup]] = [
        (seat_label(seat), html.bar(wins, sentences.chance(outlook, wins)))
        for seat, wins in enumerate(outlook.seat_wins, start=1)
    ]
    if outlook.p_stuck:
        stuck = html.bar(outlook.p_stuck, sentences.stuck_share(outlook), palette.GREY)
        rows.append(("Nobody: all are held", stuck))
    return html.table(("Player", "Chance of winning"), rows)


def player_counts(outlooks: Mapping[str, Outlook], pace: int, rounds: int | None) -> Markup:
    """With the chance of lasting as long as our game, if its `rounds` are known."""
    rows = (
        (
            with_no_winner(name, each),
            as_known(words.amount(each.length.mean), each),
            as_known(words.amount(each.mean_turns), each),
            words.duration(each.minutes(pace)),
            *([sentences.chance_of_lasting(each, rounds)] if rounds else []),
        )
        for name, each in outlooks.items()
    )
    as_long = [f"{rounds:,} rounds or more"] if rounds else []
    headings = ("Game", "Rounds", "Turns in all", "Time", *as_long)
    return tag("div", html.table(headings, rows), class_="player-counts")


def boards(outlooks: Mapping[str, Outlook], pace: int) -> Markup:
    rows = (
        (
            with_no_winner(name, each),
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


def rule_changes(
    rules: Rules, comparison: Comparison, pace: int, deadline: Deadline | None
) -> Markup:
    def row(variation: Variation) -> tuple[object, ...]:
        change, outlook = variation
        figures = [words.amount(outlook.minutes(pace))]
        if deadline:
            figures.append(words.percent(deadline.chance(outlook)))
        cells = [as_known(figure, outlook) for figure in figures]
        if change is None:
            return with_no_winner("As you play now", outlook), *cells, ""
        rule = rule_names.change(rules, change)
        use = html.button(pick(change), f"Use: {rule}", "Use")
        return with_no_winner(rule, outlook), *cells, use

    variations = rule_words.in_order(comparison, deadline)
    in_time = [won_within(deadline.minutes)] if deadline else []
    is_now = (variation.change is None for variation in variations)
    table = html.table(("Rule", "Minutes", *in_time, ""), map(row, variations), is_now)
    return tag("div", table, class_="rule-changes")


def won_within(minutes: float) -> str:
    """The heading of a column of chances."""
    return f"Won in {minutes:,g}\N{NO-BREAK SPACE}min"


def with_no_winner(name: object, outlook: Outlook) -> Markup:
    """A row's name, over the share of its games that end with everybody held, if any do."""
    share = as_known(words.belief(outlook.p_stuck), outlook)
    return html.joined([name, html.note(f"{share} have no winner") if outlook.p_stuck else ""])


def as_known(figure: str, outlook: Outlook) -> str:
    """A bound, such as ">99%", needs no mark."""
    return marked(figure, outlook.method == "exact" or figure.startswith(("<", ">")))


def marked(figure: str, is_exact: bool) -> str:
    return figure if is_exact else f"≈\N{NO-BREAK SPACE}{figure}"
