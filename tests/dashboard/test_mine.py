"""/mine: the list, its buttons, and the file."""

import json
import re
from contextlib import suppress
from functools import partial
from html import unescape

import pytest
from hypothesis import given, settings

from analytics import InputError
from analytics.snakes import BOARDS
from analytics.snakes.board_files import write_board
from dashboard.site.mine import backup, rows
from dashboard.site.mine.state import Mine, how_many
from dashboard.state.actions import Keep
from dashboard.state.things import Thing, Things
from dashboard.state.undoable import Undoable
from tests.support.pages import words
from tests.support.states import colours, rule
from tests.support.storage import Browser, Tab
from tests.support.wording import says
from tests.test_fuzz import mangled

pytestmark = pytest.mark.usefixtures("store")
# A file as the first release with “Save all” wrote it. Never change it.
FILE = """{"format": "tabletop-odds-things", "version": 1, "things": [
 {"kind": "board", "name": "Großmutters Brett", "edited": 1798704487513,
  "values": {"squares": "30", "start": "0", "jumps": "3-17.25-6", "tokens": "17-0", "turn": "2"}},
 {"kind": "solver-game", "name": "Mastermind", "edited": 1798704487512,
  "values": {"level": "classic", "clues": "rrpy-1-1"}},
 {"kind": "coached-game", "name": "With a coach", "edited": 1798704487511,
  "values": {"puzzle": "5", "guesses": "rrrrr.rppbb"}},
 {"kind": "box", "name": "Mastermind box", "edited": 1798704487510,
  "values": {"level": "classic", "box": "red-black-yellow-blue-green-orange"}}
]}"""


def restore(text):
    return partial(Mine.restored, file_name="things.json", data=text.encode())


def contents(browser):
    return sorted((each.name, each.kind, sorted(each.values.items())) for each in browser.things)


@pytest.fixture
def tab():
    return Tab(Browser(), "mine").do(restore(FILE))


def test_each_thing_is_listed_with_its_answer_and_a_link_that_opens_it(tab):
    things = tab.visit.things
    drawn = rows.with_buttons(things)
    for answer in ("7.9 rounds", "230 codes left", "128 outfits left", "6 colours"):
        assert answer in words(drawn)
    assert says(how_many(tab.state).sentence, "1 board", "1 box", "2 games")
    hrefs = map(unescape, re.findall(r'href="(.*?)"', drawn))
    *opened, box = (Tab(tab.browser, href).visit for href in hrefs)
    assert [visit.open_thing for visit in opened] == list(things)[:3] and "black" in box.state.box


@pytest.mark.parametrize(
    ("kind", "values", "answer"),
    [
        ("board", {"jumps": "31-11.32-12.33-13.34-14.35-15.36-16"}, "No length"),
        ("board", {"knock-off": "1", "players": "4"}, "simulated"),
        ("solver-game", {"level": "custom", "features": "9"}, "No answer"),
        ("solver-game", {"clues": "rrrrr-1-0.rrrrr-2-0"}, "A clue is wrong"),
        ("solver-game", {"clues": "rrrrr-5-0"}, "Won in 1 guess"),
        ("coached-game", {"puzzle": "5", "gave-up": "1"}, "Not found"),
        ("box", {"level": "custom", "colours": "12"}, "No answer"),
    ],
)
def test_an_odd_thing_is_listed_too(kind, values, answer):
    assert answer in words(rows.latest([Thing(kind, "Odd", Undoable(values))]))


def test_a_name_stays_text():
    drawn = rows.with_buttons([Thing("board", '<img src="x">', Undoable())])
    assert "<img" not in drawn and '<img src="x">' in words(drawn)


def test_rename_copy_and_delete_are_undone_even_after_a_reload(tab):
    board, before = tab.visit.things.each[0], contents(tab.browser)
    tab.do(partial(Mine.asking_a_name, thing_id=board.id), partial(Mine.renamed, typed=" Our\n1 "))
    tab.do(partial(Mine.copied, thing_id=board.id), partial(Mine.deleted, thing_id=board.id))
    assert tab.browser.values_of("Our 1 (copy)") == board.values
    assert "Our 1" not in tab.browser.names
    tab.reload().undo().undo().undo()
    assert contents(tab.browser) == before and tab.visit.things.get(board.id)


