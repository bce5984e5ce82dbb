"""What the controls for a game and its level make of a state."""

from collections.abc import Collection
from typing import Any

from analytics.shop.editions import BULLS_AND_COWS, CUSTOM, MASTERMIND, PURBLE_SHOP
from dashboard.state.actions import Look
from dashboard.state.things import Things

# Each game's levels, as its menu has them. Super Mastermind counts as a size of Mastermind.
GAMES = {
    PURBLE_SHOP.name: {level: level.capitalize() for level in PURBLE_SHOP.levels},
    MASTERMIND.name: {"classic": "6 colours", "mastermind-8": "8 colours", "super": "Super"},
    BULLS_AND_COWS.name: {"bulls-and-cows": "4 digits"},
}
USUAL = {each.name: each.levels[-1] for each in (PURBLE_SHOP, MASTERMIND, BULLS_AND_COWS)}


def game_at(level: str) -> str | None:
    """A custom game is none of them."""
    return next((game for game, levels in GAMES.items() if level in levels), None)


def labels(level: str, offered: Collection[str]) -> dict[str, str]:
    """The menu that has this level, cut to what a page offers."""
    menu = GAMES[game_at(level) or MASTERMIND.name] | {CUSTOM: "Custom"}
    return {each: label for each, label in menu.items() if each in offered}


def of_game(game: str, offered: Collection[str]) -> list[str]:
    """Its levels that a page offers, with the usual one last."""
    levels = (level for level in GAMES[game] if level in offered)
    return sorted(levels, key=lambda level: level == USUAL[game])


def turned_to(state: Any, levels: Collection[str], things: Things) -> Look:
    """The visitor's latest game at one of these levels; or else a new one at the last.

    For a state that has `with_level`.
    """
    for thing in things.of_kind(state.KEEPS):
        if (level := thing.values.get("level", type(state).level)) in levels:
            return Look(state.with_level(level), thing.id)
    *_, last = levels
    return Look(state.with_level(last))
