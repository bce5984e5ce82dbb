"""What a change of one house rule is called."""

from analytics.snakes.rules import Rules
from analytics.snakes.variations import RuleChange

NO_CHANGE = "No change"
TO_FINISH = {
    "overshoot": "No exact roll to finish",
    "exact": "An exact roll to finish",
    "bounce": "Bounce back from the finish",
}
THIRD_SIX = {
    "play": "is moved as usual",
    "void": "is not moved",
    "cancel": "undoes the turn",
    "restart": "sends you to the start",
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
