"""Games without homeworlds in a season: the order of their two players means nothing."""

import random
from contextlib import suppress

import pytest

from analytics import InputError
from analytics.openings.dataset import built_in
from analytics.openings.season import UnsafeChangeError, added, check_replacing, described, mended
from tests.analytics.openings.test_reading import read
from tests.support.wording import phrase, says

HEADER = "date,first_player,second_player,winner,first_hw,second_hw,first_rating,second_rating\n"
BARE, REVERSED = "5,Sam,Al,Sam,,,1600,1400", "5,Al,Sam,Sam,,,1400,1600"
SEATED = "5,Al,Sam,Sam,B1 Y2 G3,LL,1400,1600"


def games(*rows):
    """Each row begins with its day of the month."""
    return read(HEADER + "".join(f"2026-05-{row}\n" for row in rows))


@pytest.mark.parametrize("change", [added, mended])
@pytest.mark.parametrize(
    ("kept", "given", "after"),
    [(BARE, REVERSED, BARE), (BARE, SEATED, SEATED), (SEATED, BARE, SEATED)],
)
def test_a_game_the_other_way_round_is_the_same_game(change, kept, given, after):
    found = change(games(kept), games(given))
    assert found.new == 0 and found.games.fingerprint == games(after).fingerprint


def test_a_kept_game_gains_the_homeworld_that_it_lacked():
    found = added(games("5,Al,Sam,Sam,B1 Y2 G3,"), games("5,Al,Sam,Sam,,LL,1400,1600"))
    assert found.games.fingerprint == games(SEATED).fingerprint


def test_a_rematch_in_one_file_counts():
    found = added(games(BARE), games(REVERSED, BARE, "5,Al,Sam,Al"))
    assert (found.new, found.games.games) == (2, 3) and "star" not in found.how
    assert added(found.games, games(BARE, BARE, "5,Sam,Al,Al")).games is found.games


@pytest.mark.parametrize("kept", [BARE, "5,Sam,Al,Sam,SM,LL"])
@pytest.mark.parametrize("given", ["5,Al,Sam,Al", "5,Al,Sam,draw", "5,Ali,Sam,Sam"])
def test_a_correction_the_other_way_round_is_not_added(kept, given):
    with pytest.raises(UnsafeChangeError):
        added(games(kept), games(given))
    assert mended(games(kept), games(given)).games.games == 1


def test_an_evening_of_winners_and_losers_under_another_date_is_not_added():
    evening = read("date,winner,loser\n2026-05-06,Sam,Al\n2026-05-06,Jo,Al")
    with pytest.raises(UnsafeChangeError):
        added(games("1,Jo,Al,Jo", SEATED, "5,Al,Jo,Jo"), evening)


def test_undated_games_the_other_way_round_are_not_doubled():
    held = read("p1,p2,winner\nAl,Sam,Sam\nAl,Jo,Al")
    assert added(held, read("winner,loser\nSam,Al\nAl,Jo\nJo,Sam")).new == 1
    with pytest.raises(UnsafeChangeError):
        added(held, read("winner,loser\nSam,Al"))


def test_replacing_counts_games_without_homeworlds():
    check_replacing(games(BARE), games(REVERSED))
    with pytest.raises(InputError, match=phrase("drop", "1 of the 1")):
        check_replacing(games(BARE), built_in())


def test_a_game_is_described_by_what_is_known():
    bare, half = described(games(BARE, "5,Al,Sam,Sam,,LL").rows)
    assert says(bare, "Sam", "Al", "1–0") and "(" not in bare and half.count("(") == 1


def a_version(dice, season):
    """Some games lose their homeworlds, and some of those their order too."""
    rows = []
    for day, one, other, winner in season:
        players = dice.sample([one, other], 2)
        bare = f"{day},{players[0]},{players[1]},{winner}"
        rows.append(dice.choice([bare, bare, f"{day},{one},{other},{winner},SM,LL"]))
    return games(*rows)


def outcomes(dataset):
    rows = dataset.rows[["date", "first_player", "second_player", "wins"]].to_numpy()
    return sorted((day, *min((a, b, won), (b, a, 1 - won))) for day, a, b, won in rows)


@pytest.mark.slow
def test_any_two_versions_of_a_season_double_nothing():
    accepted = 0
    for seed in range(40):
        dice = random.Random(seed)
        pairs = [dice.sample(["Sam", "Al", "Jo"], 2) for _ in range(8)]
        season = [(1 + n // 4, *two, dice.choice([*two, "draw"])) for n, two in enumerate(pairs)]
        held, more = a_version(dice, season[: dice.randint(1, 8)]), a_version(dice, season)
        with suppress(UnsafeChangeError):
            assert outcomes(added(held, more).games) == outcomes(more), seed
            accepted += 1
    assert accepted > 35


def test_the_next_days_games_in_other_homeworlds_are_no_late_evening():
    kept = games("5,A,B,A,SM,LL,,", "5,A,C,C,SM,LL,,")
    with pytest.raises(UnsafeChangeError):
        added(kept, games("6,A,B,A,SM,LL,,", "6,C,A,C,,,,", "6,B,C,C,,,,", "6,B,C,B,,,,"))
    assert added(kept, games("6,A,B,A,MM,LL,,", "6,A,C,C,SM,LL,,", "6,B,C,C,,,,")).new == 3
