"""What a page answers, apart from how it is shown."""

from typing import NamedTuple

PROVEN_BEST = "Proven best"  # A kind of answer.


class Answer(NamedTuple):
    """Text with **stress**. `kind` says if it is exact, simulated, proven or a guess."""

    sentence: str
    detail: str = ""
    kind: str = ""


def without_stress(text: str) -> str:
    return text.replace("**", "")


def stress_escaped(text: str) -> str:
    """A user's text, made safe to stand in a sentence that has **stress**."""
    return text.replace("*", "*\u2060")
