"""From beliefs about the cells to a table and a recommendation."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np
import pandas as pd

from analytics import frames
from analytics.checks import as_between, as_whole, check_choice
from analytics.openings.arguments import Games, as_against, as_dataset, as_prior
from analytics.openings.belief import Belief
from analytics.openings.colours import fit_colours, with_colours
from analytics.openings.counts import CELLS
from analytics.openings.dataset import MIN_TURNS, MOST_TURNS, Dataset, Skipped, omissions
from analytics.openings.homeworld import OPENINGS, universe
from analytics.openings.picks import advised_reply, best_opening, best_reply
from analytics.openings.pooling import Pooled
from analytics.openings.posterior import Independent, Prior
from analytics.openings.recommendation import Recommendation, recommend
from analytics.openings.skill import adjust_for_skill, calls_for_skill

MODELS = ("independent", "pooled", "skill")
NO_RECOMMENDATION = Recommendation()


@dataclass(frozen=True)
class Advice:
    """`first` is the likeliest to be best among the openings that were played.

    `games` were opened with it, and `thin` says that they are too few to lean on. `p_best` is the
    chance that an opening's true worth, its win rate against the best reply, is highest. `replies`
    are the advised ones, and `p_reply` their chances of being best. Pairs with no games keep their
    prior in all these chances; but `worth` is the lowest mean over the replies played.
    """

    first: str
    worth: dict[str, float]
    p_best: dict[str, float]
    replies: dict[str, str]
    p_reply: dict[str, float]
    games: int = 0
    thin: bool = False

    def __repr__(self) -> str:
        table = self.table().rename_axis(None).round(3)
        return f"<Advice: first {self.first}, {_support(self)}>\n{table}"

    def _repr_html_(self) -> str:
        return frames.shown("Advice", frames.fields(self, "first games thin"), self.table())

    def table(self) -> pd.DataFrame:
        columns = frames.fields(self, "worth p_best replies p_reply")
        return pd.DataFrame(columns, index=pd.Index(list(self.p_best), name="opening"))


def _support(advice: Advice) -> str:
    return f"games {advice.games:,}{', too few to choose' if advice.thin else ''}"


@dataclass(frozen=True, eq=False)
class Analysis:
    """`colours` and the advised `homeworld` are there when the analysis is by colours.

    So is `reply_homeworld`, when it is against an opening that was played. Either is None where
    the leading sizes have mostly lost, and untried ones are likelier to be best.
    """

    games: int
    cells: pd.DataFrame
    advice: Advice
    skipped: tuple[Skipped, ...]
    colours: pd.DataFrame | None = None
    homeworld: str | None = None
    notes: tuple[str, ...] = ()
    recommendation: Recommendation = NO_RECOMMENDATION  # For the seat that was asked about.
    model: str = "independent"

    @property
    def reply_homeworld(self) -> str | None:
        return self.recommendation.pieces if self.recommendation.against else None

    def __repr__(self) -> str:
        advice = self.advice
        parts = [
            f"games {self.games:,}",
            f"first {advice.first}, p_best {advice.p_best[advice.first]:.3g}",
            "too few games to choose" if advice.thin else "",
            f"homeworld {self.homeworld}" if self.homeworld else "",
            f"reply {self.reply_homeworld}" if self.reply_homeworld else "",
        ]
        heading = f"<Analysis: {'; '.join(filter(None, parts))}>"
        return "\n".join([heading, *omissions(self.skipped, self.notes)])

    def _repr_html_(self) -> str:
        facts = frames.fields(self, "games model") | {"advice.first": self.advice.first}
        facts |= frames.fields(self, "homeworld reply_homeworld")
        thin = "The games are too few to choose." if self.advice.thin else None
        left_out = omissions(self.skipped, self.notes)
        return frames.shown("Analysis", facts, thin, self.advice.table(), self.colours, *left_out)


def usual_model(dataset: Dataset) -> str:
    """Where the players are known, any other model would credit their skill to their openings."""
    return "skill" if calls_for_skill(dataset) else "independent"


def believe(dataset: Dataset, model: str, prior: Prior) -> Belief:
    """What one of the `MODELS` believes of each pair. The pooled model learns its own prior.

    Raises InputError if there is no such model, or the games lack what it needs.
    """
    check_choice("The model", model, MODELS)
    if model == "skill":
        return adjust_for_skill(dataset, prior)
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
    """The opening to play, and the reply to each opening that was played."""
    opening = best_opening(belief)
    picks = {name: pick for name in OPENINGS if (pick := best_reply(belief, name))}
    replies = {name: advised_reply(belief, name, pick) for name, pick in picks.items()}
    worths = np.where(belief.counts.played, belief.mean, np.inf).min(axis=1)
    return Advice(
        first=opening.sizes,
        worth={name: float(worths[OPENINGS.index(name)]) for name in replies},
        p_best=dict(zip(OPENINGS, belief.p_best.tolist(), strict=True)),
        replies=replies,
        p_reply={name: picks[name].chances[reply] for name, reply in replies.items()},
        games=opening.games,
        thin=opening.is_thin,
    )


def check_options(level: float, model: str | None, by: str) -> float:
    """Gives the level back as a plain number. Raises InputError if any option cannot be used."""
    if model is not None:
        check_choice("The model", model, MODELS)
    check_choice("What to analyse by", by, ("sizes", "colours"))
    return as_between("The interval's level", level, 0, 1)


def analyse(
    games: Games | None = None,
    *,
    prior: Prior | Iterable[float] | None = None,
    level: float = 0.9,
    model: str | None = None,
    by: str = "sizes",
    min_turns: int = MIN_TURNS,
    against: str | None = None,
) -> Analysis:
    """Estimate the first player's win rate for each pair of openings, and advise one.

    Args:
        games: A path, a DataFrame with a file's columns, or what `read_games` gives. By default,
            the built-in BoardGameArena games. Those that lack a homeworld are skipped.
        prior: A `Prior`, or its wins and losses such as `(25, 25)`. By default, uniform.
        level: The share of belief within each interval, between 0 and 1.
        model: "independent", "pooled" or "skill". By default it is "skill" where the games name or
            rate their players, and otherwise "independent".
        by: "sizes", or "colours" to rank the colours too.
        min_turns: Single games known to be shorter than this are skipped.
        against: The first player's homeworld, such as "B1 Y2 G3", or just its sizes. By colours,
            the result then has the best `reply_homeworld` that the bank allows.

    Returns:
        An `Analysis`: the number of `games`, a table of `cells`, the `advice`, the games that were
        `skipped`, `notes` on all else in a file or a frame that was left out, and the `model`.

    Raises:
        InputError: If an argument cannot be used, or the games lack what the model needs.
    """
    level = check_options(level, model, by)
    prior = as_prior(prior)
    min_turns = as_whole("The fewest turns", min_turns, 0, MOST_TURNS)
    against = as_against(against)
    dataset = as_dataset(games).with_openings().narrowed(min_turns)
    if by == "colours":
        dataset = with_colours(dataset)
    model = model or usual_model(dataset)
    colours = fit_colours(dataset, with_skill=model == "skill") if by == "colours" else None
    belief = believe(dataset, model, prior)
    for_the_opener = recommend(belief, colours, None, level)
    return Analysis(
        games=dataset.games,
        cells=cell_table(belief, level),
        advice=advise(belief),
        skipped=dataset.skipped,
        colours=colours.ranking(level) if colours else None,
        homeworld=for_the_opener.pieces,
        notes=dataset.notes,
        recommendation=recommend(belief, colours, against, level) if against else for_the_opener,
        model=model,
    )
