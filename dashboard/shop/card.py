"""Purble Shop and its kin on the home page, and in a preview that has no answer."""

from markupsafe import Markup

from analytics.shop import LEVELS
from analytics.shop.editions import EDITIONS, LOCK
from dashboard.card import Card
from dashboard.pictures.drawing import Drawing, column
from dashboard.shop import results
from dashboard.shop.answers import sentences
from dashboard.shop.figures import character, pegs
from dashboard.shop.state import levels
from dashboard.shop.state.kit import Kit
from dashboard.shop.state.solver import Solver
from dashboard.state import links
from dashboard.state.links import Texts
from dashboard.state.things import Things
from dashboard.ui import html

KIT = Kit(LEVELS["advanced"], "advanced")


def answer() -> tuple[str, Markup]:
    game = KIT.game
    best = min(results.evaluations(game, None).values(), key=lambda result: result.mean)
    rows = (
        (f"In {sentences.guesses(guesses)}", html.bar(secrets / game.codes))
        for guesses, secrets in best.histogram.items()
        if secrets > game.codes / 100
    )
    return (
        f"Open with **{KIT.in_words(best.first)}**, and win advanced Purble Shop in "
        f"{best.mean:.2f} guesses on average.",
        html.table((pegs.code(KIT, best.first), "Games won"), rows),
    )


def editions(things: Things) -> dict[str, Texts]:
    """The solver's query for each game, by name. It opens the visitor's own game, or box."""
    queries = {}
    for edition in EDITIONS:
        if edition is not LOCK:
            state, thing_id = levels.turned_to(Solver(), edition.levels, things)
            queries[edition.name] = links.naming(state.as_own(things), thing_id)
    return queries


def emblem() -> Drawing:
    """Its pegs are hidden, since beside an answer any code could be taken for advice."""
    outfit = KIT.game.code((1, 3, 2, 0, 4))
    row = pegs.hidden(KIT).draw()
    dummy = Drawing.of(character.dressed(KIT, outfit))
    return column([dummy.centred(row.width, dummy.height), row], gap=12)


CARD = Card(
    "What do I guess next?",
    "Open the solver",
    answer,
    emblem,
    editions,
    {"shop-lock": "Crack this lock: the riddle"},
)
