"""The box that the visitor keeps for each game. The solver, coach and strategies all use it.

A game has the colours with which it was begun, so a change to the box leaves other games alone.
"""

from dataclasses import dataclass, replace
from typing import Any

from analytics import InputError
from analytics.shop.editions import CUSTOM
from analytics.shop.rules import PLAYED_LEVELS
from dashboard.shop.state.colours import BOX_COLOURS, Box
from dashboard.shop.state.kit import Kit
from dashboard.state.kinds import Kind
from dashboard.state.links import State
from dashboard.state.things import Thing, Things
from dashboard.state.undoable import Texts, Undoable

OWN_BOX = Kind("box", names=frozenset({"level", "colours", "box"}))


@dataclass(frozen=True)
class WithABox(State):
    """For a state that has a `kit`, and the fields `box` and `swapping`."""

    HALF_DONE = frozenset({"swapping"})

    @property
    def has_begun(self) -> bool:
        """Whether anything has been played in these colours."""
        return False

    @classmethod
    def first_view(cls, things: Things) -> Texts:
        """The game whose box the visitor last filled."""
        levels = (thing.values.get("level", "") for thing in things.of_kind(OWN_BOX))
        return next(({"level": level} for level in levels if level in PLAYED_LEVELS), {})

    def as_own(self: Any, things: Things) -> Any:
        if self.has_begun:
            return self
        try:
            boxes = [_colours_in(thing) for thing in _boxes_for(self.kit, things)]
        except InputError:  # A custom game that is too large.
            return self
        return self if not boxes or self.box in boxes else replace(self, box=boxes[0], swapping=())


def swapped(things: Things, old: Kit, new: Kit) -> Things:
    """The visitor's box takes the new colours if it had the old; with no box, they make one.

    A swap in other colours, such as a friend's, leaves the box alone. A restore can bring a second
    box; one that has the new colours already only becomes the latest.
    """
    boxes = {_colours_in(thing): thing for thing in reversed(_boxes_for(old, things))}
    if thing := boxes.get(new.box) or boxes.get(old.box):
        return things.with_thing(thing.holding(values_of(new)))
    if boxes:
        return things
    return things.with_new(Thing(OWN_BOX.key, name_of(new), Undoable(values_of(new))))


def values_of(kit: Kit) -> Texts:
    """As in the solver's link."""
    return _game_of(kit) | ({"box": "-".join(kit.box)} if kit.box else {})


def name_of(kit: Kit) -> str:
    return f"Box of {kit.game.colours} colours" if kit.level == CUSTOM else f"{kit.title} box"


def _game_of(kit: Kit) -> Texts:
    size = {"colours": str(kit.game.colours)} if kit.level == CUSTOM else {}
    return {"level": kit.level} | size


def _boxes_for(kit: Kit, things: Things) -> list[Thing]:
    """The last filled comes first."""
    boxes = things.of_kind(OWN_BOX) if kit.has_box else []
    of_this_game = (thing for thing in boxes if _game_of(kit).items() <= thing.values.items())
    return [thing for thing in of_this_game if len(_colours_in(thing)) in (0, kit.game.colours)]


def _colours_in(thing: Thing) -> Box:
    return tuple(name for name in thing.values.get("box", "").split("-") if name in BOX_COLOURS)
