import random
import re
from dataclasses import replace
from functools import partial
from urllib.parse import urlencode

import pytest

from analytics import InputError
from analytics.openings import analyse
from analytics.openings.club import pack
from analytics.openings.homeworld import OPENINGS
from analytics.openings.league import simulate_league
from analytics.openings.reading import write_games
from dashboard.openings.answers import sentences
from dashboard.openings.answers.study import Study
from dashboard.openings.figures import tables
from dashboard.openings.state import adding, clubs
from dashboard.openings.state.choices import Explorer, OwnGames
from dashboard.state import links
from tests.support.pages import words
from tests.support.sample_clubs import WITH_HOMEWORLDS
from tests.support.states import did, games_file, opened, undone
from tests.support.storage import Browser, Tab
from tests.support.tables import TWO_GAMES
from tests.support.wording import phrase, says

pytestmark = pytest.mark.usefixtures("store")


def upload(visit, name, text):
    return did(visit, games_file(text, name))


@pytest.fixture
def no_club_fits(monkeypatch):
    """So that a small club is shared as one that is too large for a link is."""
    monkeypatch.setattr(clubs, "LONGEST_IN_A_LINK", 0)


def test_a_second_file_is_added_and_undo_takes_it_out():
    visit = opened("openings-games")
    first = upload(visit, "one.csv", TWO_GAMES)
    second = upload(visit, "two.csv", "date,first,second,result\n2026-01-09,SM,LL,1\n")
    assert "3 games: this club" in sentences.answer(second).detail
    assert undone(visit) == first and "2 games: this club" in sentences.answer(first).detail
    assert [(thing.name, thing.values) for thing in visit.things] == [("one", {"club": first.club})]


def test_totals_start_a_club_of_their_own_when_asked_and_undo_brings_back_the_first():
    visit = opened("openings-games")
    first = upload(visit, "one.csv", TWO_GAMES)
    assert not visit.act("control", games_file("first,second,games,wins\nSM,LL,9,4\n", "two.csv"))
    assert visit.state == first
    second = did(visit, visit.message.question.answers[adding.APART])
    assert "9 games: this club" in sentences.answer(second).detail
    assert sorted(thing.name for thing in visit.things) == ["one", "two"]
    assert undone(visit) == first and [thing.name for thing in visit.things] == ["one"]


def test_a_link_carries_the_club_and_its_filters():
    visit = opened("openings-games")
    upload(visit, "one.csv", TWO_GAMES)
    state = did(visit, lambda state: links.setting("min_turns")(state, 20))
    reader = opened(f"openings?{links.query(state)}").state
    assert (reader.games.games, reader.with_min_turns(0).games.games) == (1, 2)


@pytest.mark.usefixtures("no_club_fits")
def test_a_link_carries_the_totals_of_the_games_that_pass_the_filters():
    visit = opened("openings-games")
    upload(visit, "one.csv", TWO_GAMES)
    state = did(visit, lambda state: links.setting("min_turns")(state, 20))
    assert opened(f"openings?{links.query(state)}").state.games.games == 1


def league_without_colours(games, players):
    league = simulate_league(games, players, seed=4).dataset
    rows = league.rows.assign(first_homeworld=None, second_homeworld=None)
    return write_games(replace(league, rows=rows))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("games", "players", "choices"),
    [
        (6_000, 120, ""),
        (300, 8, "&seat=second&first=LL&mean=35&strength=50&min-turns=20"),
        (5, 3, "&model=skill&mean=5&strength=1"),
    ],
)
@pytest.mark.usefixtures("no_club_fits")
def test_a_link_gives_its_reader_the_senders_advice_between_equal_players(games, players, choices):
    visit = opened("openings-games")
    upload(visit, "club.csv", league_without_colours(games, players))
    key = visit.address["data"]
    sender = Study.of(opened(f"openings?data={key}{choices}", visit).state)
    link = f"openings?{links.query(sender.state)}"
    arrival = opened(link)
    reader = Study.of(arrival.state)
    assert not arrival.complaints and not reader.games.players and len(link) < 850
    assert (reader.model, reader.advice) == ("skill", sender.advice)
    assert reader.advice == analyse(sender.games, prior=sender.prior).advice
    assert reader.cells.equals(sender.cells)
    assert tables.openings(reader) == tables.openings(sender)
    assert sentences.answer(reader.state).sentence == sentences.answer(sender.state).sentence
    assert f"openings?{links.query(reader.state)}" == link


