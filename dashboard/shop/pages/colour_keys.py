"""The keypad of colours, which the solver and the coach share."""

from collections.abc import Callable
from functools import partial
from itertools import product
from operator import attrgetter

from markupsafe import Markup

from analytics.arrays import Floats
from analytics.shop.rules import Code, Game
from dashboard.shop.figures import keypads
from dashboard.state import keys
from dashboard.state.actions import Keys
from dashboard.state.links import State
from dashboard.ui import html

TURN = attrgetter("turn")


def show(
    game: Game, guess: Code, chances: Floats | None, recolour: Callable[..., State], lead: Markup
) -> None:
    """`recolour` takes the state, a `feature` and a `colour`. `lead` goes above the keys."""
    actions = {
        keypads.colour_pick(feature, colour): partial(recolour, feature=feature, colour=colour)
        for feature, colour in product(range(game.features), range(game.colours))
    }
    drawn = html.stack(lead, keypads.colours(game, guess, chances))
    keys.picture("colours", drawn, Keys(actions, rests_on=TURN))
