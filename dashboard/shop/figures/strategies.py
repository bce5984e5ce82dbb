"""The chart of how many guesses two strategies need."""

from collections.abc import Mapping
from functools import partial

import pandas as pd

from analytics.phrases import listed
from analytics.shop.trees import Evaluation
from dashboard.pictures.figure import Figure, headed
from dashboard.shop import results
from dashboard.shop.answers import strategy_words
from dashboard.shop.figures import captions
from dashboard.shop.state.strategies import Strategies
from dashboard.ui import charts, palette
from dashboard.ui.answer import without_stress
from dashboard.ui.charts import PERCENT_AXIS, Chart, Spec, category, layer, mark, number

HEADINGS = {
    "Strategy": "Strategy",
    "Guesses": "Guesses needed",
    "Secrets": "Secrets",
    "Share": "Share of secrets",
}


def compared(state: Strategies) -> dict[str, Evaluation]:
    """The strategy that is looked at and its rival: unless chosen, the best, or else entropy."""
    game = state.game
    first = state.first
    name = results.known_strategy(game, state.strategy, first)
    known = results.evaluations(game, first)
    rivals = (state.versus, results.best_strategy(game, first), "entropy", *known)
    rival = next(rival for rival in rivals if rival in known and rival != name)
    return {name: known[name], rival: known[rival]}


def guesses_needed(state: Strategies) -> Figure:
    kit = state.kit
    both = compared(state)
    one, other = map(strategy_words.name, both)
    opening = "Each makes its own first guess."
    if state.first is not None:
        opening = f"Both open with {kit.in_words(state.first)}."
    proofs = [proof for strategy, proof in strategy_words.PROOFS.items() if strategy in both]
    chart = _chart(both)
    return Figure(
        f"Guesses needed: {one} against {other}",
        chart,
        f"{_means(both)}. {opening} {captions.settings(kit)}",
        " ".join([f"Exact: each is played against all {kit.game.codes:,} secrets.", *proofs]),
        numbers=partial(headed, chart.tables["bars"], HEADINGS),
    )


def guesses_needed_in_brief(state: Strategies) -> Figure:
    return guesses_needed(state)._replace(title=without_stress(_means(compared(state))))


def _means(both: Mapping[str, Evaluation]) -> str:
    means = (f"**{each.mean:.3f}** for {strategy_words.name(name)}" for name, each in both.items())
    return f"Average guesses: {listed(means)}"


def _chart(both: Mapping[str, Evaluation]) -> Chart:
    bars = pd.DataFrame(
        [
            (strategy_words.label(name), guesses, secrets, secrets / len(result.guesses))
            for name, result in both.items()
            for guesses, secrets in result.histogram.items()
        ],
        columns=["Strategy", "Guesses", "Secrets", "Share"],
    )
    alt = " ".join(
        f"The {strategy_words.name(name)} strategy needs {result.mean:.2f} guesses on average, "
        f"{result.worst} at most."
        for name, result in both.items()
    )
    return Chart(_layout([strategy_words.label(name) for name in both]), {"bars": bars}, alt)


def _layout(names: list[str]) -> Spec:
    """Bars side by side; all but the first strategy's are hollow."""
    legend = {"title": None, "columns": 1, "rowPadding": 2}  # A phone has no room for two across.
    fills = [palette.BLUE, *(f"{colour}33" for colour in palette.SERIES[1:])]
    guesses = {"field": "Guesses", "type": "ordinal"}
    bars = layer(
        "bars",
        mark("bar", strokeWidth=1.5),
        x=guesses | {"title": "Guesses needed", "axis": {"labelAngle": 0}},
        y=number("Share", title="Share of secrets", axis=PERCENT_AXIS),
        xOffset=category("Strategy", scale={"domain": names, "paddingInner": 0.12}),
        fill=category("Strategy", scale={"domain": names, "range": fills}, legend=legend),
        stroke=category(
            "Strategy", scale={"domain": names, "range": palette.SERIES}, legend=legend
        ),
        tooltip=[category("Strategy"), guesses, number("Secrets"), number("Share", format=".1%")],
    )
    return charts.layout([bars], height=280)
