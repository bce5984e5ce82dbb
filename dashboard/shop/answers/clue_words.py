"""A clue, as each game's players say it."""

import re

from analytics.shop import notation
from analytics.shop.editions import LOCK
from analytics.shop.rules import Reply
from dashboard.shop.state.kit import Kit
from dashboard.ui import words


def said(kit: Kit, reply: Reply) -> str:
    """`1 right, 2 misplaced`; `1 black, 2 white`; `1 bull, 2 cows`; or in a riddle's words."""
    if kit.edition is LOCK:
        return notation.say_reply(kit.game, reply)
    if reply == kit.game.win or kit.game.feedback == "positions":
        return plain(kit, reply)
    return ", ".join(counts(kit, reply))


def counts(kit: Kit, reply: Reply) -> list[str]:
    """Each number of a clue that has numbers, with what it counts."""
    things = kit.edition.right, kit.edition.misplaced
    return [
        words.counted(number, thing) if kit.has_digits else f"{number} {thing}"
        for number, thing in zip(reply, things, strict=False)
    ]


def plain(kit: Kit, reply: Reply) -> str:
    """In the same words for every game, as the names of the keys are."""
    if reply == kit.game.win:
        return "all right"
    if kit.game.feedback == "positions":
        return f"{' + '.join(right_places(kit, reply)) or 'none'} right"
    if kit.game.feedback == "exact":
        return f"{reply[0]} right"
    return f"{reply[0]} right, {reply[1]} misplaced"


def right_places(kit: Kit, reply: Reply) -> list[str]:
    return [name.lower() for name, hit in zip(kit.places, reply, strict=True) if hit]


def unbroken(text: str) -> str:
    """For a narrow column: it may break after a comma, but not after a number."""
    return re.sub(r"(?<=\d) ", "\N{NO-BREAK SPACE}", text)


def how_repeats_count(kit: Kit) -> tuple[str, str]:
    """The rule, and an example of it. Both are empty where repeats cannot confuse a clue."""
    rule, stop, example = notation.how_repeats_count(kit.game, kit.box).partition(". ")
    return rule + stop.strip(), example


def leading_zero(is_allowed: bool) -> str:
    return "The secret may begin with 0." if is_allowed else "The secret does not begin with 0."


def meaning(kit: Kit) -> str:
    """What a clue tells."""
    edition = kit.edition
    if kit.game.feedback == "positions":
        return f"A clue tells which {edition.place}s are right."
    if edition is LOCK:
        return "A clue tells how many digits are right, and how many of those are well placed."
    if kit.has_character and kit.game.feedback == "exact":
        return "A clue tells how many features are right."
    if kit.has_character:
        return "A clue tells how many colours are right, and how many misplaced."
    peg = " peg" if kit.has_key_pegs else ""
    right = f"A {edition.right}{peg} is a right {edition.symbol} in the right place"
    if kit.game.feedback == "exact":
        return f"{right}."
    return f"{right}, and a {edition.misplaced}{peg} is one in the wrong place."
