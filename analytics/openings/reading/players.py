"""Players' names."""

import unicodedata

from analytics.errors import InputError
from db import formulas

LONGEST_PLAYER_NAME = 100


def identity(name: str) -> str:
    """What two spellings of one name share: letter case and spacing aside, but accents kept."""
    return unicodedata.normalize("NFKC", " ".join(name.split())).casefold()


class Roster:
    """Gives each player one spelling: the first that was seen."""

    def __init__(self) -> None:
        self._spellings: dict[str, str] = {}

    def __call__(self, name: str) -> str:
        if len(name) > LONGEST_PLAYER_NAME:
            raise InputError(f"A player's name may have {LONGEST_PLAYER_NAME} characters at most.")
        name = formulas.unescaped(name)
        tidy = unicodedata.normalize("NFC", " ".join(name.split()))
        return self._spellings.setdefault(identity(name), tidy)
