"""Each shop page's answer, from its state."""

from analytics.phrases import listed
from analytics.shop import mending, score, solver
from analytics.shop.solver import OPTIMAL
from analytics.shop.strategies import RULES_OF_THUMB
from dashboard.shop import results
from dashboard.shop.answers import clue_words, sentences, strategy_words
from dashboard.shop.state.matrices import Matrices
from dashboard.shop.state.play import Play
from dashboard.shop.state.solver import Solver
from dashboard.shop.state.strategies import Strategies
from dashboard.ui.answer import PROVEN_BEST, Answer

NO_OPTIMUM = "The optimal strategy is not known here."


def next_guess(state: Solver) -> Answer:
    advice = results.advice(state.game, state.clues)
    if advice.guess is None:
        return _nothing_fits(state)
    code = state.kit.in_words(advice.guess)
    if turns := solver.won_in(state.game, state.clues):
        return Answer(f"**Congratulations!** You found {code} in {sentences.guesses(turns)}.")
    detail = sentences.in_brief(state.kit.edition, advice, state.tries_left)
    return Answer(f"Guess **{code}**.", detail, sentences.standing(advice))


def _nothing_fits(state: Solver) -> Answer:
    suspects = sorted({mend.clue_number for mend in mending.mends(state.game, state.clues)})
    blame = "**two or more are wrong**"
    if suspects:
        blame = f"**clue {listed(suspects, 'or')} must be wrong**"
    if suspects and len(state.clues) - len(suspects) > 1:
        blame += ", or else two of the others"
    rule, _ = clue_words.how_repeats_count(state.kit)
    detail = f"You can correct it below. {rule}"
    return Answer(f"No {state.kit.edition.code} fits all your clues: {blame}.", detail.strip())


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
    return Answer(
        f"Find the hidden {hidden}, one of **{state.game.codes:,}**; then see how much was skill.",
        f"{how} {limit}".strip(),
    )


def best_strategy(state: Strategies) -> Answer:
    game = state.game
    kit = state.kit
    found = results.evaluations(game, state.first)
    best = results.best_strategy(game, state.first)
    opening = "The" if kit.has_character else f"At {kit.name}, the"
    if state.first is not None:
        opening = f"After opening with {kit.in_words(state.first)}, the"
    kinds = {OPTIMAL: PROVEN_BEST, solver.BEST: sentences.STANDINGS[solver.BEST_KNOWN]}
    return Answer(
        f"{opening} **{strategy_words.name(best)}** strategy does best, with "
        f"**{found[best].mean:.3f} guesses** on average over all {game.codes:,} secrets.",
        NO_OPTIMUM if best in RULES_OF_THUMB else _lead_over_rules(state, best),
        kinds.get(best, "Exact"),
    )


def _lead_over_rules(state: Strategies, best: str) -> str:
    found = results.evaluations(state.game, state.first)
    rival = min(RULES_OF_THUMB, key=lambda name: found[name].mean)
    gap = found[rival].mean - found[best].mean
    does = f"needs {gap:.3f} more" if gap else "matches it"
    return f"The best rule of thumb, {strategy_words.name(rival)}, {does}."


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
