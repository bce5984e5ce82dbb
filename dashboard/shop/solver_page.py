"""/shop: what do I guess next?"""

from functools import partial

import streamlit as st

from analytics.errors import InputError, listed
from analytics.shop import solver
from analytics.shop.feedback import information
from analytics.shop.rules import Clue, Code, Game
from dashboard import links, words
from dashboard.shop import answers, coach, keypads, pegs, sentences
from dashboard.shop import solver_state as state
from dashboard.shop.codes_in_links import read_clues, read_code, write_code
from dashboard.ui import html, page
from dashboard.ui.html import button, tag
from dashboard.ui.picture import picture

MENDS_SHOWN = 3  # For each clue that may be wrong.
METHOD = """
- **Right** counts the features with the right colour. **Misplaced** counts the other colours that
  are in the secret, but on another feature.
- **Proven best** means that a search has shown that no guess wins sooner on average. If the search
  would keep you waiting, you get the guess with the most information instead: a rule of thumb.
- A **bit** is one halving of the codes left. Every code that fits is as likely as any other.
"""
Clues = tuple[Clue, ...]


def show() -> None:
    links.follow(*state.PARAMS)
    try:
        game = state.game()
    except InputError:
        page.question("What do I guess next?")
        state.game_controls()
        raise
    clues = links.parsed(state.CLUES, partial(read_clues, game)) or ()
    draft = links.parsed(state.GUESS, partial(read_code, game))
    page.question("What do I guess next?")
    advice = answers.advice(game, clues)
    won = advice.guess is not None and bool(solver.won_in(game, clues))
    _answer(game, clues, advice, won)
    state.game_controls()
    left, right = st.columns(2, gap="large")
    place = min(len(clues), (state.EDIT.get() or 10**6) - 1)
    with left:
        if place < len(clues):
            _turn(game, clues, place, clues[place].guess if draft is None else draft, None)
        elif advice.guess is None:
            _mends(game, clues)
        elif won:
            st.button("New game", type="primary", on_click=state.keep, args=[()])
            with page.errors_shown(here=True):
                coach.show(game, clues)
        else:
            _turn(game, clues, place, advice.guess if draft is None else draft, advice)
    with right:
        _history(game, clues, place)
        if not won:
            _likeliest(game, advice)
    page.method(METHOD)


def _answer(game: Game, clues: Clues, advice: solver.Advice, won: bool) -> None:
    if advice.guess is None:
        places = sorted({mend.place + 1 for mend in solver.mends(game, clues)})
        blame = f"clue {listed(places, 'or')} must be wrong" if places else "two or more are wrong"
        page.answer(f"No code fits all your clues: **{blame}**.", "Nothing is lost; mend it below.")
    elif won:
        found = pegs.in_words(game, advice.guess)
        page.answer(
            f"**Congratulations!** You found {found} in "
            f"{sentences.guesses(solver.won_in(game, clues) or 0)}."
        )
    else:
        left = words.counted(len(advice.candidates), "code")
        page.answer(
            f"Guess **{pegs.in_words(game, advice.guess)}**.",
            f"{left} left. {sentences.reasons(game, advice)}",
            sentences.standing(advice),
        )


def _turn(game: Game, clues: Clues, place: int, guess: Code, advice: solver.Advice | None) -> None:
    """The keypads: for the next guess, or with no advice for an earlier one."""
    chances = None
    if advice:
        chances = solver.colour_chances(game, advice.candidates)
        bits = information(game, guess, advice.candidates)
        page.say(f"**Your guess**, worth {bits:.2f} bits. Each colour shows its chance.")
    else:
        page.say(f"**Changing guess {place + 1}.** Tap its clue to finish.")
    current = partial(state.guess_now, guess)
    keypads.colours(game, current, lambda code: state.GUESS.set(write_code(game, code)), chances)
    if keypads.has_clue_keys(game):
        page.say("**Tap the clue that it got.**")
        keypads.clues(game, guess, partial(state.replied, clues, place, guess))
    state.typed_box(clues, place)
    if not advice:
        with st.container(horizontal=True):
            st.button("Remove this guess", on_click=state.put, args=[clues, place])
            st.button("Cancel", on_click=state.keep, args=[clues])


def _mends(game: Game, clues: Clues) -> None:
    every = solver.mends(game, clues)
    shown = [
        m for n, m in enumerate(every) if sum(e.place == m.place for e in every[:n]) < MENDS_SHOWN
    ]

    def mend(pick: str) -> None:
        place, reply, _ = shown[int(pick)]
        state.put(clues, place, Clue(clues[place].guess, reply))

    page.say(
        "**Check these against your game**, and tap the true one. The likeliest come first."
        if shown
        else "Check each clue against your game, and tap **Edit** beside the wrong ones."
    )
    keys = (
        button(
            index,
            said := f"Clue {place + 1} was {pegs.reply_words(game, reply)}",
            pegs.code(game, clues[place].guess),
            tag("span", said),
        )
        for index, (place, reply, _) in enumerate(shown)
    )
    picture(tag("div", *keys, class_="choices"), "mends", mend)


def _history(game: Game, clues: Clues, editing: int) -> None:
    def edit(pick: str) -> None:
        state.EDIT.set(state.EDIT.read(pick))
        state.GUESS.reset()

    if not clues:
        return
    rows = (
        (
            number,
            pegs.code(game, guess),
            pegs.reply_cell(game, reply),
            f"{len(solver.fitting(game, clues[:number])):,}",
            button(number, f"Edit guess {number}", "Edit"),
        )
        for number, (guess, reply) in enumerate(clues, start=1)
    )
    marked = (place == editing for place in range(len(clues)))
    picture(html.table(("", "Guess", "Clue", "Codes left", ""), rows, marked), "history", edit)
    with st.container(horizontal=True):
        st.button("Undo", icon=":material/undo:", on_click=state.keep, args=[clues[:-1]])
        st.button("Start again", icon=":material/restart_alt:", on_click=state.keep, args=[()])


def _likeliest(game: Game, advice: solver.Advice) -> None:
    if left := len(advice.candidates):
        page.section("The likeliest secrets", "Every code that fits is as likely as any other.")
        rows = (
            (pegs.code(game, c), words.chance(1 / left)) for c in advice.candidates[:5].tolist()
        )
        page.show(html.table(("Secret", "Chance"), rows))