def test_undo_spares_a_copy_that_has_been_worked_on(tab):
    board = tab.visit.things.each[0]
    tab.do(partial(Mine.copied, thing_id=board.id))
    copy = next(thing for thing in tab.visit.things if "(copy)" in thing.name)
    names = tab.go(f"snakes?thing={copy.id}").do(rule(players=5)).browser.names
    assert tab.go("mine").undo().browser.values_of(copy.name)["players"] == "5"
    assert tab.browser.names == names and "Nothing was taken back" in tab.visit.message.text


@pytest.mark.parametrize(
    ("typed", "cause"),
    [(" ", "from 1 to 60"), ("x" * 61, "1 to 60"), ("Mastermind", "is taken")],
)
def test_a_name_that_cannot_be_used_is_refused(tab, typed, cause):
    tab.do(partial(Mine.asking_a_name, thing_id=tab.visit.things.each[0].id))
    assert not tab.tries(partial(Mine.renamed, typed=typed)) and cause in tab.visit.message.text


def test_a_deleted_board_does_not_open_from_the_menu(tab):
    board = tab.go("snakes").visit.open_thing
    tab.go("mine").do(partial(Mine.deleted, thing_id=board.id))
    assert tab.go("snakes").state.table.built_in == "family"


def test_saving_and_restoring_gives_the_same_things(tab):
    tab.go("shop?level=super").do(*colours("black", "red"))
    tab.go("snakes-live?jumps=none&tokens=50-3").do(lambda _: Keep())
    other = Tab(Browser(), "mine").do(restore(backup.write(tab.visit.things)))
    assert contents(other.browser) == contents(tab.browser)


def test_a_browser_that_undo_took_past_its_limit_can_be_restored():
    boards = (Thing("board", f"Board {n}", Undoable({"players": "3"})) for n in range(201))
    restored = backup.read(backup.write(Things(tuple(boards))).encode())
    assert backup.merged(Things(), restored).added == 201


def test_restoring_merges_and_never_overwrites(tab):
    tab.go("snakes").do(rule(players=5))
    before = dict(tab.browser.stored)
    tab.go("mine").do(restore(FILE))
    assert tab.browser.stored.items() > before.items() and len(tab.browser.things) == 5
    assert "players" not in tab.browser.values_of("Großmutters Brett 2")
    assert "You had 4" in tab.do(restore(FILE)).visit.message.text
    assert tab.undo().browser.stored == before


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_that_an_editor_saved_again_is_read(encoding):
    things = backup.read(FILE.replace("\n", "\r\n").encode(encoding))
    assert things[0].name == "Großmutters Brett"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "is empty"),
        ("first,second\nSM,SL", "not a file from"),
        ("\0\1\2", "not a file from"),
        ("[" * 100_000, "not a file from"),
        (FILE.replace("[", "[" * 100_000, 1), "brackets 4 deep at most"),
        (write_board(BOARDS["classic"]), "It is one board"),
        (FILE[:300], "cut short"),
        (FILE.replace('"version": 1', '"version": 2'), "newer release"),
        (FILE.replace('"things"', '"stuff"'), "its list"),
        (FILE.replace('"box", "name"', '"hat", "name"'), "called “hat”"),
        (FILE.replace('"turn"', '"tern"'), "cannot have “tern”"),
        (FILE.replace("3-17", "3-71"), "past the last square"),
        (FILE.replace('"30"', "30"), "thing 1"),
        (FILE.replace("With a coach", ""), "A name needs"),
        (json.dumps(json.loads(FILE) | {"things": [0] * 1001}), "limit of 1,000"),
    ],
    ids=lambda value: value[:24].strip("\0\1\2"),
)
def test_a_damaged_or_foreign_file_is_refused_whole_with_the_cause(text, cause):
    tab = Tab(Browser(), "mine")
    assert not tab.tries(restore(text)) and not tab.browser.stored
    assert cause in tab.visit.message.text


@settings(max_examples=300)
@given(mangled(FILE))
def test_any_file_is_refused_or_can_be_listed(text):
    with suppress(InputError):
        things = backup.merged(Things(), backup.read(text.encode())).things
        assert rows.with_buttons(things).count("<li>") == len(things)
