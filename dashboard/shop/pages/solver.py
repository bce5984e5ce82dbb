"""/shop: what do I guess next?"""

from dataclasses import replace
from functools import partial

import streamlit as st
from markupsafe import Markup

from analytics.shop import mending, solver
from analytics.shop.advice import OPTIMAL, SAFEST, Advice
from analytics.shop.editions import CUSTOM
from analytics.shop.feedback import all_codes, partition
from analytics.shop.fitting import codes_left
from analytics.shop.notation import write_reply
from analytics.shop.notation.replies import sample_reply
from analytics.shop.rules import Code, Reply
from dashboard.pictures import on_page
from dashboard.shop import results
from dashboard.shop.answers import clue_words, sentences
from dashboard.shop.figures import games, keypads, mends, tables
from dashboard.shop.pages import colour_keys, kit_controls, review
from dashboard.shop.pages.colour_keys import TURN
from dashboard.shop.state.kit import Kit
from dashboard.shop.state.solver import LEVEL_NAMES, MOST_KEYPAD_COLOURS, MOST_PLACES, Solver
from dashboard.state import actions, controls, keys, messages, session
from dashboard.state.actions import Keys, Told
from dashboard.ui import html, page

TYPED = "Or type a guess, a clue, or guess=clue"
SOONEST, SAFELY = "Win soonest on average", "Play safe: the fewest guesses at worst"
TRIES_OFFERED = range(4, 9)
WRONG_CLUE = "One clue may be wrong"
RESTART = kit_controls.afresh(Solver.restarted)
FEEDBACK_LABELS = {
    "positions": "Which are right",
    "exact": "How many are right",
    "full": "Right and misplaced",
}
PURBLE_CLUES = (
    "**Right** counts the features with the right colour. **Misplaced** counts the other colours "
    "that are in the secret, but on another feature."
)
METHOD = """
- {clues}
- **Proven best** means that a search has shown that no guess wins sooner on average. If you
  ask for a sure win, or play safe, that is among the guesses that are as safe.
- **Best known** comes from a long search made beforehand, and **best found** from a short one made
  just now. Neither search finished, so a better guess may exist.
- A **rule of thumb** takes the guess with the most information, where a search would keep you
  waiting.
- Every secret that fits your clues is taken to be as likely as any other.
- With **one clue may be wrong**, a code is out only once it misses two clues. The advice is then a
  rule of thumb: it always finds the secret, but a better guess may exist.
"""


def show(state: Solver) -> None:
    kit_controls.game_and_level(state.level, LEVEL_NAMES)
    if state.level == CUSTOM:
        _custom_size(state)
    left, right = st.columns(2, gap="large")
    with left, messages.refusals_here():
        _next_step(state)
    with right:
        with st.container(), messages.refusals_here():
            _game_so_far(state)
            _aim(state)
        _rules(state)  # They may be the way out of a refusal.
        with messages.refusals_here():
            kit_controls.own_box(state)
            _chances(state)
            _method(state.kit)


def _game_so_far(state: Solver) -> None:
    _history(state)
    kit_controls.whose_game(state)
    with st.container():
        if (advice := _open_advice(state)) and (listed := games.candidates(state, advice)):
            page.show(*listed)


def _open_advice(state: Solver) -> Advice | None:
    """None once the game is won, or if no code fits."""
    advice = results.advice(*state.request)
    is_open = advice.guess is not None and not solver.won_in(state.game, state.clues)
    return advice if is_open else None


def _custom_size(state: Solver) -> None:
    with st.container(horizontal=True, gap="medium", key="size"):
        controls.slider("Places", 1, MOST_PLACES, state.features, Solver.with_features)
        controls.slider("Colours", 2, MOST_KEYPAD_COLOURS, state.colours, _with_colours)


def _with_colours(state: Solver, colours: int) -> Told:
    told = state.with_colours(colours)
    return told._replace(state=told.state.as_own(session.things()))


def _aim(state: Solver) -> None:
    if state.wrong_clues:
        page.show(html.note("While a clue may be wrong, we cannot promise a win by any guess."))
    else:
        limits = sorted({*TRIES_OFFERED, state.tries or TRIES_OFFERED[0]})
        aims: dict[str | int, str] = {OPTIMAL: SOONEST, SAFEST: SAFELY}
        aims |= {tries: f"Be sure to win within {sentences.guesses(tries)}" for tries in limits}
        controls.menu("I want to", aims, state.tries or state.strategy, Solver.aiming_at)
    controls.toggle(WRONG_CLUE, bool(state.wrong_clues), _with_a_wrong_clue)
    if state.kit.has_digits:
        kit_controls.no_leading_zero(state.leading_zero)


def _with_a_wrong_clue(state: Solver, is_on: bool) -> Solver:
    return replace(state, wrong_clues=int(is_on))


