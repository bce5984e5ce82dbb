"""What a square says, in the words that people write: `miss a turn`, `go back 3`, `9:hold`."""

import re
import unicodedata
from typing import NamedTuple

from analytics.errors import InputError
from analytics.files.prose import bare_numbers
from analytics.files.values import whole_number
from analytics.phrases import quoted
from analytics.snakes.board import Board, Jump
from analytics.snakes.special import MOST_MISSED

WHAT_WORKS = (
    "A square can say one of these, as in “9 miss a turn”: miss a turn, miss 2 turns (up to "
    f"{MOST_MISSED}), roll again, move again, wait for help, go back 3, go forward 5, go to 12 or "
    "back to start."
)
NUMBER_WORDS = "one two three four five six seven eight nine ten eleven twelve"
NUMBERS = {word: number for number, word in enumerate(NUMBER_WORDS.split(), start=1)}
COUNT = rf"(?:\d{{1,9}}|{'|'.join(NUMBERS)})\b"
STEPS = "(?: (?:square|space|step|place)s?)?"
VERB = "(?:(?:go|move) )?"
WAY = "(?:back(?:wards?)?|forwards?|ahead)"
MISS = "(?:miss(?:es)?|skips?|loses?|waits?)"
TOWARDS = f"(?:{VERB}{WAY}|go|move|return|advance) to"
# A phrase comes before any that it begins with.
PHRASES = {
    "miss": rf"{MISS} (?:a |your |the )?(?:next )?(?:{COUNT} (?:turns?|go|goes)|turn|go)"
    r"|miss\d{0,9}",
    "again": "(?:roll|throw|go) again|(?:extra|(?:have|take) another) (?:roll|turn|go)|again",
    "repeat": "move again|repeat",
    "hold": "wait for help|wait until another (?:player|token) lands here|hold",
    "start": f"{TOWARDS} (?:the )?(?:start|beginning)|start (?:again|over)",
    "to": f"{TOWARDS} (?:square )?{COUNT}",
    "by": f"(?:{VERB}{WAY}|advance) {COUNT}{STEPS}|(?:go|move) {COUNT}{STEPS} {WAY}",
}
PHRASE = rf"(?:{'|'.join(PHRASES.values())})\b"
SQUARE = r"\d{1,9}(?:[.,]0{1,2}\b)?"
ON = "(?:(?:lands? )?on )?(?:square |space )?"
GAP = r"[ \t,;|]"
SAYING = rf"{ON}(?P<square>{SQUARE})[ \t,;|:=>→–—-]{{1,9}}(?P<phrase>{PHRASE})[.!]?"
ARROWED = r"\d{1,9} ?(?:[-=]?>|→) ?\d{1,9}"
ITEM = re.compile(rf"(?:{SAYING}|(?P<jump>{ARROWED}))(?:{GAP}+|$)")
# After a comma, a second number could be a count of turns; so only a colon may begin a list.
LISTING = re.compile(
    rf"(?:(?:export|const|let|var) ){{0,2}}(?P<phrase>{PHRASE})(?: (?:square|cell|tile)s?)?"
    rf"(?:(?: ?[:=]| on(?: squares?)?)(?P<many>(?:(?:{GAP}|and)*{SQUARE}\b)*+)"
    rf"|{GAP}{{0,9}}[\t,;|] ?(?P<one>{SQUARE})){GAP}*"
)
GROUPED = re.compile(r"(?:\b\d{1,9}|[(\[{])[ ,)\]}]{0,9}[(\[{]")  # 19 (2), or [(19, 2)].
LIST_NAMES = ("special", "specials", "specialsquares", "effects")  # As `plain_name` gives them.


class Move(NamedTuple):
    """Words that make a plain jump. With neither `by` nor `to`, it goes to the board's start."""

    way: int  # 1 is forward, -1 is back, and 0 is not said.
    by: int | None = None
    to: int | None = None

    def jump(self, square: int, board: Board) -> Jump:
        end = board.start if self.to is None else self.to
        if self.by is not None:
            end = square + self.way * self.by
        if end < board.lowest:
            raise InputError(f"From {square}, that goes back past the beginning of the board.")
        if (end - square) * self.way < 0:
            way = "forward" if self.way > 0 else "back"
            raise InputError(f"From {square}, square {end} is not {way}; check the numbers.")
        return Jump(square, end)


