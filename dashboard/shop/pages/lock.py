"""/shop-lock: what opens the lock?"""

import string
from functools import partial

import streamlit as st

from analytics.shop.advice import OPTIMAL
from analytics.shop.notation import write_reply
from analytics.shop.notation.riddles import LONGEST
from dashboard.pictures import on_page
from dashboard.shop import results
from dashboard.shop.answers import clue_words, sentences
from dashboard.shop.answers import lock as answers
from dashboard.shop.figures import lock, mends, tables
from dashboard.shop.pages import kit_controls
from dashboard.shop.state.riddle import EXAMPLE, LENGTHS, Riddle
from dashboard.state import actions, controls, keys, messages, ownership
from dashboard.state.actions import Action, Keys, Made, Told
from dashboard.ui import page, words

PASTED = "pasted-riddle"
CRACK = "Crack it"
METHOD = """
- A digit is **right** if the code has it, and **well placed** if it is in the same place there.
  “One is right and well placed” also says that the other digits are not in the code.
- The code may have a digit twice. {repeats}
- Every code is tried against every clue, so the answer is **exact**. **Codes left** counts those
  that fit that clue and all before it.
"""


def show(state: Riddle) -> None:
    left, right = st.columns(2, gap="large")
    with left:
        with st.container(horizontal=True, vertical_alignment="center", key="padlock"):
            with st.container(), messages.refusals_here():
                page.show(lock.padlock(state))
            _rules(state)
        _keypad(state)
    with right, messages.refusals_here():
        _clues(state)
        with st.container():
            _what_next(state)
        _buttons(state)
        messages.show_by(CRACK)  # Inside the form, it would leave the screen as the table grows.
        _paste()
        if state.clues and answers.solution(state).fits > 1:
            _advice(state)
        page.method(METHOD.format(repeats=" ".join(clue_words.how_repeats_count(state.kit))))


def _keypad(state: Riddle) -> None:
    taps: dict[str, Action] = {lock.DELETE: Riddle.without_digit}
    taps |= {digit: partial(Riddle.with_digit, digit=digit) for digit in string.digits}
    for reply in lock.replies(state):
        taps[write_reply(state.game, reply)] = partial(Riddle.replied, reply=reply)
    keys.picture("keypad", lock.keypad(state), Keys(taps, rests_on=lambda state: state.digits))
    if state.edit:
        remove = keys.Button("Remove this clue", partial(Riddle.without_clue, index=state.edit - 1))
        cancel = keys.Button("Cancel", partial(Riddle.editing, number=None))
        keys.row("editing", remove, cancel, rests_on=lambda state: (state.clues, state.edit))


def _clues(state: Riddle) -> None:
    with st.container():
        if not state.clues:
            return
        numbers = range(1, len(state.clues) + 1)
        edits = {str(number): partial(Riddle.editing, number=number) for number in numbers}
        left = answers.solution(state).left_by_clue
        table = tables.clues_to_edit(state.kit, state.clues, left, state.edit)
        keys.picture("history", table, Keys(edits, rests_on=lambda state: state.clues))


def _buttons(state: Riddle) -> None:
    other = keys.Button("Show an example", Riddle.example)
    if state.clues:
        other = keys.Button("New riddle", Riddle.afresh, "restart_alt")
    with st.container(horizontal=True, vertical_alignment="center"):
        keys.row("riddle", keys.undo_button(), other, rests_on=actions.nothing)
        if state.clues:
            on_page.save({"This riddle": partial(lock.solution, state)})
    with st.container():
        ownership.status()


def _paste() -> None:
    sample = "\n".join(EXAMPLE.splitlines()[:2])
    with st.form("riddle", border=False):
        st.text_area("Paste a whole riddle", key=PASTED, placeholder=sample, max_chars=LONGEST)
        controls.submit(CRACK, (PASTED,), _pasted, type="primary")


def _pasted(state: Riddle, values: list[str]) -> Told | Made:
    [text] = values
    outcome = state.pasted(text)
    assert isinstance(outcome.state, Riddle)
    result = f"{answers.in_brief(outcome.state)}."  # On a phone, the answer is out of view.
    controls.empty_form({PASTED: ""})
    is_warning = outcome.is_warning or not answers.solution(outcome.state).fits
    return outcome._replace(report=words.sentences(outcome.report, result), is_warning=is_warning)


def _rules(state: Riddle) -> None:
    with st.container(width="content", gap="xsmall"):
        lengths = {digits: f"{digits} digits" for digits in LENGTHS}
        look = {"label_visibility": "collapsed", "width": 130}
        controls.menu("Digits in the code", lengths, state.digits, Riddle.with_digits, **look)
        kit_controls.no_leading_zero(state.leading_zero)


def _what_next(state: Riddle) -> None:
    found = answers.solution(state)
    if shown := mends.likeliest(found.mends):
        page.say("**Check these against the riddle.** For any other change, tap **Edit** above.")
        mended = {str(pick): partial(Riddle.mended, mend=mend) for pick, mend in enumerate(shown)}
        keys.picture("mends", mends.draw(state.kit, state.clues, shown), Keys(mended))
    if answers.MOST_NAMED < found.fits == len(found.codes):
        page.show(lock.fitting(state))


def _advice(state: Riddle) -> None:
    inside = page.fold("If you can ask for another clue", "advice")
    if not inside.open:
        return
    advice = results.advice(state.game, state.clues, OPTIMAL, state.terms)
    assert advice.guess is not None
    with inside:
        page.say(
            f"Ask about **{state.kit.in_words(advice.guess)}** "
            f"({sentences.standing(advice).lower()}). {sentences.outlook(advice)}"
        )
