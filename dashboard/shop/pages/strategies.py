"""/shop-strategies: which strategy is best?"""

from functools import partial

import streamlit as st
from markupsafe import Markup

from analytics.shop import LEVELS, stored
from analytics.shop.rules import Game
from analytics.shop.strategies import RULES_OF_THUMB, first_guesses
from analytics.shop.trees import Evaluation
from dashboard.server.storage import store
from dashboard.shop.answers import results
from dashboard.shop.figures import pegs, saved, scenes, tables, tree
from dashboard.shop.state.strategies import Strategies
from dashboard.state import controls, keys
from dashboard.state.actions import Keys
from dashboard.state.links import setting
from dashboard.ui import html, page, words

HARDEST_SHOWN = 6
OWN_FIRST = "own"  # A menu cannot hold None.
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


def show(state: Strategies) -> None:
    game, first = state.game, state.first
    name, rival = scenes.compared(state)
    _controls(state, name, rival)
    left, right = st.columns(2, gap="large")
    with left:
        evaluations = results.evaluations(game, first)
        result = evaluations[name]
        about = " ".join(_in_brief(each, evaluations[each]) for each in (name, rival))
        page.chart(scenes.guesses_needed(state), about, "guesses")
        page.save({"Guesses needed": partial(saved.guesses_needed, state)})
        ranking = tables.ranking(evaluations, results.best_strategy(game, first))
        heading = html.section("Guesses needed")
        page.show(
            html.stack(_hardest(game, name, result), heading, ranking, _first_guesses(game, name))
        )
    with right:
        _tree(state, name)
    _study(game)
    page.method(METHOD)


def _in_brief(name: str, result: Evaluation) -> str:
    return f"Guesses needed by {name}: {result.mean:.2f} on average, {result.worst} at most."


def _controls(state: Strategies, name: str, rival: str) -> None:
    game = state.game
    codes = [*first_guesses(game), *([] if state.first is None else [state.first])]
    firsts = {code: words.capital(pegs.in_words(game, code)) for code in codes}
    with st.container(horizontal=True, gap="medium", vertical_alignment="bottom"):
        controls.segments("Level", list(LEVELS), state.level, Strategies.with_level)
        known = list(results.evaluations(game, state.first))
        controls.menu("Look at", known, name, Strategies.with_strategy, width=160)
        others = [each for each in known if each != name]
        controls.menu("Compare with", others, rival, setting("versus"), width=160)
        controls.menu(
            "First guess",
            {OWN_FIRST: "The strategy’s own", **firsts},
            OWN_FIRST if state.first is None else state.first,
            lambda state, code: state.with_first(None if code == OWN_FIRST else code),
            width=290,
        )
        if state.level == "advanced":
            label = "Without the clue’s second number"
            controls.toggle(label, state.one_number, Strategies.with_one_number)


def _hardest(game: Game, name: str, result: Evaluation) -> Markup:
    hardest = result.hardest
    lead = html.paragraph(
        f"**Hardest for {name}:** {words.counted(len(hardest), 'secret takes', 'secrets take')} "
        f"{result.worst} guesses{', among them' if len(hardest) > HARDEST_SHOWN else ''}:"
    )
    codes = (pegs.code(game, code) for code in hardest[:HARDEST_SHOWN])
    row = html.tag("div", *codes, class_="legend", style="justify-content:start;gap:.6rem 1rem")
    return html.stack(lead, row)


def _first_guesses(game: Game, name: str) -> Markup:
    totals = results.first_guess_totals(game, name)
    do_differ = len(first_guesses(game)) > 1
    alike = "Only the pattern of repeats matters." if do_differ else "Here all are alike."
    heading = html.section("First guesses, best first", f"Each is followed by {name} play. {alike}")
    return html.stack(heading, tables.first_guesses(game, totals))


def _tree(state: Strategies, name: str) -> None:
    whole = results.tree(state.game, name, state.first)
    heading = html.section(f"Follow the {name} strategy")
    drawn, paths = tree.explorer(state.game, whole, state.path)
    steps = {str(pick): partial(Strategies.with_path, path=to) for pick, to in enumerate(paths)}
    keys.picture("tree", html.stack(heading, drawn), Keys(steps))
    title = f"Purble Shop, {state.level} level: the {name} strategy"
    sheet = partial(tree.cheat_sheet, state.game, whole, title)
    page.download("Cheat sheet to print", sheet, "cheat-sheet.html", "print")


def _study(game: Game) -> None:
    theirs, free = (results.evaluations(game, first)["entropy"].mean for first in (0, None))
    cost = (
        f"Here that costs the entropy strategy **{theirs - free:.2f} guesses a game**: "
        f"{theirs:.2f} against {free:.2f}."
        if theirs > free
        else "Here that costs nothing, as every first guess is alike."
    )
    about = f"The study always opens with one colour. {cost}"
    note = html.note(
        "Both open with one colour. The study (Colman-without-an-E’s purble-shop-solver) "
        "breaks ties by rounding and stops counting at ten guesses, so the two differ a bit."
    )
    table = tables.study(stored.study(store()))
    page.show(html.stack(html.section("Beside the original study", about), table + note))
