"""The comparison of house rules as a table."""

import math
import warnings
from typing import TYPE_CHECKING

from analytics import frames
from analytics.snakes import rule_names, variations
from analytics.snakes.analysis import analyse
from analytics.snakes.game import Game
from analytics.snakes.outlook import PACE, as_minutes, as_pace

if TYPE_CHECKING:
    import pandas as pd


def compare(game: Game, *, within: float | None = None, pace: float = PACE) -> "pd.DataFrame":
    """Change each house rule in turn, as the command `snakes compare` does.

    Args:
        game: The board, the rules and the number of players.
        within: The minutes for `p_within`. The best chance of a winner in that time comes first.
        pace: The seconds a turn.

    Returns:
        A DataFrame with a row for each `change`, the shortest evening first: `mean_rounds`,
        `minutes`, `method`, `p_stuck` and `p_within`, which is NaN with no `within`. "No change" is
        the game as given. A `UserWarning` names each change that has no answer, and says why.

    Raises:
        InputError: If an argument is out of range or of the wrong kind, or as `analyse` does.
    """
    pace = as_pace(pace)
    within = None if within is None else as_minutes(within)
    comparison = variations.compare(game, analyse(game))
    for change, reason in comparison.refused.items():
        name = rule_names.change(game.rules, change)
        warnings.warn(f"“{name}” is left out. {reason}", stacklevel=2)
    ranked = comparison.likeliest_first(within, pace) if within else comparison.variations
    changes, outlooks = zip(*ranked, strict=True)
    columns = {
        "change": [rule_names.change(game.rules, change) for change in changes],
        "mean_rounds": [each.length.mean for each in outlooks],
        "minutes": [each.minutes(pace) for each in outlooks],
        "method": [each.method for each in outlooks],
        "p_stuck": [each.p_stuck for each in outlooks],
        "p_within": [each.p_within(within, pace) if within else math.nan for each in outlooks],
    }
    return frames.frame(columns)
