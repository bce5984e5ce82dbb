"""The tables of openings and of replies. Each row has a key, whose pick is its opening."""

from markupsafe import Markup

from analytics.openings import comparing
from analytics.openings.homeworld import OPENINGS
from dashboard.openings.answers.study import Study
from dashboard.openings.figures import drawing
from dashboard.ui import html, words

THIN = 20  # Fewer games than this are marked as few.


def openings(study: Study) -> Markup:
    advice = study.advice

    def row(name: str, seen: comparing.Estimate | None) -> tuple[object, ...]:
        key = _key(name, f"Replies to {name}")
        if seen is None:
            return key, 0, "no data", "", ""
        reply = html.note(f" v\N{NO-BREAK SPACE}{advice.replies[name]}")
        return (
            key,
            _games(seen.games),
            html.estimate(seen.mean, seen.lower, seen.upper),
            html.joined([words.percent(advice.worth[name]), reply]),
            html.bar(advice.p_best[name], words.belief(advice.p_best[name])),
        )

    rows = (row(*each) for each in comparing.by_opening(study.belief, study.level).items())
    headings = ("Opening", "Games", "Wins", "Against best reply", "Chance of being best")
    return html.table(headings, rows, (name == study.pair[0] for name in OPENINGS))


def replies(study: Study) -> Markup:
    first, second = study.pair
    chances = study.belief.p_best_reply[OPENINGS.index(first)]

    def row(reply: str, chance: float) -> tuple[object, ...]:
        cell, key = study.cell(first, reply), _key(reply, f"{first} against {reply}")
        if not cell["games"]:
            return key, 0, "no data", ""
        wins = html.estimate(1 - cell["mean"], 1 - cell["upper"], 1 - cell["lower"])
        return key, _games(cell["games"]), wins, html.bar(chance, words.belief(chance))

    headings = ("Reply", "Games", "The reply wins", "Chance of being best")
    return html.table(headings, map(row, OPENINGS, chances), (name == second for name in OPENINGS))


def _key(name: str, label: str) -> Markup:
    return html.button(name, label, drawing.opening(name))


def _games(count: int) -> Markup:
    return html.joined([f"{count:,}", html.note(" few") if 0 < count < THIN else ""])
