"""How both front ends say numbers."""

import math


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
    if chance > 1e-6 and 1 / round(1 / chance) == chance:
        return f"{1 / chance:,.0f}"
    times = float(f"{1 / chance:.{2 if chance > 0.01 else 3}g}")
    for size, name in ((1e9, "billion"), (1e6, "million")):
        if times >= size:
            return f"{times / size:g} {name}"
    return f"{times:,.0f}"


def amount(value: float) -> str:
    """A mean or a duration: one decimal while that matters, and powers of ten when it is vast."""
    if value >= 1e12:
        mantissa, exponent = f"{value:.1e}".split("e+")
        return f"{mantissa} × 10{exponent.translate(str.maketrans('0123456789', '⁰¹²³⁴⁵⁶⁷⁸⁹'))}"
    return f"{value:,.0f}" if value >= 100 else f"{value:.1f}"


def counted(number: int, thing: str, plural: str = "") -> str:
    """`1 round`, `2 rounds`."""
    written = amount(number) if number >= 100 else str(number)
    return f"{written} {thing if number == 1 else plural or thing + 's'}"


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
    for size, unit in ((525_960, "year"), (1_440, "day"), (60, "hour")):
        if minutes >= 2 * size:
            return counted(round(minutes / size), unit)
    return counted(round(minutes), "minute") if minutes >= 1 else "under a minute"


def span(lower: float, upper: float) -> str:
    return "no data" if math.isnan(lower) else f"{lower * 100:.0f}–{upper:.0%}"


def about(minutes: float) -> str:
    return f"about {duration(minutes)}" if minutes >= 1 else duration(minutes)


def article(percentage: str) -> str:
    """`a` or `an`, before a percentage as it is said."""
    return "an" if percentage.startswith(("8", "11%", "18%")) else "a"


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def led_by(lead: str, sentence: str) -> str:
    """For a sentence that does not begin with a proper name."""
    return f"{lead} {sentence[0].lower()}{sentence[1:]}" if lead else sentence
