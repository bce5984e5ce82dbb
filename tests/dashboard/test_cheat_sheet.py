"""The cheat sheet wins, for a player who has only its text."""

import re
from xml.etree import ElementTree

import pytest

from analytics.shop import LEVELS, Game, Notation
from analytics.shop.evaluating import whole_strategy
from analytics.shop.feedback import all_codes
from analytics.shop.rules import score_colours
from analytics.shop.trees import assess
from dashboard.shop.figures import cheat_sheet
from tests.support.wording import says

BOX = "red blue black pink purple brown"


def text(element):
    return " ".join(element.itertext())


class Player:
    """Reads the sheet's words, never its styles or attributes, and does as its key says."""

    def __init__(self, document):
        body = ElementTree.fromstring(document[document.index("<body>") : -len("</html>")])
        self.key = " ".join(text(body.find("div")).split())
        self.names = dict(text(cell).split() for cell in body.find("ul"))
        self.pages = body.findall("article")
        self.boxes = {}
        for page in self.pages:
            first, last = re.match(r"Boxe?s? (\d+)(?: to (\d+))?", text(page)).groups()
            boxes = [[text(line).split() for line in box] for box in page.iter("section")]
            assert [int(box[0][0]) for box in boxes] == [*range(int(first), int(last or first) + 1)]
            self.boxes |= {heading[0]: (heading[1:], lines) for heading, *lines in boxes}

    def guesses(self):
        """Gives each guess's colours, and is sent its clue."""
        marks, lines = self.boxes["1"]
        dots = 0
        while True:
            clue = yield [self.names[mark] for mark in marks] if self.names else list(marks[0])
            while (found := self._find(lines, dots, clue)) is None:
                assert lines[-1][0] == "other" and "follow “other →”" in self.key
                _, lines = self.boxes[lines[-1][1].removeprefix("→")]
            marks = lines[found][dots + 1 :]
            if marks[-1].startswith("→"):
                assert "ends in an arrow" in self.key
                heading, lines = self.boxes[marks.pop().removeprefix("→")]
                assert heading == marks
                dots = 0
            else:
                lines, dots = lines[found + 1 :], dots + 1

    def _find(self, lines, dots, clue):
        assert not dots or "one more dot" in self.key
        for index, line in enumerate(lines):
            if line.count("•") < dots:
                return None
            if line[: dots + 1] == ["•"] * dots + [clue]:
                return index
        return None

    def play(self, notation, secret):
        game, turns = notation.game, self.guesses()
        guess, made, hidden = next(turns), 1, notation.spell(secret)
        while guess != hidden:
            between = "" if game.feedback == "positions" else ","
            guess = turns.send(between.join(map(str, score_colours(game, guess, hidden))))
            made += 1
        return made


@pytest.mark.slow
@pytest.mark.parametrize(
    "notation",
    [
        *(Notation(game) for level, game in LEVELS.items() if level != "super"),
        Notation(LEVELS["classic"], BOX),
        Notation(Game(2, 12)),
        Notation(Game(1, 181)),  # The deepest.
        Notation(Game(7, 2, "positions")),  # More clues than a box holds.
        Notation(Game(2, 3), "ab ac 2"),  # The second's number is the third's name.
    ],
    ids=repr,
)
def test_it_wins_against_every_secret(notation):
    game = notation.game
    tree = whole_strategy(game, "entropy").tree
    player = Player(cheat_sheet.document(notation, tree, "Title"))
    made = [player.play(notation, secret) for secret in range(game.codes)]
    assert made == assess(game, tree, all_codes(game)).guesses.tolist()
    assert says(player.key, f"{game.codes:,} secrets", f"within {max(made)} guesses")
    assert player.key.startswith(f"{len(player.pages)} page")
    assert len(player.pages) == cheat_sheet.pages(game, tree)


@pytest.mark.parametrize(
    ("level", "said"),
    [
        ("beginner", ["eyes", "nose", "mouth"]),
        ("classic", ["black pegs", "right place", "white pegs"]),
        ("bulls-and-cows", ["bulls", "right place", "cows"]),
    ],
)
def test_the_key_is_in_the_editions_words(level, said):
    assert says(Player(cheat_sheet.document(Notation(LEVELS[level]), {(): 0}, "Title")).key, *said)


def test_text_stays_text():
    notation = Notation(Game(2, 3), ["<script>", "</style>", "**x**"])
    document = cheat_sheet.document(
        notation, whole_strategy(notation.game, "entropy").tree, "<img> & co"
    )
    assert "<script>" not in document and "<img>" not in document
    assert document.count("</style>") == 1
    assert list(Player(document).names.values()) == list(notation.names)
