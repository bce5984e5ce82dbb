"""The shop pages' scenes, each with the words that it needs as a saved picture."""

from collections.abc import Iterable, Sequence

from markupsafe import Markup

from analytics import InputError
from analytics.errors import listed
from analytics.shop import solver
from analytics.shop.optimal import OPTIMAL
from analytics.shop.rules import Clue, Game
from dashboard.pictures import text
from dashboard.pictures.drawing import Drawing, column, grid, row
from dashboard.pictures.figure import Figure
from dashboard.shop.answers import headlines, results, sentences
from dashboard.shop.figures import character, drawn_pegs, pegs, scenes
from dashboard.shop.figures.tables import LIKELIEST_SHOWN
from dashboard.shop.state.play import Play
from dashboard.shop.state.solver import CUSTOM, Solver
from dashboard.shop.state.strategies import Strategies
from dashboard.ui import palette, words

TYPE_SIZE = 15
TOLD = {
    "positions": "which features are right",
    "exact": "how many features are right",
    "full": "how many colours are right, and how many misplaced",
}


def next_guess(state: Solver) -> Figure:
    """The clues so far, the advice, and the likeliest secrets."""
    game, advice = state.game, _advice(state)
    parts = [_clues(game, state.clues)]
    if not solver.won_in(game, state.clues):
        parts += [_advised(game, advice), _likeliest(game, advice, LIKELIEST_SHOWN)]
    return _solver_figure(state, column(parts, gap=22))


def next_guess_in_brief(state: Solver) -> Figure:
    game, advice = state.game, _advice(state)
    if solver.won_in(game, state.clues):
        return _solver_figure(state, _clues(game, state.clues, most=6))
    behind = _clues(game, state.clues, most=3) if state.clues else _likeliest(game, advice, 3)
    return _solver_figure(state, column([_advised(game, advice), behind], gap=22))


def outfit(state: Play) -> Figure:
    """The character beside the guesses. The secret shows only once the game is over."""
    return _puzzle(state, scenes.outfit(state))


def challenge(state: Play) -> Figure:
    """All in grey, since any outfit could be taken for the secret."""
    return _puzzle(state.for_others(), character.dressed(state.game, None))


def _puzzle(state: Play, dummy: Markup) -> Figure:
    game, played = state.game, state.played
    secret = drawn_pegs.code(game, played.secret) if played.is_over else drawn_pegs.hidden(game)
    record = column([_headed("The secret", secret), _clues(game, played.clues)], gap=22)
    return Figure(
        "Find the hidden outfit",
        row([Drawing.of(dummy).scaled(1.3), record], gap=30),
        f"{_settings(game, state.level)} {headlines.progress(state).sentence}",
        f"Puzzle {state.puzzle}.",
        drawn_pegs.key(game),
    )


def guesses_needed(state: Strategies) -> Figure:
    game, names = state.game, scenes.compared(state)
    opening = "Each makes its own first guess."
    if state.first is not None:
        opening = f"Both open with {pegs.in_words(game, state.first)}."
    proof = " The optimal strategy is proven best." if OPTIMAL in names else ""
    return Figure(
        f"Guesses needed: {names[0]} against {names[1]}",
        scenes.guesses_needed(state),
        f"{_means(state)}. {opening} {_settings(game, state.level)}",
        f"Exact: each is played against all {game.codes:,} secrets.{proof}",
    )


def guesses_needed_in_brief(state: Strategies) -> Figure:
    return guesses_needed(state)._replace(title=_means(state).replace("**", ""))


def _means(state: Strategies) -> str:
    found = results.evaluations(state.game, state.first)
    means = (f"{name} needs **{found[name].mean:.3f}**" for name in scenes.compared(state))
    return f"On average, {listed(means)} guesses"


def _advice(state: Solver) -> solver.Advice:
    advice = results.advice(state.game, state.clues)
    if advice.guess is None:
        raise InputError("No code fits all these clues, so there is no picture of them.")
    return advice


def _solver_figure(state: Solver, body: Drawing) -> Figure:
    game, advice = state.game, _advice(state)
    title = f"The next guess, with {words.counted(len(advice.candidates), 'code')} left"
    source = f"The guess: {sentences.standing(advice).lower()}. The chances are exact."
    if turns := solver.won_in(game, state.clues):
        title, source = f"Won in {sentences.guesses(turns)}", "The guesses and clues are as given."
    return Figure(title, body, _settings(game, state.level), source, drawn_pegs.key(game))


def _advised(game: Game, advice: solver.Advice) -> Drawing:
    assert advice.guess is not None
    return _headed("Guess next", drawn_pegs.code(game, advice.guess).scaled(1.8))


def _likeliest(game: Game, advice: solver.Advice, most: int) -> Drawing:
    codes, left = advice.candidates[:most].tolist(), len(advice.candidates)
    chance = text.label(words.chance(1 / left), TYPE_SIZE)
    heading = "The likeliest secrets"
    if left > most:
        heading += f": {most} of {left:,}, all as likely"
    return _headed(heading, _table([drawn_pegs.code(game, code), chance] for code in codes))


def _clues(game: Game, clues: Sequence[Clue], most: int | None = None) -> Drawing:
    """The latest `most` of them."""
    rows = [
        [
            text.label(str(number), TYPE_SIZE, colour=palette.SLATE),
            drawn_pegs.code(game, guess),
            text.paragraph(pegs.reply_words(game, reply), TYPE_SIZE, 300),
        ]
        for number, (guess, reply) in enumerate(clues, start=1)
    ]
    shown = _table(rows[-most:] if most else rows)
    return _headed("Guesses and their clues", shown) if clues else shown


def _table(rows: Iterable[list[Drawing]]) -> Drawing:
    return grid(rows, across=14, down=6)


def _headed(heading: str, below: Drawing) -> Drawing:
    return column([text.label(heading, 14, colour=palette.SLATE, bold=True), below], gap=8)


def _settings(game: Game, level: str) -> str:
    name = "A custom game" if level == CUSTOM else f"Purble Shop, {level} level"
    size = f"{words.counted(game.features, 'feature')} in {game.colours} colours"
    return f"{name}: {size}. A clue tells {TOLD[game.feedback]}."
