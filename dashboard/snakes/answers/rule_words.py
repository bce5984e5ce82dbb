"""A comparison of house rules in words, for the page and the command line."""

from analytics.snakes.outlook import Outlook
from analytics.snakes.rules import Rules
from analytics.snakes.variations import Comparison, RuleChange, Variation
from dashboard.snakes.answers.board_words import THIRD_SIX
from dashboard.ui import words

HEADINGS = ("Rule", "Minutes", "Rounds")
NO_CHANGE = "No change"
TO_FINISH = {
    "overshoot": "No exact roll to finish",
    "exact": "An exact roll to finish",
    "bounce": "Bounce back from the finish",
}


def six(rules: Rules) -> str:
    """What the rules about a six are about, with these dice."""
    return "six" if rules.six == 6 else f"top roll ({rules.six})"


def change(rules: Rules, changed: RuleChange | None) -> str:
    if changed is None:
        return NO_CHANGE
    rule, value = changed
    top = six(rules)
    if rule == "finish":
        return TO_FINISH[value]
    if rule == "three_sixes":
        return f"A third {top} {THIRD_SIX[value]}"
    if rule == "dice":
        return "Roll one die" if value == 1 else "Roll two dice"
    if rule == "die":
        return f"A die with {value} faces"
    on, off = {
        "roll_again": (f"A {top} rolls again", f"No extra roll for a {top}"),
        "six_to_start": (f"Need a {top} to start", f"Start without a {top}"),
        "knock_off": ("Knock other tokens off", "No knocking off"),
        "chain": ("One jump leads into another", "Only one jump at a time"),
    }[rule]
    return on if value else off


def row(rules: Rules, variation: Variation, pace: float) -> tuple[str, str, str]:
    """The cells under `HEADINGS`."""
    outlook = variation.outlook
    mark = "" if outlook.method == "exact" else "≈\N{NO-BREAK SPACE}"
    minutes = mark + words.amount(outlook.minutes(pace))
    rounds = mark + words.amount(outlook.length.mean)
    return change(rules, variation.change), minutes, rounds


def quickest(rules: Rules, comparison: Comparison, pace: float) -> str:
    best = comparison.variations[0]
    now = next(each.outlook for each in comparison.variations if each.change is None)
    before = words.amount(now.minutes(pace))
    after = words.amount(best.outlook.minutes(pace))
    others = (each.outlook for each in comparison.variations[1:])
    is_sure = not any((now.games or each.games) and _may_be_noise(each, now) for each in others)
    if best.change is None and is_sure:
        return "**None of these changes makes the game quicker.**"
    if before == after or _may_be_noise(now, best.outlook):
        return "**None of these changes makes the game clearly quicker.**"
    return f"“**{change(rules, best.change)}**” cuts {before} minutes to {after}."


def _may_be_noise(slower: Outlook, quicker: Outlook) -> bool:
    margin = (slower.mean_margin + quicker.mean_margin) * len(slower.seat_wins)
    return slower.mean_turns - quicker.mean_turns <= margin


def footnote(rules: Rules, comparison: Comparison, pace: float) -> str:
    """What the minutes assume, how they are known, and the changes that have none."""
    seconds = "1 second" if pace == 1 else f"{pace:g} seconds"
    said = [f"These are averages at {seconds} a turn, however many rolls it has."]
    inexact = {each.outlook.method for each in comparison.variations} - {"exact"}
    if inexact:
        said.append(f"Those marked ≈ are {' or '.join(sorted(inexact))}.")
    for refused, reason in comparison.refused.items():
        said.append(f"“{change(rules, refused)}” is left out. {reason}")
    return " ".join(said)
