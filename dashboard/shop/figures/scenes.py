"""Each shop page's pictures, from its state."""

from markupsafe import Markup

from analytics.shop import score
from analytics.shop.rules import Code, Game
from analytics.shop.trees import Evaluation
from dashboard.server.cache import cached
from dashboard.server.storage import store
from dashboard.shop.answers import headlines, results, strategy_words
from dashboard.shop.figures import character, cheat_sheet, heatmap, pegs
from dashboard.shop.figures.charts import guesses_chart
from dashboard.shop.state.matrices import Matrices
from dashboard.shop.state.play import Play
from dashboard.shop.state.strategies import Strategies
from dashboard.ui import html, words
from dashboard.ui.charts import Chart
from dashboard.ui.html import tag


def outfit(state: Play) -> Markup:
    """The guess being put together, or the secret once the game is over."""
    kit = state.kit
    played = state.played
    code = played.secret if played.is_over else state.worn
    return character.dressed(kit, code) if kit.has_character else pegs.numbered(kit, code)


def compared(state: Strategies) -> tuple[str, str]:
    """The strategy that is looked at and its rival: unless chosen, the best, or else entropy."""
    game = state.game
    first = state.first
    name = results.known_strategy(game, state.strategy, first)
    known = results.evaluations(game, first)
    rivals = (state.versus, results.best_strategy(game, first), "entropy", *known)
    return name, next(rival for rival in rivals if rival in known and rival != name)


def evaluations(state: Strategies) -> dict[str, Evaluation]:
    return results.evaluations(state.game, state.first)


def guesses_needed(state: Strategies) -> Chart:
    found = evaluations(state)
    return guesses_chart({strategy_words.label(name): found[name] for name in compared(state)})


@cached
def sheet_pages(game: Game, strategy: str, first: Code | None, stamp: object) -> int:
    return cheat_sheet.pages(game, results.tree(game, strategy, first))


def matrix(state: Matrices) -> Markup:
    """The block in view. The key over each of its parts has that part's number."""
    view = state.in_view

    def key(number: int, part: Matrices) -> Markup:
        said = headlines.block(part)
        face = tag("b", count_in(part)) if part.size == 1 else Markup()
        is_chosen = "true" if part == state else None
        return html.button(number, said, face, data_tip=said, aria_pressed=is_chosen)

    keys = (key(number, part) for number, part in enumerate(view.parts))
    chosen = headlines.block(state) if state.guess else averaging(view)
    url = small_image(view, store().stamp)
    return (
        heatmap.draw(url, view.size, state.kit, varying_feature(view), keys)
        + heatmap.legend(words.capital(state.counted[state.matrix]), view.game.features)
        + tag("p", chosen, data_untipped=chosen, class_="tip")
    )


def count_in(cell: Matrices) -> int:
    game = cell.game
    right, misplaced = score(game, game.code(cell.guess), game.code(cell.secret))
    return misplaced if cell.matrix == "wrong" else right


def varying_feature(view: Matrices) -> str:
    """The first place that is not the same throughout the block: `hat`, or `1st peg`."""
    place = view.kit.short_places[len(view.guess)]
    return place.lower() if view.kit.has_character else f"{place} peg"


def averaging(view: Matrices) -> str:
    """What the `small_image` does to a large block."""
    shrunk = heatmap.shrink_factor(view.size)
    return f"Each dot is the average of {shrunk} × {shrunk} cells." if shrunk > 1 else ""


@cached
def small_image(view: Matrices, stamp: object) -> str:
    return image(view, view.size // heatmap.shrink_factor(view.size))


def image(view: Matrices, pixels: int) -> str:
    game = view.game
    rest = (0,) * (game.features - len(view.guess))
    top = game.code(view.guess + rest)
    left = game.code(view.secret + rest)
    cells = results.matrix(view.level, view.matrix == "wrong", store().stamp)
    block = cells[top : top + view.size, left : left + view.size]
    return heatmap.image(block, game.features, pixels)
