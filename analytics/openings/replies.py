"""The best whole homeworlds to reply with, once the first player has taken their three pieces.

A reply's log odds of winning are the sum of three parts:

1. Sizes. The belief about that pair of star sizes, from the games between them.
2. Colours. The two homeworlds' edges, less those usual in games with this opening.
3. The matchup's own quirk, which only games between these very homeworlds can show.

For pieces that few have played, that sum is an extrapolation, and two more doubts come in. Each
homeworld may stray from what its parts add up to. And only a share of the edges may carry over:
two handicaps that were never seen together cost less than their sum.

The prior on the share that is lost, `LOST_SHARE`, was chosen on BoardGameArena's games by colours.
A test hides every game of some colours with some size of ship, and checks the replies' estimates.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import pandas as pd
from scipy import special

from analytics.arrays import Floats
from analytics.openings import homeworld
from analytics.openings.belief import DRAWS, SEED, Belief
from analytics.openings.colours import Colours, traits
from analytics.openings.dataset import HOMEWORLD_COLUMNS
from analytics.openings.homeworld import OPENINGS
from analytics.openings.picks import CAUTION, FEW, Pick

QUIRKS = np.linspace(0.01, 2, 200)  # How far matchups may stray from the model, in log odds.
USUAL_QUIRK = 0.3  # The scale of a half-normal prior on that.
LOST_SHARE = (1, 3)  # A Beta prior on the share of the edges that does not carry over.
COIN_VARIANCE = 0.25  # Of one even game's result, and so its information on log odds.
TELLING_SHIFT = 0.1  # A smaller shift in a chance of being best does not alter the advice.
NEWTON_STEPS = 12
EDGE_OF_CERTAINTY = 1e-6  # Keeps log odds finite.


@dataclass(frozen=True, eq=False)
class Replies:
    """The `table` has a row for each pair of `sizes`, with its best `homeworld` in the bank.

    `mean`, `lower` and `upper` are that homeworld's win rate, and `p_best` the chance that its
    sizes are best. `games` and `wins` are its own against this very homeworld, and `size_games` all
    those between these star sizes. The row of the `pick` comes first.

    The sizes and their chances are those of the advice on sizes alone, so that there is one answer.
    But where these pieces shift any of those chances much, or the bank is short of what those
    sizes call for, the chances are the pieces' own. The usual sizes may then be `overturned`.
    """

    table: pd.DataFrame
    pick: Pick
    overturned: str | None


def whole_replies(belief: Belief, colours: Colours, theirs: str, level: float) -> Replies | None:
    """None if no game began with their star sizes."""
    theirs = homeworld.tidied(theirs)
    row = OPENINGS.index(homeworld.read(theirs)[0])
    size_games = belief.counts.games[row]
    if not size_games.any():
        return None
    records, rates = _records_and_rates(belief, colours, theirs)

    usual = Pick.among(belief.p_best_reply[row], size_games)
    best = np.bincount(rates.argmax(axis=1), minlength=len(OPENINGS)) / DRAWS
    by_pieces = Pick.among(best, size_games)
    shift = max(abs(by_pieces.chances[sizes] - usual.chances[sizes]) for sizes in OPENINGS)
    pick = by_pieces if shift >= TELLING_SHIFT or _is_short(colours, theirs, usual.sizes) else usual

    lower, upper = np.quantile(rates, [(1 - level) / 2, (1 + level) / 2], axis=0)
    estimates = {"mean": rates.mean(axis=0), "lower": lower, "upper": upper}
    table = pd.DataFrame(
        {
            "sizes": OPENINGS,
            "homeworld": records.index,
            **{name: np.where(size_games > 0, v, np.nan) for name, v in estimates.items()},
            "p_best": list(pick.chances.values()),
            "games": records["games"].to_numpy(int),
            "wins": records["wins"].to_numpy(float),
            "size_games": size_games.astype(int),
        }
    )
    ranked = table.set_index("sizes").loc[pick.ranking].reset_index()
    return Replies(ranked, pick, None if pick.sizes == usual.sizes else usual.sizes)


def _is_short(colours: Colours, theirs: str, sizes: str) -> bool:
    """Whether the bank no longer has the best colours and ship on these sizes."""
    left = colours.homeworld(sizes, "second", theirs.split())
    return traits(left) != traits(colours.homeworld(sizes, "second"))


def _records_and_rates(
    belief: Belief, colours: Colours, theirs: str
) -> tuple[pd.DataFrame, Floats]:
    """The best homeworld on each pair of sizes: its record against theirs, and its rate's draws."""
    met = _games_against(colours, theirs)
    spread = quirk_spread(colours.matchups)
    chosen = [_best_on(sizes, colours, theirs, met, spread) for sizes in OPENINGS]
    return met.reindex(chosen, fill_value=0), reply_rates(belief, colours, theirs, chosen)