def _rules(state: Solver) -> None:
    """A named level offers a rule only if players disagree about it, or a link has changed it."""
    if state.level in (CUSTOM, "intermediate") or state.feedback:
        feedback = state.feedback or state.usual_feedback
        controls.menu("What a clue tells you", FEEDBACK_LABELS, feedback, Solver.with_feedback)
    if state.level == CUSTOM or not state.repeats or state.kit.has_key_pegs:
        controls.toggle("No repeats", not state.repeats, _without_repeats)


def _without_repeats(state: Solver, is_on: bool) -> Told:
    return state.with_repeats(not is_on)


def _next_step(state: Solver) -> None:
    advice = results.advice(*state.request)
    if state.edit:
        _change_a_guess(state)
    elif advice.guess is None:
        _mends(state)
    elif solver.won_in(state.game, state.clues):
        keys.row("won", keys.Button("New game", RESTART, is_primary=True))
        if not state.wrong_clues:  # It would count each guess that checks a clue as wasted.
            review.show(state.kit, state.clues, state.terms.lowest(state.game))
    else:
        _keypads(state, Markup(), advice.guess, advice)


def _change_a_guess(state: Solver) -> None:
    lead = html.paragraph(f"**Changing guess {state.edit}.** Tap its clue to finish.")
    _keypads(state, lead, state.clues[state.clue_index].guess, None)
    remove = keys.Button("Remove this guess", partial(Solver.without_clue, index=state.clue_index))
    cancel = keys.Button("Cancel", partial(Solver.editing, number=None))
    keys.row("editing", remove, cancel, rests_on=TURN)


def _keypads(state: Solver, lead: Markup, offered: Code, advice: Advice | None) -> None:
    kit = state.kit
    game = state.game
    guess = state.guess_or(offered)
    colour_keys.show(kit, guess, advice, partial(Solver.recoloured, offered=offered), lead)
    if keypads.has_clue_keys(game):
        replies = list(partition(game, guess, all_codes(game)))
        replied = {write_reply(game, each): partial(_replied, offered, each) for each in replies}
        keys.picture("clues", keypads.clues(kit, guess, replies), Keys(replied, rests_on=TURN))
    with st.container(key="typed"):  # The stylesheet holds it in view, with its refusal.
        typed = partial(_typed, state, offered)
        controls.command(TYPED, typed, placeholder=_example(kit), max_chars=300)


def _typed(shown: Solver, offered: Code, state: Solver, text: str) -> Solver:
    """A clue alone is for the guess that was `shown`, so it is refused once the turn has moved."""
    return state.typed(text, offered if state.turn == shown.turn else None)


def _example(kit: Kit) -> str:
    game = kit.game
    guess = game.code([(place + kit.has_digits) % game.colours for place in range(game.features)])
    return f"{kit.in_marks(guess)}={write_reply(game, sample_reply(game))}"


def _replied(offered: Code, reply: Reply, state: Solver) -> Solver:
    """While the box holds text that makes no sense, the clue must wait."""
    return state.typed(controls.left_in(TYPED)).replied(offered, reply)


def _mends(state: Solver) -> None:
    shown = mends.likeliest(mending.mends(state.game, state.clues, state.terms.lowest(state.game)))
    page.say(
        "**Check these against your game**, and tap the true clue. The likeliest come first. If it "
        f"is not here, tap **Edit** beside that guess. If you cannot check, use “{WRONG_CLUE}”."
        if shown
        else "Check each clue against your game, and tap **Edit** beside the wrong ones."
    )
    mended = {str(pick): partial(Solver.mended, mend=mend) for pick, mend in enumerate(shown)}
    if shown:
        keys.picture("mends", mends.draw(state.kit, state.clues, shown), Keys(mended))
    _, example = clue_words.how_repeats_count(state.kit)
    if example:
        page.show(
            html.note(html.stressed(f"**Repeated colours are easily miscounted.** {example}"))
        )


def _history(state: Solver) -> None:
    with st.container():
        if state.clues:
            numbers = range(1, len(state.clues) + 1)
            edits = {str(number): partial(Solver.editing, number=number) for number in numbers}
            left = codes_left(state.game, state.clues, state.terms)
            table = tables.clues_to_edit(state.kit, state.clues, left, state.edit)
            keys.picture("history", table, Keys(edits, rests_on=lambda state: state.clues))
    restart = keys.Button("Start again", RESTART if state.clues else None, "restart_alt")
    with st.container(horizontal=True, vertical_alignment="center"):
        keys.row("game", keys.undo_button(), restart, rests_on=actions.nothing)
        if results.advice(*state.request).guess is not None:
            on_page.save({"This game": partial(games.next_guess, state)})


def _chances(state: Solver) -> None:
    advice = _open_advice(state)
    if advice is None or state.wrong_clues:  # Then some codes are likelier than others.
        return
    assert advice.guess is not None
    guess = advice.guess if state.edit else state.guess_or(advice.guess)
    colour_keys.chances(state.kit, guess, advice)


def _method(kit: Kit) -> None:
    has_misplaced = kit.has_character and kit.game.feedback == "full"
    page.method(METHOD.format(clues=PURBLE_CLUES if has_misplaced else clue_words.meaning(kit)))
