"""Text as Excel saves it in Western Europe, Central Europe and Cyrillic."""

import io
import zipfile

import pytest
from hypothesis import given
from hypothesis import strategies as st

from analytics import InputError
from analytics.files.text import decode
from analytics.openings import read_games, reading
from tests.analytics.shop.test_strategy_file import SAMPLE
from tests.support.logs import log
from tests.support.tables import TWO_GAMES
from tests.support.wording import phrase

# The names are towns.
WESTERN = [
    "Orléans Nîmes Besançon Sète",
    "Haïfa",
    "Nîmes",
    "München Köln Gießen Düren",
    "Málaga León Logroño Ávila",
    "Århus Tønder Næstved Køge",
    "Malmö Växjö Umeå Gävle",
    "Évora Guimarães Bragança Setúbal",
    "Forlì Cefalù Cantù",
    "Ísafjörður Þorlákshöfn",
]
CLUBS = [
    *((names, "cp1252") for names in WESTERN),
    ("Łódź Kraków Gdańsk Białystok Toruń", "cp1250"),
    ("Plzeň Přerov Vyškov Žatec Šumperk", "cp1250"),
    ("Győr Pécs Gödöllő Hódmezővásárhely", "cp1250"),
    ("Šibenik Čakovec Đakovo Varaždin", "cp1250"),
    ("Москва Казань Пермь Тула", "cp1251"),
    ("Київ Львів Одеса", "cp1251"),
    ("София", "cp1251"),
]


def table(names, separator=";"):
    rows = [TWO_GAMES.split()[0]]
    rows += [f"2026-03-17,{name},player1,B1 Y2 G3,B3 R2 G3,1,12" for name in names.split()]
    return "\r\n".join(rows).replace(",", separator)


def players(games):
    return set(games.players) - {"player1"}


@pytest.mark.parametrize("separator", ",;")
@pytest.mark.parametrize(("names", "encoding"), CLUBS)
def test_a_code_page_is_found(names, encoding, separator):
    games = reading.parse(table(names, separator).encode(encoding), "")
    assert players(games) == set(names.split())
    assert games.habits.encoding in games.notes[0] and names.split()[0] in games.notes[0]


@given(st.text("abéßÅ½’–€→李🙂 ,;\n0123", max_size=30), st.sampled_from(["utf-8", "utf-16"]))
def test_unicode_is_never_taken_for_another_encoding(name, encoding):
    data = f"2,15,{name}".encode(encoding)
    assert decode(data) == decode(data, "windows-1250") == f"2,15,{name}"


@pytest.mark.parametrize("encoding", ["windows-1257", "mac-latin2", "utf-32", "utf-16-be"])
def test_an_encoding_may_be_given(encoding, tmp_path):
    (tmp_path / "club.csv").write_bytes(table("Šiauliai Panevėžys").encode(encoding))
    games = read_games(tmp_path / "club.csv", encoding=encoding)
    assert (players(games), games.notes) == ({"Šiauliai", "Panevėžys"}, ())


@pytest.mark.parametrize(
    ("saved", "given", "cause"),
    [
        ("cp1250", "utf-8", "not in utf-8"),
        ("cp1250", "klingon", phrase("not", "name", "encoding")),
        ("utf-8", "base64", phrase("not", "name", "encoding")),
        ("utf-32", "", "give its encoding"),
        ("utf-16-le", "", "give its encoding"),
    ],
)
def test_a_wrong_encoding_is_refused(saved, given, cause):
    with pytest.raises(InputError, match=cause):
        decode(table("Łódź").encode(saved), given)


def test_a_late_byte_that_is_not_unicode_is_refused():
    with pytest.raises(InputError, match="not in utf-8"):
        decode("Köln\n".encode() * 6000 + "Köln".encode("cp1252"))


def test_the_files_of_a_zip_share_one_encoding():
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, other in (("1", "Białystok"), ("2", "player2")):
            text = log().replace("player1", "Toruń").replace("player2", other)
            archive.writestr(name, text.encode("cp1250"))
    assert reading.parse(packed.getvalue(), "").players == ["Białystok", "player2", "Toruń"]


@pytest.mark.parametrize(
    ("command", "text"),
    [
        ("snakes analyse", '{"squares": 30, "ladders": [[2, 15]]}'),
        ("openings analyse", table("Łódź")),
        ("shop check", SAMPLE),
    ],
)
def test_every_command_that_reads_a_file_takes_an_encoding(cli, tmp_path, command, text):
    (tmp_path / "file").write_bytes(text.encode("utf-32"))
    assert cli.json(f"{command} --encoding utf-32", tmp_path / "file")
    assert "not the name of" in cli.refused(f"{command} --encoding klingon", tmp_path / "file")
