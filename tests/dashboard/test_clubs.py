"""A club as a thing and in links, without a browser."""

import csv
import datetime
import io
from dataclasses import replace
from functools import partial
from urllib.parse import parse_qsl, urlencode

import pytest
from hypothesis import given
from hypothesis import strategies as st

from analytics import InputError
from analytics.openings import reading, season
from analytics.openings.club import MOST_GAMES, Club, Game, pack, unpack
from dashboard.openings.answers import report
from dashboard.openings.answers.study import Study
from dashboard.openings.figures.ranking import standings
from dashboard.openings.state import adding, editing, game_words, sources
from dashboard.openings.state.choices import Explorer
from dashboard.openings.state.editing import entering
from dashboard.openings.state.entry import Entry
from dashboard.openings.state.players import CLUB_FILE, ROUTE, Players
from dashboard.pictures import csv_file
from dashboard.previews import preview
from dashboard.site.mine import backup, rows
from dashboard.site.routes import question_at
from dashboard.state import links
from dashboard.state.actions import Keep
from dashboard.state.visit import Visit
from tests.support import pages
from tests.support.clubs import TODAY, added, played, random_club, result
from tests.support.processes import ROOT
from tests.support.states import did, opened, undone
from tests.support.wording import says

pytestmark = pytest.mark.usefixtures("store")

SEASONS = ROOT / "tests" / "db" / "seasons"
LAST_WEEK = TODAY - datetime.timedelta(7)
HOMES = "B1 Y2 G3 R2 B3 G3"
HOSTILE = ["<img src=x onerror=y>", "=1+1", "**a** [b](c) $x$", "علي", "'; DROP TABLE x; --"]


def evening():
    visit = opened(ROUTE)
    did(visit, *played("Ana", "Ben", 1), *played("Cy", "Ana", 0, HOMES), *played("Ben", "Cy", 0.5))
    return visit


def with_club(club):
    visit = opened(f"{ROUTE}?club={pack(club)}")
    did(visit, lambda _: Keep())
    return visit


def next_week(visit, route=ROUTE):
    later = Visit()
    later.recall({}, visit.things)
    return opened(route, later)


def shared_link(visit, route=ROUTE):
    return f"{route}?{links.query(visit.state.for_others())}"


def said(visit, route=ROUTE):
    answer = question_at(route).answer(visit.state)
    return f"{answer.sentence} {answer.detail}".replace("**", "")


def refusal(visit, action):
    before = visit.state, visit.things
    assert not visit.act("control", action)
    assert (visit.state, visit.things) == before
    return visit.message


def file(name, content=None):
    return partial(adding.with_file, name=name, content=content or (SEASONS / name).read_bytes())


def test_with_no_games_the_ladder_invites_the_first():
    text = pages.text(pages.visit(ROUTE))
    assert says(text, "Enter your first game") and "tabletop-odds" not in text
    assert "tabletop-odds" not in pages.text(pages.visit(f"{ROUTE}?data=bga"))


def test_games_make_one_club_that_is_there_next_week_with_its_undo():
    later = next_week(evening())
    assert [(thing.kind, thing.name) for thing in later.things] == [("club", "My club")]
    assert later.state.own.games == (
        Game("Ana", "Ben", 1, TODAY),
        Game("Cy", "Ana", 0, TODAY, "SM", "ML", "B1 Y2 G3", "R2 B3 G3"),
        Game("Ben", "Cy", 0.5, TODAY),
    )
    assert len(undone(later).own.games) == 2
    assert says(later.message.text, "Took back", "Ben drew with Cy")


def test_any_two_taps_pick_those_two_but_no_homeworld_changes_hands():
    visit = opened(ROUTE)
    did(visit, *added("A", "B", "C", "D"))
    assert did(visit, *(entering(Entry.toggled, name) for name in "CD")).entry.names == ("C", "D")
    did(visit, entering(Entry.with_piece, "B1"))
    assert "replace" in refusal(visit, entering(Entry.toggled, "A")).text


