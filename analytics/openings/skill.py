"""The skill model: each pair's win rate between players of equal strength.

logit P(first wins) = the cell's effect + the first's strength − the second's.
"""

import numpy as np
import pandas as pd
from scipy import sparse

from analytics.arrays import Ints
from analytics.errors import InputError
from analytics.openings.counts import SHAPE
from analytics.openings.dataset import PLAYER_COLUMNS, Dataset
from analytics.openings.equals import BetweenEquals, Summary
from analytics.openings.homeworld import OPENINGS
from analytics.openings.posterior import Prior
from analytics.openings.regression import Effects, contrast, fit, indicator

CELL_COUNT = SHAPE[0] * SHAPE[1]
WIDE = 2.0  # The spread of a prior that should say little.
FLAT = 100.0  # And of one that should say nothing.
LEAST_NAMED = 0.1  # The share of seats with a name, below which games are taken as totals.


def opening_codes(rows: pd.DataFrame) -> tuple[Ints, Ints]:
    first, second = (
        rows[seat].cat.set_categories(OPENINGS).cat.codes for seat in ("first", "second")
    )
    return first.to_numpy(np.int32), second.to_numpy(np.int32)


def player_codes(dataset: Dataset) -> tuple[Ints, Ints]:
    """Each seat's player, as a place among the dataset's; or −1, with no name."""
    names = pd.Index(dataset.players)
    first, second = (
        dataset.rows[seat].cat.set_categories(names).cat.codes for seat in PLAYER_COLUMNS
    )
    return first.to_numpy(np.int32), second.to_numpy(np.int32)


def has_ratings(dataset: Dataset) -> bool:
    """Whether every game has both."""
    if not dataset.has("first_rating"):
        return False
    return bool(dataset.rows[["first_rating", "second_rating"]].notna().all(axis=None))


def has_names(dataset: Dataset) -> bool:
    return all(map(dataset.has, PLAYER_COLUMNS))


def can_adjust_for_skill(dataset: Dataset) -> bool:
    return has_names(dataset) or has_ratings(dataset)


def calls_for_skill(dataset: Dataset) -> bool:
    """Whether enough is known of the players for the skill model to be the usual one."""
    if not has_names(dataset):
        return has_ratings(dataset)
    rows = dataset.rows
    named = sum(rows["games"][rows[seat].notna()].sum() for seat in PLAYER_COLUMNS)
    return bool(named >= LEAST_NAMED * 2 * dataset.games) or has_ratings(dataset)


def strengths(dataset: Dataset, choices: tuple[Ints, Ints], index: int) -> list[Effects]:
    """The effects for skill, to stand at `index` among a model's groups.

    Named players each get a strength, and ratings a slope. Where there are both, the strengths
    take up what the ratings miss.
    """
    if not can_adjust_for_skill(dataset):
        raise InputError(
            "The skill model needs single games with the players' names or ratings. The command "
            "“tabletop-odds openings fetch sdg” gets public ones."
        )
    effects = player_strengths(dataset, choices, index) if has_names(dataset) else []
    if has_ratings(dataset):
        gap = (dataset.rows["first_rating"] - dataset.rows["second_rating"]).to_numpy()
        scaled = gap / (np.sqrt(np.mean(gap**2)) or 1)
        effects.append(Effects(sparse.csr_array(scaled[:, None]), WIDE))
    return effects


def player_strengths(dataset: Dataset, choices: tuple[Ints, Ints], index: int) -> list[Effects]:
    """What each taste says of a player, to stand at `index`; then each player's strength.

    A strength's prior is centred on what the player's taste in `choices` suggests (Mundlak's
    device). Shrinking everyone to one average would leave part of the strong players' skill
    credited to their favourite opening.

    The unnamed who made one choice count as one player, who may be as strong or as weak as any.
    """
    named, what = np.concatenate(player_codes(dataset)), np.concatenate(choices)
    who = np.unique(np.where(named < 0, -1 - what, named), return_inverse=True)[1]
    players, kinds = int(who.max()) + 1, int(what.max()) + 1
    first, second = np.split(who, 2)
    picks = sparse.csr_array((np.ones(len(who)), (who, what)), (players, kinds))
    tastes = sparse.diags_array(1 / picks.sum(axis=1)) @ picks
    return [
        Effects(sparse.csr_array((len(first), kinds)), WIDE),
        Effects(contrast(first, second, players), follows=(index, tastes)),
    ]


def adjust_for_skill(dataset: Dataset, prior: Prior) -> BetweenEquals:
    """The Beta prior enters as games between equals, which is exact where skill plays no part.

    Raises InputError if the games have neither names nor ratings.
    """
    dataset = dataset.with_openings()
    first, second = opening_codes(dataset.rows)
    cells = np.append(first * SHAPE[1] + second, np.arange(CELL_COUNT))
    skills = strengths(dataset, (first, second), index=1)
    for group in skills:
        group.design.resize((len(cells), group.design.shape[1]))
    fitted = fit(
        [Effects(indicator(cells, CELL_COUNT), FLAT), *skills],
        np.append(dataset.rows["wins"], [prior.wins] * CELL_COUNT),
        np.append(dataset.rows["games"], [prior.wins + prior.losses] * CELL_COUNT),
        leading=1,
    )
    played = np.flatnonzero(dataset.counts.played)
    summary = Summary.of(fitted.effects[0][played], fitted.covariance[np.ix_(played, played)])
    return BetweenEquals(dataset.counts, prior, summary)
