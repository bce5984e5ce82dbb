"""Two openings side by side, and the three sizes of universe."""

import streamlit as st

from analytics.openings import comparing
from analytics.openings.homeworld import OPENINGS
from dashboard import links, words
from dashboard.openings.study import Study
from dashboard.ui import controls, html, page

ONE = links.choice("one", None, OPENINGS)
OTHER = links.choice("other", None, OPENINGS)


def verdict(study: Study, one: str | None = None, other: str | None = None) -> str:
    """What the games say of two openings, by default the two leaders."""
    one, other = _rivals(study, one, other)
    if missing := [name for name in (one, other) if name not in study.advice.worth]:
        return f"There is no data on {missing[0]} to compare."
    if one == other:
        return f"Choose an opening other than {one} to compare it with."
    duel = comparing.duel(study.belief, one, other)
    claim = f"**{duel.leader}** is better than **{duel.other}**"
    if duel.more_games == 0:
        return f"The games support that {claim}: the chance is {words.belief(duel.chance)}."
    settle = (
        f"About **{duel.more_games:,} more games** with these two would settle it, if their rates "
        "held."
        if duel.more_games
        else "They are too close for any likely number of games to settle."
    )
    return (
        f"The games leave open whether {claim}: the chance is {words.belief(duel.chance)}. {settle}"
    )


def _rivals(study: Study, one: str | None, other: str | None) -> tuple[str, str]:
    one = one or study.advice.first
    rest = (name for name in OPENINGS if name != one)
    return one, other or max(rest, key=study.advice.p_best.__getitem__)


def show(study: Study) -> None:
    left, right = st.columns(2, gap="large")
    with left:
        page.section("Two openings, each against its best reply")
        one, other = _rivals(study, ONE.get(), OTHER.get())
        controls.segments("Compare", OPENINGS, **controls.linked(ONE, showing=one))
        controls.segments("With", OPENINGS, **controls.linked(OTHER, showing=other))
        page.say(verdict(study, one, other))
    with right:
        _universes(study)


def _universes(study: Study) -> None:
    sizes = comparing.by_universe(study.belief, study.level)
    known = {size: each.mean for size, each in sizes.items() if each}
    said = ""
    if len(known) > 1:
        best, *_, worst = sorted(known, key=known.__getitem__, reverse=True)
        chance = words.belief(comparing.p_kinder(study.belief, best, worst))
        said = (
            f"The chance that going first pays more in a {best} universe than in a {worst} one is "
            f"**{chance}**."
        )
    page.section("The three sizes of universe", said)
    rows = (
        (size.capitalize(), f"{e.games:,}", html.estimate(*e[2:]))
        if e
        else (size.capitalize(), 0, "no data")
        for size, e in sizes.items()
    )
    page.show(html.table(("Universe", "Games", "The first player wins"), rows))
