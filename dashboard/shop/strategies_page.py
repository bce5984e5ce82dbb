"""/shop-strategies: which strategy is best?"""

import math
from collections.abc import Mapping
from dataclasses import replace
from functools import partial

import streamlit as st

from analytics.shop import LEVELS, stored
from analytics.shop.rules import Code, Game
from analytics.shop.strategies import RULES_OF_THUMB, first_guesses
from analytics.shop.trees import Evaluation
from dashboard import links, words
from dashboard.shop import answers, pegs
from dashboard.shop.charts import guesses_chart
from dashboard.shop.codes_in_links import read_code, write_code
from dashboard.storage import store
from dashboard.ui import charts, controls, html, page

LEVEL = links.choice("level", "advanced", LEVELS)
ONE_NUMBER = links.flag("one-number")
FIRST = links.text("first")
STRATEGY = links.choice("strategy", "entropy", RULES_OF_THUMB)

METHOD = """
A guess splits the codes that are left into **groups**, one for each clue that it could get. A rule
of thumb looks one guess ahead, and picks the guess with:

{rules}

Ties go to a code that can still be right, then to the lowest. Each strategy is played against
**every** secret, so nothing is sampled. The winning guess counts. **Variance** measures how much
the number of guesses differs from game to game.
""".format(rules="\n".join(f"- **{name}**: {rule.about}" for name, rule in RULES_OF_THUMB.items()))


def show() -> None:
    links.follow(LEVEL, ONE_NUMBER, FIRST, STRATEGY)
    game = LEVELS[LEVEL.get()]
    if LEVEL.get() == "advanced" and ONE_NUMBER.get():
        game = replace(game, feedback="exact")
    first = links.parsed(FIRST, partial(read_code, game))
    page.question("Which strategy is best?")
    _controls(game, first)
    results = answers.evaluations(game, first)
    best = min(results, key=lambda name: results[name].mean)
    page.answer(
        f"**{best.capitalize()}** does best, with **{results[best].mean:.2f} guesses** on average "
        f"and {results[best].worst} at most.",
        f"Each strategy was played against all {game.codes:,} secrets.",
        "Exact",
    )
    left, right = st.columns(2, gap="large")
    with left:
        _one_strategy(game, results, best)
    with right:
        _ranking(results, best)
    _study(game)
    page.method(METHOD)


def _controls(game: Game, first: Code | None) -> None:
    with st.container(horizontal=True, gap="medium", vertical_alignment="bottom"):
        controls.segments("Level", list(LEVELS), **controls.linked(LEVEL, FIRST, ONE_NUMBER))
        codes = [*first_guesses(game), *([] if first is None else [first])]
        labels = {write_code(game, code): pegs.in_words(game, code) for code in codes}
        chosen = "" if first is None else write_code(game, first)
        tie = controls.tied("first", chosen, FIRST.set)
        controls.menu("First guess", {"": "The strategy’s own"} | labels, width=290, **tie)
        if LEVEL.get() == "advanced":
            st.toggle("Without the clue’s second number", **controls.linked(ONE_NUMBER))


def _one_strategy(game: Game, results: Mapping[str, Evaluation], best: str) -> None:
    controls.segments("Look at", list(results), **controls.linked(STRATEGY))
    name = STRATEGY.get()
    result = results[name]
    shown = {each.capitalize(): results[each] for each in (name, best)}
    about = f"Guesses needed by {name}: {result.mean:.2f} on average, {result.worst} at most."
    charts.show(guesses_chart(shown), about, "guesses")
    hardest = result.hardest
    page.say(
        f"**Hardest secrets:** {words.counted(len(hardest), 'secret')} take "
        f"{result.worst} guesses{', among them' if len(hardest) > 6 else ''}:"
    )
    codes = (pegs.code(game, code) for code in hardest[:6])
    page.show(
        html.tag("div", *codes, class_="legend", style="justify-content:start;gap:.6rem 1rem")
    )


def _ranking(results: Mapping[str, Evaluation], best: str) -> None:
    page.section("Guesses needed")
    ranked = sorted(results.items(), key=lambda pair: pair[1].mean)
    rows = (
        (name.capitalize(), f"{r.mean:.3f}", f"{r.variance:.2f}", r.worst, f"{r.total_guesses:,}")
        for name, r in ranked
    )
    headings = ("Strategy", "Average", "Variance", "Worst", "Total")
    page.show(html.table(headings, rows, (name == best for name, _ in ranked)))


def _study(game: Game) -> None:
    theirs, free = (answers.evaluations(game, first)["entropy"].mean for first in (0, None))
    cost = (
        f"Here that costs the entropy strategy **{theirs - free:.2f} guesses a game**: "
        f"{theirs:.2f} against {free:.2f}."
        if theirs > free
        else "Here that costs nothing, as every first guess is alike."
    )
    page.section("Beside the original study", f"The study always opens with one colour. {cost}")
    rows = (
        (
            f"{row.level.capitalize()}"
            + (", one number" if row.feedback != LEVELS[row.level].feedback else ""),
            row.strategy.capitalize(),
            "–" if math.isnan(row.their_mean) else f"{row.their_mean:.2f}",
            f"{row.mean:.2f}",
            f"{row.their_variance:.2f}",
            f"{row.variance:.2f}",
        )
        for row in stored.study(store()).itertuples()
    )
    page.show(
        html.table(("Level", "Strategy", "Its average", "Ours", "Its variance", "Ours"), rows),
        html.note(
            "Both open with one colour. The study (Colman-without-an-E’s purble-shop-solver) "
            "breaks ties by rounding and stops counting at ten guesses, so the two differ a bit."
        ),
    )
