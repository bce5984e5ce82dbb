"""Changing a set of games: only the new ones count, and where that cannot be told, none do."""

from contextlib import suppress

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from analytics import InputError
from analytics.openings import homeworld, read_games
from analytics.openings.dataset import Dataset, built_in
from analytics.openings.season import (
    UnsafeChangeError,
    added,
    check_replacing,
    matching,
    mended,
)
from tests.support.wording import says


def merged(held, more):
    return added(held, more).games


def game(day=1, **changes):
    usual = {
        "date": day and pd.Timestamp(2025, 3, 1) + pd.Timedelta(days=day - 1),
        "first_player": "player1",
        "second_player": "player2",
        "first_homeworld": "B1 Y2 G3",
        "second_homeworld": "B3 R2 G3",
        "games": 1,
        "wins": 1,
        "turns": 18,
    }
    row = usual | changes
    sizes = {seat: homeworld.read(row[f"{seat}_homeworld"])[0] for seat in ("first", "second")}
    return row | sizes


def games(*rows):
    return Dataset(pd.DataFrame(rows))


def days(first, last, ids_from=None, **changes):
    numbers = range(first, last + 1)
    ids = [None if ids_from is None else str(ids_from + n - first) for n in numbers]
    return games(*(game(n, game_id=each, **changes) for n, each in zip(numbers, ids, strict=True)))


def undated(*turns, ids=()):
    labels = map(str, ids) if ids else [None] * len(turns)
    return games(*(game(None, turns=n, game_id=i) for n, i in zip(turns, labels, strict=True)))


def without(dataset, *columns):
    return Dataset(dataset.rows.drop(columns=list(columns)))


def test_an_overlapping_export_adds_only_what_is_new():
    addition = added(days(1, 10), days(6, 15))
    assert addition.new == 5
    assert addition.games.fingerprint == days(1, 15).fingerprint
    assert says(addition.how, "day", "players", "homeworlds", "result", "turns")


@pytest.mark.parametrize(("kept", "given", "total"), [(1, 2, 2), (2, 1, 2), (2, 2, 2), (2, 5, 5)])
def test_games_that_look_alike_all_count(kept, given, total):
    assert merged(games(*[game()] * kept), games(*[game()] * given)).games == total


def test_a_dated_row_may_stand_for_several_games():
    assert merged(games(game(games=2, wins=2)), games(game(games=3, wins=3))).counts.wins.sum() == 3


def test_spelling_the_order_of_stars_and_ratings_make_no_new_game():
    again = game(first_player="PLAYER1", first_homeworld="Y2 B1 G3", first_rating=1500)
    season = merged(games(game()), games(again, again | {"date": pd.Timestamp(2025, 4, 1)}))
    assert (season.games, season.players) == (2, ["player1", "player2"])


SWAPPED = {
    "first_player": "player2",
    "second_player": "player1",
    "first_homeworld": "B3 R2 G3",
    "second_homeworld": "B1 Y2 G3",
    "wins": 0,
}


def doubt(change, held, more):
    """How many of the file's games, and of the kept ones, a refusal lists."""
    with pytest.raises(UnsafeChangeError) as refusal:
        change(held, more)
    return len(refusal.value.given), len(refusal.value.kept)


def evening(day, count=3, **changes):
    return [game(day, **{"turns": 10 * day + n} | changes) for n in range(count)]


def on(day, rows):
    return [row | {"date": game(day)["date"]} for row in rows]


def lines(dataset):
    return sorted(dataset.rows.astype("str").fillna("").agg(",".join, axis=1))


@pytest.mark.slow
@pytest.mark.parametrize(
    "change",
    [
        {"first_homeworld": "B1 G3 Y2"},
        {"second_homeworld": "B3 Y2 G3"},
        {"turns": 19},
        {"wins": 0},
        {"first_player": "plâyer1"},
        {"first_player": "p. 1", "second_player": "p. 2"},
        {"day": 2},
        SWAPPED,
    ],
)
def test_a_game_with_one_detail_changed_is_refused_mended_or_added_even_so(change):
    held, more = games(game()), games(game(**change))
    assert doubt(added, held, more) == (1, 1)
    assert added(held, more, even_so=True).games.games == 2
    assert lines(mended(held, more).games) == lines(more)
    assert added(held, games(game(), game(**change))).new == 1  # The file shows that they are two.


def test_a_rematch_counts_if_its_time_differs():
    season = merged(games(game(time="19:05")), games(game(time="21:10")))
    assert season.rows["time"].tolist() == ["19:05", "21:10"]
    assert added(season, games(game(time="21:10"))).games is season
    assert added(season, games(game(), game())).new == 0
    assert added(season, games(game(time="22:00", wins=0))).new == 1


