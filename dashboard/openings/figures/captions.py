"""What the saved pictures of Homeworlds say of their games and their model."""

from analytics.openings.dataset import Dataset
from analytics.openings.pooling import Pooled
from analytics.phrases import quoted
from dashboard.openings.answers import sentences
from dashboard.openings.answers.study import Study
from dashboard.openings.state.chosen_games import ChosenGames
from dashboard.openings.state.sources import LEAGUE
from dashboard.ui import words
from dashboard.ui.answer import stress_escaped

WHAT_AN_OPENING_IS = "In Homeworlds, an opening is two stars: small (S), medium (M) or large (L)."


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
        said.append(f"Only the games of {stress_escaped(quoted(state.only_player))}.")
    if origin.caveat and state.is_filtered:
        said.append("Only the games that passed the link’s filters are counted.")
    return " ".join(said)


def model(study: Study) -> str:
    prior = sentences.prior_in_words(*prior_in_force(study))
    return f"{sentences.MODEL_CLAUSES[study.model]}, with a prior {prior}."


def prior_in_force(study: Study) -> tuple[float, float]:
    """Its centre, and its strength in games. The pooled model learns its own."""
    belief, prior = study.belief, study.prior
    if isinstance(belief, Pooled):
        return belief.centre, belief.strength
    strength = prior.wins + prior.losses
    return prior.wins / strength, strength
