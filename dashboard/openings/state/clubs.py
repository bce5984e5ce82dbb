"""A club in a page's state, where it is its packed text; and what a link may carry of it."""

import hashlib
import re
import threading
from collections import Counter
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache

import cachetools

from analytics.errors import InputError
from analytics.openings.club import LONGEST_TEXT, Club, pack, unpack
from dashboard.state.kinds import Kind
from dashboard.state.params import Param
from dashboard.state.things import Thing, Things

CLUB = Kind("club", frozenset({"club"}))
USUAL_NAME = "My club"
KEY = re.compile("own-[0-9a-f]{8}")
LONGEST_IN_A_LINK = 7_000  # Servers and proxies commonly refuse an address of over 8,000.
LONGEST_IN_ANY_CHAT = 1_900
MOST_UNPACKED_GAMES = 80_000  # For all visitors together; one takes about 500 bytes.
MOST_COMPARED = 3
OVERHEAD = 500  # What a club costs beside its games, counted in games.

_unpacked = cachetools.LRUCache[str, Club](
    MOST_UNPACKED_GAMES, getsizeof=lambda club: len(club.games) + len(club.listed) + OVERHEAD
)


@cachetools.cached(_unpacked, lambda text: text, threading.Lock())
def unpacked(text: str) -> Club:
    """With no text, a club with nobody in it. Raises InputError if the text is damaged."""
    return unpack(text) if text else Club()


def _read(_: object, text: str) -> str:
    unpacked(text)
    return text


PARAM = Param(_read, lambda _, text: text, LONGEST_TEXT)


@lru_cache(maxsize=32)
def key(text: str) -> str:
    """It stands for the club in a link. The tab that has the club knows it again by this."""
    return f"own-{hashlib.sha256(text.encode(errors='replace')).hexdigest()[:8]}"


def fits_a_link(text: str) -> bool:
    return len(text) <= LONGEST_IN_A_LINK


@lru_cache(maxsize=32)
def for_others(text: str, name: str) -> str:
    shared = replace(unpacked(text).for_others(), name=name)
    return text if shared == unpacked(text) else pack(shared)


@lru_cache(maxsize=32)
def numbered(text: str) -> str:
    return pack(unpacked(text).numbered())


@lru_cache(maxsize=32)
def by_number(text: str) -> list[str]:
    """The players' names, in the order of their numbers in `numbered`."""
    return unpacked(text).for_others().active


def kin_of(text: str, things: Things) -> tuple[Thing, int] | None:
    """One of the visitor's latest clubs that has only games of this one, or all of them; and how
    many more this one has.
    """
    theirs = Counter(unpacked(text).games)
    for thing in things.of_kind(CLUB)[:MOST_COMPARED]:
        with suppress(InputError):
            ours = Counter(unpacked(thing.values.get("club", "")).games)
            if ours and theirs and (ours <= theirs or theirs <= ours):
                return thing, theirs.total() - ours.total()
    return None
