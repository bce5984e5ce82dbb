"""Which colours to build."""

from analytics.openings.homeworld import colours_in_words
from dashboard.openings.answers.study import Study
from dashboard.openings.figures import drawing
from dashboard.ui import html, page, picture, words

COLOURS_SHOWN = 12


def show(study: Study) -> None:
    ranking, first = study.colours.ranking(study.level), study.advice.first
    top, home = ranking.iloc[0], study.colours.homeworld(first)
    page.section(
        f"Colours, from {words.counted(ranking['seats'].sum() // 2, 'game')}",
        f"Build **{home}**: {colours_in_words(top['colours'])}, on the sizes {first}. Those "
        f"colours win {words.percent(top['mean'])} against the usual ones"
        f"{', between equal players' * (study.model == 'skill')}.",
    )
    picture.mount(drawing.pieces(home), "homeworld")
    rows = (
        (
            colours_in_words(row.colours).capitalize(),
            f"{row.seats:,}",
            words.percent(row.score),
            html.estimate(row.mean, row.lower, row.upper),
        )
        for row in ranking.head(COLOURS_SHOWN).itertuples()
    )
    page.show(
        html.table(("Colours", "Times played", "Raw", "Estimate"), rows, [True]),
        html.note(
            "Rare colours are pulled towards the rest, and ranked by the rate that they very "
            "likely reach."
        ),
    )
    page.download("Download all colours", lambda: ranking.to_csv(index=False), "colours.csv")