def test_a_date_holds_for_one_game_and_cannot_be_ahead():
    visit = opened(ROUTE)
    state = did(visit, *played("A", "B", 1, day=LAST_WEEK), *added("A", "B"), result(0))
    assert [game.date for game in state.own.games] == [LAST_WEEK, TODAY]
    *form, winner = played("A", "B", 1, day=TODAY + datetime.timedelta(1))
    did(visit, *form)
    assert "today" in refusal(visit, winner).text


def test_half_a_homeworld_is_refused_and_one_whole_one_is_not():
    visit = opened(ROUTE)
    did(visit, *played("A", "B", 1, "B1 B1 B1 G1")[:-1])
    assert "three of B1" in refusal(visit, entering(Entry.with_piece, "B1")).text
    assert says(refusal(visit, result(1)).text, "“B”", "two stars and a ship")
    [game] = did(visit, entering(Entry.without_piece, 1, 0), result(1)).own.games
    assert (game.first, game.second) == ("SS", None)


def test_a_mended_game_keeps_what_the_form_does_not_show():
    game = Game("A", "B", 1, None, "SL", "MM", turns=20, first_rating=1500, second_rating=1400)
    visit = with_club(Club((game, Game("A", "B", 0))))
    did(visit, partial(editing.mending, place=0), entering(Entry.swapped), result(1))
    mended = Game("B", "A", 1, None, "MM", "SL", turns=20, first_rating=1400, second_rating=1500)
    assert visit.state.own.games == (mended, Game("A", "B", 0))
    assert undone(visit).own.games[0] == game


def test_a_mend_that_changes_nothing_or_swaps_homeworlds_unseen_is_refused():
    visit = evening()
    did(visit, partial(editing.mending, place=1))
    assert "Nothing has changed" in refusal(visit, result(0)).text
    did(visit, entering(Entry.toggled, "Cy"))
    assert "empty seat" in refusal(visit, entering(Entry.toggled, "Ana")).text


def test_a_mend_never_lands_on_another_game():
    visit = evening()
    did(visit, partial(editing.mending, place=1), partial(editing.without_game, place=0))
    assert visit.state.entry == Entry()
    assert len(undone(visit).own.games) == 3 and says(visit.message.text, "Brought back", "Ana")


def test_to_take_anothers_name_asks_before_merging():
    visit = evening()
    did(visit, *played("Benn", "Ana", 1), partial(Players.with_who, name="Benn"))
    asked = refusal(visit, partial(editing.renamed, name="Benn", typed="ben")).question
    state = did(visit, *asked.answers.values())
    assert (state.own.players, state.who) == (["Ana", "Ben", "Cy"], "Ben")
    assert "Benn" in undone(visit).own.players


def test_looking_at_other_games_leaves_the_club_alone():
    visit = evening()
    things = visit.things
    did(visit, partial(Players.with_data, key="league"))
    opened(shared_link(with_club(random_club(5))), visit)
    opened("openings-games", visit)
    did(
        visit,
        partial(
            Explorer.with_totals, rows=[{"first": "SM", "second": "SM", "games": 2, "wins": 1}]
        ),
    )
    assert visit.things == things


def test_a_second_club_and_a_friends_copy_are_things_of_their_own():
    visit, friends = evening(), shared_link(with_club(random_club(5)))
    did(visit, partial(Players.with_data, key="none"), *played("X", "Y", 1))
    did(opened(friends, visit), lambda _: Keep())
    sizes = sorted(len(unpack(thing.values["club"]).games) for thing in visit.things)
    assert sizes == [1, 3, 5]
    restored = backup.read(backup.write(visit.things).encode())
    assert [each.values for each in restored] == [each.values for each in visit.things]
    assert "Ana ranks first" in rows.latest(visit.things)


@pytest.mark.parametrize(
    ("name", "answer", "games"),
    [
        ("next_week.csv", None, 18),
        ("season.csv", None, 15),
        ("one_name_mended.csv", adding.TAKE_GIVEN, 15),
        ("one_name_mended.csv", adding.TAKE_KEPT, 15),
        ("one_name_mended.csv", adding.AS_OTHER_GAMES, 16),
        ("last_evening_redated.csv", adding.TAKE_GIVEN, 15),
    ],
)
def test_a_file_is_added_as_the_command_adds_it(name, answer, games):
    visit = opened(ROUTE)
    did(visit, file("season.csv"))
    if answer:
        asked = refusal(visit, file(name)).question
        assert sum(map(bool, asked.evidence.values())) == 2
        did(visit, asked.answers[answer])
    else:
        did(visit, file(name))
    assert len(next_week(visit).state.own.games) == games
    assert [thing.name for thing in visit.things] == ["season"]


