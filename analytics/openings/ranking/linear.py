"""The ranking's linear algebra. The effects are the strengths, the slope, and the first move.

They map to each meeting's log odds, and to their own distances from their priors' centres. Both
maps are written as sums by player, since for a club a sparse product is nearly all overhead.
"""

import numpy as np

from analytics.arrays import Floats
from analytics.openings.ranking import normal
from analytics.openings.ranking.meetings import Meetings

SLOPE, FIRST_MOVE = -2, -1  # Their places among the effects, after the players'.


def log_odds(meetings: Meetings, effects: Floats) -> Floats:
    """Of each meeting, that the first wins. The slope acts only through the priors."""
    gaps = effects[meetings.first] - effects[meetings.second]
    return gaps + meetings.seated * effects[FIRST_MOVE]


def pull_of_games(meetings: Meetings, pulls: Floats) -> Floats:
    """On each effect, given a pull on each meeting's log odds: the transpose of `log_odds`."""
    return np.concatenate([meetings.by_player(pulls, -pulls), [0, meetings.seated @ pulls]])


def deviations(meetings: Meetings, effects: Floats) -> Floats:
    """Each effect's distance from its prior's centre."""
    own_parts = effects[:SLOPE] - effects[SLOPE] * meetings.keenness
    return np.concatenate([own_parts, effects[SLOPE:]])


def pull_of_priors(meetings: Meetings, pulls: Floats) -> Floats:
    """On each effect, given a pull on each deviation: the transpose of `deviations`."""
    on_effects = pulls.copy()
    on_effects[SLOPE] -= meetings.keenness @ pulls[:SLOPE]
    return on_effects


def precision(meetings: Meetings, weights: Floats, penalty: Floats) -> normal.Matrix:
    """Of the effects, given that of each meeting's log odds, and that of each deviation."""
    seated_weights = meetings.seated * weights
    with_move = meetings.by_player(seated_weights, -seated_weights)
    with_slope = -meetings.keenness * penalty[:SLOPE]
    of_players = meetings.by_player(weights, weights)
    of_the_rest = [-meetings.keenness @ with_slope, seated_weights.sum()]
    return normal.symmetric(
        diagonal=penalty + np.concatenate([of_players, of_the_rest]),
        links=(-weights, (meetings.first, meetings.second)),
        border=np.array([with_slope, with_move]),
    )


def log_odds_variances(meetings: Meetings, covariance: normal.Matrix) -> Floats:
    """The variance of each meeting's log odds."""
    first, second = meetings.first, meetings.second
    own = covariance.diagonal()
    with_move = covariance @ (np.arange(len(own)) == len(own) - 1).astype(float)
    of_the_gap = own[first] + own[second] - 2 * covariance[first, second]
    of_the_move = own[FIRST_MOVE] + 2 * (with_move[first] - with_move[second])
    return np.maximum(0, of_the_gap + meetings.seated * of_the_move)
