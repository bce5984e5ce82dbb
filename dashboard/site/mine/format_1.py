"""Format 1 of the browser's storage, as things. It kept one view of each topic, with a history."""

import hashlib
import json
from collections.abc import Callable
from functools import partial

from dashboard.listing import Found
from dashboard.shop.state import format_1 as shop
from dashboard.shop.state.play import Play
from dashboard.shop.state.solver import Solver
from dashboard.snakes.state import format_1 as snakes
from dashboard.state.memory import Memory, Texts
from dashboard.state.things import Thing

FINDERS: dict[str, Callable[[list[Texts]], list[Found]]] = {
    "snakes": snakes.boards,
    "shop": partial(shop.games, Solver),
    "shop-play": partial(shop.games, Play),
}


def migrated(topic: str, memory: Memory) -> list[Thing]:
    """They count as edited before any thing of a later format, in the order that they were left."""
    found = FINDERS[topic](memory.every()) if topic in FINDERS else []
    return [_thing(each, edited) for edited, each in enumerate(found, start=1)]


def _thing(found: Found, edited: int) -> Thing:
    """Its revision comes from its values, so two tabs that both migrate it make one thing."""
    about = json.dumps([found.kind.key, found.memory.values], sort_keys=True)
    digest = hashlib.sha256(about.encode()).hexdigest()
    return Thing(found.kind.key, found.name, found.memory, edited, revision=digest[:10])
