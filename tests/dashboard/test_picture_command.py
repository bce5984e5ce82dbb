from pathlib import Path
from xml.etree import ElementTree

import pytest
from PIL import Image

from dashboard.state import links
from tests.support.states import opened
from tests.support.wording import says

pytestmark = pytest.mark.usefixtures("store")
TOKENS = "snakes-live?" + links.query(opened("snakes-live?tokens=45-37").state)


@pytest.mark.parametrize(
    "link",
    [
        f"/{TOKENS}",
        f"http://localhost:8501/{TOKENS}",
        f"https://example.org/games/odds/{TOKENS}&utm_source=chat#top",
        f"{TOKENS}&mibextid=Zxz2cZ&__theme=dark&lang=en",
        "snakes-live/?tokens=45-37",
    ],
)
def test_every_form_of_a_link_gives_the_same_picture(cli, tmp_path, link):
    short, long = tmp_path / "short.svg", tmp_path / "long.SVG"
    said = cli.json("picture", TOKENS, "--output", short)
    assert (said["file"], said["route"]) == (str(short), "snakes-live")
    assert said["answer"] in cli("picture", link, "--output", long).out
    assert long.read_bytes() == short.read_bytes() and b"Player 1 on 45" in short.read_bytes()


@pytest.mark.parametrize(
    ("position", "said"),
    [
        ("tokens=28-0", ["28", "counts as", "84"]),
        ("tokens=80-0", ["80", "counts as", "100"]),
    ],
)
def test_a_picture_says_where_a_token_on_a_jump_counts(cli, tmp_path, position, said):
    file = tmp_path / "tokens.svg"
    cli("picture", f"snakes-live?board=classic&{position}", "--output", file)
    assert says(" ".join(" ".join(ElementTree.parse(file).getroot().itertext()).split()), *said)


def test_a_png_replaces_the_file_and_leaves_nothing_else(cli, tmp_path):
    file = tmp_path / "out" / "heatmap.png"
    file.parent.mkdir()
    file.write_text("old")
    cli.json("picture openings --output", file)
    assert Image.open(file).width == 1600 and list(file.parent.iterdir()) == [file]


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        (TOKENS[:-1], "cut short"),
        ("snakes?players=99", "“players”"),
        ("snakes?playres=3", "“playres”"),
        ("openings?data=absent", "no such games"),
        ("", "home page has no figure"),
        ("http://localhost:8501/data", "“data” has no figure"),
        ("chess?a=1", "no page “chess”"),
        ("http://[oops/snakes", "not an address"),
        ("snakes-board?squares=10&jumps=none&die=2&dice=3&finish=exact", "can never finish"),
        ("shop?clues=rrrrr-4-0.rrrrr-0-0", "No outfit fits"),
        ("openings-games?data=none", "no games"),
        ("openings-players", "no games"),
        ("openings-players?data=bga", "nobody to rank"),
    ],
)
def test_what_cannot_be_drawn_is_refused_and_the_file_is_kept(cli, tmp_path, link, cause):
    file = tmp_path / "kept.png"
    file.write_text("mine")
    assert cause in cli.refused("picture", link, "--output", file)
    assert file.read_text() == "mine"


@pytest.mark.parametrize(
    ("name", "cause"),
    [("a.jpg", ".png, .svg or .csv"), ("absent/a.png", "no such folder"), (".", "directory")],
)
def test_a_bad_name_is_refused(cli, tmp_path, name, cause):
    assert cause in cli.refused("picture snakes-board --output", tmp_path / name)


def test_a_design_that_could_not_be_saved_is_refused_at_once(cli, tmp_path):
    said = cli.refused("snakes design --minutes 10 --output", tmp_path / "absent" / "ours.json")
    assert "no such folder" in said


def test_a_full_disk_loses_nothing(cli, tmp_path, monkeypatch):
    def half_written(path, content):
        path.write_text("half")
        raise OSError(28, "No space left on device")

    file = tmp_path / "out" / "kept.svg"
    file.parent.mkdir()
    file.write_text("mine")
    monkeypatch.setattr(Path, "write_bytes", half_written)
    assert "no space left" in cli.refused("picture snakes-board --output", file)
    assert file.read_text() == "mine" and list(file.parent.iterdir()) == [file]
