"""What the clues so far leave, and what to guess next."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial

import numpy as np

from analytics.arrays import Floats, Ints
from analytics.checks import check_choice
from analytics.errors import InputError
from analytics.shop import few_left, sampling, wrong_clue
from analytics.shop.advice import (
    BEST_FOUND,
    BY_RULE,
    EVERY_STRATEGY,
    OPTIMAL,
    PROVEN,
    SAFEST,
    Advice,
    Plan,
)
from analytics.shop.feedback import digit_table, entropy
from analytics.shop.fitting import fitting, group_sizes
from analytics.shop.notation import as_clues
from analytics.shop.planning import Planner
from analytics.shop.rules import MOST_CODES, Clue, Code, Game, check_game
from analytics.shop.safe_play import IMPOSSIBLE, SafePlay
from analytics.shop.search.position import QUICK_WORK
from analytics.shop.separable import is_separable
from analytics.shop.strategies import RULES_OF_THUMB, choose
from analytics.shop.terms import USUAL_TERMS, Terms
from analytics.shop.trees import Tree, assess


def solve(
    game: Game,
    clues: Iterable[Clue] = (),
    strategy: str = OPTIMAL,
    *,
    tries: int | None = None,
    wrong_clues: int = 0,
    leading_zero: bool = True,
) -> Advice:
    """What to guess next, in a game of up to ten million codes.

    Args:
        game: The size and the feedback.
        clues: The guesses so far with their replies: any iterable of (guess, reply) pairs such as
            `Notation.clue` gives, or a dictionary from guess to reply.
        strategy: "optimal" or "best", which are the same here; "safest", with the fewest guesses
            at worst from here; or a rule of thumb: "entropy", "likely", "minimax", "parts" or
            "expected-size". Where the best guess is not known, and proving it would take over a
            second or so, the best known or found is given.
        tries: The guesses within which the win must be sure, counting those already made.
        wrong_clues: 1 if one clue may be wrong. The advice is then a rule of thumb.
        leading_zero: If false, the secret does not begin with 0, or the first colour. No advice
            does either, though your own guesses may.

    Returns:
        An `Advice`: the `candidates`, the `guess`, and whether it is `proven` best. If the clues
        contradict each other, it has no candidates and no guess.

    Raises:
        InputError: If an argument is of the wrong kind, a guess is not one of this game's codes,
            or a reply is one that no guess can get; or if `tries` or "safest" is asked for with a
            rule of thumb, a wrong clue, or over 32,768 codes.
    """
    check_game(game)
    terms = Terms(leading_zero, wrong_clues, tries)
    advice = advise(game, as_clues(game, clues), strategy, None, terms=terms)
    return replace(advice, game=game)


def advise(
    game: Game,
    clues: Sequence[Clue],
    strategy: str,
    known: Tree | None,
    work: float = QUICK_WORK,
    terms: Terms = USUAL_TERMS,
) -> Advice:
    """As `solve`, following a `known` optimal tree for as long as the player has.

    Off that tree, a search may take so much `work`, in the unit of `search.workspace.Meter`.
    """
    check_request(game, strategy, terms)
    candidates = fitting(game, clues, terms)
    if not len(candidates):
        return Advice(candidates)
    rule = strategy if strategy in RULES_OF_THUMB else "entropy"
    lowest = terms.lowest(game)
    if terms.wrong_clues:
        return _allowing_a_wrong_clue(game, clues, rule, candidates, lowest)
    if game.is_large:
        return _in_a_large_game(game, strategy, rule, candidates, lowest)
    planner = Planner(game, clues, candidates, work, lowest)
    if strategy == SAFEST or terms.tries:
        return _safely(planner, strategy, terms.tries, known)
    plan = planner.by_rule(rule) if strategy in RULES_OF_THUMB else planner.soonest(known)
    advice = _by_plan(planner, plan, rule)
    return replace(advice, most=None) if advice.basis == BEST_FOUND else advice


def check_request(game: Game, strategy: str, terms: Terms) -> None:
    """Raise InputError if the strategy is unknown, or a sure win cannot be looked for."""
    check_choice("The strategy", strategy, EVERY_STRATEGY)
    if strategy != SAFEST and terms.tries is None:
        return
    if strategy in RULES_OF_THUMB:
        raise InputError(
            f"The rule of thumb “{strategy}” cannot keep to a number of tries. Ask for the "
            "strategy “optimal” or “safest”."
        )
    if terms.wrong_clues:
        raise InputError(
            "No sure win can be worked out while a clue may be wrong. Ask for one or the other."
        )
    if game.is_large:
        raise InputError(
            f"A sure win can be worked out for {MOST_CODES:,} codes at most, not {game.codes:,}."
        )


def _safely(planner: Planner, strategy: str, tries: int | None, known: Tree | None) -> Advice:
    """Where no plan keeps to the tries, the safest is given."""
    safe_play = SafePlay(planner, partial(planner.soonest, known))
    if tries is None:
        return _by_plan(planner, safe_play.safest(), "minimax")
    made = won_in(planner.game, planner.clues)
    allowed = tries - (len(planner.clues) if made is None else made - 1)
    plan = safe_play.within(allowed)
    sure = None if plan is None else plan is not IMPOSSIBLE
    if strategy == SAFEST or not sure:
        plan = safe_play.safest()
    advice = _by_plan(planner, plan, "minimax")
    return replace(advice, sure=True if advice.most and advice.most <= allowed else sure)


def _by_plan(planner: Planner, plan: Plan | None, rule: str) -> Advice:
    """With no plan, the rule of thumb gives one guess."""
    game, candidates = planner.game, planner.position.secrets
    if plan is None:
        return _advice(game, candidates, choose(game, rule, candidates, planner.lowest))
    ahead = assess(game, plan.tree, candidates)
    advice = _advice(game, candidates, ahead.first, plan.basis)
    return replace(advice, expected=ahead.mean, most=ahead.worst)


def _allowing_a_wrong_clue(
    game: Game, clues: Sequence[Clue], rule: str, candidates: Ints, lowest: Code
) -> Advice:
    secret = wrong_clue.known_secret(game, clues, candidates)
    if secret is None:
        return _advice(game, candidates, wrong_clue.choose(game, rule, clues, candidates, lowest))
    wrong = wrong_clue.wrong_clues(game, clues, secret)
    advice = _advice(game, candidates, secret)
    return replace(advice, wrong_clues=tuple(each.number for each in wrong))


def _in_a_large_game(
    game: Game, strategy: str, rule: str, candidates: Ints, lowest: Code
) -> Advice:
    is_searched = strategy not in RULES_OF_THUMB and len(candidates) <= few_left.MOST_LEFT
    if not is_searched or (is_separable(game) and len(candidates) > 2):
        return _advice(game, candidates, sampling.choose(game, rule, [(candidates, 1.0)], lowest))
    play = few_left.best_play(game, candidates, lowest)
    is_proven = few_left.is_proven(play, candidates)
    advice = _advice(game, candidates, play.guess, PROVEN if is_proven else BEST_FOUND)
    most = play.worst if is_proven else None
    return replace(advice, expected=play.total / len(candidates), most=most)


def _advice(game: Game, candidates: Ints, guess: Code, basis: str = BY_RULE) -> Advice:
    bits = entropy(group_sizes(game, guess, candidates))
    return Advice(candidates, guess, bits, basis == PROVEN, basis=basis)


def won_in(game: Game, clues: Sequence[Clue]) -> int | None:
    """The number of the first clue that says the game is won."""
    return next((n for n, clue in enumerate(clues, start=1) if clue.reply == game.win), None)


def colour_chances(game: Game, candidates: Ints) -> Floats:
    """[feature, colour] -> the chance that the secret has it."""
    counts = [np.bincount(row, minlength=game.colours) for row in digit_table(game)[:, candidates]]
    return np.array(counts) / len(candidates)