@pytest.mark.slow
@pytest.mark.parametrize("choices", ["", "&seat=second&first=LL&mean=35&player=player2"])
def test_a_club_that_fits_gives_its_reader_the_same_advice_without_a_name(choices):
    visit = opened("openings-games")
    upload(visit, "club.csv", write_games(simulate_league(300, 8, seed=4).dataset))
    sender = Study.of(opened(f"openings?data={visit.address['data']}{choices}", visit).state)
    link = f"openings?{links.query(sender.state)}"
    arrival = opened(link)
    reader = Study.of(arrival.state)
    assert not arrival.complaints and "player2" not in link
    assert reader.state.own.players == [f"Player {number}" for number in range(1, 9)]
    assert (reader.model, reader.games.games) == ("skill", sender.games.games)
    assert tables.openings(reader) == tables.openings(sender)
    assert sentences.answer(reader.state).sentence == sentences.answer(sender.state).sentence


def test_numbering_a_small_clubs_players_changes_no_figure():
    sender = Study.of(Explorer(club=pack(WITH_HOMEWORLDS)))
    reader = Study.of(opened(f"openings?{links.query(sender.state)}").state)
    assert (reader.model, reader.advice) == ("skill", sender.advice)
    assert tables.openings(reader) == tables.openings(sender)


def test_a_reader_may_leave_skill_in_but_not_weigh_it_under_another_prior():
    state = upload(opened("openings-games"), "club.csv", league_without_colours(6_000, 120))
    reader = opened(f"openings?{links.query(state)}")
    plain = did(reader, lambda state: state.with_model("independent").with_preset("sceptical"))
    assert (Study.of(plain).advice.first, plain.strength) == ("LL", 50)
    fair = did(reader, lambda state: state.with_model("skill"))
    assert (Study.of(fair).advice.first, fair.strength) == ("ML", 2)


def test_a_club_too_large_for_a_link_outlasts_a_reload_of_the_players_page():
    tab = Tab(Browser(), "openings-games").do(games_file(league_without_colours(6_000, 120)))
    assert "club=" not in tab.go("openings-players").link
    assert tab.reload().state.games.games == 6_000
    assert Study.of(tab.go("openings").state).advice.first == "ML"


@pytest.mark.usefixtures("no_club_fits")
def test_a_fit_of_skill_that_is_cut_short_is_refused():
    cells = links.shown(upload(opened("openings-games"), "one.csv", TWO_GAMES))["cells"]
    for end in range(cells.index("skill"), len(cells)):
        visit = opened(f"openings?data=upload-123abc&cells={cells[:end]}")
        assert "could not be used" in visit.complaints[0]


def test_each_page_keeps_its_own_fewest_turns_until_the_visitor_chooses():
    visit = opened("openings?data=league")

    def on_each_page():
        return [opened(page, visit).state.turns_needed for page in ("openings", "openings-players")]

    assert on_each_page() == [8, 0]
    did(visit, lambda state: state.with_min_turns(8))
    assert on_each_page() == [8, 8] and "min-turns=8" in links.query(visit.state)
    did(visit, lambda state: state.with_min_turns(0))
    assert on_each_page() == [8, 0]


@pytest.mark.usefixtures("no_club_fits")
def test_a_large_club_filtered_to_nothing_is_not_taken_for_a_bad_link_or_for_other_games():
    visit = opened("openings-games")
    upload(visit, "one.csv", TWO_GAMES)
    state = did(visit, lambda state: links.setting("min_turns")(state, 99))
    reloaded = opened(f"openings-games?{links.query(state)}")
    assert not reloaded.complaints
    with pytest.raises(InputError, match=r"too large.*filters left no games"):
        sentences.answer(reloaded.state)


@pytest.mark.slow
@pytest.mark.usefixtures("no_club_fits")
def test_a_large_clubs_filters_outlast_a_reload_and_are_named_to_a_friend():
    tab = Tab(Browser(), "openings-games").do(games_file(TWO_GAMES))
    said = sentences.answer(tab.do(lambda state: state.with_min_turns(20)).state)
    assert says(sentences.answer(Tab(Browser(), tab.link).state).detail, "passed", "filters")
    assert sentences.answer(tab.reload().state) == said