Effect = str | Move  # A string is the kind of a special square.


class Listing(NamedTuple):
    """An effect and then its squares, as in `skip_turn: [21, 25]`."""

    effect: Effect
    squares: list[int]


def named(text: str) -> Effect | None:
    """The effect, if the text says one and nothing else."""
    words = _plain(text).rstrip(".!")
    name = next((name for name, phrase in PHRASES.items() if re.fullmatch(phrase, words)), None)
    if name not in ("miss", "start", "to", "by"):
        return name
    found = re.search(rf"\d+|\b{COUNT}", words)
    count = int(NUMBERS.get(found[0], found[0])) if found else None
    if name == "miss":
        return _missing(1 if count is None else count)
    if re.search("back|return", words):
        way = -1
    else:
        way = 1 if re.search("forward|ahead|advance", words) else 0
    return Move(way, by=count) if name == "by" else Move(way, to=count)


def _missing(turns: int) -> str:
    if not 1 <= turns <= MOST_MISSED:
        raise InputError(f"A square can cost from 1 to {MOST_MISSED} turns, not {turns}.")
    return "miss" if turns == 1 else f"miss{turns}"


def sayings(text: str) -> tuple[list[tuple[int, Effect]], list[str]]:
    """The squares and their effects in a text such as `9:miss 4>13 22 go back 3`; and its jumps.

    There are none if it holds anything else. So a jump here needs its arrow, or `9, 22, 25 miss`
    would hold one.
    """
    words, place = _plain(text), 0
    said, jumps = [], []
    while place < len(words):
        if not (item := ITEM.match(words, place)):
            return [], []
        if item["jump"]:
            jumps.append(item["jump"])
        elif effect := named(item["phrase"]):
            said.append((whole_number(item["square"]), effect))
        place = item.end()
    return said, jumps


def listing(text: str) -> Listing | None:
    """A lone 0 or 1 out of brackets is no square, but a switch, as in `roll_again: 1`."""
    singular = re.sub(r"(?i)(?<=turn)s(?=\W{1,4}[\[({])", "", text)  # `skip_turns: 2` may count.
    found = LISTING.fullmatch(_plain(singular))
    if not found or not (effect := named(found["phrase"])):
        return None
    if GROUPED.search(text):
        raise refusal(f"{quoted(text)} must give only squares.")
    squares = list(map(whole_number, re.findall(SQUARE, found["many"] or found["one"] or "")))
    is_switch = squares in ([0], [1]) and not re.search(r"[\[({]", text)
    return None if is_switch else Listing(effect, squares)


def check_heading(text: str) -> None:
    """Under `Go back:`, or an effect with no colon, `22 3` may not be the jump that it seems."""
    words = _plain(text).rstrip(":")
    if named(words) or re.fullmatch(f"{VERB}{WAY}|advance", words):
        raise refusal(f"{quoted(text)} does not say clearly which squares it is for.")


def is_mentioned(text: str) -> bool:
    """Whether the text may give a square an effect, even among other words."""
    return bool(re.search(rf"\b{SAYING}", _plain(text)) and bare_numbers(text))


def square_number(text: str, line: str = "") -> int:
    """Words in the text, or in its `line`, may be meant as an effect; so a refusal lists those."""
    try:
        return whole_number(text)
    except InputError as error:
        if not re.search(r"[^\W\d]", line or text):
            raise
        is_prose = re.search(r"[^\W\d]{2} [^\W\d]", line) and text.isalpha()
        raise refusal(f"{quoted(line)} is not understood." if is_prose else str(error)) from None


def refusal(fault: str) -> InputError:
    """For text that may be meant as an effect."""
    return InputError(f"{fault} {WHAT_WORKS}")


def _plain(text: str) -> str:
    """Lower-case words with single spaces, from a key such as `skipTurn` too. Tabs part cells."""
    text = unicodedata.normalize("NFKC", text)
    text = re.sub(r"(?<=[a-z])(?=[A-Z])|(?<=[a-zA-Z])-(?=[a-zA-Z])", " ", text)
    return re.sub(r"""(?:(?<![^\t,;|])="|[ _*"'“”()\[\]{}])+""", " ", text).strip().lower()
