"""Figures and key words in a sentence, so that a test outlives a rewording of the rest."""

import re

START = r"(?<![\w−])(?<!\d[.,])"  # So "4" is not found in "14", "1.4" or "−4",
END = r"(?!\w|[.,]\d)"  # nor in "40" or "4.3".
WITHIN_A_SENTENCE = r"(?:(?![.?!]\s).){0,80}?"  # The limit is for tables, which have no full stop.


def phrase(*parts):
    """A pattern for these whole words and numbers, in this order, in one sentence."""
    return re.compile(WITHIN_A_SENTENCE.join(map(_whole, parts)))


def says(text, *parts):
    return bool(phrase(*parts).search(text))


def _whole(part):
    words = r"\s+".join(map(re.escape, part.split()))
    start = START if part[0].isalnum() else ""
    end = END if part[-1].isalnum() else ""
    return start + words + end
