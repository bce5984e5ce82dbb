"""What is typed in the solver's box: a guess, a clue, or both with "=" between."""

import re
from typing import NamedTuple

from analytics.errors import InputError
from analytics.phrases import quoted
from analytics.shop.notation import MisshapenReplyError, UnknownColourError, read_reply, with_equals
from analytics.shop.notation.typed_codes import split_words
from analytics.shop.rules import Code, Reply
from dashboard.shop.state.colours import BOX_COLOURS
from dashboard.shop.state.kit import Kit


class TypedEntry(NamedTuple):
    """A part that was not typed is None."""

    guess: Code | None = None
    reply: Reply | None = None


def read(kit: Kit, text: str) -> TypedEntry:
    """Raises InputError if the text is no guess and no clue, or could be either."""
    guess, equals, reply = with_equals(kit.notation, text).partition("=")
    try:
        if not equals:
            return _guess_or_clue(kit, text) if text.strip() else TypedEntry()
        if not guess.strip():
            return TypedEntry(reply=read_reply(kit.game, reply))
        return TypedEntry(*kit.notation.clue(f"{kit.spelt_out(guess)}={reply}"))
    except UnknownColourError as error:
        if not kit.has_box:
            raise
        raise InputError(f"{error} For other colours, open “The colours in your box”.") from None


def _guess_or_clue(kit: Kit, text: str) -> TypedEntry:
    """Colours are always a guess, so that one with a colour missing is never taken for a clue."""
    try:
        guess = kit.notation.read(kit.spelt_out(text))
    except InputError as as_a_guess:
        if not _could_be_colours(kit, text):
            return TypedEntry(reply=_clue_instead(kit, text, as_a_guess))
        if _is_a_clue(kit, text):
            raise type(as_a_guess)(f"{as_a_guess} {_how_to_mark_a_clue(text)}") from None
        raise
    if _is_a_clue(kit, text) and not _could_be_colours(kit, text):
        raise InputError(
            f"{quoted(text)} could be a guess or a clue. {_how_to_mark_a_clue(text)} "
            f"For the guess, type {kit.in_marks(guess)}."
        )
    return TypedEntry(guess=guess)


def _clue_instead(kit: Kit, text: str, as_a_guess: InputError) -> Reply:
    """Text that has not even a clue's form is refused as a guess, unless it is a few numbers."""
    try:
        return read_reply(kit.game, text)
    except MisshapenReplyError:
        is_a_number_or_two = re.fullmatch(r"\W*\d(\W+\d)?\W*", text)
        if is_a_number_or_two and kit.game.features > 2:
            raise
        raise as_a_guess from None


def _is_a_clue(kit: Kit, text: str) -> bool:
    try:
        read_reply(kit.game, text)
    except InputError:
        return False
    return True


def _could_be_colours(kit: Kit, text: str) -> bool:
    """Whether it is only names or initials, as `bb` or `black white white black` may be.

    Black and white count even if they are not in the box, where there is one for each place: the
    player may not have told us their colours yet.
    """
    if kit.has_digits:
        return False
    given = split_words(text.casefold())
    is_run_together = len(given) == 1 and given[0] not in BOX_COLOURS
    pegs = list(given[0]) if is_run_together else given
    names = list(kit.names)
    if kit.has_box and len(pegs) == kit.game.features:
        names += ["black", "white"]
    return all(any(peg in (name, name[0]) for name in names) for peg in pegs)


def _how_to_mark_a_clue(text: str) -> str:
    return f"For the clue, type {quoted('=' + text.strip())}."
