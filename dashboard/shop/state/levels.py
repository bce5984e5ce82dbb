"""What the controls for a game and its level make of a state."""

from collections.abc import Collection
from typing import Any

from analytics.shop.editions import CUSTOM, EDITIONS, LOCK, PURBLE_SHOP, edition_at
from analytics.shop.rules import LEVELS
from dashboard.state.actions import Look
from dashboard.state.things import Things

# Each game's name, by the level at which it opens.
GAME_NAMES = {edition.levels[-1]: edition.name for edition in EDITIONS if edition is not LOCK}


def game_at(level: str) -> str:
    """The key in `GAME_NAMES` of the game that has this level."""
    return CUSTOM if level == CUSTOM else edition_at(level).levels[-1]


def beside(level: str) -> tuple[str, ...]:
    """All the levels of that game."""
    return (CUSTOM,) if level == CUSTOM else edition_at(level).levels


def labels(level: str, offered: Collection[str]) -> dict[str, str]:
    """Those of that game's levels that are offered, the smallest first, each with its name."""
    shown = [each for each in LEVELS if each in beside(level) and each in offered]
    return {
        each: each.capitalize() if each in PURBLE_SHOP.levels else f"{LEVELS[each].colours} colours"
        for each in shown
    }


def turned_to(state: Any, levels: Collection[str], things: Things) -> Look:
    """The visitor's latest game at one of these levels; or else a new one at the last.

    For a state that has `with_level`.
    """
    for thing in things.of_kind(state.KEEPS):
        if (level := thing.values.get("level", type(state).level)) in levels:
            return Look(state.with_level(level), thing.id)
    *_, last = levels
    return Look(state.with_level(last))
