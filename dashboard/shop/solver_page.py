"""/shop: what do I guess next?"""

from dataclasses import replace
from functools import lru_cache, partial

import streamlit as st

from analytics.shop import LEVELS, solver
from analytics.shop.feedback import information
from analytics.shop.rules import FEEDBACKS, Clue, Game, Reply
from dashboard import links, words
from dashboard.shop import keypads, pegs
from dashboard.shop.codes_in_links import MOST_CLUES, read_clues, read_code, write_clues, write_code
from dashboard.ui import controls, html, page

LEVEL = links.choice("level", "advanced", LEVELS)
FEEDBACK = links.choice("feedback", None, FEEDBACKS)
CLUES = links.text("clues")
GUESS = links.text("guess")

METHOD = """
- **Right** counts the features with the right colour. **Misplaced** counts the other colours that
  are in the secret, but on another feature.
- Every code that fits all your clues is equally likely.
- A **bit** is one halving of the codes left.
"""

_solve = lru_cache(maxsize=256)(solver.solve)


def show() -> None:
    links.follow(LEVEL, FEEDBACK, CLUES, GUESS)
    level = LEVELS[LEVEL.get()]
    game = replace(level, feedback=FEEDBACK.get() or level.feedback)
    clues = links.parsed(CLUES, partial(read_clues, game)) or ()
    draft = links.parsed(GUESS, partial(read_code, game))
    page.question("What do I guess next?")
    advice = _solve(game, clues)
    controls.segments("Level", list(LEVELS), **controls.linked(LEVEL, FEEDBACK, CLUES, GUESS))
    if LEVEL.get() == "intermediate":
        seen = {None: "How many are right", "positions": "Which are right"}
        controls.segments("The game shows", seen, **controls.linked(FEEDBACK, CLUES, GUESS))
    left, right = st.columns(2, gap="large")
    if advice.guess is None:
        page.answer(
            "**No code fits these clues**, so one of them is wrong.", "Undo, and try again."
        )
    elif clues and clues[-1].reply == game.win:
        tries = words.counted(len(clues), "guess", "guesses")
        page.answer(
            f"**Congratulations!** You found {pegs.in_words(game, advice.guess)} in {tries}."
        )
    else:
        page.answer(
            f"Guess **{pegs.in_words(game, advice.guess)}**.",
            f"{words.counted(len(advice.candidates), 'code')} left. This guess is expected to "
            f"reveal {advice.bits:.2f} bits.",
            "Rule of thumb",
        )
        with left:
            _turn(game, clues, advice.guess if draft is None else draft, advice)
    with right:
        _history(game, clues)
        _likeliest(game, advice)
    page.method(METHOD)


def _keep(game: Game, clues: tuple[Clue, ...]) -> None:
    CLUES.set(write_clues(game, clues[:MOST_CLUES]))
    GUESS.reset()


def _turn(game: Game, clues: tuple[Clue, ...], guess: int, advice: solver.Advice) -> None:
    def replied(reply: Reply) -> None:
        _keep(game, (*clues, Clue(guess, reply)))

    bits = information(game, guess, advice.candidates)
    page.section(
        "Your guess", f"Tap a colour if you played another. This one is worth {bits:.2f} bits."
    )
    keypads.colours(game, guess, lambda code: GUESS.set(write_code(game, code)))
    page.section("Tap the clue that it got")
    keypads.clues(game, guess, replied)


def _history(game: Game, clues: tuple[Clue, ...]) -> None:
    if not clues:
        return
    page.section("So far")
    rows = (
        (pegs.code(game, g), pegs.reply_words(game, r), f"{len(solver.fitting(game, clues[:n])):,}")
        for n, (g, r) in enumerate(clues, start=1)
    )
    page.show(html.table(("Guess", "Clue", "Codes left"), rows))
    with st.container(horizontal=True):
        st.button("Undo", icon=":material/undo:", on_click=_keep, args=(game, clues[:-1]))
        st.button("Start again", icon=":material/restart_alt:", on_click=_keep, args=(game, ()))


def _likeliest(game: Game, advice: solver.Advice) -> None:
    if left := len(advice.candidates):
        page.section("The likeliest secrets", "Every code that fits is as likely as any other.")
        rows = (
            (pegs.code(game, c), words.chance(1 / left)) for c in advice.candidates[:5].tolist()
        )
        page.show(html.table(("Secret", "Chance"), rows))
