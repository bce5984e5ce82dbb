"""The charts of game length."""

import math
from collections.abc import Collection, Mapping
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from analytics.arrays import Floats
from analytics.snakes.outlook import Outlook, chances
from dashboard.pictures import key
from dashboard.pictures.figure import Figure
from dashboard.snakes.answers import headlines, results, sentences
from dashboard.snakes.figures import captions
from dashboard.snakes.state.editor import Editor
from dashboard.snakes.state.length import VIEWS, Lengths
from dashboard.ui import charts, palette, words
from dashboard.ui.charts import Chart, Spec, category, layer, mark, number

MOST_POINTS = 160


class OneGame(NamedTuple):
    """Its length is marked by a line across the chart."""

    name: str
    rounds: int


def by_players(state: Lengths) -> Figure:
    table = state.table
    outlooks = headlines.compared(state)
    simulated = results.simulated_rounds(table.game, state.games, state.seed)
    marked = OneGame("Example" if state.rounds is None else "Our game", state.marked_rounds)
    bars = []
    if simulated is not None:
        games = f"{simulated.sum():,} simulated {words.players(table.players)} games"
        bars.append(key.patch(f"{palette.GREY}66", games))
    return Figure(
        f"How long a game lasts on {table.board_name}",
        chart(outlooks, state.view, simulated, marked),
        captions.settings(table),
        _method(outlooks.values()),
        bars,
    )


def before_and_after(state: Editor) -> Figure:
    table = state.table
    outlooks = headlines.before_and_after(state)
    return Figure(
        f"How long {words.a(words.players(table.players))} game lasts on {table.board_name}",
        chart(outlooks, height=240),
        captions.settings(table),
        _method(outlooks.values()),
    )


def _method(outlooks: Collection[Outlook]) -> str:
    """How the least exact of the lines is known."""
    order = list(captions.HOW_KNOWN)
    least_exact = max(outlooks, key=lambda outlook: order.index(outlook.method))
    doubt = sentences.doubt(least_exact) if len(outlooks) == 1 else ""
    return f"{captions.HOW_KNOWN[least_exact.method]} {doubt}".strip()


def chart(
    outlooks: Mapping[str, Outlook],
    view: str = "exactly",
    simulated: pd.Series | None = None,
    marked: OneGame | None = None,
    height: int = 320,
) -> Chart:
    """A line for each named game, over bars for simulated games. The first is the visitor's."""
    longest_usual = max(each.length.quantile(0.995) for each in outlooks.values())
    past_the_mark = marked.rounds * 1.08 if marked else 0
    last = max(longest_usual, past_the_mark, 5)
    step = math.ceil(last / MOST_POINTS)  # Long games are shown in groups of rounds.
    starts = 1 + float(step) * np.arange(math.ceil(last / step) + 1)
    lines = (
        _series(name, starts, chances(each.length, starts)[1], view)
        for name, each in outlooks.items()
    )
    tables = {"lines": pd.concat(map(pd.DataFrame, lines), ignore_index=True)}
    if simulated is not None:
        at_least = simulated.to_numpy() @ (simulated.index.to_numpy()[:, None] >= starts)
        bars = _series("Simulated", starts, at_least / simulated.sum(), view)
        edges = {"left": bars["Rounds"] - 0.42 * step, "right": bars["Rounds"] + 0.42 * step}
        tables["bars"] = pd.DataFrame(bars | edges)
    if marked:
        tables["mark"] = _labelled(marked, is_late=marked.rounds > last / 2)
    per = f" (per {step:.3g} rounds)" if step > 1 and view == "exactly" else ""
    title = f"Chance of {VIEWS[view].lower()} this many{per}"
    layers = _layers(list(outlooks), title, is_vast=last >= 1e6)
    shown = [each for each in layers if each["data"]["name"] in tables]
    first, *_ = outlooks.values()
    alt = f"The chance of each game length. {sentences.spread(first)}"
    return Chart(charts.layout(shown, height), tables, alt)


def _layers(names: list[str], title: str, *, is_vast: bool) -> list[Spec]:
    axis = {"tickMinStep": 1, "format": ".1e" if is_vast else ",d"}
    x = number("Rounds", scale={"zero": True, "nice": False}, axis=axis)
    y = number("Chance", title=title, axis={"format": "~%", "tickCount": 5})
    tips = [category("Series", title="Games"), number("Rounds"), number("Chance", format=".2%")]
    sides = {"x": number("left", title="Rounds"), "x2": {"field": "right"}}
    bar = mark("rect", color=palette.GREY, opacity=0.4)
    rule = mark("rule", color="currentColor", strokeDash=[4, 3], strokeWidth=1.5)
    beside = {"align": {"expr": "datum.align"}, "dx": {"expr": "datum.shift"}}
    label = mark("text", y=8, fontWeight="bold", **beside)
    return [
        layer("bars", bar, **sides, y=y, y2={"datum": 0}, tooltip=tips),
        charts.lines("lines", "Series", names, x=x, y=y, tooltip=tips),
        layer("mark", rule, x=x),
        layer("mark", label, x=x, text=category("label")),
    ]


def _labelled(game: OneGame, *, is_late: bool) -> pd.DataFrame:
    labelled = {
        "Rounds": game.rounds,
        "label": f"{game.name}: {game.rounds:,}",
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
