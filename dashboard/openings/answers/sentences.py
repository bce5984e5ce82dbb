"""The Homeworlds pages' answers, in words."""

from analytics.openings import comparing
from analytics.openings.dataset import Dataset, by_reason
from analytics.openings.homeworld import OPENINGS
from analytics.openings.posterior import Prior
from analytics.phrases import abridged, quoted
from dashboard.openings.answers import headlines
from dashboard.openings.answers.study import Study
from dashboard.openings.state.choices import Choices, OwnGames
from dashboard.openings.state.sources import LEAGUE, Source
from dashboard.ui import words
from dashboard.ui.answer import Answer, stress_escaped

MOST_NOTES = 3  # Beside the answer.
MODEL_CLAUSES = {
    "independent": "Each pair is judged by itself",
    "pooled": "Each pair is judged with the rest",
    "skill": "The rates are between equal players",
}
NOT_AS_ASKED = (
    "**This is not the “Equal players” advice**, which needs games that this link does not carry. "
    "By their totals alone,"
)
INVITATION = Answer(
    "**Upload or paste your games** to see which homeworld they favour.",
    "They are kept in this browser, and only you see them.",
)


def answer(state: Choices) -> Answer:
    """Raises InputError if the filters leave no games, or the model cannot use them."""
    if isinstance(state, OwnGames) and state.is_empty:
        return INVITATION
    study = Study.of(state)
    is_waiting = study.awaits_a_star
    said = _ask_for_a_star(state) if is_waiting else words.led_by(_proviso(study), advice(study))
    if study.model != "pooled" and study.prior != Prior():  # A chat shows only the sentence.
        said += f" The prior is {prior_in_words(state.mean / 100, state.strength)}."
    remarks = [
        f"**{study.source.caveat}**" if study.source.caveat else "",
        *([] if is_waiting else headlines.cautions(study.recommendation)),
        *_the_games(study),
        *_assumptions(study),
    ]
    kind = "Simulated" if study.source.key == LEAGUE else "Estimate"
    return Answer(said, " ".join(filter(None, remarks)), kind)


def _ask_for_a_star(state: Choices) -> str:
    which = "first" if state.star_to_tap == 0 else "second"
    return f"The best reply depends on both of their stars, so **tap their {which} star** below."


def _proviso(study: Study) -> str:
    """What must be in the sentence itself, since a chat shows no more than that."""
    if study.source.key == LEAGUE:
        return "In a simulated league,"
    if not study.source.caveat:
        return ""
    if study.state.model not in (None, study.model):
        return NOT_AS_ASKED
    is_reply_to_pieces = study.state.seat == "second" and study.state.their_homeworld
    return "By star sizes alone," if is_reply_to_pieces else ""


def advice(study: Study) -> str:
    return headlines.headline(study.recommendation)


def provenance(games: Dataset, source: Source) -> str:
    """How many games there are, where they are from, and how many were skipped."""
    origin = stress_escaped(source.credited)
    return f"From {words.counted(games.games, 'game')}: {origin}{_skips(games)}."


def games_used(games: Dataset, source: Source) -> str:
    """The `provenance` for an answer, whose sentence has already named the simulated league."""
    if source.key == LEAGUE:
        return f"From {words.counted(games.games, 'game')}{_skips(games)}."
    return provenance(games, source)


def _skips(games: Dataset) -> str:
    return "".join(f"; {lost:,} skipped ({why})" for why, lost, _ in by_reason(games.skipped))


def _the_games(study: Study) -> list[str]:
    """Which games these are, and what was left out."""
    state, games = study.state, study.games
    said = [
        games_used(games, study.source),
        *map(stress_escaped, abridged(games.notes, MOST_NOTES)),
    ]
    if study.source.caveat and state.is_filtered:
        said.append("Only the games that passed the link’s filters are counted.")
    if state.player and games.has("first_player"):
        name = stress_escaped(quoted(state.player))
        said.append(
            f"This counts {name} and their opponents alike; the Players page has them alone."
        )
    return said


def _assumptions(study: Study) -> list[str]:
    """The model, where it is not the plainest."""
    state = study.state
    said = [] if study.model == "independent" else [f"{MODEL_CLAUSES[study.model]}."]
    if study.model != "skill" and "skill" in state.models:
        said.append("The players’ skill is not weighed.")
    if state.model not in (None, study.model):
        said.append("These games name no players, so skill is not weighed.")
    return said


def prior_in_words(centre: float, strength: float) -> str:
    """`like 8 games at a win rate of 50%`. A learnt prior may have a fraction of a game."""
    number = words.amount(strength).removesuffix(".0")
    games = "game" if number == "1" else "games"
    return f"like {number} {games} at a win rate of {words.percent(centre)}"


def rate_in_brief(study: Study) -> str:
    """The pair in focus, for a place from which its `rate` may be out of view."""
    first, second = study.pair
    cell = study.cell(first, second)
    if not cell["games"]:
        return f"**{first} against {second}** was never played."
    won = words.record(cell["wins"], cell["games"])
    return f"In **{first} against {second}**, the first player won {won}."


def rate(study: Study) -> str:
    """What is known of the pair in focus."""
    cell = study.cell(*study.pair)
    if not cell["games"]:
        return "There is no data on this pair, so only what was expected before the games is drawn."
    won = words.record(cell["wins"], cell["games"])
    interval = words.span(cell["lower"], cell["upper"])
    return (
        f"The first player won {won}. Their estimated win rate is "
        f"**{words.percent(cell['mean'])}** ({interval})."
    )


def verdict(study: Study, one: str | None = None, other: str | None = None) -> str:
    """What the games say of two openings, by default the two leaders."""
    one, other = rivals(study, one, other)
    if missing := [name for name in (one, other) if name not in study.advice.worth]:
        return f"There is no data on {missing[0]} to compare."
    if one == other:
        return f"Choose an opening other than {one} to compare it with."
    duel = comparing.duel(study.belief, one, other)
    if duel.more_games == 0:
        claim = f"**{duel.leader}** is better than **{duel.other}**"
        return f"The games support that {claim}: the chance is {words.belief(duel.chance)}."
    chance = words.belief(duel.chance if duel.leader == one else 1 - duel.chance)
    claim = f"**{one}** is better than **{other}**"
    return f"The games leave open whether {claim}: the chance is {chance}. {_to_settle(duel)}"


def _to_settle(duel: comparing.Duel) -> str:
    if duel.untried:
        return "Some replies to them have never been tried."
    if duel.more_games:
        games = f"**{words.counted(duel.more_games, 'more game')}**"
        return f"About {games} with these two would settle it, if their rates held."
    return "They are too close for any likely number of games to settle."


def rivals(study: Study, one: str | None, other: str | None) -> tuple[str, str]:
    """The two openings to compare. The advised one, and then the next, fill any that is None."""
    advice = study.advice
    one = one or advice.first
    rest = (name for name in OPENINGS if name != one)
    return one, other or max(rest, key=lambda name: (name in advice.worth, advice.p_best[name]))
