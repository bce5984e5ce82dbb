"""A readable file with a line added, wrapped or damaged gives the true result, or a refusal.

Damage here leaves a trace. A digit changed for another, or a heading replaced outright, makes a
different file that is sound.
"""

import json
import re
from collections import Counter
from contextlib import suppress

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from analytics import InputError
from analytics.openings import reading
from analytics.openings.homeworld import OPENINGS
from analytics.snakes import Board, board_files

JUNK = ["x", "*", "O", "seven", "#REF!", '"', "{", "]", "x "]
PROSE = ["Our game, 2024", "# copied on 2024-03-21", "Source: a blog", "", "---", "Version 2", "7"]


def kind(start, end):
    return "ladder" if end > start else "snake"


def each(form, header=""):
    def write(jumps):
        rows = (form.format(a=a, b=b, by=b - a, kind=kind(a, b)) for a, b in jumps)
        return "\n".join(filter(None, [header, *rows]))

    return write


def in_sections(form):
    def write(jumps):
        kinds = {name: [j for j in jumps if kind(*j) == name] for name in ("ladder", "snake")}
        return "\n".join(each(form, f"{name}s:")(some) for name, some in kinds.items() if some)

    return write


BOARD_FORMS = [
    each("{a} {b}"),
    each("{a},{b}"),
    each("{kind} from {a} to {b}"),
    each("{a},{b}", "from,to"),
    each("{b};{a};{kind};nice", "to;from;type;note"),
    each("{kind},{a},{by}", "type,square,effect"),
    in_sections("* {a} -> {b}"),
    in_sections("  - start: {a}\n    end: {b}"),
    lambda jumps: ", ".join(f"{a}>{b}" for a, b in jumps),
    lambda jumps: "JUMPS = {" + ",\n  ".join(f"{a}:{b}" for a, b in jumps) + "}",
    lambda jumps: f"LINKS = {jumps}",
    lambda jumps: json.dumps({"size": 100, "jumps": jumps}, indent=1),
    lambda jumps: json.dumps([{"from": a, "to": b} for a, b in jumps]),
]
# Each has a header, a row, and what that row adds to its pair's games and wins.
TABLE_FORMS = [
    ("first,second,games,wins", "{one},{two},{n}0,{n}", lambda n: (10 * n, n)),
    ("games;wins;draws;first;second", "{n}0;{n};2;{one};{two}", lambda n: (10 * n, n + 1)),
    ("pair\trate\tgames", "{one}-{two}\t50%\t{n}", lambda n: (n, n / 2)),
    ("first,second,first_score,games,note", "{one},{two},1,{n},good", lambda n: (n, n)),
    ("first,second,p1,p2,winner", "{one},{two},north,south,south", lambda n: (1, 0)),
]
PAIRS = st.tuples(st.sampled_from(OPENINGS), st.sampled_from(OPENINGS), st.integers(1, 99))


@st.composite
def spoiled(draw, text, more_data):
    """The text with one line added, wrapped or damaged; and whether that added `more_data`."""
    lines = text.split("\n")
    at = draw(st.integers(0, len(lines) - 1))
    how = draw(st.sampled_from(["prose", "data", "wrap", "insert", "replace"]))
    if how in ("prose", "data"):
        lines.insert(
            at + draw(st.integers(0, 1)),
            draw(st.sampled_from(more_data if how == "data" else PROSE)),
        )
        return "\n".join(lines), how == "data"
    word = draw(st.sampled_from(list(re.finditer(r"\w+|\S", lines[at]))))
    before, after = lines[at][: word.start()], lines[at][word.end() :]
    junk = draw(st.sampled_from(JUNK + ["#", "//", "?"] * (how == "insert")))
    assume(how != "replace" or word[0] not in ("draws", "games"))
    middle = {"wrap": "\n" + word[0], "insert": junk + word[0], "replace": junk}[how]
    lines[at] = before + middle + after
    return "\n".join(lines), False


@pytest.mark.slow
@settings(max_examples=600)
@given(st.data(), st.dictionaries(st.integers(2, 80), st.integers(2, 80), min_size=2, max_size=5))
def test_a_spoiled_board(data, ends):
    assume(all(start != end for start, end in ends.items()))
    jumps = list(ends.items())
    text = data.draw(st.sampled_from(BOARD_FORMS))(jumps)
    assert board_files.parse(text.encode()).board(squares=100) == Board(100, jumps)
    more = ["95>85", "# 95>85", "Also a snake from 95 to 85", "MORE = {95: 85}", "// 95, 85"]
    text, is_more = data.draw(spoiled(text, more))
    with suppress(InputError):
        found = board_files.parse(text.encode()).board(squares=100)
        assert found == Board(100, jumps + [(95, 85)] * is_more), text


@pytest.mark.slow
@settings(max_examples=200)
@given(st.data(), st.sampled_from(TABLE_FORMS), st.lists(PAIRS, min_size=2, max_size=4))
def test_a_spoiled_table(data, form, pairs):
    header, row, worth = form
    *rows, spare = (row.format(one=one, two=two, n=n) for one, two, n in pairs)
    text, is_more = data.draw(spoiled("\n".join([header, *rows]), [spare, f"# {spare}"]))
    true = Counter()
    for one, two, n in pairs if is_more else pairs[:-1]:
        true.update({(one, two, "games"): worth(n)[0], (one, two, "wins"): worth(n)[1]})
    with suppress(InputError):
        found = Counter()
        for each in reading.parse(text.encode(), "").rows.itertuples():
            found[each.first, each.second, "games"] += each.games
            found[each.first, each.second, "wins"] += each.wins
        assert found == true, text
