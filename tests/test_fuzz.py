"""Whatever our parsers are given, the outcome is an answer or our own error."""

from contextlib import suppress
from functools import partial
from urllib.parse import parse_qsl, urlencode

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from analytics import InputError, openings, snakes
from analytics.openings import reading
from analytics.shop import LEVELS, Notation, strategy_check, strategy_file
from analytics.snakes import board_files
from dashboard.openings.state import adding
from tests.analytics.openings.test_reading import ODD, zipped
from tests.analytics.shop.test_strategy_file import SAMPLE as SAMPLE_STRATEGY
from tests.analytics.test_files import KINDS, text, workbook
from tests.dashboard.test_links import LINKS
from tests.support.logs import log
from tests.support.pages import answer, visit
from tests.support.sample_clubs import CLUB_LINKS, LADDER
from tests.support.states import opened

pytestmark = pytest.mark.slow

TOKENS = [
    *'0123456789,;:.-=>"%()[]{}\n\t #²٣é\0',
    "99999999999999999999",
    "nan",
    "1e400",
    "none",
    "31/",
]


def mangled(*samples):
    """Good input with a few cuts and insertions, which gets further than noise does."""

    @st.composite
    def mangle(draw):
        sample = draw(st.sampled_from(samples))
        for _ in range(draw(st.integers(1, 3))):
            at, new = draw(st.integers(0, len(sample))), draw(st.sampled_from(["", *TOKENS]))
            new = new.encode() if isinstance(sample, bytes) else new
            sample = sample[:at] + new + sample[at + draw(st.integers(0, 4)) :]
        return sample

    return mangle()


def files(kinds, *more):
    tables = [KINDS[kind][0] for kind in kinds]
    return st.binary(max_size=60) | mangled(
        *(text(t).encode() for t in tables), workbook(tables[0]), *more
    )


@settings(max_examples=600)
@given(
    files(
        ["board"],
        b"size: 30\n2>15 19>4",
        b'{"size":30,"snakes":{"19":4},"jumps":[{"from":2,"to":9}]}',
    )
)
def test_boards(data):
    with suppress(InputError):
        board = board_files.parse(data).board(squares=30)
        assert snakes.analyse(snakes.Game(board)).length.mean >= 1


@settings(max_examples=600)
@given(files(["counts", "games"], ODD.encode(), zipped({"1.raw": ODD, "2.raw": "x"})))
def test_games_and_transcripts(data):
    with suppress(InputError):
        assert openings.analyse(reading.parse(data, "file")).advice.first


@settings(max_examples=300)
@given(mangled(log(), log(start="02/04/25 09:00", later="2025-04-03 10:00:00") + ODD))
def test_logs(pasted):
    with suppress(InputError):
        assert reading.parse(pasted.encode(), "pasted").games in (1, 2)


@pytest.mark.usefixtures("store")
@settings(max_examples=100)
@given(files(["counts", "games"], ODD.encode(), log().encode()))
def test_games_that_can_be_read_can_start_a_club_or_be_offered_to_one(data):
    add = partial(adding.with_file, name="file", content=data)
    new, old = opened("openings-games"), opened(LADDER)
    has_started = new.act("upload", add)
    old.act("upload", add)
    try:
        games = reading.parse(data, "file")
    except InputError:
        assert not has_started and not new.things and not old.things
        return
    assert has_started, new.message
    assert new.state.own.dataset.games == games.games
    assert not old.message.is_warning or old.message.question or games.skipped, old.message


WORDED_CLUES = ("1234=2A1B", "1 2 3 4=(1 bull and two cows)", "pink p 3 4 5=++-")


@settings(max_examples=400)
@given(
    st.sampled_from(list(LEVELS.values())),
    st.text() | mangled("rrppy=2,1", "red, red, red=101", "r p y b=2", *WORDED_CLUES),
)
def test_clues(game, typed):
    with suppress(InputError):
        assert 0 <= Notation(game).clue(typed).guess < game.codes


@settings(max_examples=400)
@given(mangled(SAMPLE_STRATEGY))
def test_strategy_files(text):
    with suppress(InputError):
        result = strategy_check.check(*strategy_file.read(text))
        assert result.ok == (result.total_guesses is not None)


@pytest.mark.usefixtures("store")
@pytest.mark.parametrize("links", [LINKS, CLUB_LINKS], ids=["released", "clubs"])
@settings(max_examples=60)
@given(st.data())
def test_links(links, data):
    link = data.draw(st.sampled_from([link for link in links if "?" in link]))
    route, _, query = link.partition("?")
    values = dict(parse_qsl(query, keep_blank_values=True))
    name = data.draw(st.sampled_from(sorted(values.keys() - {"check"})))
    values[name] = data.draw(mangled(values[name]))
    app = visit(f"{route}?{urlencode(values)}")  # This fails on any error but our own.
    assert app.error or answer(app)
