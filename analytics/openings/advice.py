"""From beliefs about the cells to a table and a recommendation."""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from analytics.checks import check_between, check_choice
from analytics.openings.belief import Belief
from analytics.openings.colours import weigh_colours, with_colours
from analytics.openings.counts import CELLS
from analytics.openings.dataset import MIN_TURNS, Dataset, Skipped, built_in
from analytics.openings.homeworld import OPENINGS, universe
from analytics.openings.pooling import Pooled
from analytics.openings.posterior import Independent, Prior
from analytics.openings.skill import Skilled

MODELS = ("independent", "pooled", "skill")


@dataclass(frozen=True)
class Advice:
    """`first` has the highest worth: its mean win rate against the best reply to it.

    `p_best` is the chance that an opening's true worth is highest, and `p_reply` the chance that
    its reply really is the best. Pairs with no games take no part.
    """

    first: str
    worth: dict[str, float]
    p_best: dict[str, float]
    replies: dict[str, str]
    p_reply: dict[str, float]


@dataclass(frozen=True, eq=False)
class Analysis:
    """`colours` and the advised `homeworld` are there when the analysis is by colours."""

    games: int
    cells: pd.DataFrame
    advice: Advice
    skipped: tuple[Skipped, ...]
    colours: pd.DataFrame | None = None
    homeworld: str | None = None


def believe(dataset: Dataset, model: str, prior: Prior) -> Belief:
    """The pooled model learns its own prior."""
    check_choice("The model", model, MODELS)
    if model == "skill":
        return Skilled(dataset, prior)
    return Pooled(dataset.counts) if model == "pooled" else Independent(dataset.counts, prior)


def cell_table(belief: Belief, level: float) -> pd.DataFrame:
    """A row for each pair, with an equal-tailed interval. A pair with no games has no estimates."""
    counts = belief.counts
    estimates = {
        "mean": belief.mean,
        "lower": belief.quantile((1 - level) / 2),
        "upper": belief.quantile((1 + level) / 2),
        "p_favoured": belief.p_favoured,
    }
    columns = {
        **{name: CELLS.get_level_values(name) for name in CELLS.names},
        "games": counts.games.ravel().astype(np.int64),
        "wins": counts.wins.ravel(),
        **{name: np.where(counts.played, v, np.nan).ravel() for name, v in estimates.items()},
        "universe": [universe(*pair) for pair in CELLS],
    }
    return pd.DataFrame(columns)


def advise(belief: Belief) -> Advice:
    means = np.where(belief.counts.played, belief.mean, np.inf)
    best = {row: int(means[row].argmin()) for row in np.flatnonzero(belief.counts.played.any(1))}
    worth = {OPENINGS[row]: float(means[row, reply]) for row, reply in best.items()}
    p_best = dict(zip(OPENINGS, belief.p_best.tolist(), strict=True))
    return Advice(
        first=max(worth, key=lambda opening: (round(worth[opening], 12), p_best[opening])),
        worth=worth,
        p_best=p_best,
        replies={OPENINGS[row]: OPENINGS[reply] for row, reply in best.items()},
        p_reply={OPENINGS[row]: float(belief.p_best_reply[row, r]) for row, r in best.items()},
    )


def check_options(level: float, model: str, by: str) -> None:
    check_between("The interval's level", level, 0, 1)
    check_choice("The model", model, MODELS)
    check_choice("What to analyse by", by, ("sizes", "colours"))


def analyse(
    games: Dataset | None = None,
    *,
    prior: Prior | None = None,
    level: float = 0.9,
    model: str = "independent",
    by: str = "sizes",
    min_turns: int = MIN_TURNS,
) -> Analysis:
    """Estimates and advice, by default for the built-in games under a uniform prior."""
    check_options(level, model, by)
    dataset = (games or built_in()).narrowed(min_turns)
    if by == "colours":
        dataset = with_colours(dataset)
    colours = weigh_colours(dataset, with_skill=model == "skill") if by == "colours" else None
    belief = believe(dataset, model, prior or Prior())
    advice = advise(belief)
    more = (colours.ranking(level), colours.homeworld(advice.first)) if colours else ()
    return Analysis(dataset.games, cell_table(belief, level), advice, dataset.skipped, *more)
