"""Small clubs, and the links that their organisers would send."""

import datetime
from dataclasses import replace

from analytics.openings.club import Club, Game, pack
from analytics.openings.league import simulate_league
from dashboard.openings.state.choices import Explorer, OwnGames
from dashboard.openings.state.entry import Entry
from dashboard.openings.state.players import Players
from dashboard.state import links

# One game a day, so that no two keys in its list have the same label.
SIMULATED = Club.of(simulate_league(40, 5, seed=3).dataset).games
WITH_HOMEWORLDS = Club(tuple({game.date: game for game in SIMULATED}.values()))
# It is not in the order of its dates, and one of its members has yet to play.
NAMES_ONLY = Club(
    (
        Game("player1", "player2", 1, datetime.date(2025, 3, 14)),
        Game("選手3", "player1", 0.5, datetime.date(2025, 3, 7)),
        Game("player2", "選手3", 0),
    ),
    frozenset({"player9"}),
)
MIXED = replace(NAMES_ONLY, games=NAMES_ONLY.games + WITH_HOMEWORLDS.games[:6])
CLUBS = (WITH_HOMEWORLDS, NAMES_ONLY, MIXED)


def link(route, state):
    return f"{route}?{links.query(state)}"


LADDER = link("openings-players", Players(club=pack(MIXED)).for_others())
CLUB_LINKS = [
    LADDER,
    link("openings-players", Players(club=pack(NAMES_ONLY)).for_others()),
    link("openings-players", Players(club=pack(WITH_HOMEWORLDS), who="player1", their_page=2)),
    link("openings-players", Players(club=pack(MIXED), entry=Entry.of(MIXED, 4))),
    link("openings", Explorer(club=pack(WITH_HOMEWORLDS), player="player2", view="skill")),
    link("openings-games", OwnGames(club=pack(MIXED), seat="second")),
]
