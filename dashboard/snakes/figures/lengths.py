"""The charts of game length."""

import math
from collections.abc import Collection, Mapping
from functools import partial
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from analytics.arrays import Floats
from analytics.snakes.game import Game
from analytics.snakes.outlook import Outlook, chances
from dashboard.pictures import key
from dashboard.pictures.figure import Figure
from dashboard.snakes.answers import headlines, results, sentences
from dashboard.snakes.answers.deadline import Deadline
from dashboard.snakes.figures import captions
from dashboard.snakes.state.editor import Editor
from dashboard.snakes.state.length import VIEWS, Lengths
from dashboard.ui import charts, palette, words
from dashboard.ui.charts import Chart, Spec, category, layer, mark, number

MOST_POINTS = 160
COVERED, MOST_ROWS = 0.99999, 10_000  # The share of games in a download, and its most rows.
MOST_STRETCH = 1.5  # A chart is widened by up to so many times, to show where the time runs out.
LABEL_HEIGHT = 18


class OneGame(NamedTuple):
    """Its length is marked by a line across the chart."""

    name: str
    rounds: int


class TimeWeHave(NamedTuple):
    """The `rounds` that fit in it are shaded. The last may be only begun."""

    name: str
    rounds: float


def by_players(state: Lengths) -> Figure:
    table = state.table
    outlooks = headlines.compared(state)
    simulated = results.simulated_rounds(table.game, state.games, state.seed)
    marked = OneGame("Our game", state.rounds) if state.rounds else None
    entries = []
    if simulated is not None:
        games = f"{simulated.sum():,} simulated {words.players(table.players)} games"
        entries.append(key.patch(f"{palette.GREY}66", games))
    time = None
    if state.within is not None:
        deadline = Deadline(state.within, table.pace)
        time = TimeWeHave(str(deadline), deadline.turns / table.players)
        whose = f"{words.counted(table.players, 'player')} at {table.pace} s a turn"
        won = deadline.said(results.outlook(table.game))
        entries.append(key.patch(f"{palette.GREEN}33", f"{deadline} for {whose}: {won} are won"))
    return Figure(
        f"How long a game lasts on {table.board_name}",
        chart(outlooks, state.view, simulated, marked, time),
        captions.settings(table),
        _method(outlooks.values(), table.game),
        entries,
        note="" if simulated is None else f"The grey bars are {games}.",
        numbers=partial(_numbers, outlooks, simulated, state.rounds or 0),
    )


def before_and_after(state: Editor) -> Figure:
    table = state.table
    outlooks = headlines.before_and_after(state)
    return Figure(
        f"How long {words.a(words.players(table.players))} game lasts on {table.board_name}",
        chart(outlooks, height=240),
        captions.settings(table),
        _method(outlooks.values(), table.game),
        numbers=partial(_numbers, outlooks),
    )


def _numbers(
    outlooks: Mapping[str, Outlook], simulated: pd.Series | None = None, marked: int = 0
) -> pd.DataFrame:
    """A row for each round, or for rounds at equal steps where there would be too many."""
    longest = max(marked, *(each.length.quantile(COVERED) for each in outlooks.values()))
    if simulated is not None:
        longest = max(longest, simulated.index.max())
    step = math.ceil(longest / MOST_ROWS)
    rounds = step * np.arange(1, math.ceil(longest / step) + 1, dtype=np.float64)
    columns: dict[str, object] = {"Rounds": [int(each) for each in rounds]}
    for name, outlook in outlooks.items():
        exactly, at_least = chances(outlook.length, rounds)
        _, longer = chances(outlook.length, rounds + 1)
        name = f"{name}, {outlook.method}"
        columns[f"{name}: chance of exactly this many"] = exactly
        columns[f"{name}: chance of at least this many"] = at_least
        columns[f"{name}: chance of at most this many"] = 1 - longer
    if simulated is not None:
        columns["Simulated games of exactly this many"] = simulated.reindex(
            rounds, fill_value=0
        ).array
        columns["Simulated games of at least this many"] = _lasting(simulated, rounds)
    return pd.DataFrame(columns)


def _lasting(simulated: pd.Series, rounds: Floats) -> Floats:
    """How many of the games took at least each of these lengths."""
    ordered = simulated.sort_index()
    shorter = np.append(0, ordered.cumsum())[ordered.index.searchsorted(rounds)]
    return ordered.sum() - shorter


def _method(outlooks: Collection[Outlook], game: Game) -> str:
    """How the least exact of the lines is known, and which games with no winner they count."""
    order = list(captions.HOW_KNOWN)
    least_exact = max(outlooks, key=lambda outlook: order.index(outlook.method))
    how_known = captions.HOW_KNOWN[least_exact.method]
    if len(outlooks) == 1:
        doubt = sentences.doubt(least_exact, game)
        return words.sentences(how_known, doubt, sentences.no_winner(least_exact))
    can_stick = any(outlook.p_stuck for outlook in outlooks)
    return words.sentences(how_known, "Games with no winner count too." if can_stick else "")


