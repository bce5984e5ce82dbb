"""How each combination of colours does."""

import pandas as pd

from analytics.errors import InputError
from analytics.openings.homeworld import colours_in_words
from analytics.openings.picks import FEW
from dashboard.openings.answers import columns
from dashboard.openings.answers.study import Study, is_coloured
from dashboard.openings.figures import tables
from dashboard.openings.state import sources
from dashboard.ui import html, page, words

COLOURS_SHOWN = 12


def show(study: Study) -> None:
    if not is_coloured(study.games):
        raise InputError(f"These games give only star sizes, and no colours. {sources.GET_MORE}")
    ranking = study.colours.ranking(study.level)
    games = words.counted(ranking["seats"].sum() // 2, "game")
    page.section(f"Colours, from {games}", _summary(study, ranking))
    rows = (
        (
            colours_in_words(row.colours).capitalize(),
            tables.record(row.score * row.seats, row.seats),
            html.estimate(row.mean, row.lower, row.upper) if len(ranking) > 1 else tables.NO_DATA,
        )
        for row in ranking.head(COLOURS_SHOWN).itertuples()
    )
    page.show(
        html.table(("Colours", columns.OBSERVED, columns.AGAINST_USUAL_COLOURS), rows, [True]),
        html.note(
            "The surest come first, so a few lucky games cannot top the list. A game counts once "
            "for each side."
        ),
    )
    page.download("Download all colours", lambda: ranking.to_csv(index=False), "colours.csv")


def _summary(study: Study, ranking: pd.DataFrame) -> str:
    top = ranking.iloc[0]
    highest = ranking.loc[ranking["mean"].idxmax()]
    named = colours_in_words(top["colours"])
    met = study.colours.games_behind(top["colours"])
    if met < FEW:
        games = words.counted(met, "game")
        return f"There are **too few games to choose** colours: {named} faced others in {games}."
    between = ", between equal players" if study.colours.matchups["skill"].any() else ""
    said = [
        f"The surest choice is **{named}**, estimated to win {words.percent(top['mean'])} against "
        f"the usual colours{between}, from {met:,} games against others."
    ]
    if not study.colours.leads(top["colours"]):
        said.append("That is not clearly better than even.")
    for seat in ("first", "second"):
        if not study.colours.suits(top["colours"], seat):
            said.append(f"The {seat} player hardly ever took them, so we do not advise them there.")
    if highest["mean"] > top["mean"]:
        said.append(
            f"{colours_in_words(highest['colours']).capitalize()} may be better, but that is less "
            "certain."
        )
    return " ".join(said)
