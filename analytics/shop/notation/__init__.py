"""Codes and clues as people write them."""

from analytics.shop.notation.codes import Notation, how_repeats_count, with_equals
from analytics.shop.notation.replies import (
    MisshapenReplyError,
    as_clues,
    check_reply,
    reply_form,
    say_reply,
    write_reply,
)
from analytics.shop.notation.riddles import read_riddle
from analytics.shop.notation.typed_codes import UnknownColourError
from analytics.shop.notation.typed_replies import read_reply

__all__ = [
    "MisshapenReplyError",
    "Notation",
    "UnknownColourError",
    "as_clues",
    "check_reply",
    "how_repeats_count",
    "read_reply",
    "read_riddle",
    "reply_form",
    "say_reply",
    "with_equals",
    "write_reply",
]