def test_an_evening_at_other_times_is_refused():
    assert doubt(added, *(games(*evening(1, time=time)) for time in ("19:00", "20:00"))) == (3, 3)


def test_the_same_pairings_next_week_are_new_unless_all_else_is_the_same_too():
    first = [game(1, turns=None, first_player=f"player{n}") for n in (3, 4, 5)]
    assert added(games(*first), games(*on(8, first[:2]), game(8, wins=0, turns=None))).new == 3
    assert added(games(*first), games(*on(8, first[:1]))).new == 1
    assert doubt(added, games(*first), games(*on(8, first))) == (3, 3)


def test_any_change_to_a_row_among_known_ones_is_refused():
    week = evening(1)
    other = game(1, first_player="player7", wins=0, turns=99)
    assert doubt(added, games(*week), games(*week[:2], other)) == (1, 1)
    assert lines(mended(games(*week), games(*week[:2], other)).games) == lines(
        games(*week[:2], other)
    )


@pytest.mark.parametrize("day", [12, 5, 22])
def test_mending_takes_a_moved_evening_from_beyond_its_days(day):
    earlier, last = [*evening(1), *evening(8)], evening(15)
    true = games(*earlier, *on(day, last))
    for file in (true, games(*on(day, last))):
        change = mended(games(*earlier, *last), file)
        assert (lines(change.games), len(change.removed)) == (lines(true), 3)


def test_mending_spares_the_games_of_another_file():
    week = evening(8, count=4)
    held = games(*evening(1), *week, *evening(15))
    half = games(week[2], week[3] | {"wins": 0})
    assert doubt(mended, held, half) == (0, 2)
    assert mended(held, half, force=True).games.games == 8
    assert doubt(mended, held, games(*on(1, week))) == (4, 4)
    assert doubt(mended, held, games(game(-365, turns=7), game(22, turns=8))) == (0, 10)
    assert doubt(mended, held, games(week[2], week[3] | {"first_rating": 1500})) == (0, 2)


def test_mending_never_deletes_more_games_than_the_file_has():
    rows = [*evening(1), *evening(8), *evening(15)]
    held = games(*rows)
    assert doubt(mended, held, games(rows[0], rows[-1])) == (0, 7)
    assert doubt(mended, held, games(rows[4])) == (0, 2)
    assert doubt(mended, held, games(game(8, first_player="player9", turns=5))) == (0, 3)


def test_a_row_with_two_corrections_takes_no_other_game_with_it():
    week = evening(1)
    held = games(*week, game(1, first_player="player9", turns=5))
    assert doubt(mended, held, games(*week[:2], week[2] | {"wins": 0, "turns": 9})) == (0, 2)


def test_no_part_of_a_moved_evening_is_left_behind():
    week = evening(1, count=5)
    more = games(*on(2, [*week[:4], week[4] | {"wins": 0}]))
    assert doubt(mended, games(*week), more) == (5, 1)
    assert doubt(mended, games(*week), games(*on(2, week[:4]))) == (4, 1)


@pytest.mark.slow
@pytest.mark.parametrize(("row", "kept_on", "day"), [(0, 1, -5), (-1, 380, 15), (4, None, 8)])
def test_a_row_of_the_seasons_file_is_never_doubled_by_two_corrections(row, kept_on, day):
    kept = [*evening(1), *evening(8), *evening(15)]
    true = kept.copy()
    [kept[row]], [true[row]] = on(kept_on, [kept[row]]), on(day, [kept[row] | {"wins": 0}])
    assert doubt(added, games(*kept), games(*true)) == (1, 1)
    with suppress(UnsafeChangeError):
        assert lines(mended(games(*kept), games(*true)).games) == lines(games(*true))


def test_a_mistyped_day_is_mended_without_turns():
    week = [game(1, turns=None, first_player=f"player{n}") for n in (3, 4, 5)]
    held = games(*week[:2], *on(366, week[2:]), *evening(8))
    assert lines(mended(held, games(*week)).games) == lines(games(*week, *evening(8)))


def test_mending_deletes_and_corrects_at_once_and_keeps_the_order():
    rows = [*evening(1), *evening(8), *evening(15)]
    mended_week = [rows[3] | {"wins": 0}, rows[5]]
    assert doubt(mended, games(*rows), games(*mended_week)) == (0, 1)
    true = games(rows[0], rows[1] | {"wins": 0}, rows[2], *rows[4:])
    assert mended(games(*rows), true).games.fingerprint == true.fingerprint
    assert mended(games(*rows), games(*rows[:-1])).games.games == 8


