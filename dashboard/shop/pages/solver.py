"""/shop: what do I guess next?"""

from collections import Counter
from functools import partial

import streamlit as st

from analytics.shop import solver
from analytics.shop.feedback import all_codes, information, partition
from analytics.shop.notation import COLOURS, write_reply
from analytics.shop.rules import MOST_FEATURES, Clue, Code, Reply
from dashboard.shop.answers import results
from dashboard.shop.figures import keypads, saved, scenes, tables
from dashboard.shop.pages import coach, colour_keys
from dashboard.shop.pages.colour_keys import TURN
from dashboard.shop.state.codes_in_links import write_code
from dashboard.shop.state.solver import CUSTOM, LEVEL_NAMES, MOST_COLOURS, Solver
from dashboard.state import actions, controls, keys, messages
from dashboard.state.actions import Keys
from dashboard.ui import html, page

MENDS_SHOWN = 3  # For each clue that may be wrong.
TYPED = "Or type a guess, or guess=clue"
FEEDBACKS = {
    "positions": "Which are right",
    "exact": "How many are right",
    "full": "Right and misplaced",
}
METHOD = """
- **Right** counts the features with the right colour. **Misplaced** counts the other colours that
  are in the secret, but on another feature.
- **Proven best** means that a search has shown that no guess wins sooner on average. If the search
  would keep you waiting, you get the guess with the most information instead: a rule of thumb.
- A **bit** is one halving of the codes left. Every code that fits is as likely as any other.
"""


def show(state: Solver) -> None:
    _game_controls(state)
    left, right = st.columns(2, gap="large")
    with left, messages.refusals_here():
        _next_step(state)
    with right, messages.refusals_here():
        _history(state)
        advice = results.advice(state.game, state.clues)
        if advice.guess is not None and not solver.won_in(state.game, state.clues):
            about = "Every code that fits is as likely as any other."
            heading = html.section("The likeliest secrets", about)
            page.show(html.stack(heading, scenes.likeliest(state)))
        if advice.guess is not None:
            page.save({"This game": partial(saved.next_guess, state)})
    page.method(METHOD)


def _game_controls(state: Solver) -> None:
    level = state.level
    controls.segments("Level", LEVEL_NAMES, level, Solver.with_level, label_visibility="collapsed")
    if level == CUSTOM:
        controls.slider("Features", 1, MOST_FEATURES, state.features, Solver.with_features)
        controls.slider("Colours", 2, MOST_COLOURS, state.colours, Solver.with_colours)
    if level in ("intermediate", CUSTOM) or state.feedback:
        feedback = state.feedback or state.usual_feedback
        controls.menu("What your game shows", FEEDBACKS, feedback, Solver.with_feedback)


def _next_step(state: Solver) -> None:
    advice = results.advice(state.game, state.clues)
    if state.edit:
        _change_a_guess(state)
    elif advice.guess is None:
        _mends(state)
    elif solver.won_in(state.game, state.clues):
        keys.row("won", keys.Button("New game", Solver.restarted, is_primary=True))
        coach.show(state.game, state.clues)
    else:
        bits = information(state.game, state.guess_or(advice.guess), advice.candidates)
        lead = f"**Your guess**, worth {bits:.2f} bits. Each colour shows its chance."
        _keypads(state, lead, advice.guess, advice)


def _change_a_guess(state: Solver) -> None:
    lead = f"**Changing guess {state.edit}.** Tap its clue to finish."
    _keypads(state, lead, state.clues[state.place].guess, None)
    remove = keys.Button("Remove this guess", partial(Solver.without_clue, place=state.place))
    cancel = keys.Button("Cancel", partial(Solver.editing, number=None))
    keys.row("editing", remove, cancel, rests_on=TURN)


def _keypads(state: Solver, lead: str, offered: Code, advice: solver.Advice | None) -> None:
    game, guess = state.game, state.guess_or(offered)
    chances = solver.colour_chances(game, advice.candidates) if advice else None
    recolour = partial(Solver.recoloured, offered=offered)
    colour_keys.show(game, guess, chances, recolour, html.paragraph(lead))
    if keypads.has_clue_keys(game):
        replies = list(partition(game, guess, all_codes(game)))
        replied = {write_reply(game, each): partial(_replied, offered, each) for each in replies}
        prompt = html.paragraph("**Tap the clue that it got.**")
        pad = html.stack(prompt, keypads.clues(game, replies))
        keys.picture("clues", pad, Keys(replied, rests_on=TURN))
    example = f"{write_code(game, game.codes // 7)}={write_reply(game, (0,) * len(game.win))}"
    hint = example if game.colours <= len(COLOURS) else None
    controls.command(TYPED, Solver.typed, placeholder=hint, max_chars=300)


def _replied(offered: Code, reply: Reply, state: Solver) -> Solver:
    """While the box holds a guess that makes no sense, the clue must wait."""
    return state.typed(controls.left_in(TYPED)).replied(offered, reply)


def _mends(state: Solver) -> None:
    shown, counts = [], Counter[int]()
    for mend in solver.mends(state.game, state.clues):
        counts[mend.place] += 1
        if counts[mend.place] <= MENDS_SHOWN:
            shown.append(mend)
    page.say(
        "**Check these against your game**, and tap the true one. The likeliest come first."
        if shown
        else "Check each clue against your game, and tap **Edit** beside the wrong ones."
    )
    mended = {
        str(pick): partial(
            Solver.with_clue, place=place, clue=Clue(state.clues[place].guess, reply)
        )
        for pick, (place, reply, _) in enumerate(shown)
    }
    keys.picture("mends", tables.mends(state.game, state.clues, shown), Keys(mended))


def _history(state: Solver) -> None:
    with st.container():
        if state.clues:
            numbers = range(1, len(state.clues) + 1)
            edits = {str(number): partial(Solver.editing, number=number) for number in numbers}
            table = tables.clues_to_edit(state.game, state.clues, state.edit)
            keys.picture("history", table, Keys(edits, rests_on=lambda state: state.clues))
    restart = keys.Button("Start again", Solver.restarted if state.clues else None, "restart_alt")
    keys.row("game", keys.undo_button(), restart, rests_on=actions.nothing)
