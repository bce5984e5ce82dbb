"""Each shop page's answer, from its state."""

from functools import partial

from analytics.shop import mending, score, solver
from analytics.shop.advice import BEST, BEST_KNOWN, OPTIMAL, PROVEN, SAFEST, Advice
from analytics.shop.shipped import safest
from analytics.shop.strategies import RULES_OF_THUMB
from dashboard.shop import results
from dashboard.shop.answers import clue_words, sentences, strategy_words, wrong_clue_words
from dashboard.shop.state.matrices import Matrices
from dashboard.shop.state.play import Play
from dashboard.shop.state.solver import Solver
from dashboard.shop.state.strategies import Strategies
from dashboard.ui import words
from dashboard.ui.answer import PROVEN_BEST, Answer

NO_OPTIMUM = "The optimal strategy is not known here."


def next_guess(state: Solver) -> Answer:
    advice = results.advice(*state.request)
    if advice.guess is None:
        return _nothing_fits(state)
    code = state.kit.in_words(advice.guess)
    if turns := solver.won_in(state.game, state.clues):
        won = f"**Congratulations!** You found {code} in {sentences.guesses(turns)}."
        return Answer(won, _blame(state, advice) if state.wrong_clues else "")
    return Answer(f"Guess **{code}**.", _reasons(state, advice), sentences.standing(advice))


def _reasons(state: Solver, advice: Advice) -> str:
    kit = state.kit
    zero = clue_words.leading_zero(True) if kit.has_digits else ""
    if not state.terms.leading_zero:
        zero = "Neither the secret nor any guess we weigh begins with 0."
    if not state.wrong_clues:
        asides = sentences.safety(advice, state.strategy, state.terms, len(state.clues)), zero
        return sentences.in_brief(kit.edition, advice, state.tries_left, words.sentences(*asides))
    left = wrong_clue_words.left(kit.edition, state.game, state.clues, advice)
    blame = _blame(state, advice) if len(advice.candidates) == 1 else ""
    return words.sentences(left, blame, zero, sentences.tries(state.tries_left))


def _blame(state: Solver, advice: Advice) -> str:
    say = partial(clue_words.said, state.kit)
    return wrong_clue_words.blame(state.game, state.clues, advice, say)


def _nothing_fits(state: Solver) -> Answer:
    if (barred := mending.with_a_leading_zero(state.game, state.clues, state.terms)) is not None:
        only = wrong_clue_words.only_with_a_zero(state.kit.in_words(barred))
        return Answer("No number fits both your clues and “No leading zero”.", only)
    mends = mending.mends(state.game, state.clues, state.terms.lowest(state.game))
    blame = wrong_clue_words.suspects(mends, len(state.clues))
    rule, _ = clue_words.how_repeats_count(state.kit)
    zero = "" if state.terms.leading_zero else clue_words.leading_zero(False)
    detail = words.sentences("You can correct it below.", rule, zero)
    return Answer(f"No {state.kit.edition.code} fits all your clues: {blame}.", detail)


def progress(state: Play) -> Answer:
    kit = state.kit
    played = state.played
    made = len(played.guesses)
    if played.is_over:
        secret = f"The secret was {kit.in_words(played.secret)}."
        if played.is_won:
            return Answer(f"**You won in {sentences.guesses(made)}.** {secret}")
        return Answer(f"**You ran out of tries.** {secret}" if played.is_lost else secret)
    limit = sentences.tries(played.tries_left)
    if made:
        reply = clue_words.said(kit, played.clues[-1].reply)
        return Answer(f"Guess {made} got **{reply}**.", limit)
    hidden = kit.edition.code if kit.has_character else f"{kit.name} {kit.edition.code}"
    how = "Dress the character and check it." if kit.has_character else clue_words.meaning(kit)
    zero = clue_words.leading_zero(True) if kit.has_digits else ""
    return Answer(
        f"Find the hidden {hidden}, one of **{state.game.codes:,}**; then see how much was skill.",
        words.sentences(how, zero, limit),
    )


def best_strategy(state: Strategies) -> Answer:
    game = state.game
    kit = state.kit
    found = results.evaluations(game, state.first)
    best = results.best_strategy(game, state.first)
    opening = "The" if kit.has_character else f"At {kit.title}, the"
    if state.first is not None:
        opening = f"After opening with {kit.in_words(state.first)}, the"
    kinds = {OPTIMAL: PROVEN_BEST, BEST: sentences.STANDINGS[BEST_KNOWN]}
    return Answer(
        f"{opening} **{strategy_words.name(best)}** strategy does best, with "
        f"**{found[best].mean:.3f} guesses** on average over all {game.codes:,} secrets.",
        NO_OPTIMUM
        if best in RULES_OF_THUMB
        else words.sentences(_lead_over_rules(state, best), _cost_of_safety(state, best)),
        kinds.get(best, "Exact"),
    )


def _lead_over_rules(state: Strategies, best: str) -> str:
    found = results.evaluations(state.game, state.first)
    rival = min(RULES_OF_THUMB, key=lambda name: found[name].mean)
    gap = found[rival].mean - found[best].mean
    does = f"needs {gap:.3f} more" if gap else "matches it"
    return f"The best rule of thumb, {strategy_words.name(rival)}, {does}."


def _cost_of_safety(state: Strategies, best: str) -> str:
    found = results.evaluations(state.game, state.first)
    plan = safest.read(state.game)
    if plan is None:
        return ""
    name = "safest" if plan.basis == PROVEN else "safest known"
    worst = found[best].worst
    if SAFEST in found:
        more = strategy_words.gap(found[SAFEST].mean - found[best].mean)
        return f"The {name} always wins within {found[SAFEST].worst}, not {worst}, for {more} more."
    is_as_safe = worst == safest.limit(state.game)
    return f"At {worst} guesses or fewer, the best is also the {name}." if is_as_safe else ""


def pattern(state: Matrices) -> Answer:
    if state.size == 1:
        return Answer(block(state), "Tap another cell, or zoom out.", "Exact")
    return Answer(
        f"The clues make a pattern that repeats inside itself: **{state.size:,} guesses** down by "
        f"**{state.size:,} secrets** across, with a clue in each cell.",
        "Tap a block to zoom in, down to single cells.",
        "Exact",
    )


def block(state: Matrices) -> str:
    """Which guesses and secrets a block of the matrix holds; for one cell, with its clue."""
    game = state.game
    kit = state.kit
    guess = ", ".join(kit.names[colour] for colour in state.guess)
    secret = ", ".join(kit.names[colour] for colour in state.secret)
    if state.size > 1:
        return f"Guesses that begin {guess}; secrets that begin {secret}."
    reply = score(game, game.code(state.guess), game.code(state.secret))
    return f"Guess {guess}; secret {secret}: {', '.join(clue_words.counts(kit, reply))}."