def test_mending_keeps_the_columns_that_the_file_lacks_and_takes_its_spelling():
    held = games(*evening(1, first_rating=1500))
    change = mended(held, games(*evening(1, first_player="Player1")))
    assert change.games.players == ["Player1", "player2"]
    assert change.games.rows["first_rating"].tolist() == [1500] * 3


def test_mending_needs_dates():
    with pytest.raises(InputError, match="have a date"):
        mended(undated(1, 2, 3), undated(1, 2, 4))
    assert doubt(mended, undated(1, 2), games(game(1, turns=2, wins=0))) == (1, 1)


def test_replacing_refuses_to_drop_over_half():
    check_replacing(days(1, 10), days(6, 15))
    with pytest.raises(InputError, match="drop 6 of the 10"):
        check_replacing(days(1, 10), days(7, 30))
    check_replacing(days(1, 10), days(1, 10, first_player="p. 1", second_player="p. 2"))
    check_replacing(built_in(), built_in())
    with pytest.raises(InputError, match="of the 4,928"):
        check_replacing(built_in(), days(1, 2))


def test_a_name_in_another_encoding_is_no_new_player():
    garbled = "Łódź".encode("cp1250").decode("cp1252")
    held, more = games(game(1, first_player=garbled)), games(game(8, first_player="Łódź", turns=9))
    assert doubt(added, held, more) == doubt(mended, held, more) == (1, 1)
    assert mended(held, games(game(1, first_player="Łódź"))).games.players == ["player2", "Łódź"]


@pytest.mark.slow
@pytest.mark.parametrize(
    "columns",
    [["turns"], ["first_player", "second_player"], ["first_homeworld", "second_homeworld"]],
)
def test_an_export_may_have_more_or_fewer_columns(columns):
    fewer = added(days(1, 10), without(days(6, 15), *columns))
    more = added(without(days(1, 10), *columns), days(6, 15))
    assert (fewer.new, more.new) == (5, 5)
    assert more.games.rows[columns].notna().sum().tolist() == [10] * len(columns)
    assert added(fewer.games, days(1, 16)).new == added(more.games, days(1, 16)).new == 1


def test_the_fullest_likeness_is_paired_first():
    held = games(game(turns=None), game(turns=5))
    assert added(held, games(game(turns=5), game(turns=7))).new == 0


@pytest.mark.parametrize("day", [1, None])
def test_a_sites_ids_tell_look_alikes_apart(day):
    held = games(game(day, game_id="sdg:1"), game(day, game_id="sdg:2"))
    assert added(held, games(game(day, game_id="sdg:3"), game(day, game_id="sdg:4"))).new == 2
    assert added(held, games(game(day, game_id="sdg:1", turns=9))).new == 0
    for change in ({"wins": 0}, {"first_homeworld": "B1 R2 G3"}):
        with pytest.raises(InputError, match="correction"):
            added(held, games(game(day, game_id="sdg:1", **change)))


def test_two_games_may_start_at_one_moment():
    other = game(game_id="bga:2025-03-01 19:00", first_player="player3", wins=0)
    assert added(games(game(game_id="bga:2025-03-01 19:00")), games(other)).new == 1


def test_a_log_is_known_though_its_date_was_left_in_doubt_or_read_the_other_way():
    held = games(game(4, game_id="bga:3-4-2025-19:00:07"))
    for day in (None, 34):
        assert added(held, games(game(day, game_id="bga:3-4-2025-19:00:07"))).new == 0


def test_a_log_from_another_time_zone_is_not_doubled():
    held = games(game(1, game_id="bga:1-3-2025-19:00:07"))
    assert doubt(added, held, games(game(2, game_id="bga:2-3-2025-00:30:07"))) == (1, 1)
    assert added(held, games(game(2, game_id="bga:2-3-2025-00:31:07"))).new == 1


def test_games_kept_without_ids_are_known_with_them():
    assert added(games(game()), games(game(game_id="sdg:1"), game(game_id="sdg:2"))).new == 1


def test_row_numbers_that_start_again_make_no_games_the_same():
    first, second = ([g | {"game_id": str(n)} for n, g in enumerate(evening(d))] for d in (1, 8))
    season = merged(games(*first), games(*second))
    whole = (g | {"game_id": str(n)} for n, g in enumerate([*first, *second, *evening(15)]))
    assert season.games == 6 and added(season, games(*whole)).new == 3


