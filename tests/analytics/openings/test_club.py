import base64
import bz2
import datetime
import json
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from analytics import InputError
from analytics.files.habits import Habits
from analytics.openings import homeworld, read_games
from analytics.openings.club import MOST_GAMES, Club, Game, pack, unpack
from analytics.openings.league import simulate_league
from analytics.openings.scouting import games_of
from tests.support.clubs import random_club

MAY = datetime.date(2026, 5, 5)
THREE = Club((Game("Ana", "Ben", 1, MAY), Game("Ben", "Cy", 0.5), Game("Cyril", "Ana", 0, MAY)))
# Links like this one are in people's chats, and their browsers hold it.
VERSION_1 = (
    "1QlpoMTFBWSZTWQmyh7kAAHjf_wgAEAd-sAAEABq_797qYAEgQAAIAEEIAGAAAQAwALttEITJMJhNMjNRkbQnpMIYa"
    "g1GiR6MkDTE2SZA00aGTJiDIShkMQwQZADQekADNvbxbzjmsqQVIdIR3aNYiKXqQyB2glECCWaKdHMki3mb7easjqh"
    "Y06QslqCpgjQHOQpBwYQ8yYDB6oAxBJ17zqtT7BB-BFGuW8Cw8AkrfY6AIN0Q48wWeERwxEZMLwpl1k0vfgxC_RCEh"
    "xjIJ4A4UBZBAi3SbyhjbZ9D9uxhQmc12Yxr-LuSKcKEgE2UPcg"
)

NAMES = st.text(min_size=1, max_size=100)
PIECES = st.lists(st.sampled_from(homeworld.PIECES), min_size=3, max_size=3).map(" ".join)
HOMES = st.just((None, None)) | (PIECES | st.sampled_from(homeworld.OPENINGS)).map(homeworld.read)
RATINGS = st.none() | st.floats(0, 3000)


@st.composite
def games(draw, names):
    openings, pieces = zip(draw(HOMES), draw(HOMES), strict=True)
    return Game(
        *draw(st.permutations([*names, None]))[:2],
        draw(st.sampled_from([0, 0.5, 1])),
        draw(st.none() | st.dates()),
        *openings,
        *pieces,
        time=draw(st.none() | st.times().map(lambda time: f"{time:%H:%M}")),
        turns=draw(st.none() | st.integers(0, 200)),
        first_rating=draw(RATINGS),
        second_rating=draw(RATINGS),
        game_id=draw(st.none() | NAMES),
    )


@given(st.data())
def test_a_club_comes_back_whole_with_names_in_any_script(data):
    names = data.draw(st.lists(NAMES, min_size=2, max_size=6, unique=True))
    club = Club(tuple(data.draw(st.lists(games(names), max_size=8))), frozenset(names))
    text = pack(club)
    back = unpack(text)
    assert (back.games, back.players) == (club.games, club.players)
    assert text.replace("-", "").replace("_", "").isalnum() and text.isascii()
    assert pack(back) == text
    if club.games:
        assert Club.of(back.dataset).games == club.games


def test_version_1_is_still_read():
    game = Game(
        "Zoë", "Борис", 0.5, MAY, "SM", "LL", "Y2 B1 G3", None, 1, "19:05", 12, 1500, 7.5, "x"
    )
    club = Club((game, Game("Борис", None, 1)), frozenset({"明"}), Habits("day-first"))
    assert unpack(VERSION_1) == club


def test_a_league_keeps_its_fingerprint():
    league = simulate_league(300, 9).dataset
    assert unpack(pack(Club.of(league))).dataset.fingerprint == league.fingerprint


@pytest.mark.parametrize("name", ["sdg_games.csv", "bga_colour_wins.csv", "bga_opening_wins.txt"])
def test_public_games_and_counts_keep_their_fingerprints(shared, name):
    read = read_games(shared / "outside" / name)
    assert unpack(pack(Club.of(read))).dataset.fingerprint == read.fingerprint


def test_a_text_that_is_cut_or_changed_is_never_another_club():
    club = random_club(30)
    text = pack(club)
    cut = [text[:length] for length in range(1, len(text))]
    changed = [f"{text[:place]}A{text[place + 1 :]}" for place in range(1, len(text))]
    for damaged in cut:
        with pytest.raises(InputError, match="cut short"):
            unpack(damaged)
    for damaged in changed:
        try:
            assert unpack(damaged) == club
        except InputError as error:
            assert "damaged" in str(error)


