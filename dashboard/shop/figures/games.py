"""A game in the solver or with the coach, as a figure."""

from collections.abc import Sequence

from markupsafe import Markup

from analytics import InputError
from analytics.shop import solver, wrong_clue
from analytics.shop.advice import SAFEST, Advice
from analytics.shop.rules import Clue, Code
from dashboard.pictures import parts
from dashboard.pictures.drawing import Drawing, column, row
from dashboard.pictures.figure import Figure
from dashboard.pictures.parts import Part
from dashboard.shop import results
from dashboard.shop.answers import headlines, sentences
from dashboard.shop.figures import captions, character, pegs, tables
from dashboard.shop.state.play import Play
from dashboard.shop.state.solver import Solver
from dashboard.ui import words


def next_guess(state: Solver) -> Figure:
    """The clues so far, the advice, and the codes that fit if they are few."""
    advice = _advice(state)
    shown = _clues(state, state.clues)
    if not solver.won_in(state.game, state.clues):
        shown.append(_advised(state, advice))
        shown += candidates(state, advice)
    return _solver_figure(state, shown)


def next_guess_in_brief(state: Solver) -> Figure:
    if solver.won_in(state.game, state.clues):
        return _solver_figure(state, _clues(state, state.clues, most=6))
    advised = _advised(state, _advice(state))
    return _solver_figure(state, [advised, *_clues(state, state.clues, most=3)])


def candidates(state: Solver, advice: Advice) -> list[Part]:
    """The codes that are left, if they are few."""
    kit = state.kit
    if not tables.are_worth_listing(advice.candidates):
        return []
    if not state.wrong_clues:
        return [tables.fitting(kit, advice.candidates)]
    sound, doubtful = wrong_clue.by_fit(state.game, state.clues, advice.candidates)
    lists = {"Fitting every clue": sound, "Fitting all but one, and less likely": doubtful}
    if not len(sound):
        lists = {"Fitting all the clues but one": doubtful}
    return [
        parts.section(title, tables.codes(kit, codes.tolist()))
        for title, codes in lists.items()
        if len(codes)
    ]


def _advice(state: Solver) -> Advice:
    advice = results.advice(*state.request)
    if advice.guess is None:
        code = state.kit.edition.code
        raise InputError(f"No {code} fits all these clues, so there is no picture of them.")
    return advice


def _advised(state: Solver, advice: Advice) -> Part:
    assert advice.guess is not None
    guess = pegs.code(state.kit, advice.guess)
    return parts.section("Guess next", Part(guess.markup, lambda: guess.draw().scaled(1.8)))


def _solver_figure(state: Solver, shown: list[Part]) -> Figure:
    advice = _advice(state)
    edition = state.kit.edition
    title = f"The next guess, with {sentences.codes(edition, len(advice.candidates))} left"
    source = f"The guess: {sentences.standing(advice).lower()}. The count is exact."
    if turns := solver.won_in(state.game, state.clues):
        title = f"Won in {sentences.guesses(turns)}"
        source = "The guesses and clues are as given."
    settings = words.sentences(
        captions.settings(state.kit, state.leading_zero), _aim(state, advice)
    )
    return Figure(title, _stacked(shown), settings, source, pegs.meanings(state.kit))


def _aim(state: Solver, advice: Advice) -> str:
    if state.wrong_clues:
        return "One clue may be wrong."
    if state.tries:
        return sentences.safety(advice, state.strategy, state.terms, len(state.clues))
    return "The aim is the fewest guesses at worst." if state.strategy == SAFEST else ""


def worn(state: Play) -> Markup:
    """The guess being put together, or the secret once the game is over."""
    kit, code = state.kit, _in_view(state)
    return character.dressed(kit, code) if kit.has_character else pegs.numbered(kit, code)


def outfit(state: Play) -> Figure:
    """The guesses, beside any character."""
    return _puzzle(state, _in_view(state))


def challenge(state: Play) -> Figure:
    """A character is all in grey, since any outfit could be taken for the secret."""
    return _puzzle(state.for_others(), None)


def _in_view(state: Play) -> Code:
    return state.played.secret if state.played.is_over else state.worn


def _puzzle(state: Play, code: Code | None) -> Figure:
    kit = state.kit
    played = state.played
    secret = pegs.code(kit, played.secret) if played.is_over else pegs.hidden(kit)
    body = _stacked([parts.section("The secret", secret), *_clues(state, played.clues)])
    if kit.has_character:
        body = row([Drawing.of(character.dressed(kit, code)).scaled(1.3), body], gap=30)
    return Figure(
        f"Find the hidden {kit.edition.code}",
        body,
        f"{captions.settings(kit)} {headlines.progress(state).sentence}",
        f"Puzzle {state.puzzle}.",
        pegs.meanings(kit),
    )


def _clues(state: Solver | Play, clues: Sequence[Clue], most: int = 0) -> list[Part]:
    return [tables.clues_played(state.kit, clues, most)] if clues else []


def _stacked(shown: list[Part]) -> Drawing:
    return column((part.draw() for part in shown), gap=22)
