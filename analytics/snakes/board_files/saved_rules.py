"""The rules, players and pace that a board's file gives."""

from dataclasses import fields
from typing import Any, NamedTuple

from analytics.checks import as_whole, check_choice
from analytics.files.table import plain_name
from analytics.files.values import number, whole_number
from analytics.snakes.outlook import as_pace
from analytics.snakes.rules import MOST_PLAYERS, SWITCHES, Rules

# Each one's name, by how a file's key looks without case or punctuation.
RULE_NAMES = {plain_name(field.name): field.name for field in fields(Rules)}
RULE_NAMES |= dict.fromkeys(("faces", "sides", "diefaces", "diesides", "dicesides"), "die")
RULE_NAMES |= dict.fromkeys(("numdice", "numberofdice", "dicecount"), "dice")
RULE_NAMES |= {"players": "players", "numplayers": "players", "secondsaturn": "pace"}
SWITCH_WORDS = {"true": True, "yes": True, "1": True, "false": False, "no": False, "0": False}


class SavedRules(NamedTuple):
    """Each is None if the file does not say."""

    rules: Rules | None = None
    players: int | None = None
    pace: float | None = None


def rule_value(name: str, text: str) -> Any:
    if name == "players":
        return as_whole("It", whole_number(text), 1, MOST_PLAYERS)
    if name == "pace":
        return as_pace(number(text))
    if name in SWITCHES:
        check_choice("It", text, SWITCH_WORDS)
        return SWITCH_WORDS[text]
    return text if name == "three_sixes" else whole_number(text)
