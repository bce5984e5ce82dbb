"""A comparison of house rules in words, for the page and the command line."""

from analytics.snakes.outlook import Outlook
from analytics.snakes.rule_names import change
from analytics.snakes.rules import Rules
from analytics.snakes.variations import Comparison, Variation
from dashboard.snakes.answers import sentences
from dashboard.snakes.answers.deadline import Deadline
from dashboard.snakes.answers.sentences import Chance
from dashboard.ui import words


def in_order(comparison: Comparison, deadline: Deadline | None) -> list[Variation]:
    """The best first: the likeliest to be won in time; or with no deadline, the quickest."""
    if deadline is None:
        return comparison.variations
    return comparison.likeliest_first(deadline.minutes, deadline.pace)


def quickest(rules: Rules, comparison: Comparison, pace: float) -> str:
    best = comparison.variations[0]
    now = comparison.as_given
    before = words.amount(now.minutes(pace))
    after = words.amount(best.outlook.minutes(pace))
    others = (each.outlook for each in comparison.variations[1:])
    is_sure = not any((now.games or each.games) and _may_be_noise(each, now) for each in others)
    if best.change is None and is_sure:
        return "**None of these changes makes the game quicker.**"
    if before == after or _may_be_noise(now, best.outlook):
        return "**None of these changes makes the game clearly quicker.**"
    cuts = f"“**{change(rules, best.change)}**” cuts {before} minutes to {after}."
    return words.sentences(cuts, _more_stuck(now, best.outlook))


def likeliest(rules: Rules, comparison: Comparison, deadline: Deadline) -> str:
    """The change that most raises the chance of a winner in time."""

    def chance(outlook: Outlook) -> Chance:
        return Chance(outlook, deadline.chance(outlook))

    now = comparison.as_given
    ranked = in_order(comparison, deadline)
    gains = [each for each in ranked if chance(each.outlook).is_clearly_above(chance(now))]
    if not gains:
        return "No change of one house rule clearly raises the chance."
    best, *others = gains
    name, raised = f"“**{change(rules, best.change)}**”", deadline.said(best.outlook)
    if others and not chance(best.outlook).is_clearly_above(chance(others[0].outlook)):
        rival = change(rules, others[0].change)
        raises = f"{name} raises the chance to {raised}, and “{rival}” does about as well."
    else:
        raises = f"{name} raises the chance most, to {raised}."
    return words.sentences(raises, _more_stuck(now, best.outlook))


def _more_stuck(now: Outlook, changed: Outlook) -> str:
    """A warning, since a game that ends with no winner also counts as ended."""
    if not Chance(changed, changed.p_stuck).is_clearly_above(Chance(now, now.p_stuck)):
        return ""
    return (
        f"But more games then end with no winner: {sentences.stuck_share(changed)}, against "
        f"{sentences.stuck_share(now)}."
    )


def _may_be_noise(slower: Outlook, quicker: Outlook) -> bool:
    margin = (slower.mean_margin + quicker.mean_margin) * len(slower.seat_wins)
    return slower.mean_turns - quicker.mean_turns <= margin


def footnote(rules: Rules, comparison: Comparison, pace: float) -> str:
    """What the minutes assume, how they are known, and the changes that have none."""
    seconds = "1 second" if pace == 1 else f"{pace:g} seconds"
    said = [f"The minutes are averages at {seconds} a turn, however many rolls it has."]
    said.append(sentences.marks(each.outlook for each in comparison.variations))
    for refused, reason in comparison.refused.items():
        said.append(f"“{change(rules, refused)}” is left out. {reason}")
    return words.sentences(*said)
