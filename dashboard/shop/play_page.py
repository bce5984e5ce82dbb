"""/shop-play: how well do I play?"""

import hashlib
import secrets
from functools import partial

import streamlit as st

from analytics.errors import check_whole
from analytics.shop import LEVELS, score, solver
from analytics.shop.rules import Clue, Code, Game
from dashboard import links, words
from dashboard.shop import answers, character, coach, keypads, pegs, sentences
from dashboard.shop.codes_in_links import MOST_CLUES, read_code, write_code
from dashboard.ui import controls, html, page
from dashboard.ui.picture import picture

TRIES = {"beginner": 7}
LEVEL = links.choice("level", "advanced", LEVELS)
PUZZLE = links.whole("puzzle", None, 0, 10**9)
GUESSES = links.text("guesses")
DRAFT = links.text("guess")
HINTS = links.flag("hints")
GAVE_UP = links.flag("gave-up")
PLAY = (PUZZLE, GUESSES, DRAFT, GAVE_UP)


def secret_of(game: Game, puzzle: int) -> Code:
    """A hash, so that a link can name a secret without showing it."""
    return int.from_bytes(hashlib.sha256(f"puzzle {puzzle}".encode()).digest()) % game.codes


def show() -> None:
    links.follow(LEVEL, *PLAY, HINTS)
    if PUZZLE.get() is None:
        PUZZLE.fill(secrets.randbelow(10**6))
    game, tries = LEVELS[LEVEL.get()], TRIES.get(LEVEL.get(), MOST_CLUES)
    secret = secret_of(game, PUZZLE.get() or 0)
    guesses = links.parsed(GUESSES, partial(_read_guesses, game, tries)) or []
    guesses = guesses[: guesses.index(secret) + 1] if secret in guesses else guesses
    draft = links.parsed(DRAFT, partial(read_code, game))
    clues = tuple(Clue(guess, score(game, guess, secret)) for guess in guesses)
    over = secret in guesses or len(guesses) == tries or GAVE_UP.get()
    page.question("How well do I play?")
    _answer(game, clues, secret if over else None, tries)
    left, right = st.columns(2, gap="large")
    with left:
        shown = secret if over else [0, *guesses][-1] if draft is None else draft
        picture(character.dressed(game, shown), "character")
        if not over:
            _turn(game, clues, shown)
        elif clues:
            coach.show(game, clues)
    with right:
        if clues:
            rows = (
                (n, pegs.code(game, g), pegs.reply_words(game, r))
                for n, (g, r) in enumerate(clues, 1)
            )
            page.show(html.table(("", "Guess", "Clue"), rows))
        _game_controls(over)


def _read_guesses(game: Game, tries: int, text: str) -> list[Code]:
    check_whole("The number of guesses", text.count(".") + 1, 1, tries)
    return [read_code(game, part) for part in text.split(".")]


def _answer(game: Game, clues: tuple[Clue, ...], secret: Code | None, tries: int) -> None:
    limit = f"You have {sentences.guesses(tries - len(clues))} left." if tries < MOST_CLUES else ""
    if secret is not None:
        won = bool(clues) and clues[-1].guess == secret
        verdict = f"**You won in {sentences.guesses(len(clues))}.** " if won else ""
        page.answer(f"{verdict}The secret was {pegs.in_words(game, secret)}.")
    elif clues:
        page.answer(f"Guess {len(clues)} got **{pegs.reply_words(game, clues[-1].reply)}**.", limit)
    else:
        page.answer(
            f"Find the hidden outfit, one of **{game.codes:,}**; then see how much was skill.",
            f"Dress the character and check it. {limit}",
        )


def _turn(game: Game, clues: tuple[Clue, ...], guess: Code) -> None:
    def wear(code: Code) -> None:
        DRAFT.set(write_code(game, code))

    def worn() -> Code:
        return read_code(game, DRAFT.get()) if DRAFT.get() else guess

    def check() -> None:
        tried = [each for each, _ in clues]
        if worn() in tried:
            st.toast("You have tried that outfit; change a colour first.")
        else:
            GUESSES.set(".".join(write_code(game, code) for code in (*tried, worn())))
            DRAFT.reset()

    advice = answers.advice(game, clues) if HINTS.get() else None
    keypads.colours(
        game, worn, wear, solver.colour_chances(game, advice.candidates) if advice else None
    )
    with st.container(horizontal=True, vertical_alignment="center"):
        st.button("Check", type="primary", on_click=check)
        st.toggle("Hints", **controls.linked(HINTS))
        if advice and advice.guess is not None:
            st.button("Wear the hint", on_click=wear, args=[advice.guess])
    if advice and advice.guess is not None:
        page.say(
            f"{words.counted(len(advice.candidates), 'code')} left. Try "
            f"**{pegs.in_words(game, advice.guess)}**. {sentences.reasons(game, advice)}"
        )


def _game_controls(over: bool) -> None:
    def restart() -> None:
        for param in PLAY:
            param.reset()

    controls.segments("Level", list(LEVELS), **controls.linked(LEVEL, *PLAY))
    with st.container(horizontal=True):
        st.button("New game", type="primary" if over else "secondary", on_click=restart)
        if not over:
            st.button("Give up", on_click=GAVE_UP.set, args=[True])
    picture(html.copy_button("Challenge a friend", links.query(LEVEL, PUZZLE)), "challenge")
    page.show(html.note("That copies a link to this secret, without your guesses."))
