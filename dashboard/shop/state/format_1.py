"""The games and boxes in what format 1 of the browser's storage kept: one view and its history."""

from analytics import InputError
from dashboard.listing import MigratedThing
from dashboard.shop.state import own_box
from dashboard.shop.state.play import Play
from dashboard.shop.state.solver import Solver
from dashboard.state import links
from dashboard.state.undoable import Texts, Undoable

CUSTOM_SIZE = ("features", "colours")


def games(kind: type[Solver] | type[Play], views: list[Texts]) -> list[MigratedThing]:
    """Each level as it was last left, since only Undo led back to it once another was chosen."""
    by_level: dict[str, list[Texts]] = {}
    for view in map(_without_a_stale_size, views):
        level = view.get("level", kind.level)
        by_level[level] = [*by_level.pop(level, []), kind.KEEPS.values_in(view)]
    return [each for at_level in by_level.values() for each in _found(kind, at_level)]


def _without_a_stale_size(view: Texts) -> Texts:
    if view.get("level") == "custom":
        return view
    return {name: text for name, text in view.items() if name not in CUSTOM_SIZE}


def _found(kind: type[Solver] | type[Play], views: list[Texts]) -> list[MigratedThing]:
    state: Solver | Play = links.read(kind, views[-1], links.Reading())
    try:
        kit = state.kit
    except InputError:  # A custom game that is too large, and so has no clues.
        return []
    box = MigratedThing(own_box.OWN_BOX, own_box.name_of(kit), Undoable(own_box.values_of(kit)))
    game = MigratedThing(kind.KEEPS, state.thing_name, Undoable.through(views))
    return ([box] if kit.box else []) + ([] if kind.KEEPS.is_blank(views[-1]) else [game])
