"""Players' names."""

import unicodedata

from analytics.errors import InputError

LONGEST = 100
FORMULA = ("=", "+", "-", "@")


def identity(name: str) -> str:
    """What two spellings of one name share: letter case and spacing aside, but accents kept."""
    return unicodedata.normalize("NFKC", " ".join(name.split())).casefold()


def disarmed(name: str) -> str:
    """A name that a spreadsheet will not run as a formula. `Roster` takes the apostrophe off."""
    return f"'{name}" if name.startswith(FORMULA) else name


class Roster:
    """Gives each player one spelling: the first that was seen."""

    def __init__(self) -> None:
        self._spellings: dict[str, str] = {}

    def __call__(self, name: str) -> str:
        if len(name) > LONGEST:
            raise InputError(f"A player's name may have {LONGEST} characters at most.")
        if name.startswith("'") and name[1:].startswith(FORMULA):
            name = name[1:]
        tidy = unicodedata.normalize("NFC", " ".join(name.split()))
        return self._spellings.setdefault(identity(name), tidy)