def crafted(data):
    return "1" + base64.urlsafe_b64encode(bz2.compress(data)).decode()


ONE_GAME = {"players": ["A", "B"], "seats": [0, 1], "wins": [1], "days": [None], "homes": "-" * 6}


@pytest.mark.parametrize(
    "change",
    [
        {"players": ["A", "A"]},
        {"players": ["A", "\ud800"]},
        {"players": ["A", "B" * 101]},
        {"players": "AB"},
        {"seats": [0, 0]},
        {"seats": [0, -1]},
        {"seats": [0]},
        {"wins": [2]},
        {"wins": [float("nan")]},
        {"wins": ["1"]},
        {"days": [10**30]},
        {"days": [0]},
        {"homes": "abcxyz"},
        {"time": ["soon"]},
        {"turns": [[1]]},
        {"habits": ["backwards"]},
        {"habits": [1, 2, 3]},
    ],
)
def test_what_no_file_could_hold_is_refused(change):
    assert len(unpack(crafted(json.dumps(ONE_GAME).encode())).games) == 1
    with pytest.raises(InputError):
        unpack(crafted(json.dumps(ONE_GAME | change).encode()))


def test_a_short_text_cannot_unpack_past_the_cap():
    many = json.dumps(ONE_GAME | {"wins": [1] * (MOST_GAMES + 1)}).encode()
    for data in (many, b" " * 5_000_000):
        with pytest.raises(InputError, match="too large"):
            unpack(crafted(data))


def test_five_thousand_games_are_kept_with_every_detail():
    details = {"turns": 23, "time": "19:05", "first_rating": 1500, "second_rating": 1600}
    plain = random_club(5_000, players=500).games
    full = tuple(
        game._replace(game_id=f"sdg:{7919 * n % 10**6}", **details) for n, game in enumerate(plain)
    )
    assert unpack(pack(Club(full))).games == full
    with pytest.raises(InputError, match="too large to keep"):
        pack(Club(plain[:1] * (MOST_GAMES + 1)))


def test_two_names_merge_unless_they_met():
    merged = THREE.renamed("Cy", "Cyril")
    assert merged.players == ["Ana", "Ben", "Cyril"]
    assert merged.games[1] == Game("Ben", "Cyril", 0.5)
    with pytest.raises(InputError, match="played each other once"):
        THREE.renamed("Ana", "Ben")


def test_a_typed_name_is_a_known_player_whatever_its_case():
    assert THREE.spelling("  aNA ") == "Ana"
    assert THREE.new_spelling("Ana", "ANA") == "ANA"
    assert THREE.new_spelling("Ana", "ben") == "Ben"
    for blank in ("", " ", "\u200b"):
        with pytest.raises(InputError, match="name"):
            THREE.spelling(blank)


def test_a_player_outlasts_their_games_until_removed():
    without = THREE.replacing(1)
    assert without.idle == {"Cy"} and "Cy" not in without.for_others().players
    assert "Cy" not in without.without_player("Cy").players
    with pytest.raises(InputError, match="has played"):
        without.without_player("Ana")


def test_a_numbered_club_has_nothing_to_look_a_player_up_by():
    game = Game("Zed", "Ana", 1, MAY, time="19:05", game_id="sdg:12", turns=9)
    numbered = replace(THREE, games=(game,), listed=frozenset({"Idle"})).numbered()
    assert numbered == Club((Game("Player 1", "Player 2", 1, MAY, turns=9),))
    large = random_club(50).numbered()
    assert large.numbered() == large


def test_a_players_games_come_latest_first():
    later = MAY + datetime.timedelta(7)
    whens = [(MAY, "21:00"), (None, None), (later, None), (MAY, "19:00"), (later, None)]
    own = [Game("Ana", f"{n}", 1, day, time=time) for n, (day, time) in enumerate(whens)]
    rows = games_of(Club((*own, Game("Ben", "Cy", 1))).dataset, "Ana")
    assert rows["second_player"].tolist() == ["4", "2", "0", "3", "1"]