def chart(
    outlooks: Mapping[str, Outlook],
    view: str = "exactly",
    simulated: pd.Series | None = None,
    marked: OneGame | None = None,
    time: TimeWeHave | None = None,
    height: int = 280,
) -> Chart:
    """A line for each named game, over bars for simulated games. The first is the visitor's."""
    longest_usual = max(each.length.quantile(0.995) for each in outlooks.values())
    past_the_mark = marked.rounds * 1.08 if marked else 0
    last = max(longest_usual, past_the_mark, 5)
    if time and time.rounds <= MOST_STRETCH * last:
        last = max(last, time.rounds * 1.08)
    step = math.ceil(last / MOST_POINTS)  # Long games are shown in groups of rounds.
    starts = 1 + float(step) * np.arange(math.ceil(last / step) + 1)
    lines = (
        _series(name, starts, chances(each.length, starts)[1], view)
        for name, each in outlooks.items()
    )
    tables = {"lines": pd.concat(map(pd.DataFrame, lines), ignore_index=True)}
    if simulated is not None:
        bars = _series("Simulated", starts, _lasting(simulated, starts) / simulated.sum(), view)
        edges = {"left": bars["Rounds"] - 0.42 * step, "right": bars["Rounds"] + 0.42 * step}
        tables["bars"] = pd.DataFrame(bars | edges)
    if marked:
        tables["mark"] = _labelled(f"{marked.name}: {marked.rounds:,}", marked.rounds, last)
    if time:
        tables["time"] = _shaded(time, end=float(tables["lines"]["Rounds"].max()))
    per = f" (per {step:.3g} rounds)" if step > 1 and view == "exactly" else ""
    title = f"Chance of {VIEWS[view].lower()} this many{per}"
    layers = _layers(list(outlooks), title, is_vast=last >= 1e6, has_time=bool(time))
    shown = [each for each in layers if each["data"]["name"] in tables]
    first, *_ = outlooks.values()
    alt = f"The chance of each game length. {sentences.usual_lengths(first)}"
    return Chart(charts.layout(shown, height), tables, alt)


def _layers(names: list[str], title: str, *, is_vast: bool, has_time: bool) -> list[Spec]:
    """The time's label has the top line to itself, and the marked game then starts below it."""
    axis = {"tickMinStep": 1, "format": ".1e" if is_vast else ",d"}
    x = number("Rounds", scale={"zero": True, "nice": False}, axis=axis)
    y = number("Chance", title=title, axis={"format": "~%", "tickCount": 5})
    tips = [category("Series", title="Games"), number("Rounds"), number("Chance", format=".2%")]
    sides = {"x": number("left", title="Rounds"), "x2": {"field": "right"}}
    bar = mark("rect", color=palette.GREY, opacity=0.4)
    rule = mark("rule", color="currentColor", strokeDash=[4, 3], strokeWidth=1.5)
    beside = {"align": {"expr": "datum.align"}, "dx": {"expr": "datum.shift"}}
    label = partial(mark, "text", fontWeight="bold", **beside)
    top = LABEL_HEIGHT if has_time else 0
    shade = mark("rect", color=palette.GREEN, opacity=0.2)
    return [
        layer("time", shade, x=x, x2={"datum": 0}),
        layer("bars", bar, **sides, y=y, y2={"datum": 0}, tooltip=tips),
        charts.lines("lines", "Series", names, x=x, y=y, tooltip=tips),
        layer("mark", rule, x=x, y={"value": top}, y2={"value": "height"}),
        layer("mark", label(y=top + 8), x=x, text=category("label")),
        layer("time", label(y=8), x=x, text=category("label")),
    ]


def _shaded(time: TimeWeHave, end: float) -> pd.DataFrame:
    """Time that runs past the chart's `end` is shaded up to there."""
    label = time.name if time.rounds <= end else f"{time.name}: off the chart"
    return _labelled(label, min(time.rounds, end), end)


def _labelled(label: str, rounds: float, end: float) -> pd.DataFrame:
    """The label goes on the side that has more room."""
    is_late = rounds > end / 2
    labelled = {
        "Rounds": rounds,
        "label": label,
        "align": "right" if is_late else "left",
        "shift": -6 if is_late else 6,
    }
    return pd.DataFrame([labelled])


def _series(name: str, starts: Floats, at_least: Floats, view: str) -> dict[str, Any]:
    """One view of a distribution, from the chance of lasting to the start of each group."""
    rounds, chance = {
        "exactly": ((starts[:-1] + starts[1:] - 1) / 2, -np.diff(at_least)),
        "at-least": (starts[:-1], at_least[:-1]),
        "at-most": (starts[1:] - 1, 1 - at_least[1:]),
    }[view]
    return {"Series": name, "Rounds": rounds, "Chance": chance.clip(0, 1)}