@pytest.mark.parametrize("ids_from", [1, 3])
def test_an_export_that_numbers_its_rows_anew_doubles_nothing(ids_from):
    held = games(*(game(n, turns=n, game_id=str(n)) for n in range(1, 11)))
    more = games(*(game(n, turns=n, game_id=str(n - 6 + ids_from)) for n in range(6, 16)))
    assert added(held, more).new == 5


def test_look_alikes_under_other_ids_count_only_when_asked():
    for held, more in (
        (days(1, 3, ids_from=1), days(3, 5, ids_from=4)),
        (undated(1, 2, 3, ids=[1, 2, 3]), undated(2, 9, 8, ids=[4, 5, 6])),
    ):
        assert doubt(added, held, more) == (1, 1)
        assert added(held, more, even_so=True).new == 3
    assert added(games(game(game_id="1")), games(game(game_id="2", wins=0))).new == 1


@pytest.mark.parametrize(
    ("turns", "new"),
    [
        ((7, 8), 2),  # Nothing looks alike.
        ((5, 1, 9, 4, 3, 2, 1), 2),  # All the earlier games recur.
        ((3, 4, 5, 1, 9), 2),  # The last ones recur, so the look-alike after them is new.
        ((5,), 0),  # The last file, again.
        ((2, 3, 4), 0),  # An earlier week's file, again.
    ],
)
def test_undated_games_are_told_by_what_recurs(turns, new):
    assert added(undated(1, 2, 3, 4, 5), undated(*turns)).new == new


@pytest.mark.parametrize("turns", [(2,), (5, 9), (9, 5), (5, 2), (1, 2, 3, 9)])
def test_undated_look_alikes_are_otherwise_refused(turns):
    with pytest.raises(InputError, match="no date"):
        merged(undated(1, 2, 3, 4, 5), undated(*turns))
    assert added(undated(1, 2, 3, 4, 5), undated(*turns), even_so=True).new == len(turns)


def test_a_blank_date_within_an_overlap_is_no_doubt():
    rows = [game(1), game(2), game(None, turns=30), game(4), game(5, turns=9)]
    assert added(games(*rows[:4]), games(*rows[1:])).new == 1


@pytest.mark.slow
@pytest.mark.parametrize("kept", [game(None, turns=None), game(1, turns=None)])
def test_a_game_that_lacks_a_date_or_id_is_taken_for_one_other_at_most(kept):
    season = games(game(9, wins=0), kept)
    for number in (1, 2, 3):
        season = merged(season, games(game(1, game_id=f"sdg:{number}")))
    assert season.rows["game_id"].fillna("").tolist() == ["", "sdg:1", "sdg:2", "sdg:3"]


def test_each_earlier_game_gets_its_own_date():
    given = games(*(game(day, turns=turns) for day, turns in ((1, 7), (2, 5), (3, 9), (4, 6))))
    assert merged(undated(5, 6, 7), given).rows["date"].dt.day.tolist() == [2, 4, 1, 3]


@pytest.mark.parametrize(
    ("day", "change"), [(1, {"day": 2}), (None, {"wins": 0}), (1, SWAPPED | {"turns": 9})]
)
def test_a_correction_under_its_old_id_is_refused(day, change):
    held, more = (games(game(**{"day": day, "turns": None} | c, game_id="1")) for c in ({}, change))
    assert doubt(added, held, more) == (1, 1)


def test_counts_are_refused_unless_they_are_the_same():
    assert merged(built_in(), built_in()).games == built_in().games
    for pair in ((built_in(), days(1, 2)), (days(1, 2), built_in())):
        with pytest.raises(InputError, match="table of counts"):
            merged(*pair)


@given(st.lists(st.integers(0, 1)), st.lists(st.integers(0, 1), min_size=1))
def test_the_overlap_is_the_one_that_a_plain_search_finds(text, pattern):
    starts = range(len(text) + 1)
    start = next(s for s in starts if text[s : s + len(pattern)] == pattern[: len(text) - s])
    expected = range(start, min(start + len(pattern), len(text)))
    assert matching._overlap(text, pattern) == expected


@pytest.mark.slow
@pytest.mark.parametrize("columns", [[], ["date"], ["date", "turns"], ["turns"]])
def test_overlapping_pieces_of_the_archive_make_it_whole(shared, columns):
    rows = read_games(shared / "outside" / "sdg_games.csv").rows
    whole = without(Dataset(rows.sort_values("date", kind="stable")), *columns)
    season = Dataset(whole.rows[:400])
    for end in np.arange(800, whole.games + 400, 400):
        season = merged(season, Dataset(whole.rows[end - 450 : end]))
    assert season.fingerprint == whole.fingerprint
