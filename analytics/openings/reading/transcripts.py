"""Transcripts from SuperDuperGames."""

import datetime
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress

import pandas as pd

from analytics.errors import InputError
from analytics.files.text import decode
from analytics.openings import homeworld
from analytics.openings.dataset import Dataset, Skipped
from analytics.openings.reading.players import LONGEST, Roster, identity

TITLE = re.compile(r"^[ \t]*Homeworlds Online\b", re.MULTILINE | re.IGNORECASE)
TURN = re.compile(r"([0-9]{1,4})\) ([^:\n]{1,100}):(.*)")
PIECE = re.compile(r"[RYGB][123]")


class UnusableError(Exception):
    """Why a transcript is skipped."""


def is_transcript(data: bytes) -> bool:
    with suppress(InputError):
        return bool(TITLE.search(decode(data[:2000])))
    return False


def read(files: Iterable[tuple[str, bytes]]) -> Dataset:
    """The games in these named files, in the order of their names."""
    games, skipped, roster, seen = [], [], Roster(), set()
    for name, data in sorted(files, key=lambda file: (len(file[0]), file[0])):
        for text in _transcripts(data):
            try:
                if (gist := "".join(text.split())) and gist in seen:
                    raise UnusableError("a copy of another")
                seen.add(gist)
                games.append(game(text, roster))
            except UnusableError as reason:
                skipped.append(Skipped(name, str(reason)))
    return Dataset(pd.DataFrame(games), tuple(skipped))


def _transcripts(data: bytes) -> list[str]:
    """A file may hold several, one after another. One that holds none gives an empty one."""
    with suppress(InputError):
        return TITLE.split(decode(data))[1:] or [""]
    return [""]


def game(text: str, roster: Roster) -> dict[str, object]:
    """The first player is whoever sets up a homeworld first, which may be after a pass."""
    if not (listed := _field(text, "Participants")):
        raise UnusableError("not a transcript")
    names = [name.rsplit(" (", 1)[0].strip()[:LONGEST] for name in listed.split(",")]
    players = {identity(name): name for name in names}
    if len(players) != 2:
        raise UnusableError("not two players")
    turns: Counter[str] = Counter()
    homes: dict[str, list[str]] = {}
    for player, commands in _turns(text, players):
        turns[player] += 1
        for word, *pieces in filter(None, map(str.split, commands)):
            if "HOMEWORLD".startswith(word) and len(pieces) >= 2:
                homes.setdefault(player, pieces)
    if len(homes) != 2:
        raise UnusableError("no two homeworlds")
    (first, one), (second, two) = ((player, _homeworld(pieces)) for player, pieces in homes.items())
    winner = identity(_field(text, "Winner"))
    if winner not in players and winner not in ("draw", "tie"):
        raise UnusableError("no winner")
    return {
        "first": one[0],
        "second": two[0],
        "games": 1,
        "wins": float(winner == first) if winner in players else 0.5,
        "first_homeworld": one[1],
        "second_homeworld": two[1],
        "first_player": roster(players[first]),
        "second_player": roster(players[second]),
        "turns": min(turns.values()),
        "date": _started(text),
    }


def _field(text: str, name: str) -> str:
    found = re.search(rf"^[ \t]*{name}:(.*)", text[:2000], re.MULTILINE | re.IGNORECASE)
    return found[1].strip() if found else ""


def _turns(text: str, players: dict[str, str]) -> Iterator[tuple[str, list[str]]]:
    """Each turn's player and commands.

    Chat is indented, though its later lines are not. So a turn's commands end at its first chat,
    and a line counts as a turn only if it has the next number and a player's name.
    """
    commands: list[str] = []
    number, player, chatting = 0, "", True
    for line in text.split("\n"):
        turn = TURN.match(line)
        if turn and int(turn[1]) == number + 1 and identity(turn[2]) in players:
            if player:
                yield player, commands
            number, player, commands, chatting = (
                number + 1,
                identity(turn[2]),
                [turn[3].upper()],
                False,
            )
        elif line[:1].isspace() and line.strip():
            chatting = True
        elif not chatting:
            commands.append(line.upper())
    if player:
        yield player, commands


def _homeworld(words: list[str]) -> tuple[str, str | None]:
    """Two stars and a ship, perhaps followed by a name or by the mark of a confirmed odd choice."""
    pieces = [word for word in words[:4] if PIECE.fullmatch(word)]
    if len(pieces) == 4:
        raise UnusableError("four-piece homeworld")
    if len(pieces) == 2:
        raise UnusableError("one-star homeworld")
    if len(pieces) != 3:
        raise UnusableError("unreadable homeworld")
    return homeworld.read(" ".join(pieces))


def _started(text: str) -> datetime.date | None:
    with suppress(ValueError):
        return datetime.datetime.strptime(_field(text, "Started").split(",")[0], "%Y.%m.%d").date()
    return None
