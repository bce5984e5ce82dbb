"""/shop-strategies: which strategy is best?"""

from functools import partial

import streamlit as st
from markupsafe import Markup

from analytics.shop.advice import OPTIMAL, SAFEST
from analytics.shop.rules import PLAYED_LEVELS, SMALL_LEVELS, Code, Game
from analytics.shop.strategies import first_guesses
from analytics.shop.trees import Evaluation
from dashboard.pictures import on_page
from dashboard.server.cache import cached
from dashboard.server.storage import store
from dashboard.shop import results
from dashboard.shop.answers import strategy_words
from dashboard.shop.figures import cheat_sheet, strategies, tables, tree
from dashboard.shop.pages import kit_controls, published_study
from dashboard.shop.state.kit import Kit
from dashboard.shop.state.strategies import Strategies
from dashboard.state import controls, keys
from dashboard.state.actions import Keys
from dashboard.state.links import setting
from dashboard.ui import html, page, words

HARDEST_SHOWN = 6
OWN_FIRST = "own"  # A menu cannot hold None.
RULES = "\n".join(
    f"- **{strategy_words.label(key)}** picks the guess {rule.aim}."
    for key, rule in strategy_words.RULE_WORDS.items()
)
METHOD = f"""
The **optimal** strategy looks all the way ahead: a search has shown that no other needs fewer
guesses on average. The **best known** strategy comes from a search that could not be finished, so
a better one may exist. The **safest** strategy needs the fewest guesses at worst, and among those
the fewest on average; for Super Mastermind that is not proven.

The others are **rules of thumb**. Each looks only one guess ahead.

{RULES}

Ties go to a guess that could be the secret, then to the one with the earliest colours.

Each strategy is played against **every** secret, so nothing is sampled. The winning guess counts.
The **total** adds up the guesses for all the secrets, and the **variance** measures how much they
differ from game to game. A figure after **+** is how far an average is behind the best.
"""


def show(state: Strategies) -> None:
    kit_controls.game_and_level(state.level, PLAYED_LEVELS)
    compared = strategies.compared(state)
    name, rival = compared
    left, right = st.columns(2, gap="large")
    with left:
        on_page.show("Guesses needed", partial(strategies.guesses_needed, state))
        _controls(state, name, rival)
        hardest = _hardest(state.kit, name, compared[name])
        firsts = _first_guesses(state, OPTIMAL if name == SAFEST else name)
        page.show(html.stack(_ranking(state), hardest, firsts))
    with right:
        _tree(state, name)
        kit_controls.own_box(state)
    published_study.show(state)
    page.method(METHOD)


def _controls(state: Strategies, name: str, rival: str) -> None:
    evaluations = results.evaluations(state.game, state.first)
    known = {each: strategy_words.label(each) for each in evaluations}
    others = {each: label for each, label in known.items() if each != name}
    with st.container(horizontal=True, vertical_alignment="bottom", gap="xsmall", key="strategies"):
        controls.menu("Strategy", known, name, Strategies.with_strategy)
        controls.menu("Compare with", others, rival, setting("versus"))
    has_a_choice = state.level in SMALL_LEVELS and len(first_guesses(state.game)) > 1
    if has_a_choice or state.first is not None:
        _first_guess_menu(state)
    if state.level == "advanced":
        label = "Clues say only how many are right"
        controls.toggle(label, state.one_number, Strategies.with_one_number)


def _first_guess_menu(state: Strategies) -> None:
    codes = first_guesses(state.game)
    if state.first is not None:
        codes.append(state.first)
    firsts = {code: words.capital(state.kit.in_words(code)) for code in codes}
    controls.menu(
        "First guess",
        {OWN_FIRST: "The strategy’s own", **firsts},
        OWN_FIRST if state.first is None else state.first,
        lambda state, code: state.with_first(None if code == OWN_FIRST else code),
    )


def _hardest(kit: Kit, strategy: str, result: Evaluation) -> Markup:
    lead = html.paragraph(strategy_words.hardest(strategy, result, HARDEST_SHOWN))
    return lead + tables.codes(kit, result.hardest[:HARDEST_SHOWN]).markup


def _ranking(state: Strategies) -> Markup:
    evaluations = results.evaluations(state.game, state.first)
    table = tables.ranking(evaluations, results.best_strategy(state.game, state.first))
    warning = strategy_words.running_out(state.level, evaluations)
    caution = html.tag("p", html.stressed(warning), class_="warned") if warning else Markup()
    return html.stack(html.section("Guesses needed by each strategy"), table, caution)


def _first_guesses(state: Strategies, strategy: str) -> Markup:
    if state.level not in SMALL_LEVELS:
        return Markup()
    if len(first_guesses(state.game)) == 1:
        return html.paragraph("With the best play, any first guess is as good as any other here.")
    totals = results.first_guess_totals(state.game, strategy)
    heading = html.section(
        "First guesses, best first",
        f"The {strategy_words.name(strategy)} strategy plays on after each. "
        "Only the pattern of repeated colours matters.",
    )
    return html.stack(heading, tables.first_guesses(state.kit, totals))


def _tree(state: Strategies, strategy: str) -> None:
    kit = state.kit
    name = strategy_words.name(strategy)
    plan = results.tree(state.game, strategy, state.first)
    drawn, paths = tree.explorer(kit, plan, state.path)
    steps = {str(pick): partial(Strategies.with_path, path=to) for pick, to in enumerate(paths)}
    heading = html.section(f"Follow the {name} strategy")
    keys.picture("tree", html.stack(heading, drawn), Keys(steps))
    sheet = partial(cheat_sheet.document, kit.notation, plan, f"{kit.title}: the {name} strategy")
    pages = _sheet_pages(state.game, strategy, state.first, store().stamp)
    length = words.counted(pages, "page")
    page.download(
        f"Cheat sheet to print: {length}", sheet, f"cheat-sheet-{state.level}.html", "print"
    )


@cached
def _sheet_pages(game: Game, strategy: str, first: Code | None, stamp: object) -> int:
    return cheat_sheet.pages(game, results.tree(game, strategy, first))