def sheet(*rows, header="date,first_player,second_player,winner"):
    return file("sheet.csv", "\n".join([header, *rows]).encode())


EVENING = ("2026-05-05,Ana,Bobb,Ana", "2026-05-05,Cy,Bobb,Bobb", "2026-05-05,Ana,Cy,Cy")


def results(visit):
    return sorted(map(game_words.result, visit.state.own.games))


def test_one_corrected_row_leaves_the_rest_of_its_evening():
    visit = opened(ROUTE)
    did(visit, sheet(*EVENING))
    did(
        visit, refusal(visit, sheet("2026-05-05,Bobb,Ana,Bobb")).question.answers[adding.TAKE_GIVEN]
    )
    assert results(visit) == ["Bobb beat Ana", "Bobb beat Cy", "Cy beat Ana"]


def test_a_sheet_that_has_grown_need_not_undo_a_rename():
    visit = opened(ROUTE)
    did(visit, sheet(*EVENING), partial(editing.renamed, name="Bobb", typed="Rob"))
    asked = refusal(visit, sheet(*EVENING, "2026-05-12,Ana,Cy,Ana")).question
    assert list(map(len, asked.evidence.values())) == [2, 2, 1]
    did(visit, asked.answers[adding.TAKE_KEPT])
    assert results(visit) == ["Ana beat Cy", "Ana beat Rob", "Cy beat Ana", "Rob beat Cy"]
    did(visit, sheet("2026-05-19,Bobb,Cy,Cy"))
    assert says(visit.message.text, "New players", "Bobb") and len(visit.message.notes) == 1


def test_undated_games_that_look_alike_are_not_paired_by_a_guess():
    visit, undated = opened(ROUTE), partial(sheet, header="winner,loser")
    did(visit, undated("A,B", "C,B", "A,C"))
    asked = refusal(visit, undated("C,B", "D,A")).question
    assert list(asked.answers) == [adding.AS_OTHER_GAMES, adding.APART]


def test_a_sheet_of_names_cannot_wipe_the_homeworlds_that_were_typed():
    visit = opened(ROUTE)
    did(visit, *played("A", "B", 1, HOMES))
    asked = refusal(visit, sheet(f"{TODAY},A,B,B")).question
    assert adding.TAKE_GIVEN not in asked.answers and adding.TAKE_KEPT in asked.answers


def test_an_evening_that_was_typed_after_midnight_is_not_doubled():
    visit = opened(ROUTE)
    did(visit, *played("A", "B", 1), *played("A", "C", 0))
    rows = ("A,B,A", "C,A,C", "B,C,C")
    asked = refusal(visit, sheet(*(f"2026-05-11,{row}" for row in rows))).question
    did(visit, asked.answers[adding.TAKE_KEPT])
    assert results(visit) == ["A beat B", "C beat A", "C beat B"]
    assert len(did(visit, sheet("2026-05-13,A,B,A", "2026-05-13,D,B,B")).own.games) == 5


def test_a_right_to_left_name_does_not_take_the_score_with_it():
    [line] = season.described(Club((Game("A", "محمد", 0),)).dataset.rows)
    assert line.endswith("\N{LEFT-TO-RIGHT MARK}”, 0–1")


def test_details_that_a_file_fills_in_are_told():
    visit = opened(ROUTE)
    did(visit, *played("A", "B", 1))
    header = "date,first_player,second_player,winner,first_homeworld,second_homeworld"
    [game] = did(visit, sheet(f"{TODAY},B,A,A,SL,MM", header=header)).own.games
    assert (game.first_player, game.first) == ("B", "SL") and says(
        visit.message.text, "details", "1"
    )


