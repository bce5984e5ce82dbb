"""Transcripts from SuperDuperGames."""

import datetime
import re
from collections import Counter
from contextlib import suppress

from analytics.errors import InputError
from analytics.openings import homeworld
from analytics.openings.reading import formats
from analytics.openings.reading.players import LONGEST_PLAYER_NAME, Roster, identity

TITLE = re.compile(r"^[ \t]*Homeworlds Online\b", re.MULTILINE | re.IGNORECASE)
PARTICIPANTS = re.compile(r"^Participants:", re.MULTILINE)
GAME_NUMBER = re.compile(r"(?i)\s{0,9}\(SDG ?#\s{0,9}([0-9]{1,18})\)")  # What follows the title.
TURN = re.compile(r"([0-9]{1,4})\) ([^:\n]{1,100}):(.*)")


def game(text: str, roster: Roster) -> dict[str, object]:
    """The first player is whoever sets up a homeworld first, which may be after a pass."""
    if not (listed := _field(text, "Participants")):
        raise InputError(formats.NOT_A_RECORD)
    if len(PARTICIPANTS.findall(text)) > 1:
        raise InputError("games run together, with no title between them")
    names = [name.rsplit(" (", 1)[0].strip()[:LONGEST_PLAYER_NAME] for name in listed.split(",")]
    players = {identity(name): name for name in names}
    if len(players) != 2:
        raise InputError("not two players")
    turns = _turns(text, players)
    homes: dict[str, list[str]] = {}
    for player, commands in turns:
        for word, *pieces in filter(None, map(_first_words, commands)):
            if "HOMEWORLD".startswith(word) and len(pieces) >= 2:
                homes.setdefault(player, pieces)
    if len(homes) != 2:
        raise InputError("no two homeworlds")
    first, second = homes
    found: dict[str, object] = {"games": 1}
    found["first"], found["first_homeworld"] = _homeworld(homes[first])
    found["second"], found["second_homeworld"] = _homeworld(homes[second])
    scores = {"draw": 0.5, "tie": 0.5, first: 1, second: 0}
    if (winner := identity(_field(text, "Winner"))) not in scores:
        raise InputError("no winner")
    found["date"] = _started(text)
    found["game_id"] = f"sdg:{number[1]}" if (number := GAME_NUMBER.match(text)) else None
    found["turns"] = min(Counter(player for player, _ in turns).values())
    found["first_player"], found["second_player"] = roster(players[first]), roster(players[second])
    return found | {"wins": scores[winner]}


def _field(text: str, name: str) -> str:
    found = re.search(rf"^[ \t]*{name}:(.*)", text[:2000], re.MULTILINE | re.IGNORECASE)
    return found[1].strip() if found else ""


def _turns(text: str, players: dict[str, str]) -> list[tuple[str, list[str]]]:
    """Each turn's player, its first command, and any other that may set up a homeworld.

    Chat is indented, though its later lines are not. So a turn's commands end at its first chat,
    and a line counts as a turn only if it has the next number and a player's name.
    """
    turns: list[tuple[str, list[str]]] = []
    chatting = True
    for found in re.finditer(".+", text):
        line = found[0]
        turn = TURN.match(line)
        if turn and int(turn[1]) == len(turns) + 1 and identity(turn[2]) in players:
            turns.append((identity(turn[2]), [turn[3].upper()]))
            chatting = False
        elif line[:1].isspace() and line.strip():
            chatting = True
        elif not chatting and line[:1].upper().startswith("H"):  # No other sets up a homeworld.
            turns[-1][1].append(line.upper())
    return turns


def _first_words(command: str) -> list[str]:
    """As many as a homeworld has: the verb and three pieces."""
    return command.split(maxsplit=4)[:4]


def _homeworld(words: list[str]) -> tuple[str, str | None]:
    """Two stars and a ship. A later word is a name, even one that is spelt like a piece."""
    pieces = [word for word in words[:3] if word in homeworld.PIECES]
    if len(pieces) != 3:
        raise InputError("one-star homeworld" if len(pieces) == 2 else "unreadable homeworld")
    return homeworld.read(" ".join(pieces))


def _started(text: str) -> datetime.date | None:
    with suppress(ValueError):
        return datetime.datetime.strptime(_field(text, "Started").split(",")[0], "%Y.%m.%d").date()
    return None
