"""/shop-strategies: which strategy is best?"""

import math
from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import partial

import streamlit as st

from analytics.errors import InputError
from analytics.shop import LEVELS, stored
from analytics.shop.notation import read_reply, write_reply
from analytics.shop.optimal import OPTIMAL
from analytics.shop.rules import Code, Game
from analytics.shop.solver import STRATEGIES
from analytics.shop.strategies import RULES_OF_THUMB, first_guesses
from analytics.shop.trees import Evaluation, Path, Tree
from dashboard import background, links, words
from dashboard.shop import answers, pegs, tree_view
from dashboard.shop.charts import guesses_chart
from dashboard.shop.codes_in_links import read_code, write_code
from dashboard.storage import store
from dashboard.ui import charts, controls, html, page

LEVEL = links.choice("level", "advanced", LEVELS)
ONE_NUMBER = links.flag("one-number")
FIRST = links.text("first")
STRATEGY = links.choice("strategy", OPTIMAL, STRATEGIES)
PATH = links.text("path")  # The clues followed in the tree.

METHOD = """
A guess splits the codes that are left into **groups**, one for each clue that it could get. A rule
of thumb looks one guess ahead, and picks the guess with:

{rules}

Ties go to a code that can still be right, then to the lowest. The **optimal** strategy looks all
the way ahead: a search has shown that no other needs fewer guesses on average.

Each strategy is played against
**every** secret, so nothing is sampled. The winning guess counts. **Variance** measures how much
the number of guesses differs from game to game.
""".format(rules="\n".join(f"- **{name}**: {rule.about}" for name, rule in RULES_OF_THUMB.items()))


def show() -> None:
    links.follow(LEVEL, ONE_NUMBER, FIRST, STRATEGY, PATH)
    game = LEVELS[LEVEL.get()]
    if LEVEL.get() == "advanced" and ONE_NUMBER.get():
        game = replace(game, feedback="exact")
    first = links.parsed(FIRST, partial(read_code, game))
    results = answers.evaluations(game, first)
    best = min(results, key=lambda name: results[name].mean)
    name = STRATEGY.get() if STRATEGY.get() in results else best
    tree = answers.tree(game, name, first) or {}
    path = links.parsed(PATH, partial(_read_path, game, tree)) or ()
    page.question("Which strategy is best?")
    _answer(game, results, best, first)
    _controls(game, first, results, name)
    left, right = st.columns(2, gap="large")
    with left:
        _one_strategy(game, results, name, best)
        _ranking(results, best)
        _first_guesses(game, name)
    with right:
        page.section(f"Follow the {name} strategy")
        tree_view.explorer(game, tree, path, partial(_go, game))
        title = f"Purble Shop, {LEVEL.get()} level: the {name} strategy"
        sheet = partial(tree_view.cheat_sheet, game, tree, title)
        page.download("Cheat sheet to print", sheet, "cheat-sheet.html", "print")
    _study(game)
    page.method(METHOD)


def _read_path(game: Game, tree: Tree, text: str) -> Path:
    path = tuple(read_reply(game, part.replace("-", ",")) for part in text.split("."))
    if path not in tree:
        raise InputError("This strategy never gets those clues.")
    return path


def _go(game: Game, path: Path) -> None:
    PATH.set(".".join(write_reply(game, reply).replace(",", "-") for reply in path))


def _answer(game: Game, results: Mapping[str, Evaluation], best: str, first: Code | None) -> None:
    result = results[best]
    if best == OPTIMAL:
        rival = min(RULES_OF_THUMB, key=lambda name: results[name].mean)
        gap = results[rival].mean - result.mean
        detail = f"The best rule of thumb, {rival}, " + (
            f"needs {gap:.3f} more." if gap else "matches it."
        )
    else:
        when = "is being worked out now" if background.is_building() else "is not known here"
        detail = f"The optimal strategy {when}."
    page.answer(
        f"{'' if first is None else 'After that first guess, '}"
        f"{'the' if first is not None else 'The'} **{best}** strategy does best, with "
        f"**{result.mean:.3f} guesses** on average over all {game.codes:,} secrets.",
        detail,
        "Proven best" if best == OPTIMAL else "Exact",
    )


def _controls(game: Game, first: Code | None, names: Iterable[str], name: str) -> None:
    with st.container(horizontal=True, gap="medium", vertical_alignment="bottom"):
        controls.segments("Level", list(LEVELS), **controls.linked(LEVEL, FIRST, ONE_NUMBER, PATH))
        tie = controls.linked(STRATEGY, PATH, showing=name)
        controls.menu("Look at", {each: each for each in names}, width=160, **tie)
        codes = [*first_guesses(game), *([] if first is None else [first])]
        labels = {write_code(game, code): pegs.in_words(game, code) for code in codes}
        chosen = "" if first is None else write_code(game, first)
        tie = controls.linked(FIRST, PATH, showing=chosen)
        controls.menu("First guess", {"": "The strategy’s own"} | labels, width=290, **tie)
        if LEVEL.get() == "advanced":
            st.toggle("Without the clue’s second number", **controls.linked(ONE_NUMBER, PATH))


def _one_strategy(game: Game, results: Mapping[str, Evaluation], name: str, best: str) -> None:
    result = results[name]
    shown = {
        each.capitalize(): results[each] for each in (name, best if name != best else "entropy")
    }
    about = f"Guesses needed by {name}: {result.mean:.2f} on average, {result.worst} at most."
    charts.show(guesses_chart(shown), about, "guesses")
    hardest = result.hardest
    page.say(
        f"**Hardest for {name}:** {words.counted(len(hardest), 'secret takes', 'secrets take')} "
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
        (
            name.capitalize(),
            f"{r.mean:.3f}",
            f"+{r.mean - results[best].mean:.3f}",
            f"{r.variance:.2f}",
            r.worst,
            f"{r.total_guesses:,}",
        )
        for name, r in ranked
    )
    headings = ("Strategy", "Average", "Over the best", "Variance", "Worst", "Total")
    page.show(html.table(headings, rows, (name == best for name, _ in ranked)))


def _first_guesses(game: Game, name: str) -> None:
    totals = answers.first_guess_totals(game, name)
    alike = "Only the pattern of repeats matters." if len(totals) > 1 else "Here all are alike."
    page.section("First guesses, best first", f"Each is followed by {name} play. {alike}")
    least = min(totals.values(), default=0)
    rows = (
        (
            pegs.code(game, first),
            f"{total / game.codes:.3f}",
            f"+{(total - least) / game.codes:.3f}",
        )
        for first, total in totals.items()
    )
    page.show(html.table(("First guess", "Average", "Over the best"), rows))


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
