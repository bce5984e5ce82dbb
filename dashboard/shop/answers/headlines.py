"""Each shop page's answer, from its state."""

from analytics.errors import listed
from analytics.shop import LEVELS, Notation, score, solver
from analytics.shop.optimal import OPTIMAL
from analytics.shop.strategies import RULES_OF_THUMB, first_guesses
from dashboard.server import background
from dashboard.shop.answers import results, sentences
from dashboard.shop.figures import pegs
from dashboard.shop.state.matrices import Matrices
from dashboard.shop.state.play import Play
from dashboard.shop.state.solver import Solver
from dashboard.shop.state.strategies import Strategies
from dashboard.ui import words
from dashboard.ui.question import Answer


def next_guess(state: Solver) -> Answer:
    game, clues = state.game, state.clues
    advice = results.advice(game, clues)
    if advice.guess is None:
        places = sorted({mend.place + 1 for mend in solver.mends(game, clues)})
        blame = "**two or more are wrong**"
        if places:
            blame = f"**clue {listed(places, 'or')} must be wrong**"
        if places and len(clues) - len(places) > 1:
            blame += ", or else two of the others"
        return Answer(f"No code fits all your clues: {blame}.", "Nothing is lost; mend it below.")
    code = pegs.in_words(game, advice.guess)
    if turns := solver.won_in(game, clues):
        return Answer(f"**Congratulations!** You found {code} in {sentences.guesses(turns)}.")
    return Answer(
        f"Guess **{code}**.",
        f"{words.counted(len(advice.candidates), 'code')} left. {sentences.reasons(game, advice)}",
        sentences.standing(advice),
    )


def progress(state: Play) -> Answer:
    game, played = state.game, state.played
    made, left = len(played.guesses), played.tries_left
    if played.is_over:
        verdict = f"**You won in {sentences.guesses(made)}.** " if played.is_won else ""
        return Answer(f"{verdict}The secret was {pegs.in_words(game, played.secret)}.")
    limit = "" if left is None else f"You have {sentences.guesses(left)} left."
    if made:
        reply = pegs.reply_words(game, played.clues[-1].reply)
        return Answer(f"Guess {made} got **{reply}**.", limit)
    return Answer(
        f"Find the hidden outfit, one of **{game.codes:,}**; then see how much was skill.",
        f"Dress the character and check it. {limit}",
    )


def best_strategy(state: Strategies) -> Answer:
    game = state.game
    found, best = results.evaluations(game, state.first), results.best_strategy(game, state.first)
    if best == OPTIMAL:
        rival = min(RULES_OF_THUMB, key=lambda name: found[name].mean)
        gap = found[rival].mean - found[best].mean
        does = f"needs {gap:.3f} more" if gap else "matches it"
        detail = f"The best rule of thumb, {rival}, {does}."
    else:
        is_built = game in LEVELS.values() and state.first in (None, *first_guesses(game))
        is_coming = is_built and background.is_building()
        when = "is being worked out now" if is_coming else "is not known here"
        detail = f"The optimal strategy {when}."
    opening = "The"
    if state.first is not None:
        opening = f"After opening with {pegs.in_words(game, state.first)}, the"
    return Answer(
        f"{opening} **{best}** strategy does best, with **{found[best].mean:.3f} guesses** on "
        f"average over all {game.codes:,} secrets.",
        detail,
        "Proven best" if best == OPTIMAL else "Exact",
    )


def pattern(state: Matrices) -> Answer:
    many = (
        f"A pattern that repeats inside itself: **{state.size:,} guesses** down by "
        f"**{state.size:,} secrets** across, with the clue in each cell."
    )
    if state.size == 1:
        return Answer(block(state), "Tap another cell, or zoom out.", "Exact")
    return Answer(many, "Tap a block to zoom in, down to single cells.", "Exact")


def block(state: Matrices) -> str:
    game = state.game
    names = Notation(game).names
    guess = ", ".join(names[colour] for colour in state.guess)
    secret = ", ".join(names[colour] for colour in state.secret)
    if state.size > 1:
        return f"Guesses that begin {guess}; secrets that begin {secret}."
    right, wrong = score(game, game.code(state.guess), game.code(state.secret))
    return f"Guess {guess}; secret {secret}: {right} right, {wrong} misplaced."
