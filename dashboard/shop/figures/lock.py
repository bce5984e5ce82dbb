"""A lock's keypad, and its riddle as a figure."""

import string

from markupsafe import Markup

from analytics.shop.notation import write_reply
from analytics.shop.notation.replies import possible_replies
from analytics.shop.rules import Reply
from dashboard.pictures import parts
from dashboard.pictures.drawing import column
from dashboard.pictures.figure import Figure
from dashboard.pictures.parts import Part
from dashboard.shop.answers import clue_words, lock
from dashboard.shop.figures import captions, pegs, tables
from dashboard.shop.state.riddle import Riddle
from dashboard.ui import words
from dashboard.ui.html import button, tag

DELETE = "delete"
MOST_IN_BRIEF = 6  # Clues.


def replies(state: Riddle) -> list[Reply]:
    """No riddle gives its own answer."""
    return [reply for reply in possible_replies(state.game) if reply != state.game.win]


def padlock(state: Riddle) -> Markup:
    """It stays shut until just one code fits."""
    found = lock.solution(state)
    if found.fits == 1:
        return tag("div", pegs.code(state.kit, found.codes[0]), class_="padlock open")
    return tag("div", pegs.hidden(state.kit), class_="padlock")


def keypad(state: Riddle) -> Markup:
    """A digit's pick is itself, and a reply's is that reply as it is written."""
    number = state.clue_index + 1
    task = "what it says" if state.is_keyed else "its digits"
    heading = tag("b", f"Changing clue {number}" if state.edit else f"Clue {number}: tap {task}")
    digits = (button(digit, f"Digit {digit}", digit, data_repeats="") for digit in string.digits)
    delete = button(DELETE, "Delete a digit", "Delete", class_="delete", data_repeats="")
    return tag(
        "div",
        tag("div", heading, _slots(state), class_="prompt"),
        tag("div", *digits, delete, class_="digits"),
        tag("div", *(_reply_key(state, reply) for reply in replies(state)), class_="replies"),
        class_="lock",
        data_reveal=state.edit,
    )


def _slots(state: Riddle) -> Markup:
    filled = [pegs.peg(state.kit, int(digit)) for digit in state.keyed]
    empty = [
        tag("span", "\N{NO-BREAK SPACE}", class_=f"peg digit empty{'' if place else ' next'}")
        for place in range(state.digits - len(filled))
    ]
    label = f"Entered: {state.keyed or 'nothing'}"
    return tag("div", *filled, *empty, class_="numbered", role="img", aria_label=label)


def _reply_key(state: Riddle, reply: Reply) -> Markup:
    said = words.capital(clue_words.said(state.kit, reply))
    return button(write_reply(state.game, reply), said, said)


def solution(state: Riddle) -> Figure:
    return _figure(state, len(state.clues))


def solution_in_brief(state: Riddle) -> Figure:
    return _figure(state, MOST_IN_BRIEF)


def _figure(state: Riddle, most_clues: int) -> Figure:
    kit = state.kit
    found = lock.solution(state)
    shown: list[Part] = []
    if state.clues:
        clues, left = state.clues[:most_clues], found.left_by_clue[:most_clues]
        shown.append(tables.clues_with_codes_left(kit, clues, left))
    if found.fits == 1:
        shown.append(parts.section("The code", pegs.code(kit, found.codes[0])))
    elif 1 < found.fits == len(found.codes):
        shown.append(fitting(state))
    elif not state.clues:
        shown.append(parts.section("The code", pegs.hidden(kit)))
    return Figure(
        lock.in_brief(state),
        column((part.draw() for part in shown), gap=22),
        captions.settings(kit, state.leading_zero),
        f"Exact: each of the {state.game.codes:,} codes is tried against every clue.",
    )


def fitting(state: Riddle) -> Part:
    found = lock.solution(state)
    return parts.section(f"The {found.fits} codes that fit", tables.codes(state.kit, found.codes))
