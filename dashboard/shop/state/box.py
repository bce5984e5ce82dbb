"""Choosing the colours in the player's own box, which the solver, coach and strategies share."""

from collections.abc import Collection
from dataclasses import replace
from functools import partial
from typing import Any

from analytics.errors import InputError
from analytics.phrases import listed, quoted
from analytics.shop.rules import Code
from dashboard.shop.state import own_box
from dashboard.shop.state.colours import BOX_COLOURS, Box
from dashboard.shop.state.kit import Kit
from dashboard.state.actions import Told
from dashboard.state.params import Param


def ticked(kit: Kit, swapping: Box) -> list[str]:
    """The colours that the player has said are in the box, however many they are so far."""
    in_the_box = set(kit.names).symmetric_difference(swapping)
    return [name for name in BOX_COLOURS if name in in_the_box]


def toggled(state: Any, colour: str) -> Told:
    """Put a colour in the box, or take it out.

    Taps wait in the state's `swapping` until as many colours have come as have gone. Each new
    colour then takes the place of an old one, so the game goes on with its pegs repainted.
    """
    kit = state.kit
    swapping = [name for name in state.swapping if name != colour]
    if colour not in state.swapping:
        swapping.append(colour)
    gone = [name for name in swapping if name in kit.names]
    come = [name for name in swapping if name not in kit.names]
    if len(gone) != len(come):
        return Told(replace(state, swapping=tuple(swapping)), "")
    successors = dict(zip(gone, come, strict=True))
    names = tuple(successors.get(name, name) for name in kit.names)
    changed = replace(state, box=_unless_usual(kit, names), swapping=())
    report = _repainting(kit, successors, state.past_guesses)
    keep = partial(own_box.swapped, old=kit, new=changed.kit)
    return Told(changed, report, is_warning=True, change=keep)


def _repainting(kit: Kit, successors: dict[str, str], guesses: Collection[Code]) -> str:
    """What has become of the guesses already made; nothing if they are as they were."""
    used = {name for guess in guesses for name in kit.notation.spell(guess)}
    changes = [f"{old} is now {new}" for old, new in successors.items() if old in used]
    return f"In your guesses so far, {listed(changes)}. Undo changes that back." if changes else ""


def _unless_usual(kit: Kit, names: Box) -> Box:
    return () if names == replace(kit, box=()).names else names


def _read_names(state: Any, text: str) -> Box:
    if not state.kit.has_box:
        raise InputError("This game’s colours cannot be chosen.")
    names = tuple(text.split("-"))
    for name in names:
        if name not in BOX_COLOURS:
            raise InputError(f"{quoted(name)} is not one of {listed(BOX_COLOURS, 'or')}.")
    if len(set(names)) < len(names):
        raise InputError("It has a colour twice.")
    return names


def _read_box(state: Any, text: str) -> Box:
    names = _read_names(state, text)
    if len(names) != state.game.colours:
        raise InputError(f"This game has {state.game.colours} colours, not {len(names)}.")
    return _unless_usual(state.kit, names)


def _read_swapping(state: Any, text: str) -> Box:
    names = _read_names(state, text)
    if len(ticked(state.kit, names)) == state.game.colours:
        raise InputError("Those changes are complete, and belong in “box”.")
    return names


def _write(state: object, names: Box) -> str:
    return "-".join(names)


# For the fields `box` and `swapping`, which come in that order, and before any code.
BOX = Param(_read_box, _write)
SWAPPING = Param(_read_swapping, _write)
