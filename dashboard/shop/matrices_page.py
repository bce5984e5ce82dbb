"""/shop-matrices: what do the lookup matrices look like?"""

from itertools import product

import streamlit as st
from markupsafe import Markup

from analytics.arrays import Ints
from analytics.errors import InputError
from analytics.shop import LEVELS, Notation, score, stored
from analytics.shop.rules import Game
from dashboard import links
from dashboard.budget import remembered
from dashboard.shop import heatmap, pegs
from dashboard.storage import store
from dashboard.ui import controls, html, page
from dashboard.ui.html import tag
from dashboard.ui.picture import picture

MATRICES = {"right": "Right feature", "wrong": "Wrong feature"}
LEVEL = links.choice("level", "advanced", LEVELS)
MATRIX = links.choice("matrix", "right", MATRICES)
# The first colours of the guesses and of the secrets in view. With all of them, one cell is chosen.
GUESS = links.several("guess", 0, 5, 5)
SECRET = links.several("secret", 0, 5, 5)
Digits = tuple[int, ...]


def show() -> None:
    links.follow(LEVEL, MATRIX, GUESS, SECRET)
    level = LEVELS[LEVEL.get()]
    game = Game(level.features, level.colours)  # Both matrices, whatever the level tells a player.
    fits = len(GUESS.get()) == len(SECRET.get()) <= game.features
    if not fits or max((0, *GUESS.get(), *SECRET.get())) >= game.colours:
        links.discard(InputError("That block is not in this matrix."), GUESS, SECRET)
    guess, secret = GUESS.get(), SECRET.get()
    page.question("What do the lookup matrices look like?")
    size = game.colours ** (game.features - len(guess))
    page.answer(
        f"A pattern that repeats inside itself: **{size:,} guesses** down by **{size:,} secrets** "
        "across, with the clue in each cell."
        if size > 1
        else _describe(game, guess, secret),
        "Tap a block to zoom in, down to single cells.",
        "Exact",
    )
    with st.container(horizontal=True, gap="medium"):
        controls.segments("Level", list(LEVELS), **controls.linked(LEVEL, GUESS, SECRET))
        controls.segments("Count the colours on the", MATRICES, **controls.linked(MATRIX))
    left, right = st.columns([3, 2], gap="large")
    with left:
        depth = min(len(guess), game.features - 1)
        _block(game, guess[:depth], secret[:depth])
        out = (guess[: max(0, depth - 1)], secret[: max(0, depth - 1)])
        st.button(
            "Zoom out", icon=":material/zoom_out:", on_click=_zoom, args=out, disabled=not depth
        )
    with right:
        _numbering(game)


def _zoom(guess: Digits, secret: Digits) -> None:
    GUESS.set(guess)
    SECRET.set(secret)


def _describe(game: Game, guess: Digits, secret: Digits) -> str:
    names = Notation(game).names
    said = [", ".join(names[colour] for colour in digits) for digits in (guess, secret)]
    if len(guess) < game.features:
        return f"Guesses that begin {said[0]}; secrets that begin {said[1]}."
    right, wrong = score(game, game.code(guess), game.code(secret))
    return f"Guess {said[0]}; secret {said[1]}: {right} right, {wrong} misplaced."


def _block(game: Game, guess: Digits, secret: Digits) -> None:
    pairs = [((*guess, a), (*secret, b)) for a, b in product(range(game.colours), repeat=2)]
    size = game.colours ** (game.features - len(guess))

    def key(index: int, row: Digits, column: Digits) -> Markup:
        said, face = _describe(game, row, column), Markup()
        if size == game.colours:
            face = tag("b", score(game, game.code(row), game.code(column))[MATRIX.get() == "wrong"])
        chosen = "true" if (row, column) == (GUESS.get(), SECRET.get()) else None
        return html.button(index, said, face, data_tip=said, aria_pressed=chosen)

    url = _image(
        LEVEL.get(), MATRIX.get(), game.code(guess), game.code(secret), size, store().stamp
    )
    feature = pegs.feature_names(game)[len(guess)].lower()
    keys = (key(index, *pair) for index, pair in enumerate(pairs))
    shrunk = heatmap.shrink_factor(size)
    averaged = f"Each dot is the average of {shrunk} × {shrunk} cells." if shrunk > 1 else ""
    picture(
        heatmap.draw(url, size, game.colours, feature, keys)
        + heatmap.legend(MATRICES[MATRIX.get()], game.features)
        + tag("p", _describe(game, guess, secret) if guess else averaged, class_="tip"),
        "heatmap",
        lambda pick: _zoom(*pairs[int(pick)]),
    )


@remembered(2 * len(LEVELS))
def _cells(level: str, matrix: str, stamp: object) -> Ints:
    return stored.matrix(store(), level, matrix == "wrong")


@remembered(64)
def _image(level: str, matrix: str, row: int, column: int, size: int, stamp: object) -> str:
    block = _cells(level, matrix, stamp)[row * size :, column * size :][:size, :size]
    return heatmap.image(block, LEVELS[level].features)


def _numbering(game: Game) -> None:
    base = game.colours
    page.section(
        "Why it repeats",
        f"Give the colours the digits 0 to {base - 1}. A code is then a number in base {base}, "
        "first feature first, and that number is its row and its column.",
    )
    examples = (0, 1, base, game.codes // 3 + 1, game.codes - 1)
    rows = ((pegs.code(game, c), "".join(map(str, game.digits(c))), f"{c:,}") for c in examples)
    page.show(html.table(("Code", f"Base {base}", "Number"), rows))
    page.say(
        f"So the first feature cuts the matrix into {base} × {base} blocks, the second cuts each "
        "block again, and so on. On a diagonal, guess and secret agree about that feature."
    )
