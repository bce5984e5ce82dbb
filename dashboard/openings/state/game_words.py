"""A club's games, and changes to them, in words."""

import datetime
from collections import Counter
from collections.abc import Sequence

from analytics.openings.club import Club, Game
from analytics.openings.dataset import Skipped, by_reason
from analytics.phrases import apart, listed
from dashboard.ui import words


def day(date: datetime.date | None) -> str:
    return f"{date.day} {date:%b %Y}" if date else "No date"


def result(game: Game) -> str:
    """`Ana beat Ben`; or the first player's record, for a row that counts several games."""
    one, other = (
        apart(game.first_player or "First player"),
        apart(game.second_player or "Second player"),
    )
    if not game.is_one_result:
        return f"{one} won {words.record(game.wins, game.games)} against {other}"
    if game.wins == 0.5:
        return f"{one} drew with {other}"
    return f"{one} beat {other}" if game.wins else f"{other} beat {one}"


def with_date(game: Game) -> str:
    return f"{result(game)}, {day(game.date)}" if game.date else result(game)


def skip_lines(skipped: Sequence[Skipped]) -> list[str]:
    lines = []
    for reason, games, where in by_reason(skipped):
        place = f" ({where})" if where else ""
        lines.append(f"Skipped {words.counted(games, 'game')}: {reason}{place}.")
    return lines


def undone(later: Club, earlier: Club) -> str:
    """What Undo has done, in going from the one to the other."""
    gone = list((Counter(later.games) - Counter(earlier.games)).elements())
    back = list((Counter(earlier.games) - Counter(later.games)).elements())
    left = sorted(set(later.players) - set(earlier.players))
    returned = sorted(set(earlier.players) - set(later.players))
    if returned and len(gone) == len(back):
        return f"Brought back {_names(returned)}."
    if gone and back and len(gone) == len(back):
        return f"Changed back{_games(back)}."
    if gone and back:
        return f"Took back{_games(gone)}. Brought back{_games(back)}."
    if gone or back:
        return f"{'Took back' if gone else 'Brought back'}{_games(gone or back)}."
    return f"Took back {_names(left)}." if left else ""


def _games(games: list[Game]) -> str:
    return f": {with_date(games[0])}" if len(games) == 1 else f" {len(games):,} games"


def _names(names: list[str]) -> str:
    return f"the name {listed(names)}" if len(names) == 1 else f"{len(names):,} names"
