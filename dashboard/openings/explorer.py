"""The advice in a sentence, and the tables of openings and replies to click through."""

from markupsafe import Markup

from analytics.openings import comparing
from analytics.openings.dataset import by_reason
from analytics.openings.homeworld import OPENINGS, in_words
from analytics.openings.posterior import Prior
from dashboard import words
from dashboard.openings import drawing
from dashboard.openings.source import LEAGUE
from dashboard.openings.study import FIRST, MEAN, MODEL, SEAT, SECOND, STRENGTH, Study, preset_name
from dashboard.ui import controls, html, page
from dashboard.ui.picture import picture

THIN = 20  # Fewer games than this are marked as few.


def sentence(study: Study) -> str:
    advice, first = study.advice, study.pair[0]
    if SEAT.get() == "first":
        return (
            f"Open with **{advice.first}**, {in_words(advice.first)}: there is a "
            f"**{words.belief(advice.p_best[advice.first])} chance** that it is the best opening."
        )
    if reply := advice.replies.get(first):
        return (
            f"Against {first}, reply **{reply}**, {in_words(reply)}: there is a "
            f"**{words.belief(advice.p_reply[first])} chance** that it is the best reply."
        )
    return f"There is **no data** on replies to {first}."


def answer(study: Study) -> None:
    said = sentence(study)
    is_league = study.source.key == LEAGUE
    if is_league:
        said = f"In a simulated league, {said[0].lower()}{said[1:]}"
    label = page.unstressed(study.source.label)
    skips = "".join(f"; {n:,} skipped ({why})" for why, n, _ in by_reason(study.games.skipped))
    remarks = (
        f"From {words.counted(study.games.games, 'game')}: {label}{skips}.",
        _assumptions(study),
        study.source.caveat,
        "Its raw results mislead on purpose; the “Equal players” model sees through them."
        * (is_league and study.model != "skill"),
        "These games name no players, so skill is not weighed." * (study.model != MODEL.get()),
    )
    kind = "Simulated" if is_league else "Estimate"
    page.answer(said, " ".join(filter(None, remarks)), kind)


def _assumptions(study: Study) -> str:
    """The model and the prior, where they are not the usual ones."""
    model = {"pooled": "The pairs are pooled.", "skill": "The rates are between equal players."}
    said = [model.get(study.model, "")]
    if study.model != "pooled" and study.prior != Prior():
        own = f"{MEAN.get()}%, as firm as {words.counted(STRENGTH.get(), 'game')}"
        said.append(f"The prior is {preset_name(study.prior) or own}.")
    return " ".join(said).strip()


def tables(study: Study) -> None:
    controls.segments(
        "Your seat", {"first": "I open", "second": "I reply"}, **controls.linked(SEAT)
    )
    first = study.pair[0]
    if SEAT.get() == "first":
        _openings(study)
        page.say(
            f"**Replies to {first}**, as the second player sees them. Tap an opening above for its "
            "own."
        )
    else:
        controls.segments(
            "They opened with", OPENINGS, **controls.linked(FIRST, SECOND, showing=first)
        )
    _replies(study)
    if study.source.key != LEAGUE:
        page.show(
            html.note(
                "These are observed games, not experiments: an opening may owe its record to the "
                "people who choose it."
            )
        )


def _key(name: str, label: str) -> Markup:
    return html.button(name, label, drawing.opening(name))


def _games(count: int) -> Markup:
    return html.joined([f"{count:,}", html.note(" few") if 0 < count < THIN else ""])


def _openings(study: Study) -> None:
    def picked(opening: str) -> None:
        FIRST.set(FIRST.read(opening))
        SECOND.reset()

    advice = study.advice
    rows = (
        (
            _key(name, f"Replies to {name}"),
            _games(seen.games),
            html.estimate(seen.mean, seen.lower, seen.upper),
            html.joined(
                [
                    words.percent(advice.worth[name]),
                    html.note(f" v\N{NO-BREAK SPACE}{advice.replies[name]}"),
                ]
            ),
            html.bar(advice.p_best[name], words.belief(advice.p_best[name])),
        )
        if seen
        else (_key(name, f"Replies to {name}"), 0, "no data", "", "")
        for name, seen in comparing.by_opening(study.belief, study.level).items()
    )
    headings = ("Opening", "Games", "Wins", "Against best reply", "Chance of being best")
    picture(
        html.table(headings, rows, (name == study.pair[0] for name in OPENINGS)), "openings", picked
    )


def _replies(study: Study) -> None:
    first, second = study.pair
    chances = study.belief.p_best_reply[OPENINGS.index(first)]

    def row(reply: str, chance: float) -> tuple[object, ...]:
        cell, key = study.cell(first, reply), _key(reply, f"{first} against {reply}")
        if not cell["games"]:
            return key, 0, "no data", ""
        wins = html.estimate(1 - cell["mean"], 1 - cell["upper"], 1 - cell["lower"])
        return key, _games(cell["games"]), wins, html.bar(chance, words.belief(chance))

    headings = ("Reply", "Games", "The reply wins", "Chance of being best")
    table = html.table(headings, map(row, OPENINGS, chances), (name == second for name in OPENINGS))
    picture(table, "replies", lambda reply: SECOND.set(SECOND.read(reply)))
