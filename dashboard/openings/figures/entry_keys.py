"""The keys for entering a game: its players, their homeworlds, and its result."""

import datetime
from collections.abc import Sequence

from markupsafe import Markup

from analytics.openings.club import Club
from analytics.openings.dataset import SEATS
from analytics.phrases import apart
from dashboard.openings.figures import keypad
from dashboard.openings.state import game_words
from dashboard.openings.state.entry import Entry
from dashboard.ui import html
from dashboard.ui.html import tag

MOST_PLAYER_KEYS = 30
RESULTS = {"first won": 1.0, "draw": 0.5, "second won": 0.0}  # By their keys' picks.
SWAP, CLEAR = "swap", "clear"
CHANGES = tuple(
    tuple(f"Change the {seat} player’s {part}" for part in keypad.PARTS) for seat in SEATS
)


def with_keys(club: Club, entry: Entry) -> list[str]:
    """The players who have a key. In a large club the rest are picked by typing their names."""
    if len(club.players) <= MOST_PLAYER_KEYS:
        return club.players
    latest = (name for game in reversed(club.games) for name in game.players)
    wanted = dict.fromkeys(filter(None, [*entry.names, *sorted(club.idle), *latest]))
    return sorted(list(wanted)[:MOST_PLAYER_KEYS], key=str.casefold)


def player_pick(name: str) -> str:
    return f"player {name}"


def players(title: str, names: Sequence[str], entry: Entry) -> Markup:
    keys = (
        html.button(
            player_pick(name),
            f"Pick {name}",
            tag("bdi", name),
            aria_pressed=str(name in entry.names).lower(),
        )
        for name in names
    )
    heading = tag("h2", title, class_="section", data_reveal=entry.mending or None)
    prompt = "Tap the two who played." if len(names) > 1 else "Add the two who played."
    return tag(
        "div", heading, html.note(prompt), tag("div", *keys, class_="roster"), class_="entry"
    )


def homeworlds(entry: Entry) -> Markup:
    next_seat, next_place = entry.next_slot or (None, None)
    rows = []
    for seat, (name, home) in enumerate(zip(entry.names, entry.homes, strict=True)):
        who = tag("span", tag("bdi", name or "…"), html.note(f"went {SEATS[seat]}"))
        slots = keypad.slots(home, next_place if seat == next_seat else None, CHANGES[seat])
        rows.append(tag("div", who, *slots, class_="slots seat"))
    swap = html.button(SWAP, "Swap who went first", "Swap who went first")
    clear = html.button(
        CLEAR, "Clear the homeworlds", "Clear", disabled=None if any(entry.homes) else ""
    )
    bank = keypad.with_bank("Tap each player’s two stars, then their ship.", *rows)
    return tag("div", bank, tag("div", swap, clear, class_="buttons"), class_="entry")


def results(entry: Entry, was: float | None, today: datetime.date) -> Markup:
    """`was` is the result so far of a game that is being mended."""
    one, other = (name or "…" for name in entry.names)
    labels = (f"{one} won", "Draw", f"{other} won")
    keys = (
        html.button(
            pick,
            label,
            label,
            disabled=None if all(entry.names) else "",
            class_="was" if wins == was else None,
        )
        for (pick, wins), label in zip(RESULTS.items(), labels, strict=True)
    )
    prompt = html.note(_prompt(entry, today))
    return tag("div", prompt, tag("div", *keys, class_="results"), class_="entry")


def _prompt(entry: Entry, today: datetime.date) -> str:
    day = entry.day if entry.mending else entry.day or today
    facts = ["Today" if day == today else game_words.day(day)]
    built = zip(entry.names, entry.homes, strict=True)
    facts += [f"{apart(name or '…')}: {' '.join(home)}" for name, home in built if home]
    ask = "Tap the winner, or Save." if entry.mending else "Who won?"
    return f"{' · '.join(facts)}. {ask}"
