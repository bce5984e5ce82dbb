"""Format 1 of the browser's storage, as things. It kept one view of each topic, with a history."""

import hashlib
import json
from collections.abc import Callable
from functools import partial

from dashboard.listing import MigratedThing
from dashboard.shop.state import format_1 as shop
from dashboard.shop.state.play import Play
from dashboard.shop.state.solver import Solver
from dashboard.snakes.state import format_1 as snakes
from dashboard.state.things import Thing
from dashboard.state.undoable import Texts, Undoable

FINDERS: dict[str, Callable[[list[Texts]], list[MigratedThing]]] = {
    "snakes": snakes.boards,
    "shop": partial(shop.games, Solver),
    "shop-play": partial(shop.games, Play),
}


def migrated(topic: str, content: Undoable) -> list[Thing]:
    """They count as edited before any thing of a later format, in the order that they were left."""
    found = FINDERS[topic](content.every()) if topic in FINDERS else []
    return [_thing(each, edited) for edited, each in enumerate(found, start=1)]


def _thing(found: MigratedThing, edited: int) -> Thing:
    """Its revision comes from its values, so two tabs that both migrate it make one thing."""
    about = json.dumps([found.kind.key, found.content.values], sort_keys=True)
    digest = hashlib.sha256(about.encode()).hexdigest()
    return Thing(found.kind.key, found.name, found.content, edited, revision=digest[:10])
