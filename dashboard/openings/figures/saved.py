"""The opening pages' scenes, each with the words that it needs as a saved picture."""

from analytics import InputError
from analytics.openings.dataset import Dataset
from analytics.phrases import quoted
from dashboard.openings.answers import headlines, sentences
from dashboard.openings.answers.study import Study
from dashboard.openings.figures import drawing, heatmap, posterior, scenes
from dashboard.openings.state.choices import Choices
from dashboard.openings.state.chosen_games import ChosenGames
from dashboard.openings.state.sources import LEAGUE
from dashboard.pictures import figure, text
from dashboard.pictures.drawing import Drawing, column, row
from dashboard.pictures.figure import Figure
from dashboard.ui import palette, words
from dashboard.ui.answer import unstressed

WHAT_AN_OPENING_IS = "In Homeworlds, an opening is two stars: small (S), medium (M) or large (L)."


def win_rates(state: Choices, measure: str = "interval") -> Figure:
    study = Study.of(state)
    is_observed = measure == "observed"
    how = "" if is_observed else f"{heatmap.remark(measure, state.interval)} {_model(study)}"
    return Figure(
        heatmap.MEASURES[measure].title,
        Drawing.of(heatmap.draw(study.cells, measure, model=study.model)),
        f"{WHAT_AN_OPENING_IS} {how}",
        source(state, study.games, "Observed" if is_observed else "Estimated"),
    )


def one_pair(state: Choices) -> Figure:
    study = Study.of(state)
    shaded = figure.patch(f"{palette.BLUE}40", f"The {state.interval}% range")
    return Figure(
        f"The first player’s win rate: {' against '.join(study.pair)}",
        Drawing.of(posterior.of_the_pair(study)),
        f"{sentences.rate(study)} {WHAT_AN_OPENING_IS} {_model(study)}",
        source(state, study.games),
        [shaded] if study.cell(*study.pair)["games"] else [],
    )


def pull(state: Choices) -> Figure:
    study = Study.of(state)
    return Figure(
        "How far the prior pulls each pair of openings",
        scenes.pull(study),
        f"{WHAT_AN_OPENING_IS} {_model(study)}",
        source(state, study.games),
        [
            figure.dot(palette.ORANGE, "Observed", is_hollow=True),
            figure.dot(palette.BLUE, "Estimated"),
            figure.line(palette.GREY, "The prior’s centre", "4 3"),
        ],
    )


def growing(state: Choices) -> Figure:
    study = Study.of(state)
    chosen = f"The chosen strength: {words.counted(state.strength, 'game')}"
    return Figure(
        "The best opening, as the prior grows stronger",
        scenes.growing(study),
        f"{WHAT_AN_OPENING_IS} {scenes.growing_model(study)}",
        source(state, study.games),
        [figure.line(palette.GREY, chosen)],
    )


def pieces(state: Choices) -> Figure:
    study = Study.of(state)
    advised = study.counsel.offered
    if not (advised and advised.pieces):
        raise InputError("These games do not say which pieces to pick up.")
    return Figure(
        headlines.caption(study.counsel),
        Drawing.of(drawing.to_pick_up(advised.pieces)),
        f"Homeworlds. {sentences.advice(study)} {_model(study)}",
        source(state, study.games),
    )


def universes() -> Figure:
    rows = []
    for pair in drawing.EXAMPLES:
        size, meaning = drawing.distance(*pair)
        caption = column([text.label(size, 16, bold=True), text.label(meaning, 14)])
        rows.append(row([Drawing.of(drawing.route(*pair)), caption], gap=24))
    return Figure(
        "The three sizes of universe",
        column(rows, gap=14),
        f"{WHAT_AN_OPENING_IS} Ships move only between stars of different sizes.",
        "From the rules of the game.",
        [
            figure.patch(palette.BLUE, "The first player’s stars"),
            figure.patch(palette.GREY, "Stars on the way"),
            figure.patch(palette.ORANGE, "The second player’s"),
        ],
    )


def source(state: ChosenGames, games: Dataset, kind: str = "Estimated") -> str:
    """How the figures are known, from which games, and which filters those passed."""
    origin, unfiltered = state.source, state.source.load()
    said = [
        "Simulated." if origin.key == LEAGUE else f"{kind}.",
        sentences.provenance(games, origin),
    ]
    turns = state.turns_needed
    are_skips_told = (unfiltered.rows["turns"] < turns).any()  # In the provenance.
    if turns and unfiltered.has("turns") and not are_skips_told:
        said.append(f"Games of under {words.counted(turns, 'turn')} are left out.")
    if unfiltered.has("date"):
        ends = {"Since": state.since, "Until": state.until}
        said += [f"{word} {day}." for word, day in ends.items() if day]
    if unfiltered.has("first_player") and state.only_player:
        said.append(f"Only the games of {unstressed(quoted(state.only_player))}.")
    if origin.caveat and state.is_filtered:
        said.append("Only the games that passed the link’s filters are counted.")
    return " ".join(said)


def _model(study: Study) -> str:
    prior = sentences.prior_in_words(*scenes.prior_in_force(study))
    return f"{sentences.MODEL_CLAUSES[study.model]}, with a prior {prior}."
