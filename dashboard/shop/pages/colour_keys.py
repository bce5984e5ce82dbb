"""The keypad of colours, which the solver and the coach share."""

from collections.abc import Callable
from functools import partial
from itertools import product
from operator import attrgetter

from markupsafe import Markup

from analytics.shop import solver
from analytics.shop.advice import Advice
from analytics.shop.feedback import information
from analytics.shop.rules import Code
from dashboard.shop.answers import sentences
from dashboard.shop.figures import keypads, tables
from dashboard.shop.state.kit import Kit
from dashboard.state import keys
from dashboard.state.actions import Keys
from dashboard.state.links import State
from dashboard.ui import html, page

TURN = attrgetter("turn")


def show(
    kit: Kit,
    guess: Code,
    advice: Advice | None,
    recolour: Callable[..., State],
    lead: Markup,
) -> None:
    """`recolour` takes the state, a `feature` and a `colour`. `lead` goes above the keys."""
    game = kit.game
    actions = {
        keypads.colour_pick(feature, colour): partial(recolour, feature=feature, colour=colour)
        for feature, colour in product(range(game.features), range(game.colours))
    }
    chances = solver.colour_chances(game, advice.candidates) if advice else None
    drawn = html.stack(lead, keypads.colours(kit, guess, chances))
    keys.picture("colours", drawn, Keys(actions, rests_on=TURN))


def chances(kit: Kit, guess: Code, advice: Advice) -> None:
    """The figures behind the keypad, folded away."""
    game = kit.game
    edition = kit.edition
    inside = page.fold(f"The chance of each {edition.symbol}", "chances")
    if not inside.open:
        return
    table = tables.chances(kit, solver.colour_chances(game, advice.candidates))
    bits = information(game, guess, advice.candidates)
    why = sentences.why_not_a_candidate(game, edition, advice) if guess == advice.guess else ""
    worth = html.paragraph(
        f"Your guess should give **{bits:.2f} bits** of information; each bit halves the "
        f"{edition.code}s left. {why}"
    )
    inside.html(html.stack(table, worth))
