"""How both front ends say numbers."""

import math
import re

MINUTES_IN = {"year": 525_960, "day": 1_440, "hour": 60}
SUPERSCRIPTS = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")
# What is said with a vowel first. 110 and 1,100 are not, but 11 and 11,000 are.
NUMBER_FROM_A_VOWEL = re.compile(r"8|1[18](?!\d)")
WORD_FROM_A_VOWEL = re.compile(r"(?!one\b|uni|use|usu)[aeiou]|hour", re.IGNORECASE)


def percent(chance: float) -> str:
    """A whole percentage that never rounds to certainty."""
    if math.isnan(chance):
        return "no data"
    if 0 < chance < 0.01:
        return "<1%"
    if 0.99 < chance < 1:
        return ">99%"
    return f"{chance:.0%}"


def belief(chance: float) -> str:
    """A posterior probability, which is never quite none or all, whatever floats make of it."""
    return percent(chance if math.isnan(chance) else min(max(chance, 1e-9), 1 - 1e-9))


def odds(chance: float) -> str:
    """The N of "1 in N", to two or three figures; or in full, if it is one of N equal chances."""
    if chance < 1e-12:
        return "more than a trillion"
    is_one_of_equals = 1 / round(1 / chance) == chance
    if is_one_of_equals and chance > 1e-6:
        return f"{1 / chance:,.0f}"
    figures = 2 if chance > 0.01 else 3
    times = float(f"{1 / chance:.{figures}g}")
    for size, name in ((1e9, "billion"), (1e6, "million")):
        if times >= size:
            return f"{times / size:g} {name}"
    return f"{times:,.0f}"


def amount(value: float) -> str:
    """A mean or a duration: one decimal while that matters, and powers of ten when it is vast."""
    if value >= 1e12:
        mantissa, exponent = f"{value:.1e}".split("e+")
        return f"{mantissa} × 10{exponent.translate(SUPERSCRIPTS)}"
    return f"{value:,.0f}" if value >= 100 else f"{value:.1f}"


def counted(number: int, thing: str, plural: str = "") -> str:
    """`1 round`, `2 rounds`."""
    written = amount(number) if number >= 100 else str(number)
    things = plural or f"{thing}s"
    return f"{written} {thing if number == 1 else things}"


def record(wins: float, games: int) -> str:
    """`5 of 6 games`, `1.5 of 2 games`; or `64% of 300 games`, where they are many."""
    won = f"{round(wins, 1):g}" if games < 100 else percent(wins / games)
    return f"{won} of {counted(games, 'game')}"


def players(number: int) -> str:
    """`two-player`, as in "a two-player game"."""
    names = ("one", "two", "three", "four", "five", "six", "seven", "eight")
    return f"{names[number - 1]}-player"


def chance(value: float) -> str:
    """A percentage, or "1 in N" where that would be under 1%."""
    return f"1 in {odds(value)}" if 0 < value < 0.01 else percent(value)


def duration(minutes: float) -> str:
    """`under a minute`, `90 minutes`, `3 hours`."""
    if _is_under_a_minute(minutes):
        return "under a minute"
    for unit, size in MINUTES_IN.items():
        if round(minutes) >= 2 * size:
            return counted(round(minutes / size), unit)
    return counted(round(minutes), "minute")


def about(minutes: float) -> str:
    """`under a minute`, `about 90 minutes`."""
    return duration(minutes) if _is_under_a_minute(minutes) else f"about {duration(minutes)}"


def _is_under_a_minute(minutes: float) -> bool:
    """To the nearest second, since a sum of floats can fall just short of a whole minute."""
    return round(minutes * 60) < 60


def span(lower: float, upper: float) -> str:
    """An interval of chances, which never rounds to certainty: `45–61%`, `over 97%`, `under 3%`."""
    if math.isnan(lower):
        return "no data"
    low, high = round(lower * 100), round(upper * 100)
    if high == 100:
        return f"over {min(low, 99)}%" if low else "any rate"
    return f"{low}–{high}%" if low else f"under {max(high, 1)}%"


def a(phrase: str) -> str:
    """`a two-player game`, `an eight-player game`, `an **18% chance**`."""
    return f"{article(phrase)} {phrase}"


def article(phrase: str) -> str:
    """`a` or `an`, by how the phrase is said."""
    said = phrase.lstrip("*“")
    return "an" if NUMBER_FROM_A_VOWEL.match(said) or WORD_FROM_A_VOWEL.match(said) else "a"


def sentences(*said: str) -> str:
    """One after another, without those that are empty."""
    return " ".join(filter(None, said))


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def without_backticks(text: str) -> str:
    """A message that was written for the terminal, with its `commands` in “quotation marks”."""
    return re.sub(r"`([^`]+)`", r"“\1”", text)


def led_by(lead: str, sentence: str) -> str:
    """For a sentence that does not begin with a proper name."""
    return f"{lead} {sentence[0].lower()}{sentence[1:]}" if lead else sentence
