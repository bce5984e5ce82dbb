"""The ranking of the players as a table."""

import warnings

import pandas as pd

from analytics.checks import as_whole
from analytics.openings.arguments import Games, as_dataset
from analytics.openings.dataset import MOST_TURNS, omissions
from analytics.openings.ranking import Ranking


def rank(games: Games, *, min_turns: int = 0) -> pd.DataFrame:
    """Rank the players by strength, as the command `openings players` does.

    Args:
        games: A path, a DataFrame with a file's columns, or what `read_games` gives. Names and a
            winner are enough.
        min_turns: Single games known to be shorter than this are skipped.

    Returns:
        A DataFrame with a row for each player, strongest first: `name`, `games`, `wins` (a draw is
        half), and the estimated `strength` with its 90% interval from `lower` to `upper`, in log
        odds against the average player. A `UserWarning` tells of what was skipped or assumed, and
        of players whom no chain of opponents links to the rest.

    Raises:
        InputError: If an argument cannot be used, or no game names both of its players.
    """
    min_turns = as_whole("The fewest turns", min_turns, 0, MOST_TURNS)
    ranking = Ranking(as_dataset(games).narrowed(min_turns))
    cautions = omissions(ranking.games.skipped, ranking.games.notes)
    if ranking.outsiders:
        cautions.append(
            f"No chain of opponents links {ranking.outsiders:,} of the players to the largest "
            "group, so their strengths cannot be set against that group's."
        )
    for caution in cautions:
        warnings.warn(caution, stacklevel=2)
    return ranking.players
