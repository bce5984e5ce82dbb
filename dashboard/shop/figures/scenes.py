"""Each shop page's pictures, from its state."""

from markupsafe import Markup

from analytics.shop import LEVELS, score
from dashboard.server.budget import remembered
from dashboard.server.storage import store
from dashboard.shop.answers import headlines, results
from dashboard.shop.figures import character, heatmap, pegs, tables
from dashboard.shop.figures.charts import guesses_chart
from dashboard.shop.state.matrices import MATRICES, Matrices
from dashboard.shop.state.play import Play
from dashboard.shop.state.solver import Solver
from dashboard.shop.state.strategies import Strategies
from dashboard.ui import html
from dashboard.ui.charts import Chart
from dashboard.ui.html import tag


def likeliest(state: Solver) -> Markup:
    return tables.likeliest(state.game, results.advice(state.game, state.clues).candidates)


def outfit(state: Play) -> Markup:
    """The guess being put together, or the secret once the game is over."""
    played = state.played
    return character.dressed(state.game, played.secret if played.is_over else state.worn)


def guesses_needed(state: Strategies) -> Chart:
    """The strategy that is looked at, beside the best; or the best beside entropy."""
    game, first = state.game, state.first
    name = results.known_strategy(game, state.strategy, first)
    best, found = results.best_strategy(game, first), results.evaluations(game, first)
    rival = "entropy" if name == best else best
    return guesses_chart({each.capitalize(): found[each] for each in (name, rival)})


def matrix(state: Matrices) -> Markup:
    """The block in view. The key over each of its parts has that part's number."""
    game, view = state.game, state.in_view
    counts_misplaced = state.matrix == "wrong"

    def key(number: int, part: Matrices) -> Markup:
        said, face = headlines.block(part), Markup()
        if part.size == 1:
            right, misplaced = score(game, game.code(part.guess), game.code(part.secret))
            face = tag("b", misplaced if counts_misplaced else right)
        chosen = "true" if part == state else None
        return html.button(number, said, face, data_tip=said, aria_pressed=chosen)

    rest = (0,) * (game.features - len(view.guess))
    corner = game.code(view.guess + rest), game.code(view.secret + rest)
    url = _image(state.level, counts_misplaced, *corner, view.size, store().stamp)
    feature = pegs.feature_names(game)[len(view.guess)].lower()
    keys = (key(number, part) for number, part in enumerate(view.parts))
    shrunk = heatmap.shrink_factor(view.size)
    averaged = f"Each dot is the average of {shrunk} × {shrunk} cells." if shrunk > 1 else ""
    return (
        heatmap.draw(url, view.size, game.colours, feature, keys)
        + heatmap.legend(MATRICES[state.matrix], game.features)
        + tag("p", headlines.block(view) if view.guess else averaged, class_="tip")
    )


@remembered(64)
def _image(
    level: str, counts_misplaced: bool, top: int, left: int, size: int, stamp: object
) -> str:
    cells = results.matrix(level, counts_misplaced, stamp)
    return heatmap.image(cells[top : top + size, left : left + size], LEVELS[level].features)
