"""The tables of one player's homeworlds."""

from collections.abc import Sequence

from markupsafe import Markup

from analytics.openings.scouting import Habit, Scout, commonest
from dashboard.openings.figures import drawing, tables
from dashboard.ui import html

MOST_HABITS = 3
THEY_WON = "Observed: they won"


def homeworlds(usual: Sequence[Habit]) -> Markup:
    games = sum(habit.games for habit in usual)
    rows = [
        (_homeworld(habit), html.bar(habit.games / games), tables.record(habit.wins, habit.games))
        for habit in usual[:MOST_HABITS]
    ]
    if rest := usual[MOST_HABITS:]:
        rest_games = sum(habit.games for habit in rest)
        record = tables.record(sum(habit.wins for habit in rest), rest_games)
        others = _homeworld(rest[0]) if len(rest) == 1 else html.note(f"{len(rest)} others")
        rows.append((others, html.bar(rest_games / games), record))
    return html.table(("Their homeworld", "How often", THEY_WON), rows)


def replies(scout: Scout) -> Markup:
    """For each opening that they have faced: their commonest reply, and their whole record."""
    rows = (
        (drawing.opening(opening), _commonest(scout.replies(opening)), tables.record(wins, games))
        for opening, (games, wins) in scout.faced().items()
    )
    return html.table(("Against", "Their commonest reply", f"{THEY_WON}, with any reply"), rows)


def _commonest(usual: Sequence[Habit]) -> Markup:
    top, *tied = commonest(usual)
    times = {1: "once", 2: "twice"}.get(top.games, f"{top.games:,} times")
    count = html.note(f"{times} (tied)" if tied else times)
    return html.tag("div", _homeworld(top), count, class_="beside")


def _homeworld(habit: Habit) -> Markup:
    return drawing.homeworld(habit.pieces) if habit.pieces else drawing.opening(habit.opening)
