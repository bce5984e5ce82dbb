"""The Homeworlds pages' answers, in words."""

from analytics.errors import abridged
from analytics.openings import comparing
from analytics.openings.dataset import by_reason
from analytics.openings.homeworld import OPENINGS, in_words
from analytics.openings.posterior import Prior
from dashboard.openings.answers.study import Study
from dashboard.openings.state.choices import Choices, OwnGames
from dashboard.openings.state.sources import LEAGUE
from dashboard.ui import words
from dashboard.ui.question import Answer, unstressed

MOST_NOTES = 3  # Beside the answer.


def answer(state: Choices) -> Answer:
    study = Study.of(state)
    said, is_league = advice(study), study.source.key == LEAGUE
    if is_league:
        said = f"In a simulated league, {said[0].lower()}{said[1:]}"
    skips = "".join(f"; {n:,} skipped ({why})" for why, n, _ in by_reason(study.games.skipped))
    label = unstressed(study.source.label)
    more_notes = " below" if isinstance(state, OwnGames) else " on “Your own games”"
    remarks = [
        f"From {words.counted(study.games.games, 'game')}: {label}{skips}.",
        *map(unstressed, abridged(study.games.notes, MOST_NOTES, more_notes)),
        _assumptions(study),
        study.source.caveat,
    ]
    if study.source.caveat and state.is_filtered:
        remarks.append("Only the games that passed the link’s filters are counted.")
    if is_league and study.model != "skill":
        remarks.append(
            "Its raw results mislead on purpose; the “Equal players” model sees through them."
        )
    if study.model != state.model:
        remarks.append("These games name no players, so skill is not weighed.")
    return Answer(said, " ".join(filter(None, remarks)), "Simulated" if is_league else "Estimate")


def advice(study: Study) -> str:
    found, first = study.advice, study.pair[0]
    if study.state.seat == "first":
        return (
            f"Open with **{found.first}**, {in_words(found.first)}: there is a "
            f"**{words.belief(found.p_best[found.first])} chance** that it is the best opening."
        )
    if reply := found.replies.get(first):
        return (
            f"Against {first}, reply **{reply}**, {in_words(reply)}: there is a "
            f"**{words.belief(found.p_reply[first])} chance** that it is the best reply."
        )
    return f"There is **no data** on replies to {first}."


def _assumptions(study: Study) -> str:
    """The model and the prior, where they are not the usual ones."""
    model = {"pooled": "The pairs are pooled.", "skill": "The rates are between equal players."}
    said, state = [model.get(study.model, "")], study.state
    if study.model != "pooled" and study.prior != Prior():
        own = f"{state.mean}%, as firm as {words.counted(state.strength, 'game')}"
        said.append(f"The prior is {state.preset or own}.")
    return " ".join(said).strip()


def rate(study: Study) -> str:
    """What is known of the pair in focus."""
    cell = study.cell(*study.pair)
    if not cell["games"]:
        return "There is no data, so only the prior is drawn."
    interval = words.span(cell["lower"], cell["upper"])
    return f"The first player wins **{words.percent(cell['mean'])}** ({interval})."


def verdict(study: Study, one: str | None = None, other: str | None = None) -> str:
    """What the games say of two openings, by default the two leaders."""
    one, other = rivals(study, one, other)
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


def rivals(study: Study, one: str | None, other: str | None) -> tuple[str, str]:
    one = one or study.advice.first
    rest = (name for name in OPENINGS if name != one)
    return one, other or max(rest, key=study.advice.p_best.__getitem__)
