"""What to pick up, for one seat: star sizes, and a whole homeworld if the games have colours."""

from dataclasses import dataclass

import numpy as np
from scipy import special

from analytics.openings import homeworld
from analytics.openings.belief import Belief
from analytics.openings.colours import Colours
from analytics.openings.equals import BetweenEquals
from analytics.openings.homeworld import OPENINGS
from analytics.openings.picks import CAUTION, Pick, advised_reply, best_opening, best_reply, safer
from analytics.openings.replies import Replies, whole_replies

POOR = 0.4  # A win rate.
POOR_BETWEEN_EQUALS = 0.5  # A few losses are put down to the players, so they move this one little.


@dataclass(frozen=True)
class Option:
    """Star `sizes` with their `games`; and, where colours are known, the `pieces` to take on them.

    `colour_games` set those colours against others, and `colours_lead` says that they are very
    likely better than the usual ones. `met` games had these very pieces: as the opening, or
    against that whole homeworld.
    """

    sizes: str
    games: int
    pieces: str | None = None
    colour_games: int = 0
    colours_lead: bool = False
    met: int | None = None


@dataclass(frozen=True, eq=False)
class Recommendation:
    """For the first player; or for the second, `against` star sizes or a whole homeworld.

    Nothing is `advised`, and there is no `pick`, if no game began with their sizes. A leader with
    few games may have a `safer` rival: one that is well tried, and very likely reaches a higher win
    rate. `replies` are to a whole homeworld.

    It `is_unpromising` where the advised sizes have lost most of their games, and untried ones are
    likelier to be best. It `is_poor` where those losses are also too many to put down to luck.
    """

    against: str | None = None
    pick: Pick | None = None
    advised: Option | None = None
    safer: Option | None = None
    replies: Replies | None = None
    is_unpromising: bool = False
    is_poor: bool = False

    @property
    def their_sizes(self) -> str | None:
        return self.against and homeworld.read(self.against)[0]

    @property
    def offered(self) -> Option | None:
        """What to hold out to a player: nothing, rather than sizes that have mostly lost."""
        return None if self.is_unpromising else self.advised

    @property
    def pieces(self) -> str | None:
        """The whole homeworld that is `offered`, if there is one."""
        return self.offered.pieces if self.offered else None


def recommend(
    belief: Belief, colours: Colours | None, against: str | None, level: float
) -> Recommendation:
    """What one player should pick up.

    Args:
        belief: What is believed of each pair of star sizes.
        colours: What is believed of colours; with None, only sizes are advised.
        against: The first player's sizes or three pieces; with None, the first player is advised.
        level: The share of belief within the replies' intervals.

    Raises:
        InputError: If `against` is not a homeworld.
    """
    their_sizes, theirs = homeworld.read(against) if against else (None, None)
    pick = best_reply(belief, their_sizes) if their_sizes else best_opening(belief)
    if pick is None:
        return Recommendation(their_sizes)
    replies = whole_replies(belief, colours, theirs, level) if colours and theirs else None
    if replies and replies.pick != pick:  # The pieces decide, and not the sizes alone.
        pick, advised, rival = replies.pick, replies.pick.sizes, None
    else:
        advised = advised_reply(belief, their_sizes, pick) if their_sizes else pick.sizes
        rival = safer(belief, pick, their_sizes)
    seat = "second" if against else "first"
    wins, losses, estimate = _results(belief, advised, their_sizes)
    estimates = [estimate]
    if replies:  # Poor sizes may still do well against these very pieces.
        estimates.append(replies.table.set_index("sizes")["mean"][advised])
    has_lost_most = wins / (wins + losses) < POOR  # So that the prior alone condemns nothing.
    poor = POOR_BETWEEN_EQUALS if isinstance(belief, BetweenEquals) else POOR
    is_unpromising = pick.is_outdone and bool(has_lost_most and max(estimates) < poor)
    return Recommendation(
        against=theirs if replies else their_sizes,
        pick=pick,
        advised=_option(advised, seat, pick, colours, replies),
        safer=_option(rival, seat, pick, colours, replies) if rival else None,
        replies=replies,
        is_unpromising=is_unpromising,
        is_poor=is_unpromising and _is_surely_losing(wins, losses),
    )


def _results(belief: Belief, sizes: str, against: str | None) -> tuple[float, float, float]:
    """The wins, losses and estimated win rate of whoever took these sizes."""
    place = OPENINGS.index(sizes)
    cells = (OPENINGS.index(against), [place]) if against else (place, slice(None))
    first_wins = belief.counts.wins[cells].sum()
    first_losses = belief.counts.losses[cells].sum()
    first_rate = np.average(belief.mean[cells], weights=belief.counts.games[cells])
    if against:
        return first_losses, first_wins, 1 - first_rate
    return first_wins, first_losses, first_rate


def _is_surely_losing(wins: float, losses: float) -> bool:
    """Whether, by this record and a uniform prior, the true win rate is very likely under 50%."""
    chance_of_over_half = special.betainc(losses + 1, wins + 1, 0.5)
    return bool(chance_of_over_half < CAUTION)


def _option(
    sizes: str, seat: str, pick: Pick, colours: Colours | None, replies: Replies | None
) -> Option:
    if colours is None:
        return Option(sizes, pick.played[sizes])
    met: int | None
    if replies:
        reply = replies.table.set_index("sizes").loc[sizes]
        pieces, met = reply["homeworld"], int(reply["games"])
    else:
        pieces = colours.homeworld(sizes, seat)
        met = colours.times_opened(pieces) if seat == "first" else None
    combination = homeworld.colours(pieces)
    behind, leads = colours.games_behind(combination), colours.leads(combination)
    return Option(sizes, pick.played[sizes], pieces, behind, leads, met)
