"""Every kind of thing that a visitor can keep."""

from dashboard.games import GAMES
from dashboard.state import links
from dashboard.state.links import Reading, State
from dashboard.state.things import Thing, Things

LISTINGS = {listing.kind.key: listing for game in GAMES for listing in game.things()}


def listed(things: Things) -> list[Thing]:
    """One of a kind that this release does not know stays in the browser, and is passed over."""
    return [thing for thing in things if thing.kind in LISTINGS]


def state_of(thing: Thing, reading: Reading) -> State:
    return links.read(LISTINGS[thing.kind].state, thing.values, reading)
