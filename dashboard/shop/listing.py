"""A box, a game in progress and a riddle, among the visitor's things."""

from collections.abc import Sequence

from markupsafe import Markup

from analytics.phrases import listed
from analytics.shop import solver
from analytics.shop.fitting import fitting
from analytics.shop.rules import Code
from dashboard.listing import Listing, Summary
from dashboard.shop.answers import lock, sentences
from dashboard.shop.figures import pegs
from dashboard.shop.state.kit import Kit
from dashboard.shop.state.own_box import OWN_BOX
from dashboard.shop.state.play import COACHED_GAME, Play
from dashboard.shop.state.riddle import RIDDLE, Riddle
from dashboard.shop.state.solver import SOLVER_GAME, Solver
from dashboard.ui import html, words

GUESSES_DRAWN = 3


def _solver_game(state: Solver) -> Summary:
    kit = state.kit
    left = len(fitting(kit.game, state.clues, state.terms))
    answer = f"{sentences.codes(kit.edition, left)} left" if left else "A clue is wrong"
    if left and (turns := solver.won_in(kit.game, state.clues)):
        answer = f"Won in {sentences.guesses(turns)}"
    about = f"Solver, {words.counted(len(state.clues), 'clue')}"
    return Summary(_guesses(kit, state.past_guesses), answer, about, "shop", state)


def _coached_game(state: Play) -> Summary:
    kit, played = state.kit, state.played
    made = sentences.guesses(len(played.guesses))
    answer = f"{sentences.codes(kit.edition, len(fitting(kit.game, played.clues)))} left"
    if played.is_over:
        answer = "Won" if played.is_won else "Not found"
    return Summary(_guesses(kit, played.guesses), answer, f"Play, {made}", "shop-play", state)


def _riddle(state: Riddle) -> Summary:
    guesses = _guesses(state.kit, [guess for guess, _ in state.clues])
    about = f"Lock, {words.counted(len(state.clues), 'clue')}"
    return Summary(guesses, lock.in_brief(state), about, "shop-lock", state)


def _box(state: Solver) -> Summary:
    kit = state.kit
    colours = (pegs.peg(kit, colour) for colour in range(kit.game.colours))
    picture = html.tag("span", *colours, class_="code")
    answer = words.counted(kit.game.colours, "colour")
    return Summary(picture, answer, words.capital(listed(kit.names)), "shop", state)


def _guesses(kit: Kit, guesses: Sequence[Code]) -> Markup:
    """The latest few; or, with none, a row of empty places."""
    if guesses:
        return html.joined(pegs.code(kit, guess) for guess in guesses[-GUESSES_DRAWN:])
    places = [html.tag("span", "?", class_="peg")] * kit.game.features
    return html.tag("span", *places, class_="code")


LISTINGS = (
    Listing(SOLVER_GAME, "shop", Solver, "game", "games", _solver_game),
    Listing(COACHED_GAME, "shop-play", Play, "game", "games", _coached_game),
    Listing(RIDDLE, "shop-lock", Riddle, "riddle", "riddles", _riddle),
    Listing(OWN_BOX, "shop", Solver, "box", "boxes", _box),
)
