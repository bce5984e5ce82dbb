"""What a host or a chat app adds to a link is passed over, and real damage is still named."""

import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dashboard.state import links
from tests.support.states import did, opened, rule

pytestmark = pytest.mark.usefixtures("store")
LINKS = json.loads((Path(__file__).parent.parent / "links.json").read_text(encoding="utf-8"))
TRACKING = "__sign=a.b&__theme=dark&mibextid=Zx&fbclid=1&igsh=x&_ga=2&gad_source=1&s=09&trkEmail=x"
WORDS = "from=singlemessage&isappinstalled=0&lang=en&source=share&logs=container"
SENT = links.query(opened("snakes?jumps=2-15.59-45&rounds=41").state)


@pytest.mark.slow
@pytest.mark.parametrize("link", [link for link in LINKS if "?" in link], ids=lambda it: it[:40])
def test_every_old_link_survives_additions(link):
    route, plain = link.partition("?")[0], opened(link)
    copied = links.query(plain.state) or "check=0000"
    for changed in (f"{link}&{TRACKING}", f"{route}?{WORDS}&{copied}&{TRACKING}"):
        visit = opened(changed)
        assert (visit.address, visit.complaints) == (plain.address, [])


@pytest.mark.slow
@given(st.from_regex(r"[A-Za-z0-9_.\-]{0,12}", fullmatch=True))
def test_an_added_name_is_passed_over_or_named_and_never_changes_a_view_in_silence(name):
    visit = opened(f"snakes?{SENT}&{name}=7")
    if visit.complaints:
        assert name.lower()[:12] in visit.complaints[-1].lower() or "changed" in visit.complaints[0]
    else:
        assert links.query(visit.state) == SENT


def test_a_link_that_was_cut_and_then_added_to_is_called_cut():
    for length in range(len("check=0"), len(SENT)):
        said = " ".join(opened(f"snakes?{SENT[:length]}&{TRACKING}").complaints)
        assert "cut short" in said and "theme" not in said


@pytest.mark.parametrize(
    ("query", "said"),
    [
        (f"{SENT}&players=4", "changed after it was copied"),
        (SENT.replace("41", "42"), "changed after it was copied"),
        (SENT.replace("&", "&amp;"), "changed after it was copied"),
        (SENT.replace("rounds", "x_1"), "changed after it was copied"),
        (f"{SENT}&playrs=4", "“playrs”"),
        ("Players=4", "“Players”"),
        ("knock_off=1", "“knock_off”"),
        ("sides=8", "“sides”"),
        ("ch", "“ch”"),
    ],
)
def test_a_change_or_a_slip_is_still_named(query, said):
    assert said in " ".join(opened(f"snakes?{query}&{TRACKING}").complaints)


def test_a_name_that_the_sender_had_and_this_page_lacks_is_named():
    query = "&".join(f"{name}={text}" for name, text in links.signed({"later": "1"}).items())
    [complaint] = opened(f"snakes?{query}&{TRACKING}").complaints
    assert "“later” could not be used" in complaint


def test_an_address_with_only_additions_is_a_bare_one():
    visit = opened("snakes")
    before = did(visit, rule(players=4))
    assert opened(f"snakes?{TRACKING}", visit).state == before
    assert opened(f"snakes?{TRACKING}").address == {}