def reply_rates(belief: Belief, colours: Colours, theirs: str, replies: Sequence[str]) -> Floats:
    """[draw, reply] -> that reply's win rate against their homeworld. All must be `tidied`."""
    records = _games_against(colours, theirs).reindex(replies, fill_value=0)
    spread, stray_spread = quirk_spread(colours.matchups), quirk_spread(colours.by_homeworld)
    generator = np.random.default_rng([SEED, 2])

    def stray(pieces: str) -> Floats:
        certainty = stray_spread**-2 + COIN_VARIANCE * colours.times_played(pieces)
        return generator.normal(0, certainty**-0.5, DRAWS)

    their_edge, their_stray = colours.edge(theirs), stray(theirs)
    usual_lead = _usual_lead(colours, homeworld.read(theirs)[0])
    lost_share = generator.beta(*LOST_SHARE, DRAWS)
    rates = np.empty((DRAWS, len(replies)))
    for place, record in enumerate(records.itertuples()):
        ours = record.Index
        novelty = FEW / (FEW + min(map(colours.times_alike, (theirs, ours))))
        lead = (colours.edge(ours) - their_edge) * (1 - novelty * lost_share)
        odds = _odds_by_sizes(belief, theirs, ours) + lead - usual_lead + stray(ours) - their_stray
        quirk, error = _quirk(odds, record.games, record.wins - record.skill, spread)
        rates[:, place] = special.expit(odds + generator.normal(quirk, error))
    return rates


def quirk_spread(records: pd.DataFrame) -> float:
    """How far matchups or homeworlds stray from the model: a posterior mean, on a grid.

    Each record's surplus of `wins` over those `expected` in its `games` is taken to be normal.
    """
    games, wins, expected = (records[name].to_numpy() for name in ("games", "wins", "expected"))
    chance_variance = (expected * (1 - expected / games)).clip(EDGE_OF_CERTAINTY)
    logs = -((QUIRKS / USUAL_QUIRK) ** 2) / 2
    for place, spread in enumerate(QUIRKS):
        variance = chance_variance + (chance_variance * spread) ** 2
        logs[place] -= np.sum(np.log(variance) + (wins - expected) ** 2 / variance) / 2
    return float(special.softmax(logs) @ QUIRKS)


def _games_against(colours: Colours, theirs: str) -> pd.DataFrame:
    """The matchups in which they opened with this homeworld, by reply and from its side."""
    met = colours.matchups[colours.matchups[HOMEWORLD_COLUMNS[0]] == theirs]
    met = met.set_index(met[HOMEWORLD_COLUMNS[1]].astype(str))
    games = met["games"]
    return pd.DataFrame(
        {
            "games": games,
            "wins": games - met["wins"],
            "expected": games - met["expected"],
            "skill": -met["skill"],
        }
    )


def _best_on(sizes: str, colours: Colours, theirs: str, met: pd.DataFrame, spread: float) -> str:
    """By the edge that each very likely reaches, with its quirk against theirs."""
    certainty = met["expected"] * (1 - met["expected"] / met["games"]) + spread**-2
    score = special.ndtri(CAUTION)
    floors = ((met["wins"] - met["expected"]) / certainty + score / np.sqrt(certainty)).to_dict()

    def standing(ours: str) -> tuple[bool, float]:
        suits, edge = colours.standing(ours, "second")
        return suits, edge + floors.get(ours, score * spread)

    return max(colours.homeworlds(sizes, theirs.split()), key=standing)


def _odds_by_sizes(belief: Belief, theirs: str, ours: str) -> Floats:
    """Draws of the reply's log odds, from the star sizes alone."""
    first, second = (OPENINGS.index(homeworld.read(pieces)[0]) for pieces in (theirs, ours))
    their_rate = belief.draws[:, first, second].astype(float)
    return -special.logit(their_rate.clip(EDGE_OF_CERTAINTY, 1 - EDGE_OF_CERTAINTY))


def _usual_lead(colours: Colours, opening: str) -> Floats:
    """Draws of the second player's average edge over the first, in games with this opening."""
    begun = colours.matchups[colours.matchups["first"] == opening]
    weights = dict.fromkeys(colours.edges.columns, 0.0)
    columns = (begun[name].tolist() for name in (*HOMEWORLD_COLUMNS, "games"))
    for theirs, ours, games in zip(*columns, strict=True):
        for their_trait, our_trait in zip(traits(theirs), traits(ours), strict=True):
            weights[our_trait] += games
            weights[their_trait] -= games
    return colours.edges.to_numpy() @ list(weights.values()) / max(begun["games"].sum(), 1)


def _quirk(odds: Floats, games: int, wins: float, spread: float) -> tuple[Floats, Floats]:
    """For each draw of the odds: the quirk's posterior mode, and its standard error."""
    quirk = np.zeros_like(odds)
    for _ in range(NEWTON_STEPS):
        rate = special.expit(odds + quirk)
        certainty = games * rate * (1 - rate) + spread**-2
        step = (wins - games * rate - quirk / spread**2) / certainty
        quirk += step.clip(-1, 1)  # A long step can overshoot.
    return quirk, certainty**-0.5
