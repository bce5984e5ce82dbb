"""The charts of what the prior does, from a study."""

from analytics.openings import comparing
from analytics.openings.pooling import Pooled
from dashboard.openings.answers.study import Study
from dashboard.openings.figures.charts import pull_chart, strength_chart
from dashboard.server.cache import cached
from dashboard.ui.charts import Chart

_as_the_prior_grows = cached(comparing.as_the_prior_grows)


def prior_in_force(study: Study) -> tuple[float, float]:
    """Its centre, and its strength in games. The pooled model learns its own."""
    belief, prior = study.belief, study.prior
    if isinstance(belief, Pooled):
        return belief.centre, belief.strength
    strength = prior.wins + prior.losses
    return prior.wins / strength, strength


def pull(study: Study) -> Chart:
    centre, _ = prior_in_force(study)
    return pull_chart(study.cells, centre)


def growing(study: Study) -> Chart:
    state, belief = study.state, study.belief
    chances = _as_the_prior_grows(belief.counts, state.mean / 100, belief.evidence)
    return strength_chart(chances, state.strength)


def growing_model(study: Study) -> str:
    between = " between equal players," if study.model == "skill" else ""
    return f"Each pair is judged by itself,{between} with a prior centred on {study.state.mean}%."
