"""The snakes pages' tables, and the keys for a roll."""

from collections.abc import Mapping

from markupsafe import Markup

from analytics.snakes import live
from analytics.snakes.insight import Worth
from analytics.snakes.outlook import Outlook
from analytics.snakes.playthrough import Move
from analytics.snakes.rules import Game, Rules
from analytics.snakes.variations import Comparison, RuleChange, Variation
from dashboard.snakes.answers import rule_words, sentences
from dashboard.snakes.state.length import EVERYONE
from dashboard.ui import html, palette, words
from dashboard.ui.html import tag

MOVES_SHOWN = 8  # In a replay; and the rest of the earliest one's round.


def seat_label(seat: int) -> Markup:
    counter = tag("span", seat, class_="token", style=f"background:{palette.SERIES[seat - 1]}")
    return tag("span", counter, f"Player {seat}", style="white-space:nowrap")


def seats(outlook: Outlook) -> Markup:
    rows = (
        (seat_label(seat), html.bar(wins, sentences.chance(outlook, wins)))
        for seat, wins in enumerate(outlook.seat_wins, start=1)
    )
    return html.table(("Player", "Chance of winning"), rows)


def race(standing: live.Standing, mover: int) -> Markup:
    """Every seat's chance, side by side, with a mark on the one who rolls next."""

    def runner(seat: int, wins: float) -> Markup:
        colour = palette.SERIES[seat - 1]
        counter = tag("span", seat, class_="token", style=f"background:{colour}")
        chance = html.bar(wins, sentences.chance(standing, wins), colour)
        is_next = "true" if seat == mover else None
        return tag("li", counter, chance, aria_current=is_next, title=f"Player {seat}")

    runners = (runner(seat, wins) for seat, wins in enumerate(standing.seat_wins, start=1))
    return tag("ol", *runners, class_="race", aria_label="Each player’s chance of winning")


def player_counts(outlooks: Mapping[str, Outlook], pace: int, rounds: int) -> Markup:
    rows = (
        (
            name,
            _marked(words.amount(each.length.mean), each.method == "exact"),
            _marked(words.amount(each.mean_turns), each.method == "exact"),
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


def latest_moves(game: Game, moves: list[Move], number: int, seat: int = EVERYONE) -> Markup:
    """The moves up to this round, or one seat's and the winning one; the latest first."""
    so_far = (move for move in moves if move.round <= number)
    made = [move for move in so_far if seat in (EVERYONE, move.seat) or move is moves[-1]]
    if not made:
        return tag("div", html.paragraph("No move has been made yet."))
    earliest = made[-MOVES_SHOWN:][0].round
    shown = [move for move in reversed(made) if move.round >= earliest]
    rows = (
        (move.round, seat_label(move.seat), move.roll or "", sentences.told(game, move))
        for move in shown
    )
    is_now = (move.round == number for move in shown)
    return html.table(("Round", "Player", "Roll", "Move"), rows, is_now)


def worths(found: list[Worth]) -> Markup:
    rows = (
        (
            "\N{NO-BREAK SPACE}".join(
                [jump.kind.capitalize(), str(jump.start), "→", str(jump.end)]
            ),
            _rounds_added(worth),
            _marked(_two_places(worth.taken), is_exact=not worth.is_taken_simulated),
        )
        for worth in found
        for jump in [worth.jump]
    )
    headings = ("Jump", "Rounds it adds to a game", "Times taken in a game")
    return html.table(headings, rows, (worth.is_surprise for worth in found))


def _two_places(size: float) -> str:
    return f"{size:.2f}" if size < 100 else words.amount(size)


def _rounds_added(worth: Worth) -> str:
    if worth.rounds is None:
        return "May never end without it"
    signed = ("−" if worth.rounds < 0 else "+") + _two_places(abs(worth.rounds))
    if worth.method != "simulated":
        return _marked(signed, worth.method == "exact")
    margin = _two_places(max(worth.margin, 0.01))
    figure = "\N{NO-BREAK SPACE}".join([signed, "±", margin])
    return figure if worth.is_clear else f"{figure} (may\N{NO-BREAK SPACE}be\N{NO-BREAK SPACE}none)"


def _marked(figure: str, is_exact: bool) -> str:
    return figure if is_exact else f"≈\N{NO-BREAK SPACE}{figure}"


def roll_keys(
    game: Game, position: live.Position, prospects: list[live.Prospect], stressed: list[int]
) -> Markup:
    """A key for each roll, with where it leads and the mover's chance after it.

    Every tap counts, however quick, since two players may roll the same.
    """

    def key(prospect: live.Prospect) -> Markup:
        to_go = f"{words.amount(prospect.turns)} rounds to go"
        return html.button(
            prospect.roll,
            f"Rolled {prospect.roll}",
            tag("span", prospect.roll, class_="die"),
            tag("span", sentences.leads(game, position, prospect)),
            html.bar(prospect.wins) if game.players > 1 else html.note(to_go),
            class_="best" if prospect.roll in stressed else None,
            data_repeats="",
        )

    return tag("div", *map(key, prospects), class_="rolls")