def test_dates_the_wrong_way_round_are_named():
    state = opened("openings?data=league&since=2025-03-01&until=2024-06-01").state
    with pytest.raises(InputError, match="2025-03-01 is after 2024-06-01"):
        sentences.answer(state)


def test_other_games_begin_unfiltered_and_keep_the_prior():
    state = Explorer(player="player7", min_turns=20).with_preset("sceptical")
    state = state.with_data("league").state
    assert state == Explorer(strength=50, data="league") and state.preset == "sceptical"


def test_totals_are_checked():
    row = {"first": "SM", "second": "LL", "games": 9}
    assert OwnGames().with_totals([row | {"wins": 4}]).state.games.games == 9
    with pytest.raises(InputError, match=phrase("SM against LL", "more wins")):
        OwnGames().with_totals([row | {"wins": 10}])
    for games, wins in ((-4, 0), (12.5, 1), (2e6, 1), (9, -1), (None, 1), (9, None)):
        with pytest.raises(InputError, match=r"^SM against LL (needs|cannot)"):
            OwnGames().with_totals([row | {"games": games, "wins": wins}])


@pytest.mark.parametrize("query", ["", "check=0000", "model=pooled", "data=none", "utm_source=a"])
def test_a_link_that_names_no_games_has_none(query):
    visit = opened(f"openings-games?{query}")
    assert visit.state.is_empty and not visit.complaints
    assert opened("openings", visit).state.source.key == "bga" and not visit.complaints


def test_back_to_the_page_with_no_games_shows_no_league():
    visit = opened("openings-games")
    first_address = urlencode(visit.address)
    opened("openings-games?seat=second", visit)
    back = opened(f"openings-games?{first_address}", visit)
    assert back.state.is_empty and not back.complaints


def test_the_page_with_no_games_is_its_link():
    visit = opened("openings-games", opened("openings?model=pooled"))
    again = opened(f"openings-games?{links.query(visit.state)}")
    assert (again.state, again.complaints) == (OwnGames(model="pooled"), [])


def test_their_pieces_settle_their_opening():
    visit = opened("openings?data=league&seat=second&first=LL")
    taps = [partial(Explorer.with_piece, piece=piece) for piece in ("Y2", "B1", "G3", "R3")]
    whole = did(visit, *taps[:3])
    assert (whole.first, whole.their_homeworld) == ("SM", "Y2 B1 G3")
    assert did(visit, taps[3]).against == ("R3",) and undone(visit) == whole
    changed = did(visit, partial(Explorer.without_piece, place=0), taps[3])
    assert (changed.first, changed.their_homeworld) == ("SL", "R3 B1 G3")
    assert did(visit, partial(Explorer.with_pair, first="MM")).against == ()
    assert "stars are SM" in opened("openings?first=LL&against=B1-Y2").complaints[0]
    assert "two stars and a ship" in opened("openings?against=B1-Y4").complaints[0]


@pytest.mark.parametrize("seed", range(12))
def test_the_headline_never_contradicts_the_table(seed):
    pick = random.Random(seed)
    games = [pick.choice([0, 0, 1, 3, 40, 300][: 3 + seed % 4]) for _ in range(36)]
    cells = "_".join(f"{n}-{pick.randint(0, n)}" for n in games)
    for seat, table in (("first", tables.openings), ("second", tables.replies)):
        study = Study.of(opened(f"openings?seat={seat}&cells={cells}").state)
        rows = [words(row).split() for row in table(study).split("<tr")[2:]]
        chances = {name: row[-1] for row, name in zip(rows, OPENINGS, strict=True)}
        said = sentences.advice(study).replace("**", "").split("too few")[-1]
        sizes, chance = re.search(r"(?:with|reply|:) ([SML]{2})\b.*? (\S+%) chance", said).groups()
        assert chances[sizes] == chance
        highest = max(chances.values(), key=lambda text: int(text.strip("<>%")))
        assert chance == highest or f"nobody tried has {highest}" in said