def test_a_link_has_the_clubs_name_and_updates_an_earlier_copy():
    def link(games):
        state = Players(club=pack(Club(random_club(8).games[:games]))).under_name("Leeds")
        return dict(parse_qsl(links.query(state.for_others())))

    app = pages.press(pages.visit(f"{ROUTE}?{urlencode(link(5))}"), "Keep a copy")
    assert "Enter a game in “Leeds”" in pages.text(app)
    assert says(pages.text(pages.go(app, ROUTE, link(3))), "older", "2 more games")
    assert (
        "Leeds (from a link)"
        in pages.control(pages.go(app, ROUTE, link(8)), "selectbox", "Games").options
    )
    assert "Keep a copy" not in pages.text(pages.press(app, "Update “Leeds”"))
    assert "Last entered, of 8" in pages.text(pages.press(app, "Open “Leeds”"))


def test_a_player_may_be_called_nobody():
    app = pages.visit(f"{ROUTE}?club={pack(Club((Game('Nobody', 'B', 1),)))}")
    options = pages.control(app, "selectbox", "Scout a player").options
    assert len(set(options)) == len(options) == 3


def test_a_club_remembers_the_order_of_its_dates():
    visit = opened(ROUTE)
    did(visit, file("season_day_first.csv"))
    state = did(next_week(visit), file("next_week_day_first.csv"))
    assert state.own.games[-1].date == datetime.date(2026, 4, 7)


def test_totals_cannot_join_a_club_but_can_begin_one():
    visit = evening()
    asked = refusal(visit, file("totals.csv", b"first,second,games,wins\nSM,SL,20,5\n")).question
    did(visit, *asked.answers.values())
    assert [thing.name for thing in visit.things] == ["totals", "My club"]


def test_a_file_that_is_too_large_to_keep_is_refused():
    line = "B1 Y2 G3,R2 B3 G3,1\n"
    large = f"first_homeworld,second_homeworld,first_score\n{line * (MOST_GAMES + 5)}"
    assert f"{MOST_GAMES:,}" in refusal(evening(), file("large.csv", large.encode())).text


@pytest.mark.parametrize("letters", ["abcdefghijklmnopqrstuvwxyz", "абвгдежзиклмнопрстуфхцчшэюя"])
def test_twelve_players_and_200_games_fit_2000_characters(letters):
    link = shared_link(with_club(random_club(200, letters=letters)))
    assert len(f"https://tabletop-odds-for-our-club.streamlit.app/{link}") <= 2_000


@given(
    st.lists(st.text(min_size=1, max_size=30), min_size=2, max_size=5, unique=True), st.randoms()
)
def test_games_to_link_to_games(names, pick):
    games = tuple(
        game._replace(first_player=one, second_player=other)
        for game in random_club(6).games
        for one, other in [pick.sample(names, 2)]
    )
    friend = opened(shared_link(with_club(Club(games))))
    assert not friend.complaints
    assert friend.state.own.games == tuple(sorted(games, key=lambda game: game.date))


def test_the_form_the_file_the_link_and_the_store_give_one_ranking(cli, tmp_path):
    plain = {"first": None, "second": None, "first_homeworld": None, "second_homeworld": None}
    games = [
        each._replace(**plain) if n % 2 else each for n, each in enumerate(random_club(24, 5).games)
    ]
    typed, uploaded, path = opened(ROUTE), opened(ROUTE), tmp_path / "club.csv"
    for game in games:
        pieces = f"{game.first_homeworld} {game.second_homeworld}" if game.first else ""
        did(typed, *played(*game.players, game.wins, pieces, game.date))
    path.write_text(sources.as_csv(typed.state.source))
    did(uploaded, file("club.csv", path.read_bytes()))
    cli.json("openings import --name club", path)
    link = cli.json("openings link", path)
    assert (
        link
        == cli.json("openings link --dataset club")
        == {"link": shared_link(typed), "games": 24}
    )
    visits = typed, uploaded, opened(link["link"]), opened(f"{ROUTE}?data=club")
    tables = [report.Report.of(visit.state).ranking.players.to_dict("records") for visit in visits]
    assert tables == [cli.json("openings players", path)["players"]] * 4


def test_the_link_command_refuses_what_no_link_can_carry(cli, tmp_path):
    path = tmp_path / "club.csv"
    path.write_text(reading.write_games(random_club(2_000).dataset))
    assert "send the file" in cli.refused("openings link", path)
    assert "FILE" in cli.refused("openings link")


def test_a_cut_link_is_named_and_shows_no_games(cli):
    cli.json("openings import --name other", SEASONS / "season.csv")
    link = shared_link(evening())
    for length in range(link.index("&club"), len(link) - 1, 7):
        friend = opened(link[:length])
        with pytest.raises(InputError, match="cut short"):
            said(friend)


@pytest.mark.parametrize("route", ["openings", "openings-games"])
def test_the_openings_pages_number_the_players_and_give_the_same_advice(route):
    club = random_club(300, players=4)
    visit = next_week(with_club(club), route)
    did(visit, lambda state: replace(state, player=club.players[2], seat="second"))
    for query in (urlencode(visit.address), links.query(visit.state.for_others())):
        assert not any(name in query for name in club.players)
        assert all(
            name.startswith("Player ") for name in unpack(dict(parse_qsl(query))["club"]).players
        )
    friend = opened(shared_link(visit, route))
    ours, theirs = (Study.of(each.state) for each in (visit, friend))
    assert theirs.games.games == ours.games.games < 300
    assert theirs.advice.p_best == pytest.approx(ours.advice.p_best, abs=0.002)
    history = visit.view.history
    assert opened(f"{route}?{urlencode(visit.address)}", visit).state.player == club.players[2]
    assert visit.view.history == history


def test_a_friend_keeps_the_names_on_the_way_through_the_openings():
    friend = opened("openings", opened(shared_link(evening())))
    opened(f"openings?{urlencode(friend.address)}", friend)
    assert opened(ROUTE, friend).state.own.players == ["Ana", "Ben", "Cy"]


def test_the_openings_say_how_many_games_have_homeworlds():
    assert says(said(next_week(evening(), "openings"), "openings"), "From 1 game", "2 skipped")
    app = pages.visit(f"openings?club={pack(Club((Game('A', 'B', 1),)))}")
    assert "homeworld" in pages.answer(app)
    assert "4,928" in pages.answer(pages.press(app, "Use BoardGameArena’s games"))


def test_a_club_too_large_for_a_link_offers_its_file_and_survives_a_reload():
    visit = with_club(random_club(5_000))
    assert visit.state.sharing().file == CLUB_FILE
    address = f"{ROUTE}?{urlencode(visit.address)}"
    assert len(address) < 200
    assert len(next_week(visit, address).state.own.games) == 5_000
    with pytest.raises(InputError, match="too large for a link"):
        said(opened(address))
    visit = next_week(visit, "openings")
    friend = opened(shared_link(visit, "openings"))
    assert Study.of(friend.state).advice == Study.of(visit.state).advice
    assert "totals" in visit.state.sharing().caution


def test_the_button_says_that_names_travel_and_the_preview_names_the_leader():
    visit = evening()
    assert "names" in visit.state.sharing().label
    assert preview.of(*shared_link(visit).split("?")).answer.sentence.startswith("Ana ranks first")


@pytest.mark.slow
def test_names_stay_text_in_pages_previews_and_downloads():
    visit = opened(ROUTE)
    for name in HOSTILE[1:]:
        did(visit, *played(HOSTILE[0], name, 1, HOMES))
    did(visit, partial(Players.with_who, name=HOSTILE[0]))
    app = pages.press(pages.visit(shared_link(visit)), "Keep a copy")
    assert "<img src=x" not in pages.markup(app)
    assert all(name in pages.text(app) for name in HOSTILE)
    assert preview.picture(*shared_link(visit).split("?")).startswith(b"\x89PNG")
    games = sources.as_csv(visit.state.source)
    players = csv_file.write(standings(visit.state).numbers()).decode()
    for table in (games, players):
        assert not any(
            cell.startswith("=") for row in csv.reader(io.StringIO(table)) for cell in row
        )
    assert Club.of(reading.parse(games.encode(), CLUB_FILE)).games == visit.state.own.games
